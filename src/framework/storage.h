// The memory behind tensors, and the parts of it that a step touches.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "foothill/host/tensor.h"

namespace foothill::framework {

enum class Place : uint8_t {
    DEVICE,     ///< The caller's memory. The Storage is on the heap, shared by a tensor and the plans that use it.
    WORKSPACE,  ///< An Intermediate, which belongs to a plan.
    HOST,       ///< Constants that belong to a plan.
    SPARE,      ///< What kernels that asked for no workspace are given.
};

struct Storage {
    Storage(Place where, void* start, int64_t knownBytes = 0)
        : place(where), address(static_cast<std::byte*>(start)), bytes(knownBytes) {}

    void Retain() {
        if (place == Place::DEVICE) {
            references.fetch_add(1, std::memory_order_relaxed);
        }
    }
    void Release() {
        if (place == Place::DEVICE && references.fetch_sub(1, std::memory_order_acq_rel) == 1) {
            delete this;
        }
    }

    Place place;
    std::atomic<uint32_t> references = 1;
    std::byte* address;
    aclTensor* tensor = nullptr;  ///< The caller's, until it is destroyed. A computed shape goes there.
    int64_t bytes;  ///< Unused for the caller's memory, which is checked against the device's when a plan runs.
};

/// A range of bytes that a step reads or writes. For a strided view, it reaches from the first element to the last.
struct Operand {
    Storage* storage = nullptr;
    int64_t offset = 0;
    int64_t bytes = 0;
    bool written = false;

    /// An integer, since a tensor's data may be null whatever its offset.
    uintptr_t Address() const { return reinterpret_cast<uintptr_t>(storage->address) + static_cast<uintptr_t>(offset); }
    std::byte* Pointer() const { return reinterpret_cast<std::byte*>(Address()); }
};

/// Storage that passes a result from one step to another.
struct Intermediate : Storage {
    Intermediate() : Storage(Place::WORKSPACE, nullptr) {}

    size_t firstStep = 0;
    size_t lastStep = 0;
    bool used = false;
    uint64_t workspaceOffset = 0;
    /// The caller's memory that stands in for it, if any.
    const Operand* home = nullptr;
};

/// The number of elements from the first of a view to its last; 0 for an empty one. Refuses negative figures and
/// overflow.
int64_t Extent(const op::Shape& shape, const op::Strides& strides);

Operand OperandOf(const aclTensor& tensor, bool written);

/// Sets the view, storage and original shapes, with row-major strides.
void SetShape(aclTensor& tensor, const op::Shape& shape);

/// Storage with no address yet overlaps only itself.
bool Overlap(const Operand& a, const Operand& b);

}  // namespace foothill::framework
