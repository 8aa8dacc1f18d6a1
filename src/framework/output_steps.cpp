#include "framework/output_steps.h"

#include <array>
#include <cstring>

#include "foothill/foothill.h"
#include "framework/copies.h"
#include "framework/host_step.h"

namespace foothill::framework {
namespace {

/// The rank, and room for eight dimensions.
using ShapeWords = std::array<int64_t, 9>;

bool IsComputed(const BoundCall& call, size_t parameter) {
    return call.IsOutput(parameter) &&
           (call.Definition().parameters[parameter].shapeIsComputed ||
            (call.Call().computedOutputs >> (parameter - call.Definition().inputCount) & 1) != 0);
}

class ShapeStep final : public Step {  // NOLINT(cppcoreguidelines-virtual-class-destructor): it is final.
public:
    ShapeStep(const char* name, const Operand& words, const aclTensor& output)
        : name_(name), room_(output.Size()), ends_{words, OperandOf(output, false)} {
        operands = ends_;
    }

    aclError Launch(aclrtStream stream) override {
        wasRead_ = false;
        const aclError error =
            foothillLaunchHostTask([](void* self) { static_cast<ShapeStep*>(self)->Read(); }, this, stream);
        if (wasRead_) {  // Otherwise the kernel has faulted.
            Apply();
        }
        return error;
    }

private:
    void Read() {
        std::memcpy(words_.data(), ends_[0].Pointer(), sizeof(words_));
        wasRead_ = true;
    }

    void Apply() const {
        constexpr int64_t WIDE_DIMENSIONS = int64_t{1} << 31;
        const auto rank = static_cast<size_t>(words_[0] & ~WIDE_DIMENSIONS);
        if (rank >= words_.size()) {
            throw Refusal(ACLNN_ERR_INNER_INFERSHAPE_ERROR,
                          "the kernel must report a rank of at most 8 for {}, but reports {}", name_, words_[0]);
        }
        const op::Shape shape(&words_[1], rank);
        if (std::ranges::any_of(shape, [](int64_t dim) { return dim < 0; }) || shape.GetShapeSize() < 0 ||
            shape.GetShapeSize() > room_) {
            throw Refusal(ACLNN_ERR_INNER_INFERSHAPE_ERROR,
                          "the kernel reports shape {} for {}, which holds {} elements",
                          op::ToString(shape).GetString(), name_, room_);
        }
        const Storage* storage = ends_[1].storage;
        if (storage->place == Place::WORKSPACE && static_cast<const Intermediate*>(storage)->home != nullptr) {
            storage = static_cast<const Intermediate*>(storage)->home->storage;
        }
        if (storage->tensor != nullptr) {
            SetShape(*storage->tensor, shape);
        }
    }

    const char* name_;
    int64_t room_;
    std::array<Operand, 2> ends_;
    ShapeWords words_{};
    bool wasRead_ = false;
};

/// The value is repeated through the output's bytes, whatever the output's own type.
void AddFill(Plan& plan, const host::InitialValue& value, const aclTensor& output) {
    const op::DataType stored = value.type == ge::DT_FLOAT16 ? ge::DT_FLOAT : value.type;
    aclTensor* pattern = NewHostTensor(plan, value.bytes, stored, 1, value.type);
    const Operand memory = OperandOf(output, true);
    const auto size = static_cast<int64_t>(op::TypeSize(value.type));
    plan.Add(NewHostStep(plan, {OperandOf(*pattern, false), memory}, [size](const Operand* ends) {
        const std::byte* from = ends[0].Pointer();
        std::byte* to = ends[1].Pointer();
        for (int64_t i = 0; i < ends[1].bytes; ++i) {
            to[i] = from[i & (size - 1)];
        }
    }));
}

}  // namespace

void AddInitialValues(Plan& plan, const BoundCall& call) {
    const size_t row = (call.Combination().data() - call.Definition().combinations.data) / call.ParameterCount();
    for (size_t i = call.Definition().inputCount; i < call.ParameterCount(); ++i) {
        const Span<const host::InitialValue> values = call.Definition().parameters[i].initialValues;
        if (values.size == 0) {
            continue;
        }
        for (const aclTensor* output : call.TensorsOf(i)) {
            AddFill(plan, values[row % values.size], *output);
        }
    }
}

const aclTensor* NewShapeReport(Plan& plan, const BoundCall& call) {
    int64_t words = 0;
    for (size_t i = 0; i < call.ParameterCount(); ++i) {
        words += IsComputed(call, i) ? ShapeWords().size() : 0;
    }
    if (words == 0) {
        return nullptr;
    }
    const aclTensor* given = call.Call().shapes;
    if (given != nullptr && OperandOf(*given, true).bytes < words * 8) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "the tensor of OP_OUTSHAPE must hold {} 64-bit words, but has {} bytes",
                      words, OperandOf(*given, true).bytes);
    }
    return given != nullptr ? given : NewIntermediate(plan, {words}, ge::DT_INT64, ge::FORMAT_ND);
}

void AddShapeUpdates(Plan& plan, const BoundCall& call, const aclTensor& report) {
    Operand words = OperandOf(report, false);
    words.bytes = sizeof(ShapeWords);
    for (size_t i = 0; i < call.ParameterCount(); ++i) {
        if (IsComputed(call, i)) {
            if (!call.TensorsOf(i).empty()) {
                plan.Add(plan.New<ShapeStep>(call.Definition().parameters[i].name, words, *call.TensorsOf(i)[0]));
            }
            words.offset += words.bytes;
        }
    }
}

}  // namespace foothill::framework
