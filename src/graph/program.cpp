#include "graph/program.h"

#include <algorithm>
#include <map>
#include <set>

#include "graph/binding.h"
#include "graph/errors.h"

namespace foothill::graph {
namespace {

/// A depth-first search with a stack of its own, since a graph may be deeper than a thread's.
class Ordering {
public:
    void Visit(Node* root) {
        Enter(root);
        while (!path_.empty()) {
            Visitor& top = path_.back();
            if (top.next < top.predecessors.size()) {
                Enter(top.predecessors[top.next++]);
            } else {
                finished_[top.node] = true;
                order.push_back(top.node);
                path_.pop_back();
            }
        }
    }

    /// Each node after those that it needs.
    std::vector<Node*> order;

private:
    struct Visitor {
        Node* node;
        std::vector<Node*> predecessors;
        size_t next = 0;
    };

    void Enter(Node* node) {
        const auto [entry, isNew] = finished_.try_emplace(node, false);
        if (isNew) {
            path_.push_back({node, node->Predecessors()});
        } else if (!entry->second) {
            std::string cycle = node->name;
            for (auto step = path_.rbegin(); step->node != node; ++step) {
                cycle += " -> " + step->node->name;
            }
            throw Failure("the graph has a cycle: {} -> {}", cycle, node->name);
        }
    }

    std::map<Node*, bool> finished_;
    std::vector<Visitor> path_;
};

/// What the outputs and targets need, and the inputs. With neither outputs nor targets, everything.
std::vector<Node*> NodesToRun(const Outline& outline) {
    Ordering ordering;
    std::vector<Node*> roots = outline.outputs.empty() && outline.targets.empty() ? outline.Nodes() : outline.inputs;
    for (const Outline::Output& output : outline.outputs) {
        roots.push_back(output.node);
    }
    roots.insert(roots.end(), outline.targets.begin(), outline.targets.end());
    for (Node* root : roots) {
        ordering.Visit(root);
    }
    if (ordering.order.empty()) {
        throw Failure("the graph has no nodes");
    }
    return std::move(ordering.order);
}

/// Many programs give every Data the index 0, so the indices count only if they number the nodes.
std::vector<Node*> DataInOrder(const Outline& outline, std::vector<Node*> nodes) {
    std::erase_if(nodes, [](const Node* node) { return !node->IsData(); });
    const auto place = [&](const Node* node) {
        return std::pair(std::find(outline.inputs.begin(), outline.inputs.end(), node), node->serial);
    };
    std::sort(nodes.begin(), nodes.end(), [&](const Node* a, const Node* b) { return place(a) < place(b); });
    std::vector<Node*> byIndex(nodes.size());
    for (Node* node : nodes) {
        size_t index = 0;
        ge::Operator(*node).GetAttr("index", index);
        if (index >= nodes.size() || byIndex[index] != nullptr) {
            return nodes;
        }
        byIndex[index] = node;
    }
    return byIndex;
}

Operand FeedOf(Node& data, ValueId value) {
    Operand feed{value, data.Title(), {}};
    for (const Side side : {Side::INPUT, Side::OUTPUT}) {
        for (const End& end : data.Ends(side)) {
            const Slot& slot = SlotAt(side, end);
            if (slot.source.node != nullptr) {
                throw Failure("{} gets its tensor from RunGraph, so its input must not be connected", data.Title());
            }
            if (feed.declared && slot.declared && feed.declared->GetDataType() != slot.declared->GetDataType()) {
                throw Failure("type mismatch: {} describes its input as {}, but its output as {}", data.Title(),
                              Describe(*feed.declared), Describe(*slot.declared));
            }
            feed.declared = feed.declared ? feed.declared : slot.declared;
        }
    }
    return feed;
}

ge::Tensor ValueOf(Node& constant) {
    ge::Tensor tensor;
    ge::Operator(constant).GetAttr("value", tensor);
    CheckData(tensor, "the attribute value of " + constant.Title());
    return tensor.Clone();
}

void FindLastUses(Program& program) {
    std::set<ValueId> needed(program.results.begin(), program.results.end());
    for (size_t index = program.steps.size(); index-- > 0;) {
        Step& step = program.steps[index];
        for (const std::vector<Parameter>* parameters : {&step.inputs, &step.outputs}) {
            for (const Parameter& parameter : *parameters) {
                for (const Operand& operand : parameter.operands) {
                    if (needed.insert(operand.value).second) {
                        step.lastUses.push_back(operand.value);
                    }
                }
            }
        }
    }
}

}  // namespace

Program Compile(const Outline& outline) {
    // A mistake may be the very reason why a node is not among those to run.
    for (const Node* node : outline.Nodes()) {
        if (!node->mistake.empty()) {
            throw Failure("{}", node->mistake);
        }
    }
    if (!outline.mistake.empty()) {
        throw Failure("{}", outline.mistake);
    }
    const std::vector<Node*> nodes = NodesToRun(outline);
    Program program;
    std::map<End, ValueId> values;
    const auto onlyOutput = [&](Node* node) { return values.at(node->Find(Side::OUTPUT, {})); };
    for (Node* node : nodes) {
        for (const End& end : node->Ends(Side::OUTPUT)) {
            values[end] = program.valueCount++;
        }
        if (node->IsConst()) {
            program.constants.push_back({onlyOutput(node), ValueOf(*node)});
        } else if (!node->IsData()) {
            program.steps.push_back(Bind(*node, values));
        }
    }
    for (Node* data : DataInOrder(outline, nodes)) {
        program.feeds.push_back(FeedOf(*data, onlyOutput(data)));
    }
    for (const End& end : outline.Results()) {
        program.results.push_back(values.at(end));
    }
    FindLastUses(program);
    return program;
}

size_t BytesOf(const ge::TensorDesc& desc, const std::string& subject) {
    if (desc.GetShape().IsTooLong()) {
        throw Failure("{} has more than {} dimensions", subject, host::MAX_RANK);
    }
    const std::vector<int64_t> dims = desc.GetShape().GetDims();
    const int64_t bytes = ge::GetSizeInBytes(gert::Shape(dims.data(), dims.size()).GetShapeSize(), desc.GetDataType());
    if (bytes < 0 || desc.GetShape().GetShapeSize() < 0) {
        throw Failure("{} is {}, whose size is unknown or too large", subject, Describe(desc));
    }
    return bytes;
}

void CheckData(const ge::Tensor& tensor, const std::string& subject) {
    if (const size_t bytes = BytesOf(tensor.GetTensorDesc(), subject); tensor.GetSize() < bytes) {
        throw Failure("{} is {}, which takes {} bytes, but it holds {}", subject, Describe(tensor.GetTensorDesc()),
                      bytes, tensor.GetSize());
    }
}

}  // namespace foothill::graph
