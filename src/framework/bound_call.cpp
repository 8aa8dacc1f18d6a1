#include "framework/bound_call.h"

#include <algorithm>
#include <cstring>

#include "foothill/foothill.h"
#include "framework/errors.h"
#include "framework/storage.h"

namespace foothill::framework {
namespace {

const host::Definition& DefinitionFor(const host::Operator& op, const FoothillChip& chip) {
    for (const host::Definition& definition : op.definitions) {
        if (std::strcmp(definition.family, chip.family) == 0) {
            return definition;
        }
    }
    std::string families;
    for (const host::Definition& definition : op.definitions) {
        families += fmt::format("{}{}", families.empty() ? "" : ", ", definition.family);
    }
    throw Refusal(ACLNN_ERR_INNER_FIND_KERNEL_ERROR, "there is no kernel for {} ({}); the OpDef has [{}]", chip.name,
                  chip.family, families);
}

/// Formats differ only in name, unless one of them is tiled.
bool Fits(const aclTensor* tensor, const host::TensorType& wanted) {
    if (tensor == nullptr) {
        return true;
    }
    const op::Format format = tensor->GetStorageFormat();
    return tensor->GetDataType() == wanted.type &&
           (format == wanted.format || (!op::IsPrivateFormat(format) && !op::IsPrivateFormat(wanted.format)));
}

}  // namespace

BoundCall::BoundCall(const host::OperatorName& name, const host::KernelCall& call)
    : chip_(foothillGetChip()), operator_(name.Find()) {
    if (chip_ == nullptr) {
        throw Refusal(ACLNN_ERR_RUNTIME_ERROR, "FOOTHILL_SOC names no known chip");
    }
    if (operator_ == nullptr) {
        throw Refusal(ACLNN_ERR_INNER_FIND_KERNEL_ERROR, "no library that is loaded defines this operator");
    }
    definition_ = &DefinitionFor(*operator_, *chip_);
    if (definition_->parameters.size > MAX_TENSORS) {
        throw Refusal(ACLNN_ERR_INNER, "Foothill supports {} inputs and outputs, but the OpDef has {}", MAX_TENSORS,
                      definition_->parameters.size);
    }
    const size_t inputs = definition_->inputCount;
    const size_t outputs = definition_->parameters.size - inputs;
    Bind("inputs", call.inputs, 0, inputs);
    Bind("outputs", call.outputs, inputs, outputs);
    node_ = {.type = name.Text(),
             .inputs = {descriptions_.data(), inputs},
             .outputs = {descriptions_.data() + inputs, outputs},
             .attributes = gert::RuntimeAttrs(call.attributes, definition_->attributeDefaults)};
}

void BoundCall::Bind(const char* role, Span<const aclTensor* const> given, size_t first, size_t count) {
    if (given.size > count) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "the OpDef has {} {}, but {} were given", count, role, given.size);
    }
    for (size_t i = 0; i < count; ++i) {
        const host::ParameterDefinition& parameter = definition_->parameters[first + i];
        const aclTensor* tensor = i < given.size ? given[i] : nullptr;
        if (parameter.presence == host::Presence::DYNAMIC) {
            throw Refusal(ACLNN_ERR_INNER, "Foothill does not support DYNAMIC parameters such as {}", parameter.name);
        }
        if (parameter.presence == host::Presence::REQUIRED) {
            NotNull(parameter.name, tensor);
        }
        tensors_[first + i] = tensor;
        descriptions_[first + i] = tensor == nullptr ? nullptr : Describe(*tensor, parameter);
    }
}

gert::Tensor* BoundCall::Describe(const aclTensor& tensor, const host::ParameterDefinition& parameter) {
    std::pmr::polymorphic_allocator<> allocator(&arena_);
    const gert::Stride* stride = nullptr;
    if (!op::IsContiguous(&tensor)) {
        const op::Strides& strides = tensor.GetViewStrides();
        if (!parameter.takesViews) {
            throw Refusal(
                ACLNN_ERR_PARAM_INVALID,
                "{} must be contiguous, but has shape {} and strides {}; l0op::Contiguous and ViewCopy convert",
                parameter.name, op::ToString(tensor.GetViewShape()).GetString(), op::ToString(strides).GetString());
        }
        stride = allocator.new_object<gert::Stride>(strides.data(), strides.size());
    }
    // The kernel of a plain tensor must stay within the view, however large the storage around it is.
    const bool isPlain = stride == nullptr && !op::IsPrivateFormat(tensor.GetStorageFormat());
    const bool onHost = tensor.GetStorage()->place == Place::HOST;
    return allocator.new_object<gert::Tensor>(
        gert::CompileTimeTensorDesc(tensor.GetDataType(), tensor.GetOriginalFormat(), tensor.GetStorageFormat()),
        tensor.GetViewShape(), isPlain ? tensor.GetViewShape() : tensor.GetStorageShape(), stride,
        onHost ? OperandOf(tensor, false).Pointer() : nullptr);
}

std::span<const host::TensorType> BoundCall::Combination() const {
    const size_t width = Tensors().size();
    for (size_t start = 0; start < definition_->combinations.size; start += width) {
        const std::span row(definition_->combinations.data + start, width);
        if (std::ranges::equal(Tensors(), row, Fits)) {
            return row;
        }
    }
    throw Refusal(ACLNN_ERR_INNER_FIND_KERNEL_ERROR, "the OpDef has no combination of types with {}", DescribeTypes());
}

const KernelTable& BoundCall::Kernels() const {
    const std::span<const host::TensorType> combination = Combination();
    for (const KernelTable* table : operator_->kernels) {
        if (table->arch == chip_->arch && (table->types.size == 0 || std::ranges::equal(table->types, combination, {},
                                                                                        {}, &host::TensorType::type))) {
            return *table;
        }
    }
    throw Refusal(ACLNN_ERR_INNER_FIND_KERNEL_ERROR, "no kernel was compiled for dav-{} ({}) with {}", chip_->arch,
                  chip_->name, DescribeTypes());
}

std::string BoundCall::DescribeTypes() const {
    std::string text;
    for (size_t i = 0; i < Tensors().size(); ++i) {
        if (const aclTensor* tensor = tensors_[i]) {
            text += fmt::format("{}{} {} ({})", text.empty() ? "" : ", ", definition_->parameters[i].name,
                                host::NameOf(tensor->GetDataType()), host::NameOf(tensor->GetStorageFormat()));
        }
    }
    return text;
}

}  // namespace foothill::framework
