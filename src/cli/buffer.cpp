#include "cli/buffer.h"

#include <sys/mman.h>

#include <utility>

#include "cli/failure.h"

namespace foothill::cli {

Buffer::Buffer(size_t bytes) {
    Adopt(mmap(nullptr, bytes + PADDING, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), bytes);
}

Buffer::Buffer(Buffer&& other) noexcept : data_(std::exchange(other.data_, nullptr)), size_(other.size_) {}

Buffer::~Buffer() {
    if (data_ != nullptr) {
        munmap(data_, size_ + PADDING);
    }
}

void Buffer::Resize(size_t bytes) { Adopt(mremap(data_, size_ + PADDING, bytes + PADDING, MREMAP_MAYMOVE), bytes); }

void Buffer::Adopt(void* mapping, size_t bytes) {
    if (mapping == MAP_FAILED) {
        throw Failure("there is not enough memory for an array of {} bytes", bytes);
    }
    madvise(mapping, bytes + PADDING, MADV_HUGEPAGE);
    data_ = static_cast<std::byte*>(mapping);
    size_ = bytes;
}

}  // namespace foothill::cli
