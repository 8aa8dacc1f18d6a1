#pragma once

#include <cstddef>
#include <list>
#include <string>
#include <vector>

#include "foothill/host/op_parameters.h"

namespace ops {

/// An operator's tensors on one family of chips, with every combination of their types written out.
class ParameterTable {
public:
    /// An operator may declare its tensors only for each family.
    ParameterTable(const OpParameters& common, const OpParameters& overrides) {
        Take(common.inputs_.empty() ? overrides.inputs_ : common.inputs_, overrides.inputs_);
        inputCount_ = sources_.size();
        Take(common.outputs_.empty() ? overrides.outputs_ : common.outputs_, overrides.outputs_);
        for (size_t i = 0; i < sources_.size(); ++i) {
            parameters_[i].shapeOf = PositionOfInput(sources_[i]->shapeLeader_);
            parameters_[i].scalarTypeOf = PositionOfInput(sources_[i]->scalarLeader_);
        }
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

    void Take(const std::list<OpParamDef>& common, const std::list<OpParamDef>& overrides) {
        for (const OpParamDef& parameter : common) {
            const OpParamDef* source = &parameter;
            for (const OpParamDef& other : overrides) {
                source = other.name_ == parameter.name_ ? &other : source;
            }
            foothill::host::ParameterDefinition& facts = parameters_.emplace_back(source->facts_);
            facts.name = source->name_.c_str();
            facts.initialValues = {source->initialValues_.data(), source->initialValues_.size()};
            sources_.push_back(source);
        }
    }

    size_t PositionOfInput(const std::string& name) const {
        for (size_t position = 0; position < inputCount_; ++position) {
            if (sources_[position]->name_ == name) {
                return position;
            }
        }
        return foothill::host::NO_PARAMETER;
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
        position = count == 1 ? 0 : position;
        return position < count ? choices.values[position] : otherwise;
    }

    size_t inputCount_;
    std::vector<const OpParamDef*> sources_;
    std::vector<foothill::host::ParameterDefinition> parameters_;
    std::vector<foothill::host::TensorType> rows_;
};

}  // namespace ops
