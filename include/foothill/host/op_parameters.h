// The inputs and outputs of an operator's definition.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <list>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "foothill/host/operator_registry.h"

namespace ops {

enum Option : uint8_t { IGNORE, OPTIONAL, REQUIRED, DYNAMIC, VIRTUAL };

enum class FollowType : uint8_t { ALL, DTYPE, FORMAT, SHAPE };

enum class DependScope : uint8_t { ALL, TILING };

enum class ScalarType : uint32_t { UINT64, INT64, UINT32, INT32, UINT16, INT16, UINT8, INT8, FLOAT32, FLOAT16 };

struct ScalarVar {
    ScalarVar() : ScalarVar(ScalarType::UINT8, 0) {}
    template <typename T>
    ScalarVar(ScalarType type, T number) {
        constexpr ge::DataType TYPES[] = {ge::DT_UINT64, ge::DT_INT64, ge::DT_UINT32, ge::DT_INT32, ge::DT_UINT16,
                                          ge::DT_INT16,  ge::DT_UINT8, ge::DT_INT8,   ge::DT_FLOAT, ge::DT_FLOAT16};
        value.type = TYPES[static_cast<size_t>(type)];
        if (type >= ScalarType::FLOAT32) {
            const auto real = static_cast<float>(number);
            std::memcpy(value.bytes, &real, sizeof(real));
        } else {
            const auto whole = static_cast<int64_t>(number);
            std::memcpy(value.bytes, &whole, sizeof(whole));
        }
    }

    foothill::host::InitialValue value{};
};

class OpParamDef {
public:
    explicit OpParamDef(const char* name) : name_(name) {}

    OpParamDef& ParamType(Option option) {
        using foothill::host::Presence;
        const Presence ifSingle = option == REQUIRED ? Presence::REQUIRED : Presence::OPTIONAL;
        return Set(facts_.presence, option == DYNAMIC ? Presence::DYNAMIC : ifSingle);
    }

    // Position i of every parameter's list belongs to combination i.
    OpParamDef& DataType(std::vector<ge::DataType> types) { return Set(types_, {std::move(types), false, {}}); }
    OpParamDef& Format(std::vector<ge::Format> formats) { return Set(formats_, {std::move(formats), false, {}}); }
    // Each of these values goes with every combination of the others.
    OpParamDef& DataTypeList(std::vector<ge::DataType> types) { return Set(types_, {std::move(types), true, {}}); }
    OpParamDef& FormatList(std::vector<ge::Format> formats) { return Set(formats_, {std::move(formats), true, {}}); }

    OpParamDef& Follow(const char* input, FollowType what = FollowType::ALL) {
        if (what == FollowType::ALL || what == FollowType::DTYPE) {
            types_.leader = input;
        }
        if (what == FollowType::ALL || what == FollowType::FORMAT) {
            formats_.leader = input;
        }
        if (what == FollowType::ALL || what == FollowType::SHAPE) {
            shapeLeader_ = input;
        }
        return *this;
    }

    OpParamDef& IgnoreContiguous() { return Set(facts_.takesViews, true); }
    OpParamDef& AutoContiguous() { return Set(facts_.autoContiguous, true); }
    OpParamDef& ValueDepend(Option option, DependScope /*scope*/ = DependScope::ALL) {
        return Set(facts_.dependsOnValues, option != IGNORE);
    }
    OpParamDef& Scalar() { return Set(facts_.form, foothill::host::Form::SCALAR); }
    OpParamDef& ScalarList() { return Set(facts_.form, foothill::host::Form::SCALAR_LIST); }
    OpParamDef& To(ge::DataType type) { return Set(facts_.scalarType, type); }
    OpParamDef& To(const char* input) { return Set(scalarLeader_, input); }
    OpParamDef& Version(uint32_t version) { return Set(facts_.version, version); }
    OpParamDef& OutputShapeDependOnCompute() { return Set(facts_.shapeIsComputed, true); }

    // These take effect where tiling calls SetNeedAtomic(true).
    OpParamDef& InitValue(uint64_t /*zero*/) { return InitValue(ScalarVar()); }
    OpParamDef& InitValue(const ScalarVar& value) { return Set(initialValues_, {value.value}); }
    OpParamDef& InitValue(const std::vector<ScalarVar>& values) {
        initialValues_.clear();
        for (const ScalarVar& value : values) {
            initialValues_.push_back(value.value);
        }
        return *this;
    }

    // These concern the chip's compilers and generated documents.
    OpParamDef& UnknownShapeFormat(const std::vector<ge::Format>& /*formats*/) { return *this; }
    OpParamDef& DataTypeForBinQuery(const std::vector<ge::DataType>& /*types*/) { return *this; }
    OpParamDef& FormatForBinQuery(const std::vector<ge::Format>& /*formats*/) { return *this; }
    OpParamDef& Comment(const char* /*text*/) { return *this; }

private:
    friend class ParameterTable;
    friend class OpParameters;

    template <typename T>
    struct Choices {
        std::vector<T> values;
        bool independent = false;
        std::string leader;  ///< The input that has the same value, if any.
    };

    template <typename T>
    OpParamDef& Set(T& field, std::remove_const_t<T> value) {
        field = std::move(value);
        return *this;
    }

    std::string name_;
    foothill::host::ParameterDefinition facts_{"", foothill::host::Presence::REQUIRED, false};
    Choices<ge::DataType> types_;
    Choices<ge::Format> formats_;
    std::string shapeLeader_;
    std::string scalarLeader_;
    std::vector<foothill::host::InitialValue> initialValues_;
};

/// The tensors of an operator, or those that differ on one family of chips.
class OpParameters {
public:
    OpParamDef& Input(const char* name) { return FindOrAdd(inputs_, name); }
    OpParamDef& Output(const char* name) { return FindOrAdd(outputs_, name); }

private:
    friend class ParameterTable;

    static OpParamDef& FindOrAdd(std::list<OpParamDef>& parameters, const char* name) {
        for (OpParamDef& parameter : parameters) {
            if (parameter.name_ == name) {
                return parameter;
            }
        }
        return parameters.emplace_back(name);
    }

    std::list<OpParamDef> inputs_;
    std::list<OpParamDef> outputs_;
};

}  // namespace ops
