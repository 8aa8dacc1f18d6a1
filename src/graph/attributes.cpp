#include "graph/attributes.h"

#include <algorithm>
#include <array>

#include "graph/errors.h"

namespace foothill::graph {
namespace {

using Given = ge::AttrValue::Kind;
using Kind = host::AttributeKind;

constexpr std::array KIND_NAMES = {"a value that an OpDef can have",
                                   "an Int",
                                   "a Float",
                                   "a Bool",
                                   "a String",
                                   "a ListInt",
                                   "a ListFloat",
                                   "a ListBool",
                                   "a ListListInt"};

/// For an attribute that only a prototype declares.
Kind KindOf(const ge::AttrValue& value) {
    const Given item = value.Items().size == 0 ? Given::INT : value.Items()[0].GetKind();
    switch (value.GetKind()) {
        case Given::FLOAT: return Kind::FLOAT;
        case Given::STRING: return Kind::STRING;
        case Given::LIST: break;
        default: return Kind::INT;
    }
    switch (item) {
        case Given::FLOAT: return Kind::FLOAT_LIST;
        case Given::BOOL: return Kind::BOOL_LIST;
        case Given::LIST: return Kind::INT_LIST_LIST;
        default: return Kind::INT_LIST;
    }
}

}  // namespace

Attributes::Attributes(const Node& node, Span<const host::AttributeDefinition> definitions) {
    const auto isDefined = [&](const NamedValue& attribute) {
        return std::any_of(definitions.begin(), definitions.end(),
                           [&](const host::AttributeDefinition& one) { return attribute.name == one.name; });
    };
    for (size_t i = 0; i < definitions.size; ++i) {
        const NamedValue* attribute = node.FindAttribute(definitions[i].name);
        const NamedValue* inPlace = i < node.attributes.size() ? &node.attributes[i] : nullptr;
        if (attribute == nullptr && inPlace != nullptr && inPlace->declared && !isDefined(*inPlace)) {
            attribute = inPlace;
        }
        if (attribute != nullptr || definitions[i].required) {
            Add(node, attribute != nullptr ? *attribute : NamedValue{definitions[i].name, {}}, definitions[i].kind);
        } else {
            values_.emplace_back();
        }
    }
    for (size_t i = 0; i < node.attributes.size(); ++i) {
        const NamedValue& attribute = node.attributes[i];
        if (isDefined(attribute)) {
            continue;
        }
        if (attribute.declared && i >= definitions.size) {
            Add(node, attribute, KindOf(attribute.value));
        } else if (!attribute.declared &&
                   !attribute.name.starts_with('_')) {  // Those are hints to the chip's compiler.
            Warn(fmt::format("{} has no attribute {}, so its value is ignored", node.Title(), attribute.name));
        }
    }
}

void Attributes::Add(const Node& node, const NamedValue& attribute, Kind kind) {
    if (attribute.value.GetKind() == Given::NONE) {
        throw Failure("attribute {} of {} is required, but is not set", attribute.name, node.Title());
    }
    if (values_.emplace_back(Convert(attribute.value, kind)).IsAbsent()) {
        throw Failure("attribute {} of {} must be {}, but is {}", attribute.name, node.Title(),
                      KIND_NAMES.at(static_cast<size_t>(kind)), Describe(attribute.value));
    }
}

template <typename T>
T* Attributes::NewArray(size_t count) {
    return static_cast<T*>(arrays_.emplace_back(std::shared_ptr<T[]>(new T[count]())).get());
}

template <typename T>
host::Attribute Attributes::ConvertList(const ge::AttrValue& list, Kind itemKind) {
    const Span<const ge::AttrValue> items = list.Items();
    T* values = NewArray<T>(items.size);
    for (size_t i = 0; i < items.size; ++i) {
        const host::Attribute item = Convert(items[i], itemKind);
        if (item.IsAbsent()) {
            return {};
        }
        values[i] = *item.As<T>();
    }
    return list.GetKind() == Given::LIST ? host::Attribute(values, items.size) : host::Attribute();
}

host::Attribute Attributes::Convert(const ge::AttrValue& value, Kind kind) {
    const Given given = value.GetKind();
    switch (kind) {
        case Kind::INT:
        case Kind::BOOL:
            if (given == Given::INT || given == Given::BOOL || given == Given::TYPE) {
                // Two of the three are 0.
                return Get<int64_t>(value) + int64_t{Get<bool>(value)} + int64_t{Get<ge::DataType>(value)};
            }
            return {};
        case Kind::FLOAT:
            if (given == Given::INT) {
                return static_cast<float>(Get<int64_t>(value));
            }
            return given == Given::FLOAT ? Get<float>(value) : host::Attribute();
        case Kind::STRING: {
            const auto text = Get<std::string>(value);
            char* copy = NewArray<char>(text.size() + 1);
            text.copy(copy, text.size());
            return given == Given::STRING ? host::Attribute(copy) : host::Attribute();
        }
        case Kind::INT_LIST: return ConvertList<int64_t>(value, Kind::INT);
        case Kind::FLOAT_LIST: return ConvertList<float>(value, Kind::FLOAT);
        case Kind::BOOL_LIST: return ConvertList<bool>(value, Kind::BOOL);
        case Kind::INT_LIST_LIST: return ConvertList<gert::ContinuousVector>(value, Kind::INT_LIST);
        default: return {};
    }
}

}  // namespace foothill::graph
