#pragma once

#include <array>
#include <cstddef>
#include <memory_resource>
#include <span>
#include <string>

#include "foothill/host/kernel_call.h"
#include "framework/registry.h"

namespace foothill::framework {

/// The arguments of a call, matched with the operator's definition for the current chip. Refuses those that do not fit.
class BoundCall {
public:
    /// The workspace and the tiling data take the other two slots.
    static constexpr size_t MAX_TENSORS = KernelArguments::MAX_SLOTS - 2;

    BoundCall(const host::OperatorName& name, const host::KernelCall& call);

    const FoothillChip& Chip() const { return *chip_; }
    const host::Operator& Operator() const { return *operator_; }
    const host::Definition& Definition() const { return *definition_; }
    const host::Node& Node() const { return node_; }
    /// One for each parameter of the definition; null for one that was left out.
    std::span<const aclTensor* const> Tensors() const { return {tensors_.data(), definition_->parameters.size}; }

    /// The kernels that were compiled for these tensors' types.
    const KernelTable& Kernels() const;

private:
    void Bind(const char* role, Span<const aclTensor* const> given, size_t first, size_t count);
    gert::Tensor* Describe(const aclTensor& tensor, const host::ParameterDefinition& parameter);
    std::span<const host::TensorType> Combination() const;
    std::string DescribeTypes() const;

    const FoothillChip* chip_;
    const host::Operator* operator_;
    const host::Definition* definition_ = nullptr;
    std::array<const aclTensor*, MAX_TENSORS> tensors_;
    std::array<gert::Tensor*, MAX_TENSORS> descriptions_;
    host::Node node_;
    std::array<std::byte, 4096> buffer_;
    std::pmr::monotonic_buffer_resource arena_{buffer_.data(), buffer_.size(), std::pmr::new_delete_resource()};
};

}  // namespace foothill::framework
