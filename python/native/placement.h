// The host's arrays as device memory, for the length of one call.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

#include "acl/acl.h"

namespace foothill::python {

/// A call that the device or an operator refused, with its message.
struct Refusal : std::runtime_error {
    Refusal(int code, const std::string& message) : std::runtime_error(message), status(code) {}
    int status;
};

/// Throws a Refusal with the runtime's last message.
[[noreturn]] void Refuse(int status);
/// Refuses unless the status is 0.
void Check(int status);

/// An array's elements. Strides count elements, and none is negative.
struct View {
    std::byte* address = nullptr;
    aclDataType type = ACL_DT_UNDEFINED;
    size_t elementBytes = 0;
    std::vector<int64_t> shape;
    std::vector<int64_t> strides;
    bool isWritable = false;
    bool isFresh = false;  ///< It holds nothing yet.

    /// From its first element to the end of its last.
    [[nodiscard]] size_t Bytes() const;
    /// Whether it is in row-major order, with no gaps.
    [[nodiscard]] bool IsDense() const;
};

class Placement {
public:
    Placement() = default;
    Placement(const Placement&) = delete;
    Placement& operator=(const Placement&) = delete;
    ~Placement();

    /// Lends the arrays' own memory, or copies them into allocations, which are aligned and padded as on a chip. Arrays
    /// that overlap on the host overlap on the device.
    void Place(std::span<View* const> views, bool copies);
    [[nodiscard]] void* AddressOf(const View& view) const;
    /// Brings back what has changed in the copies. If a read-only array has, it brings back nothing and returns that.
    [[nodiscard]] const View* Fetch(std::span<View* const> views) const;

private:
    struct Range {
        std::byte* begin;
        std::byte* end;
        bool isFresh;
        void* device = nullptr;
    };

    std::vector<Range> ranges_;
    bool copies_ = false;
};

}  // namespace foothill::python
