#include "framework/bound_call.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "foothill/foothill.h"
#include "framework/errors.h"
#include "framework/storage.h"

namespace foothill::framework {
namespace {

/// Unless the definition is strict, formats differ only in name where neither is tiled.
bool FormatFits(op::Format given, op::Format wanted, bool strict) {
    return given == wanted || (!strict && !op::IsPrivateFormat(given) && !op::IsPrivateFormat(wanted));
}

}  // namespace

const host::Definition& DefinitionFor(const host::OperatorName& name) {
    const FoothillChip* chip = foothillGetChip();
    if (chip == nullptr) {
        throw Refusal(ACLNN_ERR_RUNTIME_ERROR, "FOOTHILL_SOC names no known chip");
    }
    const host::Operator* op = name.Find();
    if (op == nullptr) {
        throw Refusal(ACLNN_ERR_INNER_FIND_KERNEL_ERROR, "no library that is loaded defines this operator");
    }
    for (const host::Definition& definition : op->definitions) {
        if (std::strcmp(definition.family, chip->family) == 0) {
            if (definition.parameters.size > BoundCall::MAX_PARAMETERS) {
                throw Refusal(ACLNN_ERR_INNER, "Foothill supports {} inputs and outputs, but the OpDef has {}",
                              BoundCall::MAX_PARAMETERS, definition.parameters.size);
            }
            return definition;
        }
    }
    std::string families;
    for (const host::Definition& definition : op->definitions) {
        families += fmt::format("{}{}", families.empty() ? "" : ", ", definition.family);
    }
    throw Refusal(ACLNN_ERR_INNER_FIND_KERNEL_ERROR, "there is no kernel for {} ({}); the OpDef has [{}]", chip->name,
                  chip->family, families);
}

BoundCall::BoundCall(const host::OperatorName& name, const host::KernelCall& call)
    : call_(call), definition_(&DefinitionFor(name)), chip_(foothillGetChip()), operator_(name.Find()) {
    const size_t inputs = definition_->inputCount;
    const size_t outputs = ParameterCount() - inputs;
    Bind("inputs", call.inputs, 0, inputs);
    Bind("outputs", call.outputs, inputs, outputs);
    node_ = {.type = name.Text(),
             .inputs = DescribeAll(0, inputs),
             .outputs = DescribeAll(inputs, outputs),
             .attributes = gert::RuntimeAttrs(call.attributes, definition_->attributeDefaults),
             .inputInstances = {instances_.data(), inputs},
             .outputInstances = {instances_.data() + inputs, outputs}};
}

void BoundCall::Bind(const char* role, Span<const host::Argument> given, size_t first, size_t count) {
    using Kind = host::Argument::Kind;
    if (given.size > count) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "the OpDef has {} {}, but {} were given", count, role, given.size);
    }
    for (size_t i = 0; i < count; ++i) {
        const host::ParameterDefinition& parameter = definition_->parameters[first + i];
        const Kind kind = i < given.size ? given[i].GetKind() : Kind::ABSENT;
        const bool isList = parameter.presence == host::Presence::DYNAMIC;
        if (kind == Kind::ABSENT) {
            if (parameter.presence != host::Presence::OPTIONAL) {
                throw Refusal(ACLNN_ERR_PARAM_NULLPTR, "{} must not be null", parameter.name);
            }
            continue;
        }
        if (kind != Kind::TENSOR && !(isList && kind == Kind::TENSOR_LIST)) {
            throw Refusal(ACLNN_ERR_PARAM_INVALID, "{} must be {}", parameter.name,
                          isList ? "a list of tensors" : "one tensor");
        }
        const Span<const aclTensor* const> tensors = given[i].Tensors();
        tensors_[first + i] = {tensors.data, tensors.size};
        if (const auto* null = std::ranges::find(tensors, nullptr); null != tensors.end()) {
            throw Refusal(ACLNN_ERR_PARAM_NULLPTR, "{}[{}] must not be null", parameter.name, null - tensors.begin());
        }
    }
}

host::NodeTensors BoundCall::DescribeAll(size_t first, size_t count) {
    size_t total = 0;
    for (size_t i = first; i < first + count; ++i) {
        instances_[i] = {total, tensors_[i].size()};
        total += tensors_[i].size();
    }
    auto** const descriptions = std::pmr::polymorphic_allocator<gert::Tensor*>(&arena_).allocate(total);
    gert::Tensor** next = descriptions;
    for (size_t i = first; i < first + count; ++i) {
        for (const aclTensor* tensor : tensors_[i]) {
            *next++ = Describe(*tensor, i);
        }
    }
    return {descriptions, total};
}

gert::Tensor* BoundCall::Describe(const aclTensor& tensor, size_t position) {
    const host::ParameterDefinition& parameter = definition_->parameters[position];
    std::pmr::polymorphic_allocator<> allocator(&arena_);
    const gert::Stride* stride = nullptr;
    if (!op::IsContiguous(&tensor)) {
        const op::Strides& strides = tensor.GetViewStrides();
        if (!parameter.takesViews) {
            throw Refusal(
                ACLNN_ERR_PARAM_INVALID,
                "{} must be contiguous, but has shape {} and strides {}; AutoContiguous in the OpDef converts, as do "
                "l0op::Contiguous and ViewCopy",
                parameter.name, op::ToString(tensor.GetViewShape()).GetString(), op::ToString(strides).GetString());
        }
        stride = allocator.new_object<gert::Stride>(strides.data(), strides.size());
    }
    // The kernel of a plain tensor must stay within the view, however large the storage around it is.
    const bool isPlain = stride == nullptr && !op::IsPrivateFormat(tensor.GetStorageFormat());
    const void* values = nullptr;
    if (tensor.GetStorage()->place == Place::HOST) {
        values = OperandOf(tensor, false).Pointer();
    } else if (!IsOutput(position) && stride == nullptr && tensor.GetStorage()->place == Place::DEVICE &&
               (parameter.dependsOnValues || (operator_->functions.valueInputs >> position & 1) != 0)) {
        const Operand memory = OperandOf(tensor, false);
        values = foothillIsDeviceMemory(memory.Pointer(), memory.bytes) != 0 ? memory.Pointer() : nullptr;
    }
    return allocator.new_object<gert::Tensor>(
        gert::CompileTimeTensorDesc(tensor.GetDataType(), tensor.GetOriginalFormat(), tensor.GetStorageFormat()),
        tensor.GetViewShape(), isPlain ? tensor.GetViewShape() : tensor.GetStorageShape(), stride, values);
}

bool BoundCall::Fits(Row row) const {
    for (size_t i = 0; i < row.size(); ++i) {
        for (const aclTensor* tensor : tensors_[i]) {
            const bool isOpen = IsOutput(i) && tensor->GetDataType() == ge::DT_UNDEFINED;
            if (!isOpen && (tensor->GetDataType() != row[i].type ||
                            !FormatFits(tensor->GetStorageFormat(), row[i].format, definition_->strictFormats))) {
                return false;
            }
        }
    }
    return true;
}

BoundCall::Row BoundCall::Combination() const {
    for (size_t start = 0; start < definition_->combinations.size; start += ParameterCount()) {
        if (const Row row(definition_->combinations.data + start, ParameterCount()); Fits(row)) {
            return row;
        }
    }
    throw Refusal(ACLNN_ERR_INNER_FIND_KERNEL_ERROR, "the OpDef has no combination of types with {}; it has {}",
                  DescribeTypes(), DescribeCombinations());
}

const KernelTable& BoundCall::Kernels() const {
    const Row combination = Combination();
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
    for (size_t i = 0; i < ParameterCount(); ++i) {
        op::DataType shown = ge::DT_UNDEFINED;  // A list's elements are shown only where the type changes.
        for (const aclTensor* tensor : tensors_[i]) {
            if (std::exchange(shown, tensor->GetDataType()) != tensor->GetDataType()) {
                text += fmt::format("{}{} {} ({})", text.empty() ? "" : ", ", definition_->parameters[i].name,
                                    host::NameOf(shown), host::NameOf(tensor->GetStorageFormat()));
            }
        }
    }
    return text;
}

std::string BoundCall::DescribeCombinations() const {
    constexpr size_t MOST_LETTERS = 600;
    std::string text;
    for (size_t start = 0; start < definition_->combinations.size; start += ParameterCount()) {
        std::string row;
        for (const host::TensorType& cell : Row(definition_->combinations.data + start, ParameterCount())) {
            row += fmt::format("{}{}", row.empty() ? "(" : ", ", host::NameOf(cell.type));
        }
        row += ')';
        if (text.size() > MOST_LETTERS) {
            return text + " and more";
        }
        if (text.find(row) == std::string::npos) {
            text += (text.empty() ? "" : " ") + row;
        }
    }
    return text;
}

}  // namespace foothill::framework

const foothill::host::Definition* foothill::host::DefinitionOf(const OperatorName& name) {
    return framework::ResultOrNull(name.Text(), [&] { return &framework::DefinitionFor(name); });
}
