// A node's attributes as the framework takes them.
#pragma once

#include <memory>
#include <vector>

#include "foothill/host/operator_registry.h"
#include "graph/node.h"

namespace foothill::graph {

class Attributes {
public:
    Attributes() = default;
    /// In the order of `definitions`, and then any more that the node's prototype has. Throws if they do not fit.
    Attributes(const Node& node, Span<const host::AttributeDefinition> definitions);

    Span<const host::Attribute> View() const { return {values_.data(), values_.size()}; }

private:
    void Add(const Node& node, const NamedValue& attribute, host::AttributeKind kind);
    /// Absent if the value is of another kind.
    host::Attribute Convert(const ge::AttrValue& value, host::AttributeKind kind);
    template <typename T>
    T* NewArray(size_t count);
    template <typename T>
    host::Attribute ConvertList(const ge::AttrValue& list, host::AttributeKind itemKind);

    std::vector<host::Attribute> values_;
    std::vector<std::shared_ptr<void>> arrays_;  ///< What the values borrow.
};

}  // namespace foothill::graph
