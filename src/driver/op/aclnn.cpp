#include "driver/op/aclnn.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <stdexcept>

#include "driver/op/text.h"

namespace foothill::driver::op {
namespace {

/// negative_slope is negativeSlope.
std::string ArgumentName(std::string_view name) {
    std::string argument = CamelCase(name);
    argument.replace(0, 1, SnakeCase(argument.substr(0, 1)));
    // The functions' own parameters, and those keywords of C++ that make likely names.
    const Words taken = {"and",    "auto",     "bool",     "case",     "class",        "const",    "default",
                         "double", "executor", "false",    "float",    "int",          "long",     "new",
                         "not",    "operator", "or",       "register", "signed",       "template", "this",
                         "true",   "union",    "unsigned", "xor",      "workspaceSize"};
    return taken.contains(argument) ? argument + "Value" : argument;
}

const char* AttributeType(const host::Definition& definition, const host::AttributeDefinition& attribute) {
    using host::AttributeKind;
    switch (attribute.kind) {
        case AttributeKind::INT: return "int64_t";
        case AttributeKind::FLOAT: return "double";
        case AttributeKind::BOOL: return "bool";
        case AttributeKind::STRING: return "const char*";
        case AttributeKind::INT_LIST: return "const aclIntArray*";
        case AttributeKind::FLOAT_LIST: return "const aclFloatArray*";
        case AttributeKind::BOOL_LIST: return "const aclBoolArray*";
        default:
            throw std::runtime_error(
                fmt::format("no aclnn function can be generated for {}: its attribute {} must be "
                            "an Int, Float, Bool, String, ListInt, ListFloat or ListBool",
                            definition.name, attribute.name));
    }
}

/// A null string or list stands for the default by itself.
std::string JsonOf(const host::Attribute& value, host::AttributeKind kind) {
    if (const auto* real = value.As<float>()) {
        const char* infinity = *real < 0 ? "-Infinity" : "Infinity";
        return std::isfinite(*real) ? fmt::format("{:#}", double{*real}) : (std::isnan(*real) ? "NaN" : infinity);
    }
    if (const auto* integer = value.As<int64_t>()) {
        return kind == host::AttributeKind::BOOL ? fmt::format("{}", *integer != 0) : std::to_string(*integer);
    }
    return "null";
}

/// The array that stands for an input whose values the host reads; null if its types fit no one array.
const char* ArrayType(const host::Definition& definition, size_t column) {
    Words arrays;
    for (size_t cell = column; cell < definition.combinations.size; cell += definition.parameters.size) {
        const std::string_view type = host::NameOf(definition.combinations[cell].type);
        arrays.emplace(type.find("INT") != std::string_view::npos ? "DT_INT" : type);
    }
    if (arrays == Words{"DT_INT"}) {
        return "const aclIntArray*";
    }
    if (arrays == Words{"DT_FLOAT"}) {
        return "const aclFloatArray*";
    }
    return arrays == Words{"DT_BOOL"} ? "const aclBoolArray*" : nullptr;
}

/// The first phase of one version of the interface.
class FirstPhase {
public:
    FirstPhase(const host::Definition& definition, uint32_t version, bool takesArrays)
        : definition_(definition), version_(version), takesArrays_(takesArrays) {
        for (size_t column = 0; column < definition.inputCount; ++column) {
            AddInput(column);
        }
        for (const host::AttributeDefinition& attribute : definition.attributes) {
            AddAttribute(attribute);
        }
        for (const host::ParameterDefinition& output : Outputs()) {
            AddOutput(output);
        }
    }

    [[nodiscard]] std::string Signature(const std::string& function, const char* suffix = "GetWorkspaceSize") const {
        return fmt::format("aclnnStatus {}{}(\n    {},\n    uint64_t* workspaceSize,\n    aclOpExecutor** executor)",
                           function, suffix, Join(parameters_, ",\n    "));
    }

    [[nodiscard]] std::string Body(const std::string& function, const char* call = "PlanOperator") const {
        return fmt::format(
            "    static const ::foothill::host::OperatorName NAME(&::foothill::host::thisLibrary, \"{}\");\n"
            "    return ::foothill::host::{}(\"{}\", NAME, {{{}}}, {{{}}}, {{{}}}, workspaceSize, "
            "executor);\n",
            definition_.name, call, function, Join(inputs_), Join(attributes_), Join(outputs_));
    }

    [[nodiscard]] std::string DetailsText() const {
        std::vector<std::string> outputs;
        std::ranges::transform(outputs_, std::back_inserter(outputs), Quoted);
        return fmt::format(R"("defaults": {{{}}}, "outputs": [{}])", Join(defaults_), Join(outputs));
    }

private:
    using Parameters = std::span<const host::ParameterDefinition>;

    [[nodiscard]] Parameters Inputs() const { return {definition_.parameters.data, definition_.inputCount}; }
    [[nodiscard]] Parameters Outputs() const { return {Inputs().end().base(), definition_.parameters.end()}; }

    static bool Has(Parameters parameters, std::string_view name) {
        return std::ranges::find(parameters, name, &host::ParameterDefinition::name) != parameters.end();
    }

    static std::string TensorType(const host::ParameterDefinition& parameter) {
        return parameter.presence == host::Presence::DYNAMIC ? "const aclTensorList*" : "const aclTensor*";
    }

    std::string Declare(const std::string& type, std::string name) {
        while (!names_.insert(name).second) {
            name += '_';
        }
        parameters_.push_back(type + ' ' + name);
        return name;
    }

    void AddInput(size_t column) {
        const host::ParameterDefinition& input = definition_.parameters[column];
        std::string type = TensorType(input);
        if (input.form != host::Form::TENSOR) {
            type = input.form == host::Form::SCALAR ? "const aclScalar*" : "const aclScalarList*";
        } else if (const char* array =
                       takesArrays_ && input.dependsOnValues ? ArrayType(definition_, column) : nullptr) {
            type = array;
        }
        const char* optional = input.presence == host::Presence::OPTIONAL ? "Optional" : "";
        const std::string name = ArgumentName(input.name) + (Has(Outputs(), input.name) ? "Ref" : optional);
        inputs_.push_back(input.version > version_ ? "nullptr" : Declare(type, name));
    }

    void AddAttribute(const host::AttributeDefinition& attribute) {
        if (attribute.version > version_) {
            attributes_.emplace_back("nullptr");
            return;
        }
        const std::string type = AttributeType(definition_, attribute);
        const bool mayBeNull = !attribute.required && type.ends_with('*');
        const std::string name = Declare(type, ArgumentName(attribute.name) + (mayBeNull ? "Optional" : ""));
        if (!attribute.required) {
            const size_t position = &attribute - definition_.attributes.data;
            defaults_.push_back(Quoted(name) + ": " + JsonOf(definition_.attributeDefaults[position], attribute.kind));
        }
        attributes_.push_back("::foothill::host::ToAttribute(" + name + ')');
    }

    void AddOutput(const host::ParameterDefinition& output) {
        if (Has(Inputs(), output.name)) {
            outputs_.push_back(ArgumentName(output.name) + "Ref");
            return;
        }
        const std::string name = Outputs().size() == 1 ? "out" : ArgumentName(output.name) + "Out";
        outputs_.push_back(
            Declare(TensorType(output), name + (output.presence == host::Presence::OPTIONAL ? "Optional" : "")));
    }

    const host::Definition& definition_;
    uint32_t version_;
    bool takesArrays_;
    Words names_;
    std::vector<std::string> parameters_;
    std::vector<std::string> inputs_;
    std::vector<std::string> attributes_;
    std::vector<std::string> outputs_;
    std::vector<std::string> defaults_;
};

uint32_t LastVersion(const host::Definition& definition) {
    uint32_t last = 0;
    for (const host::ParameterDefinition& parameter : definition.parameters) {
        last = std::max(last, parameter.version);
    }
    for (const host::AttributeDefinition& attribute : definition.attributes) {
        last = std::max(last, attribute.version);
    }
    return last;
}

}  // namespace

GeneratedApi GenerateApi(const host::Definition& definition, const std::string& prefix) {
    GeneratedApi api;
    api.headerName = prefix + '_' + SnakeCase(definition.name) + ".h";
    std::string declarations;
    const auto add = [&](const std::string& signature, const std::string& body) {
        declarations += "__attribute__((visibility(\"default\"))) " + signature + ";\n\n";
        api.functions += signature + " {\n" + body + "}\n\n";
    };
    const auto addFirstPhase = [&](const FirstPhase& phase, const std::string& function) {
        add(phase.Signature(function), phase.Body(function));
        api.inference += fmt::format("extern \"C\" {} {{\n{}}}\n\n", phase.Signature(function, "InferOutputs"),
                                     phase.Body(function, "InferPlannedOutputs"));
        api.details[function] = phase.DetailsText();
    };
    for (uint32_t version = 0; version <= LastVersion(definition); ++version) {
        const std::string function = prefix + definition.name + (version == 0 ? "" : fmt::format("V{}", version));
        const FirstPhase withArrays(definition, version, true);
        const FirstPhase withTensors(definition, version, false);
        addFirstPhase(withArrays, function);
        if (withArrays.Signature(function) != withTensors.Signature(function)) {
            addFirstPhase(withTensors, function + "Tensor");
        }
        add(fmt::format("aclnnStatus {}(\n    void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, "
                        "aclrtStream stream)",
                        function),
            "    return CommonOpExecutorRun(workspace, workspaceSize, executor, stream);\n");
    }
    api.header = fmt::format(R"(/* Generated by `foothill op` from the OpDef of {0}. */
#ifndef {1}_GENERATED_H
#define {1}_GENERATED_H

#include "aclnn/acl_meta.h"
#include "opdev/op_errno.h"

#ifdef __cplusplus
extern "C" {{
#endif

{2}#ifdef __cplusplus
}}
#endif

#endif
)",
                             definition.name, UpperCase(prefix + '_' + SnakeCase(definition.name)), declarations);
    return api;
}

}  // namespace foothill::driver::op
