// A step that launches a kernel, and the block that holds its arguments.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "foothill/kernel_table.h"
#include "framework/plan.h"

namespace foothill::framework {

/// Takes a kernel's arguments one slot after another.
class KernelStepWriter {
public:
    KernelStepWriter(Plan& plan, uint64_t tilingKey, size_t slots);

    void AddNull() { ++slot_; }
    void AddMemory(const Operand& memory);
    /// Puts the bytes in the block.
    void AddBytes(const void* data, size_t bytes);
    /// The values of a tensor on the host go in the block.
    void AddTensor(const aclTensor& tensor, bool written);
    /// As a kernel's ListTensorDesc reads it: the offset of the addresses, each tensor's rank, index and dimensions,
    /// and then the addresses.
    void AddList(std::span<const aclTensor* const> tensors, bool written);

    Step* Finish(const FoothillKernel* kernel, uint32_t blocks);

private:
    /// Gives the offset of that many new bytes, which are zero, and puts it in the next slot.
    size_t Extend(size_t bytes);
    void Store(size_t offset, uint64_t word);
    size_t NextSlot() { return sizeof(KernelArguments) + slot_++ * sizeof(uint64_t); }

    Plan& plan_;
    KernelArguments header_;
    size_t slot_ = 0;
    std::array<std::byte, 4096> buffer_;
    std::pmr::monotonic_buffer_resource arena_{buffer_.data(), buffer_.size(), std::pmr::new_delete_resource()};
    std::pmr::vector<std::byte> block_{&arena_};
    std::pmr::vector<Operand> operands_{&arena_};
    std::pmr::vector<size_t> places_{&arena_};  ///< Where in the block each operand's address goes.
};

}  // namespace foothill::framework
