#pragma once

#include <array>
#include <cstddef>
#include <memory_resource>
#include <span>
#include <string>

#include "foothill/host/kernel_call.h"
#include "framework/registry.h"

namespace foothill::framework {

/// The operator's definition for the current chip. Refuses an operator that is unknown or has none.
const host::Definition& DefinitionFor(const host::OperatorName& name);

/// The arguments of a call, matched with the operator's definition for the current chip. Refuses those that do not fit.
class BoundCall {
public:
    /// Computed shapes, the workspace and the tiling data take the other slots.
    static constexpr size_t MAX_PARAMETERS = KernelArguments::MAX_SLOTS - 3;

    using Tensors = std::span<const aclTensor* const>;
    using Row = std::span<const host::TensorType>;

    /// Every argument is absent, a tensor or a list of tensors.
    BoundCall(const host::OperatorName& name, const host::KernelCall& call);

    const FoothillChip& Chip() const { return *chip_; }
    const host::Operator& Operator() const { return *operator_; }
    const host::Definition& Definition() const { return *definition_; }
    const host::KernelCall& Call() const { return call_; }
    const host::Node& Node() const { return node_; }

    size_t ParameterCount() const { return definition_->parameters.size; }
    bool IsOutput(size_t parameter) const { return parameter >= definition_->inputCount; }
    /// None for a parameter that was left out, and any number for a DYNAMIC one.
    Tensors TensorsOf(size_t parameter) const { return tensors_[parameter]; }

    /// The first of the definition's combinations that fits. A tensor of type DT_UNDEFINED fits any.
    Row Combination() const;
    /// The kernels that were compiled for these tensors' types.
    const KernelTable& Kernels() const;

private:
    void Bind(const char* role, Span<const host::Argument> given, size_t first, size_t count);
    host::NodeTensors DescribeAll(size_t first, size_t count);
    gert::Tensor* Describe(const aclTensor& tensor, size_t position);
    bool Fits(Row row) const;
    std::string DescribeTypes() const;
    std::string DescribeCombinations() const;

    const host::KernelCall& call_;
    const host::Definition* definition_;
    const FoothillChip* chip_;
    const host::Operator* operator_;
    std::array<Tensors, MAX_PARAMETERS> tensors_;
    std::array<gert::AnchorInstanceInfo, MAX_PARAMETERS> instances_;
    host::Node node_;
    std::array<std::byte, 4096> buffer_;
    std::pmr::monotonic_buffer_resource arena_{buffer_.data(), buffer_.size(), std::pmr::new_delete_resource()};
};

}  // namespace foothill::framework
