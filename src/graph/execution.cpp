#include "graph/execution.h"

#include <algorithm>

#include "graph/errors.h"
#include "graph/steps.h"

namespace foothill::graph {
namespace {

/// In a description, -1 stands for any length, and the shape [-2] for any shape.
bool Fits(const ge::TensorDesc& actual, const ge::TensorDesc& declared) {
    const std::vector<int64_t> dims = actual.GetShape().GetDims();
    const std::vector<int64_t> pattern = declared.GetShape().GetDims();
    const auto matches = [](int64_t dim, int64_t wanted) { return dim == wanted || wanted == ge::UNKNOWN_DIM; };
    return actual.GetDataType() == declared.GetDataType() &&
           (pattern == std::vector{ge::UNKNOWN_DIM_NUM} ||
            std::equal(dims.begin(), dims.end(), pattern.begin(), pattern.end(), matches));
}

void CheckInputs(const Program& program, Span<const ge::Tensor> inputs) {
    if (inputs.size != program.feeds.size()) {
        throw Failure("the graph has {} Data nodes, but {} inputs were given", program.feeds.size(), inputs.size);
    }
    for (size_t i = 0; i < inputs.size; ++i) {
        const ge::TensorDesc desc = inputs[i].GetTensorDesc();
        const Operand& feed = program.feeds[i];
        BytesOf(desc, fmt::format("input {}", i));
        if (feed.declared && !Fits(desc, *feed.declared)) {
            throw Failure("input {} is {}, but {} is described as {}", i, Describe(desc), feed.name,
                          Describe(*feed.declared));
        }
    }
}

Value Upload(const ge::Tensor& tensor, const std::string& subject) {
    CheckData(tensor, subject);
    Value value(tensor.GetTensorDesc());
    value.AllocateFrom(tensor.GetData(), subject);
    return value;
}

Values StartWithConstants(const Program& program) {
    Values values(program.valueCount);
    for (const Program::Constant& constant : program.constants) {
        values[constant.value] = Upload(constant.tensor, "a Const");
    }
    return values;
}

/// What arrives or is inferred counts, as on the chip. There a cast would mend an input's type, and here nothing does.
void CompareWithDescriptions(const Step& step, Side side, const Values& values) {
    for (const Parameter& parameter : side == Side::INPUT ? step.inputs : step.outputs) {
        for (const Operand& operand : parameter.operands) {
            if (!operand.declared) {
                continue;
            }
            const ge::TensorDesc actual = values[operand.value].Desc();
            if (Fits(actual, *operand.declared)) {
                continue;
            }
            const std::string difference =
                fmt::format("{} {} is described as {}, but gets {}", side == Side::INPUT ? "input" : "output",
                            operand.name, Describe(*operand.declared), Describe(actual));
            if (side == Side::INPUT && actual.GetDataType() != operand.declared->GetDataType()) {
                throw Failure("type mismatch: {}", difference);
            }
            Warn(fmt::format("{}: {}", step.title, difference));
        }
    }
}

/// Stops early if `take` returns false.
template <typename Take>
void ForEachStep(const Program& program, Values& values, Take take) {
    for (const Step& step : program.steps) {
        try {
            CompareWithDescriptions(step, Side::INPUT, values);
            if (!take(step)) {
                return;
            }
            CompareWithDescriptions(step, Side::OUTPUT, values);
        } catch (const Failure& failure) {
            // The framework's messages start with the type, which is in the title too.
            std::string_view cause = failure.what();
            cause.remove_prefix(cause.starts_with(step.type + ": ") ? step.type.size() + 2 : 0);
            throw Failure("{}: {}", step.title, cause);
        }
        for (const ValueId value : step.lastUses) {
            values[value] = {};
        }
    }
}

}  // namespace

std::vector<ge::Tensor> Execute(const Program& program, Span<const ge::Tensor> inputs) {
    CheckInputs(program, inputs);
    Values values = StartWithConstants(program);
    for (size_t i = 0; i < inputs.size; ++i) {
        values[program.feeds[i].value] = Upload(inputs[i], fmt::format("input {}", i));
    }
    // A stream of its own keeps this run's faults apart from those of other threads.
    aclrtStream stream = nullptr;
    Check(aclrtCreateStream(&stream));
    const std::unique_ptr<void, Releaser<aclrtDestroyStream>> owner(stream);
    ForEachStep(program, values, [&](const Step& step) {
        (step.custom != nullptr ? RunCustomStep : RunDefinedStep)(step, values, stream);
        return true;
    });
    std::vector<ge::Tensor> results;
    results.reserve(program.results.size());
    for (const ValueId value : program.results) {
        results.push_back(values[value].Download());
    }
    return results;
}

void Rehearse(const Program& program, Span<const ge::Tensor> inputs) {
    if (inputs.size != 0) {
        CheckInputs(program, inputs);
    }
    Values values = StartWithConstants(program);
    for (size_t i = 0; i < program.feeds.size(); ++i) {
        const std::optional<ge::TensorDesc> desc =
            inputs.size != 0 ? inputs[i].GetTensorDesc() : program.feeds[i].declared;
        if (!desc || desc->GetShape().GetShapeSize() < 0) {
            return;
        }
        values[program.feeds[i].value] = Value(*desc);
    }
    ForEachStep(program, values, [&](const Step& step) {
        return (step.custom != nullptr ? InferCustomStep : InferDefinedStep)(step, values);
    });
}

}  // namespace foothill::graph
