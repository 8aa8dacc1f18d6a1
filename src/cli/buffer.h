#pragma once

#include <cstddef>
#include <span>

namespace foothill::cli {

/// Page-aligned memory that costs nothing until it is touched, and grows without being copied.
class Buffer {
public:
    explicit Buffer(size_t bytes);
    Buffer(Buffer&& other) noexcept;
    Buffer& operator=(Buffer&&) = delete;
    ~Buffer();

    void Resize(size_t bytes);
    [[nodiscard]] std::span<std::byte> Bytes() const { return {data_, size_}; }
    /// Includes room after the end, where a kernel may finish its last 32-byte block as it could in device memory.
    [[nodiscard]] std::span<std::byte> PaddedBytes() const { return {data_, size_ + PADDING}; }

private:
    static constexpr size_t PADDING = 64;

    void Adopt(void* mapping, size_t bytes);

    std::byte* data_ = nullptr;
    size_t size_ = 0;
};

}  // namespace foothill::cli
