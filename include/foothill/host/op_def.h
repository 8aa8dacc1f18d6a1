// An operator's definition. It stays in the operator's library, and the framework sees plain views of it.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "foothill/host/op_parameters.h"
#include "foothill/host/operator_registry.h"

namespace ops {

/// The flags steer the chip's kernel compiler; every kernel here is compiled once for all shapes.
class OpAICoreConfig : public OpParameters {
public:
    OpAICoreConfig() = default;
    explicit OpAICoreConfig(const char* /*family*/) {}

    OpAICoreConfig& DynamicCompileStaticFlag(bool /*flag*/) { return *this; }
    OpAICoreConfig& DynamicFormatFlag(bool /*flag*/) { return *this; }
    OpAICoreConfig& DynamicRankSupportFlag(bool /*flag*/) { return *this; }
    OpAICoreConfig& DynamicShapeSupportFlag(bool /*flag*/) { return *this; }
    OpAICoreConfig& NeedCheckSupportFlag(bool /*flag*/) { return *this; }
    OpAICoreConfig& PrecisionReduceFlag(bool /*flag*/) { return *this; }
    OpAICoreConfig& ExtendCfgInfo(const char* /*key*/, const char* /*value*/) { return *this; }
};

class OpAICoreDef {
public:
    explicit OpAICoreDef(foothill::host::OperatorFunctions& functions) : functions_(functions) {}

    OpAICoreDef& AddConfig(const char* family, const OpAICoreConfig& config = {}) {
        families_.push_back({family, config});
        return *this;
    }
    OpAICoreDef& SetTiling(ge::graphStatus (*function)(gert::TilingContext*)) {
        functions_.tiling = function;
        return *this;
    }
    OpAICoreDef& LaunchWithZeroEleOutputTensors(bool launch) {
        launchWhenEmpty_ = launch;
        return *this;
    }

private:
    friend class OpDef;

    struct Family {
        std::string name;
        OpAICoreConfig config;
    };

    foothill::host::OperatorFunctions& functions_;
    std::deque<Family> families_;
    bool launchWhenEmpty_ = false;
};

class OpDef : public OpParameters {
public:
    /// Hidden, so that `thisLibrary` is always the operator's own.
    __attribute__((visibility("hidden"))) explicit OpDef(const char* name)
        : library_(&foothill::host::thisLibrary),
          name_(name),
          core_(foothill::host::FunctionsToRegister(library_, name)) {}
    OpDef(const OpDef&) = delete;
    OpDef& operator=(const OpDef&) = delete;
    virtual ~OpDef() = default;

    OpAttrDef& Attr(const char* /*name*/) { return attributes_.emplace_back(); }
    OpAICoreDef& AICore() { return core_; }

    OpDef& SetInferShape(ge::graphStatus (*function)(gert::InferShapeContext*)) {
        core_.functions_.inferShape = function;
        return *this;
    }
    OpDef& SetInferDataType(ge::graphStatus (*function)(gert::InferDataTypeContext*)) {
        core_.functions_.inferDataType = function;
        return *this;
    }

    /// Hands the finished definition to the framework. It must never change or die afterwards.
    void Register() {
        for (const OpAttrDef& attribute : attributes_) {
            defaults_.push_back(attribute.default_);
        }
        for (const OpAICoreDef::Family& family : core_.families_) {
            const ParameterTable& table = tables_.emplace_back(*this, family.config);
            foothill::host::RegisterDefinition(library_, name_.c_str(),
                                               {family.name.c_str(),
                                                table.Parameters(),
                                                table.InputCount(),
                                                table.Combinations(),
                                                {defaults_.data(), defaults_.size()},
                                                core_.launchWhenEmpty_});
        }
    }

private:
    const void* library_;
    std::string name_;
    OpAICoreDef core_;
    std::deque<OpAttrDef> attributes_;
    std::deque<ParameterTable> tables_;
    std::vector<foothill::host::Attribute> defaults_;
};

/// Never destroyed, since other threads and static destructors may still run the operator while the process exits.
template <typename Op>
union RegisteredOpDef {
    explicit RegisteredOpDef(const char* name) : definition(name) { definition.Register(); }
    ~RegisteredOpDef() {}  // NOLINT(modernize-use-equals-default): the default one is deleted.

    Op definition;
};

}  // namespace ops

#define OP_ADD(Op, ...) static ::ops::RegisteredOpDef<Op> registered##Op(#Op)
