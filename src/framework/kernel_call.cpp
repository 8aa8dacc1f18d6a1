// From a call in op_api code, through tiling, to a step that launches a kernel.
#include "foothill/host/kernel_call.h"

#include <algorithm>
#include <array>

#include "foothill/foothill.h"
#include "framework/bound_call.h"
#include "framework/errors.h"
#include "framework/kernel_step.h"
#include "framework/kernel_variants.h"
#include "framework/output_steps.h"
#include "framework/plan.h"

namespace foothill::framework {
namespace {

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

size_t WorkspaceBytes(gert::TilingContext& tiling) {
    constexpr size_t MOST = size_t{1} << 56;
    size_t total = 0;
    for (const size_t bytes : std::span(tiling.GetWorkspaceSizes(tiling.GetWorkspaceNum()), tiling.GetWorkspaceNum())) {
        if (bytes > MOST) {
            throw Refusal(ACLNN_ERR_INNER_TILING_ERROR, "tiling asks for a workspace of {} bytes", bytes);
        }
        total += bytes;
    }
    return total;
}

/// Some kernels ask for the system's part alone and use it as their own, which a chip's large pages let pass. They all
/// share this memory.
Operand SpareWorkspace() {
    alignas(512) static std::array<std::byte, host::SYSTEM_WORKSPACE_BYTES> memory;
    static Storage storage(Place::SPARE, memory.data());
    [[maybe_unused]] static const int REGISTERED = [] {
        std::fill_n(memory.begin(), 1 << 16,
                    std::byte{0xFF});  // Most kernels never touch it, so only its start is dirty.
        return foothillRegisterHostMemory(memory.data(), memory.size());
    }();
    return {.storage = &storage, .written = true};
}

void WriteTensors(KernelStepWriter& writer, const BoundCall& call) {
    for (size_t i = 0; i < call.ParameterCount(); ++i) {
        const BoundCall::Tensors tensors = call.TensorsOf(i);
        if (call.Definition().parameters[i].presence == host::Presence::DYNAMIC) {
            writer.AddList(tensors, call.IsOutput(i));
        } else if (tensors.empty()) {
            writer.AddNull();
        } else {
            writer.AddTensor(*tensors[0], call.IsOutput(i));
        }
    }
}

void WriteWorkspace(Plan& plan, KernelStepWriter& writer, const BoundCall& call, gert::TilingContext& tiling) {
    const Span<const host::Argument> given = call.Call().workspaces;
    if (given.size > 1 || (given.size == 1 && given[0].Tensors().size != 1)) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "OP_WORKSPACE must give one tensor, since a kernel has one workspace");
    }
    // The software device has no use for the system's part, so the caller need not provide it.
    const size_t total = WorkspaceBytes(tiling);
    const auto bytes =
        static_cast<int64_t>(total >= host::SYSTEM_WORKSPACE_BYTES ? total - host::SYSTEM_WORKSPACE_BYTES : total);
    if (given.size == 1) {
        writer.AddTensor(*NotNull("the workspace", given[0].Tensors()[0]), true);
    } else if (bytes > 0) {
        writer.AddMemory({.storage = plan.New<Intermediate>(), .bytes = bytes, .written = true});
    } else if (total != 0 && foothillGetMode() != FOOTHILL_MODE_CHECK) {
        writer.AddMemory(SpareWorkspace());
    } else {
        writer.AddBytes("", 0);  // Some kernels give up on a null workspace, even if they never use it.
    }
}

bool WritesNothing(const BoundCall& call) {
    const host::NodeTensors outputs = call.Node().outputs;
    return call.ParameterCount() > call.Definition().inputCount &&
           std::ranges::all_of(outputs,
                               [](const gert::Tensor* out) { return out->GetOriginShape().GetShapeSize() == 0; });
}

void AddKernelStep(Plan& plan, const BoundCall& call) {
    const bool hasVariants = call.Operator().variants.size != 0;
    const KernelTable* kernels = hasVariants ? nullptr : &call.Kernels();
    (void)call.Combination();  // Tiling code counts on types that the OpDef has.
    if (!call.Definition().launchWhenEmpty && WritesNothing(call)) {
        return;
    }
    gert::TilingContext tiling(call.Node(), call.Chip());
    Tile(call, tiling);
    kernels = hasVariants ? FindVariant(call, tiling.GetTilingKey()) : kernels;
    const FoothillKernel* kernel = kernels == nullptr ? nullptr : kernels->find(tiling.GetTilingKey());
    if (kernel == nullptr) {
        throw Refusal(ACLNN_ERR_INNER_FIND_KERNEL_ERROR, "no kernel has tiling key {}{}", tiling.GetTilingKey(),
                      tiling.GetTilingKey() == UINT64_MAX ? ", which stands for a value that is not declared" : "");
    }

    const aclTensor* shapes = NewShapeReport(plan, call);
    const size_t tensorSlots = call.ParameterCount() + (shapes == nullptr ? 0 : 1);
    const size_t slots = kernels->parameterCount;
    if (slots != tensorSlots + 2 && slots != tensorSlots + 1) {
        throw Refusal(
            ACLNN_ERR_INNER_FIND_KERNEL_ERROR,
            "the kernel must take the OpDef's {} tensors, {}a workspace and tiling data, but has {} parameters",
            call.ParameterCount(), shapes == nullptr ? "" : "the computed shapes, ", slots);
    }
    KernelStepWriter writer(plan, tiling.GetTilingKey(), slots);
    WriteTensors(writer, call);
    if (shapes != nullptr) {
        writer.AddTensor(*shapes, true);
    }
    if (slots == tensorSlots + 2) {
        WriteWorkspace(plan, writer, call, tiling);
    }
    writer.AddBytes(tiling.GetRawTilingData()->GetData(), tiling.GetRawTilingData()->GetDataSize());

    if (tiling.NeedAtomic()) {
        AddInitialValues(plan, call);
    }
    plan.Add(writer.Finish(kernel, tiling.GetBlockDim()));
    if (shapes != nullptr) {
        AddShapeUpdates(plan, call, *shapes);
    }
}

}  // namespace
}  // namespace foothill::framework

namespace foothill::host {

using namespace foothill::framework;

aclnnStatus AddKernel(aclOpExecutor* executor, const OperatorName& name, const KernelCall& call) {
    return ExtendPlan(executor, name.Text(), [&](Plan& plan) { AddKernelStep(plan, BoundCall(name, call)); });
}

aclnnStatus RefuseKernel(aclOpExecutor* executor, const OperatorName& name, const char* unit) {
    return ExtendPlan(executor, name.Text(), [&](Plan& /*plan*/) {
        throw Refusal(ACLNN_ERR_INNER_FIND_KERNEL_ERROR,
                      "these arguments need the operator's {0} kernel, and Foothill does not support {0}", unit);
    });
}

}  // namespace foothill::host
