// From a call in op_api code, through tiling, to a step that launches a kernel.
#include "foothill/host/kernel_call.h"

#include <algorithm>
#include <cstring>

#include "foothill/foothill.h"
#include "framework/bound_call.h"
#include "framework/errors.h"
#include "framework/plan.h"

namespace foothill::framework {
namespace {

class KernelStep final : public Step {  // NOLINT(cppcoreguidelines-virtual-class-destructor): it is final.
public:
    aclError Launch(aclrtStream stream) override {
        for (size_t i = 0; i < operands.size(); ++i) {
            arguments->Slots()[slotOfOperand[i]] = operands[i].Address();
        }
        return foothillLaunch(kernel, blocks, arguments, arguments->bytes, stream);
    }

    const FoothillKernel* kernel = nullptr;
    uint32_t blocks = 0;
    KernelArguments* arguments = nullptr;
    std::span<uint8_t> slotOfOperand;
};

/// Kernels copy whole 32-byte blocks.
constexpr size_t Padded(size_t bytes) { return (bytes + 31) / 32 * 32; }

/// Writes a step's argument block and operands, one slot after another.
class ArgumentWriter {
public:
    /// `inlineBytes` is the sum of the padded sizes of all that AddInline will get.
    ArgumentWriter(Plan& plan, KernelStep& step, uint64_t tilingKey, size_t slots, size_t inlineBytes)
        : step_(step),
          operands_(plan.NewArray<Operand>(slots)),
          end_(Padded(sizeof(KernelArguments) + slots * sizeof(uint64_t))),
          block_(plan.NewBytes(end_ + inlineBytes)) {
        std::memset(block_, 0, end_);
        step.arguments = new (block_) KernelArguments{tilingKey, end_ + inlineBytes, 0};
        step.slotOfOperand = plan.NewArray<uint8_t>(slots);
    }

    void AddNull() { ++slot_; }

    void Add(const Operand& operand) {
        const size_t index = step_.operands.size();
        operands_[index] = operand;
        step_.slotOfOperand[index] = static_cast<uint8_t>(slot_++);
        step_.operands = operands_.first(index + 1);
    }

    void AddInline(const void* data, size_t bytes) {
        std::memcpy(block_ + end_, data, bytes);
        std::memset(block_ + end_ + bytes, 0, Padded(bytes) - bytes);
        step_.arguments->offsetSlots |= uint64_t{1} << slot_;
        step_.arguments->Slots()[slot_++] = end_;
        end_ += Padded(bytes);
    }

private:
    KernelStep& step_;
    std::span<Operand> operands_;
    size_t end_;
    std::byte* block_;
    size_t slot_ = 0;
};

void Tile(const BoundCall& call, gert::TilingContext& tiling) {
    if (call.Operator().functions.tiling == nullptr) {
        throw Refusal(ACLNN_ERR_INNER_TILING_ERROR, "no tiling function is registered");
    }
    const ge::graphStatus status = host::RunTiling(call.Operator(), tiling);
    const gert::TilingData& data = *tiling.GetRawTilingData();
    if (data.GetDataSize() > data.GetCapacity()) {
        throw Refusal(ACLNN_ERR_INNER_TILING_ERROR, "tiling data must be at most {} bytes, but is {}",
                      data.GetCapacity(), data.GetDataSize());
    }
    if (status != ge::GRAPH_SUCCESS) {
        throw Refusal(ACLNN_ERR_INNER_TILING_ERROR, "the tiling function failed");
    }
    if (tiling.GetBlockDim() == 0) {
        throw Refusal(ACLNN_ERR_INNER_TILING_ERROR, "tiling must set a block count of at least 1");
    }
}

/// The software device has no use for the system's part of the workspace, so the caller need not provide it.
int64_t UserWorkspaceBytes(gert::TilingContext& tiling) {
    constexpr size_t MOST = size_t{1} << 56;
    size_t total = 0;
    for (const size_t bytes : std::span(tiling.GetWorkspaceSizes(tiling.GetWorkspaceNum()), tiling.GetWorkspaceNum())) {
        if (bytes > MOST) {
            throw Refusal(ACLNN_ERR_INNER_TILING_ERROR, "tiling asks for a workspace of {} bytes", bytes);
        }
        total += bytes;
    }
    return static_cast<int64_t>(total >= host::SYSTEM_WORKSPACE_BYTES ? total - host::SYSTEM_WORKSPACE_BYTES : total);
}

bool IsOnHost(const aclTensor* tensor) { return tensor != nullptr && tensor->GetStorage()->place == Place::HOST; }

Operand KernelOperand(const aclTensor& tensor, bool written) {
    Operand operand = OperandOf(tensor, written);
    if (op::IsPrivateFormat(tensor.GetStorageFormat())) {
        operand.bytes =
            std::max(operand.bytes, ge::GetSizeInBytes(tensor.GetStorageShape().GetShapeSize(), tensor.GetDataType()));
    }
    return operand;
}

void WriteArguments(Plan& plan, KernelStep& step, const BoundCall& call, gert::TilingContext& tiling, size_t slots) {
    const std::span<const aclTensor* const> tensors = call.Tensors();
    const bool takesWorkspace = slots == tensors.size() + 2;
    if (!takesWorkspace && slots != tensors.size() + 1) {
        throw Refusal(ACLNN_ERR_INNER_FIND_KERNEL_ERROR,
                      "the kernel must take the OpDef's {} tensors, a workspace and tiling data, but has {} parameters",
                      tensors.size(), slots);
    }
    const gert::TilingData& data = *tiling.GetRawTilingData();
    size_t inlineBytes = Padded(data.GetDataSize());
    for (const aclTensor* tensor : tensors) {
        inlineBytes += IsOnHost(tensor) ? Padded(OperandOf(*tensor, false).bytes) : 0;
    }

    ArgumentWriter writer(plan, step, tiling.GetTilingKey(), slots, inlineBytes);
    for (size_t i = 0; i < tensors.size(); ++i) {
        const bool isOutput = i >= call.Definition().inputCount;
        if (tensors[i] == nullptr) {
            writer.AddNull();
        } else if (IsOnHost(tensors[i])) {
            const Operand values = OperandOf(*tensors[i], isOutput);
            writer.AddInline(values.Pointer(), values.bytes);
        } else {
            writer.Add(KernelOperand(*tensors[i], isOutput));
        }
    }
    if (takesWorkspace) {
        if (const int64_t bytes = UserWorkspaceBytes(tiling); bytes > 0) {
            writer.Add({.storage = plan.New<Intermediate>(), .bytes = bytes, .written = true});
        } else {
            writer.AddInline("", 0);  // Some kernels give up on a null workspace, even if they never use it.
        }
    }
    writer.AddInline(data.GetData(), data.GetDataSize());
}

void AddKernelStep(Plan& plan, const BoundCall& call) {
    const KernelTable& kernels = call.Kernels();
    const auto outputs = call.Tensors().subspan(call.Definition().inputCount);
    if (!call.Definition().launchWhenEmpty && !outputs.empty() &&
        std::ranges::all_of(outputs, [](const aclTensor* tensor) { return tensor == nullptr || tensor->IsEmpty(); })) {
        return;
    }
    gert::TilingContext tiling(call.Node(), call.Chip());
    Tile(call, tiling);

    auto* step = plan.New<KernelStep>();
    step->blocks = tiling.GetBlockDim();
    step->kernel = kernels.find(tiling.GetTilingKey());
    if (step->kernel == nullptr) {
        throw Refusal(ACLNN_ERR_INNER_FIND_KERNEL_ERROR, "no kernel has tiling key {}{}", tiling.GetTilingKey(),
                      tiling.GetTilingKey() == UINT64_MAX ? ", which stands for a value that is not declared" : "");
    }
    WriteArguments(plan, *step, call, tiling, kernels.parameterCount);
    plan.Add(step);
}

/// Some operators ignore the status, and would go on to compute with a result that nothing wrote.
template <typename Body>
aclnnStatus ExtendPlan(aclOpExecutor* executor, const host::OperatorName& name, Body extend) {
    return StatusOf(name.Text(), [&] {
        Plan& plan = PlanOf(executor);
        try {
            extend(plan);
        } catch (...) {
            plan.Spoil();
            throw;
        }
    });
}

}  // namespace
}  // namespace foothill::framework

namespace foothill::host {

using namespace foothill::framework;

aclnnStatus AddKernel(aclOpExecutor* executor, const OperatorName& name, const KernelCall& call) {
    return ExtendPlan(executor, name, [&](Plan& plan) { AddKernelStep(plan, BoundCall(name, call)); });
}

aclnnStatus RefuseAicpuKernel(aclOpExecutor* executor, const OperatorName& name) {
    return ExtendPlan(executor, name, [](Plan& /*plan*/) {
        throw Refusal(ACLNN_ERR_INNER_FIND_KERNEL_ERROR,
                      "these arguments need the operator's AICPU kernel, and Foothill does not support AICPU");
    });
}

aclnnStatus InferOutputShapes(const OperatorName& name, const KernelCall& call) {
    return StatusOf(name.Text(), [&] {
        const BoundCall bound(name, call);
        const auto infer = bound.Operator().functions.inferShape;
        gert::InferShapeContext context(bound.Node());
        if (infer == nullptr || infer(&context) != ge::GRAPH_SUCCESS) {
            throw Refusal(ACLNN_ERR_INNER_INFERSHAPE_ERROR, "the InferShape function {}",
                          infer == nullptr ? "is not registered" : "failed");
        }
        for (size_t i = 0; i < call.outputs.size; ++i) {
            // The interface takes the outputs as const, though they are there to be changed.
            if (auto* output = const_cast<aclTensor*>(call.outputs[i])) {
                const gert::Shape& shape = bound.Node().outputs[i]->GetOriginShape();
                output->SetViewShape(shape);
                output->SetStorageShape(shape);
                output->SetOriginalShape(shape);
            }
        }
    });
}

}  // namespace foothill::host
