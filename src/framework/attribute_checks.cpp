#include "framework/attribute_checks.h"

#include <array>

#include "framework/errors.h"

namespace foothill::framework {
namespace {

using Kind = host::AttributeKind;

const char* NameOf(Kind kind) {
    constexpr std::array NAMES = {"absent",           "an integer",      "a float",
                                  "a bool",           "a string",        "a list of integers",
                                  "a list of floats", "a list of bools", "a list of lists of integers"};
    return NAMES.at(static_cast<size_t>(kind));
}

}  // namespace

void CheckAttributes(const host::Definition& definition, Span<const host::Attribute> given) {
    // There may be more: a graph's node has those of its prototype, which its OpDef need not repeat.
    for (size_t i = 0; i < definition.attributes.size; ++i) {
        const host::AttributeDefinition& declared = definition.attributes[i];
        const Kind kind = i < given.size ? given[i].GetKind() : Kind::ABSENT;
        if (kind == Kind::ABSENT) {
            if (declared.required && definition.attributeDefaults[i].IsAbsent()) {
                throw Refusal(ACLNN_ERR_PARAM_NULLPTR, "attribute {} is required", declared.name);
            }
        } else if (kind != (declared.kind == Kind::BOOL ? Kind::INT : declared.kind)) {
            throw Refusal(ACLNN_ERR_PARAM_INVALID, "attribute {} must be {}, but is {}", declared.name,
                          NameOf(declared.kind), NameOf(kind));
        }
    }
}

}  // namespace foothill::framework
