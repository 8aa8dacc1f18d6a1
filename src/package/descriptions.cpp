#include "package/descriptions.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>

namespace foothill::package {
namespace {

using driver::op::Join;
using driver::op::SnakeCase;
using Json = nlohmann::json;
using Kind = host::AttributeKind;

struct KindNames {
    const char* inPrototype;
    const char* inOpsInfo;
};

KindNames NamesOf(Kind kind) {
    switch (kind) {
        case Kind::FLOAT: return {"Float", "float"};
        case Kind::BOOL: return {"Bool", "bool"};
        case Kind::STRING: return {"String", "str"};
        case Kind::INT_LIST: return {"ListInt", "listInt"};
        case Kind::FLOAT_LIST: return {"ListFloat", "listFloat"};
        case Kind::BOOL_LIST: return {"ListBool", "listBool"};
        case Kind::INT_LIST_LIST: return {"ListListInt", "listListInt"};
        default: return {"Int", "int"};
    }
}

const char* NameOf(host::Presence presence) {
    constexpr std::array NAMES = {"required", "optional", "dynamic"};
    return NAMES.at(static_cast<size_t>(presence));
}

std::string TypeName(host::TensorType tensor) {
    if (tensor.type == ge::DT_FLOAT || tensor.type == ge::DT_BF16) {
        return tensor.type == ge::DT_FLOAT ? "float32" : "bfloat16";
    }
    std::string name(std::string_view(host::NameOf(tensor.type)).substr(std::string_view("DT_").size()));
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return name;
}

/// One item for each combination of types.
template <typename Spell>
std::vector<std::string> Column(const host::Definition& definition, size_t parameter, Spell spell) {
    std::vector<std::string> column;
    for (size_t cell = parameter; cell < definition.combinations.size; cell += definition.parameters.size) {
        column.emplace_back(spell(definition.combinations[cell]));
    }
    return column;
}

enum class Syntax : uint8_t { CXX, OPS_INFO };

std::string Spell(int64_t value, Syntax syntax) {
    return value == INT64_MIN && syntax == Syntax::CXX ? "INT64_MIN" : std::to_string(value);
}

std::string Spell(bool value, Syntax /*syntax*/) { return value ? "true" : "false"; }

std::string Spell(float value, Syntax syntax) {
    if (syntax == Syntax::CXX && !std::isfinite(value)) {
        return std::isnan(value) ? "__builtin_nanf(\"\")" : fmt::format("{}__builtin_inff()", value < 0 ? "-" : "");
    }
    return syntax == Syntax::CXX ? fmt::format("{:#}F", value) : fmt::format("{}", value);
}

std::string Bracketed(const std::vector<std::string>& items, Syntax syntax) {
    return syntax == Syntax::CXX ? '{' + Join(items) + '}' : '[' + Join(items, ",") + ']';
}

template <typename T>
std::string SpellList(const gert::ContinuousVector* list, Syntax syntax) {
    std::vector<std::string> items;
    for (size_t i = 0; list != nullptr && i < list->GetSize(); ++i) {
        items.push_back(Spell(static_cast<const T*>(list->GetData())[i], syntax));
    }
    return Bracketed(items, syntax);
}

template <typename T>
T ValueOrZero(const host::Attribute& value) {
    return value.As<T>() == nullptr ? T{} : *value.As<T>();
}

std::string SpellDefault(const host::Definition& definition, size_t index, Syntax syntax) {
    const host::Attribute& value = definition.attributeDefaults[index];
    switch (definition.attributes[index].kind) {
        case Kind::FLOAT: return Spell(ValueOrZero<float>(value), syntax);
        case Kind::BOOL: return Spell(ValueOrZero<bool>(value), syntax);
        case Kind::STRING: {
            const char* text = value.As<char>() == nullptr ? "" : value.As<char>();
            return syntax == Syntax::CXX ? driver::op::Quoted(text) : text;
        }
        case Kind::INT_LIST: return SpellList<int64_t>(value.As<gert::ContinuousVector>(), syntax);
        case Kind::FLOAT_LIST: return SpellList<float>(value.As<gert::ContinuousVector>(), syntax);
        case Kind::BOOL_LIST: return SpellList<bool>(value.As<gert::ContinuousVector>(), syntax);
        case Kind::INT_LIST_LIST: {
            const auto lists = ValueOrZero<gert::ContinuousVectorVector>(value);
            std::vector<std::string> items;
            for (size_t i = 0; i < lists.GetSize(); ++i) {
                // Without its type, a list of one list could be taken for a list of numbers.
                items.push_back((syntax == Syntax::CXX ? "OpListInt" : "") + SpellList<int64_t>(lists.Get(i), syntax));
            }
            return Bracketed(items, syntax);
        }
        default: return Spell(ValueOrZero<int64_t>(value), syntax);
    }
}

std::string EntryOf(const host::Definition& definition) {
    return *definition.kernelEntry != '\0' ? definition.kernelEntry : SnakeCase(definition.name);
}

Json InfoOf(const driver::op::BuiltOperator& op) {
    const host::Definition& definition = *op.definition;
    Json info;
    info["opFile"]["value"] = op.kernel.stem().string();
    info["opInterface"]["value"] = EntryOf(definition);
    for (size_t i = 0; i < definition.parameters.size; ++i) {
        const bool isInput = i < definition.inputCount;
        Json& tensor = info[isInput ? fmt::format("input{}", i) : fmt::format("output{}", i - definition.inputCount)];
        tensor["name"] = definition.parameters[i].name;
        tensor["paramType"] = NameOf(definition.parameters[i].presence);
        tensor["dtype"] = Join(Column(definition, i, TypeName), ",");
        tensor["format"] = Join(Column(definition, i, [](auto cell) { return host::NameOf(cell.format); }), ",");
        tensor["shape"] = "all";
        if (definition.parameters[i].dependsOnValues) {
            tensor["valueDepend"] = "required";
        }
    }
    std::vector<std::string> names;
    for (size_t i = 0; i < definition.attributes.size; ++i) {
        const host::AttributeDefinition& attribute = definition.attributes[i];
        Json& entry = info["attr_" + names.emplace_back(attribute.name)];
        entry["paramType"] = attribute.required ? "required" : "optional";
        entry["type"] = NamesOf(attribute.kind).inOpsInfo;
        entry["value"] = "all";
        if (!attribute.required) {
            entry["defaultValue"] = SpellDefault(definition, i, Syntax::OPS_INFO);
        }
        info["attr"]["list"] = Join(names, ",");
    }
    return info;
}

Json BinaryOf(const host::Definition& definition, size_t row) {
    Json binary;
    binary["binPath"] = BinaryPath(definition);
    binary["device"] = "foothill";
    for (size_t i = 0; i < definition.parameters.size; ++i) {
        const host::TensorType& cell = definition.combinations[row + i];
        Json tensor;
        tensor["name"] = definition.parameters[i].name;
        tensor["dtype"] = TypeName(cell);
        tensor["format"] = host::NameOf(cell.format);
        binary[i < definition.inputCount ? "inputs" : "outputs"].push_back(tensor);
    }
    return binary;
}

}  // namespace

std::string OpsInfo(const Operators& operators) {
    Json info;
    for (const driver::op::BuiltOperator& op : operators) {
        info[op.definition->name] = InfoOf(op);
    }
    return info.dump(4) + '\n';
}

std::string BinaryInfo(const Operators& operators) {
    Json info;
    for (const driver::op::BuiltOperator& op : operators) {
        const host::Definition& definition = *op.definition;
        for (size_t row = 0; row < definition.combinations.size; row += definition.parameters.size) {
            info[definition.name]["binaryList"].push_back(BinaryOf(definition, row));
        }
    }
    return info.dump(4) + '\n';
}

std::string BinaryPath(const host::Definition& definition) {
    return fmt::format("{}/{}/{}.so", definition.family, SnakeCase(definition.name), definition.name);
}

std::string Prototype(const host::Definition& definition) {
    std::string links;
    for (size_t i = 0; i < definition.parameters.size; ++i) {
        const host::ParameterDefinition& parameter = definition.parameters[i];
        const bool isInput = i < definition.inputCount;
        std::vector<std::string> types = Column(definition, i, [](auto cell) { return host::NameOf(cell.type); });
        std::ranges::sort(types);
        types.erase(std::unique(types.begin(), types.end()), types.end());
        const char* ifSingle = isInput && parameter.presence == host::Presence::OPTIONAL ? "OPTIONAL_" : "";
        links += fmt::format("    .{}{}({}, TensorType({{{}}}))\n",
                             parameter.presence == host::Presence::DYNAMIC ? "DYNAMIC_" : ifSingle,
                             isInput ? "INPUT" : "OUTPUT", parameter.name, Join(types));
    }
    for (size_t i = 0; i < definition.attributes.size; ++i) {
        const host::AttributeDefinition& attribute = definition.attributes[i];
        const char* kind = NamesOf(attribute.kind).inPrototype;
        links += attribute.required ? fmt::format("    .REQUIRED_ATTR({}, {})\n", attribute.name, kind)
                                    : fmt::format("    .ATTR({}, {}, {})\n", attribute.name, kind,
                                                  SpellDefault(definition, i, Syntax::CXX));
    }
    return fmt::format(
        "// Generated from the OpDef of {0}.\n#pragma once\n\n#include \"graph/operator_reg.h\"\n\nnamespace ge {{\n\n"
        "REG_OP({0})\n{1}    .OP_END_FACTORY_REG({0})\n\n}}  // namespace ge\n",
        definition.name, links);
}

}  // namespace foothill::package
