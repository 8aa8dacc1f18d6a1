#include "framework/kernel_step.h"

#include <algorithm>
#include <cstring>

#include "foothill/foothill.h"
#include "foothill/host/type_rules.h"
#include "framework/copies.h"

namespace foothill::framework {
namespace {

class KernelStep final : public Step {  // NOLINT(cppcoreguidelines-virtual-class-destructor): it is final.
public:
    aclError Launch(aclrtStream stream) override {
        for (size_t i = 0; i < operands.size(); ++i) {
            const uint64_t address = operands[i].Address();
            std::memcpy(block.data() + places[i], &address, sizeof(address));
        }
        return foothillLaunch(kernel, blocks, block.data(), block.size(), stream);
    }

    const FoothillKernel* kernel = nullptr;
    uint32_t blocks = 0;
    std::span<std::byte> block;
    std::span<size_t> places;
};

/// Kernels copy whole 32-byte blocks.
constexpr size_t Padded(size_t bytes) { return (bytes + 31) / 32 * 32; }

Operand KernelOperand(const aclTensor& tensor, bool written) {
    Operand operand = OperandOf(tensor, written);
    if (op::IsPrivateFormat(tensor.GetStorageFormat())) {
        operand.bytes =
            std::max(operand.bytes, ge::GetSizeInBytes(tensor.GetStorageShape().GetShapeSize(), tensor.GetDataType()));
    }
    return operand;
}

template <typename T>
std::span<T> Keep(Plan& plan, const std::pmr::vector<T>& values) {
    const std::span<T> kept = plan.NewArray<T>(values.size());
    std::ranges::copy(values, kept.begin());
    return kept;
}

}  // namespace

KernelStepWriter::KernelStepWriter(Plan& plan, uint64_t tilingKey, size_t slots)
    : plan_(plan), header_{tilingKey, 0, 0} {
    block_.reserve(buffer_.size() / 2);
    block_.resize(Padded(sizeof(KernelArguments) + slots * sizeof(uint64_t)));
    operands_.reserve(slots);
    places_.reserve(slots);
}

void KernelStepWriter::Store(size_t offset, uint64_t word) { std::memcpy(block_.data() + offset, &word, sizeof(word)); }

size_t KernelStepWriter::Extend(size_t bytes) {
    const size_t offset = block_.size();
    block_.resize(offset + Padded(bytes));
    header_.offsetSlots |= uint64_t{1} << slot_;
    Store(NextSlot(), offset);
    return offset;
}

void KernelStepWriter::AddMemory(const Operand& memory) {
    operands_.push_back(memory);
    places_.push_back(NextSlot());
}

void KernelStepWriter::AddBytes(const void* data, size_t bytes) {
    const size_t offset = Extend(bytes);
    std::memcpy(block_.data() + offset, data, bytes);
}

void KernelStepWriter::AddTensor(const aclTensor& tensor, bool written) {
    const Operand memory = KernelOperand(tensor, written);
    if (memory.storage->place == Place::HOST) {
        AddBytes(memory.Pointer(), memory.bytes);
    } else {
        AddMemory(memory);
    }
}

void KernelStepWriter::AddList(std::span<const aclTensor* const> tensors, bool written) {
    constexpr uint64_t NO_DIMENSION = 0xFFFFFFFF;  // What a scalar has in place of its dimensions.
    std::pmr::vector<uint64_t> words(1, &arena_);
    for (size_t index = 0; index < tensors.size(); ++index) {
        const op::Shape& shape = tensors[index]->GetViewShape();
        words.push_back(shape.size() | index << 32);
        words.insert(words.end(), shape.begin(), shape.end());
        if (shape.IsScalar()) {
            words.push_back(NO_DIMENSION);
        }
    }
    words[0] = words.size() * sizeof(uint64_t);
    const size_t start = Extend(words[0] + tensors.size() * sizeof(uint64_t));
    std::memcpy(block_.data() + start, words.data(), words[0]);
    for (size_t index = 0; index < tensors.size(); ++index) {
        const aclTensor& tensor = *tensors[index];
        const bool needsAddress = !written && tensor.GetStorage()->place == Place::HOST;
        operands_.push_back(KernelOperand(needsAddress ? *CopyOf(plan_, tensor) : tensor, written));
        places_.push_back(start + words[0] + index * sizeof(uint64_t));
    }
}

Step* KernelStepWriter::Finish(const FoothillKernel* kernel, uint32_t blocks) {
    auto* step = plan_.New<KernelStep>();
    step->kernel = kernel;
    step->blocks = blocks;
    step->operands = Keep(plan_, operands_);
    step->places = Keep(plan_, places_);
    step->block = {plan_.NewBytes(block_.size()), block_.size()};
    std::ranges::copy(block_, step->block.begin());
    header_.bytes = block_.size();
    new (step->block.data()) KernelArguments(header_);
    return step;
}

}  // namespace foothill::framework
