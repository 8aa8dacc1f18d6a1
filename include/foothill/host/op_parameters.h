// The inputs, outputs and attributes of an operator's definition.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "foothill/host/operator_registry.h"

namespace ops {

enum Option : uint8_t { IGNORE, OPTIONAL, REQUIRED, DYNAMIC, VIRTUAL };

enum class FollowType : uint8_t { ALL, DTYPE, FORMAT, SHAPE };

class OpParamDef {
public:
    explicit OpParamDef(const char* name) : name_(name) {}

    OpParamDef& ParamType(Option option) {
        option_ = option;
        return *this;
    }

    // Position i of every parameter's list belongs to combination i.
    OpParamDef& DataType(std::vector<ge::DataType> types) { return Set(types_, std::move(types), false); }
    OpParamDef& Format(std::vector<ge::Format> formats) { return Set(formats_, std::move(formats), false); }
    // Each of these values goes with every combination of the others.
    OpParamDef& DataTypeList(std::vector<ge::DataType> types) { return Set(types_, std::move(types), true); }
    OpParamDef& FormatList(std::vector<ge::Format> formats) { return Set(formats_, std::move(formats), true); }

    OpParamDef& Follow(const char* input, FollowType what = FollowType::ALL) {
        if (what == FollowType::ALL || what == FollowType::DTYPE) {
            types_.leader = input;
        }
        if (what == FollowType::ALL || what == FollowType::FORMAT) {
            formats_.leader = input;
        }
        return *this;
    }

    OpParamDef& IgnoreContiguous() {
        takesViews_ = true;
        return *this;
    }

    // These concern a graph compiler or a generated aclnn interface.
    OpParamDef& UnknownShapeFormat(const std::vector<ge::Format>& /*formats*/) { return *this; }
    OpParamDef& AutoContiguous() { return *this; }
    OpParamDef& ValueDepend(Option /*option*/) { return *this; }
    OpParamDef& Scalar() { return *this; }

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
    OpParamDef& Set(Choices<T>& choices, std::vector<T> values, bool independent) {
        choices = {std::move(values), independent, {}};
        return *this;
    }

    std::string name_;
    Option option_ = REQUIRED;
    Choices<ge::DataType> types_;
    Choices<ge::Format> formats_;
    bool takesViews_ = false;
};

class OpAttrDef {
public:
    OpAttrDef& AttrType(Option /*option*/) { return *this; }

    // With a value, these give the attribute its default.
    OpAttrDef& Int() { return *this; }
    OpAttrDef& Float() { return *this; }
    OpAttrDef& Bool() { return *this; }
    OpAttrDef& String() { return *this; }
    OpAttrDef& ListInt() { return *this; }
    OpAttrDef& ListFloat() { return *this; }
    OpAttrDef& Int(int64_t value) { return Default(value); }
    OpAttrDef& Float(float value) { return Default(value); }
    OpAttrDef& Bool(bool value) { return Default(value); }
    OpAttrDef& String(const char* value) {
        text_ = value;
        return Default(text_.c_str());
    }
    OpAttrDef& ListInt(std::vector<int64_t> values) {
        integers_ = std::move(values);
        return Default({integers_.data(), integers_.size()});
    }
    OpAttrDef& ListFloat(std::vector<float> values) {
        floats_ = std::move(values);
        return Default({floats_.data(), floats_.size()});
    }

private:
    friend class OpDef;

    OpAttrDef& Default(const foothill::host::Attribute& value) {
        default_ = value;
        return *this;
    }

    foothill::host::Attribute default_;
    std::string text_;
    std::vector<int64_t> integers_;
    std::vector<float> floats_;
};

/// The tensors of an operator, or those that differ on one family of chips.
class OpParameters {
public:
    OpParamDef& Input(const char* name) { return FindOrAdd(inputs_, name); }
    OpParamDef& Output(const char* name) { return FindOrAdd(outputs_, name); }

private:
    friend class ParameterTable;

    static OpParamDef& FindOrAdd(std::deque<OpParamDef>& parameters, const char* name) {
        for (OpParamDef& parameter : parameters) {
            if (parameter.name_ == name) {
                return parameter;
            }
        }
        return parameters.emplace_back(name);
    }

    std::deque<OpParamDef> inputs_;
    std::deque<OpParamDef> outputs_;
};

/// An operator's tensors on one family of chips, with every combination of their types written out.
class ParameterTable {
public:
    ParameterTable(const OpParameters& common, const OpParameters& overrides) : inputCount_(common.inputs_.size()) {
        Take(common.inputs_, overrides.inputs_);
        Take(common.outputs_, overrides.outputs_);
        size_t parallelRows = 1;
        size_t independentRows = 1;
        for (const OpParamDef* source : sources_) {
            Measure(source->types_, parallelRows, independentRows);
            Measure(source->formats_, parallelRows, independentRows);
        }
        for (size_t row = 0; row < parallelRows * independentRows; ++row) {
            AddRow(row % parallelRows, row / parallelRows);
        }
    }

    foothill::Span<const foothill::host::ParameterDefinition> Parameters() const {
        return {parameters_.data(), parameters_.size()};
    }
    size_t InputCount() const { return inputCount_; }
    foothill::Span<const foothill::host::TensorType> Combinations() const { return {rows_.data(), rows_.size()}; }

private:
    template <typename T>
    using Choices = OpParamDef::Choices<T>;

    void Take(const std::deque<OpParamDef>& common, const std::deque<OpParamDef>& overrides) {
        using foothill::host::Presence;
        for (const OpParamDef& parameter : common) {
            const OpParamDef* source = &parameter;
            for (const OpParamDef& other : overrides) {
                source = other.name_ == parameter.name_ ? &other : source;
            }
            const Presence ifSingle = source->option_ == REQUIRED ? Presence::REQUIRED : Presence::OPTIONAL;
            sources_.push_back(source);
            parameters_.push_back({source->name_.c_str(), source->option_ == DYNAMIC ? Presence::DYNAMIC : ifSingle,
                                   source->takesViews_});
        }
    }

    template <typename T>
    static void Measure(const Choices<T>& choices, size_t& parallelRows, size_t& independentRows) {
        if (choices.independent) {
            independentRows *= choices.values.size();
        } else if (choices.values.size() > parallelRows) {
            parallelRows = choices.values.size();
        }
    }

    /// `digits` counts through the independent lists, one digit for each.
    void AddRow(size_t position, size_t digits) {
        const size_t start = rows_.size();
        for (const OpParamDef* source : sources_) {
            foothill::host::TensorType cell{Pick(source->types_, position, digits, ge::DT_UNDEFINED),
                                            Pick(source->formats_, position, digits, ge::FORMAT_ND)};
            for (size_t earlier = 0; start + earlier < rows_.size(); ++earlier) {
                const std::string& name = sources_[earlier]->name_;
                cell.type = name == source->types_.leader ? rows_[start + earlier].type : cell.type;
                cell.format = name == source->formats_.leader ? rows_[start + earlier].format : cell.format;
            }
            rows_.push_back(cell);
        }
    }

    template <typename T>
    static T Pick(const Choices<T>& choices, size_t position, size_t& digits, T otherwise) {
        const size_t count = choices.values.size();
        if (choices.independent && count != 0) {
            position = digits % count;
            digits /= count;
        }
        return position < count ? choices.values[position] : otherwise;
    }

    size_t inputCount_;
    std::vector<const OpParamDef*> sources_;
    std::vector<foothill::host::ParameterDefinition> parameters_;
    std::vector<foothill::host::TensorType> rows_;
};

}  // namespace ops
