// An operator's definition. It stays in the operator's library, and the framework sees plain views of it.
#pragma once

#include <cstring>
#include <list>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "foothill/host/op_attributes.h"
#include "foothill/host/operator_registry.h"
#include "foothill/host/parameter_table.h"

namespace ops {

/// The flags steer the chip's kernel compiler; every kernel here is compiled once for all shapes.
class OpAICoreConfig : public OpParameters {
public:
    OpAICoreConfig() = default;
    explicit OpAICoreConfig(const char* /*family*/) {}

    OpAICoreConfig& AsyncFlag(bool /*flag*/) { return *this; }
    OpAICoreConfig& RangeLimitValue(const char* /*value*/) { return *this; }
    OpAICoreConfig& DynamicCompileStaticFlag(bool /*flag*/) { return *this; }
    OpAICoreConfig& DynamicFormatFlag(bool /*flag*/) { return *this; }
    OpAICoreConfig& DynamicRankSupportFlag(bool /*flag*/) { return *this; }
    OpAICoreConfig& DynamicShapeSupportFlag(bool /*flag*/) { return *this; }
    OpAICoreConfig& NeedCheckSupportFlag(bool /*flag*/) { return *this; }
    OpAICoreConfig& PrecisionReduceFlag(bool /*flag*/) { return *this; }

    OpAICoreConfig& ExtendCfgInfo(const char* key, const char* value) {
        if (std::strcmp(key, "opFile.value") == 0) {
            kernelFile_ = value;
        } else if (std::strcmp(key, "opInterface.value") == 0) {
            kernelEntry_ = value;
        }
        return *this;
    }

private:
    friend class OpDef;

    std::string kernelFile_;
    std::string kernelEntry_;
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
    /// It fills in the struct that OP_ADD names after the operator.
    OpAICoreDef& SetTilingParse(ge::graphStatus (*function)(gert::TilingParseContext*)) {
        functions_.tilingParse = function;
        return *this;
    }
    OpAICoreDef& LaunchWithZeroEleOutputTensors(bool launch) {
        launchWhenEmpty_ = launch;
        return *this;
    }

    // A graph compiler would call these to choose among an operator's implementations, and here it has only one.
    template <typename Function>
    OpAICoreDef& SetCheckSupport(Function /*function*/) {
        return *this;
    }
    template <typename Function>
    OpAICoreDef& SetOpSelectFormat(Function /*function*/) {
        return *this;
    }
    template <typename Function>
    OpAICoreDef& SetOpSupportInfo(Function /*function*/) {
        return *this;
    }
    template <typename Function>
    OpAICoreDef& SetOpSpecInfo(Function /*function*/) {
        return *this;
    }
    template <typename Function>
    OpAICoreDef& SetParamGeneralize(Function /*function*/) {
        return *this;
    }

private:
    friend class OpDef;

    struct Family {
        std::string name;
        OpAICoreConfig config;
    };

    const OpAICoreConfig* ConfigOf(const char* name) const {
        for (const Family& family : families_) {
            if (family.name == name) {
                return &family.config;
            }
        }
        return nullptr;
    }

    foothill::host::OperatorFunctions& functions_;
    std::list<Family> families_;
    bool launchWhenEmpty_ = false;
};

enum class FormatCheckOption : uint8_t { DEFAULT, STRICT };

enum class CommentSection : uint8_t { CATEGORY, BRIEF, CONSTRAINTS, RESTRICTIONS, SEE, THIRDPARTYFWKCOMPAT };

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

    OpAttrDef& Attr(const char* name) {
        for (OpAttrDef& attribute : attributes_) {
            if (attribute.name_ == name) {
                return attribute;
            }
        }
        return attributes_.emplace_back(name);
    }
    OpAICoreDef& AICore() { return core_; }

    OpDef& SetInferShape(ge::graphStatus (*function)(gert::InferShapeContext*)) {
        core_.functions_.inferShape = function;
        return *this;
    }
    OpDef& SetInferDataType(ge::graphStatus (*function)(gert::InferDataTypeContext*)) {
        core_.functions_.inferDataType = function;
        return *this;
    }
    /// Every shape is known by the time that an operator is planned, so no range is ever asked for.
    OpDef& SetInferShapeRange(ge::graphStatus (* /*function*/)(gert::InferShapeRangeContext*)) { return *this; }
    OpDef& FormatMatchMode(FormatCheckOption option) {
        strictFormats_ = option == FormatCheckOption::STRICT;
        return *this;
    }
    OpDef& Comment(CommentSection /*section*/, const char* /*text*/) { return *this; }
    OpDef& EnableFallBack() { return *this; }

    template <typename... CompileInfo>
    void UseCompileInfo() {
        (core_.functions_.UseCompileInfo<CompileInfo>(), ...);
    }

    /// Hands the finished definition to the framework. It must never change or die afterwards.
    void Register() {
        for (const OpAttrDef& attribute : attributes_) {
            defaults_.push_back(attribute.default_);
            declared_.push_back({attribute.name_.c_str(), attribute.kind_, attribute.required_, attribute.version_});
        }
        for (const OpAICoreDef::Family& family : core_.families_) {
            RegisterFamily(family.name.c_str(), family.config);
        }
#ifdef FOOTHILL_BORROWED_CONFIG
        const OpAICoreConfig* borrowed = core_.ConfigOf(FOOTHILL_BORROWED_CONFIG);
        if (borrowed != nullptr && core_.ConfigOf("ascend910b") == nullptr) {
            RegisterFamily("ascend910b", *borrowed);
        }
#endif
    }

private:
    friend class LateConfig;

    void RegisterFamily(const char* family, const OpAICoreConfig& config) {
        const ParameterTable& table = tables_.emplace_back(*this, config);
        foothill::host::RegisterDefinition(library_, name_.c_str(),
                                           {family,
                                            table.Parameters(),
                                            table.InputCount(),
                                            table.Combinations(),
                                            {defaults_.data(), defaults_.size()},
                                            core_.launchWhenEmpty_,
                                            name_.c_str(),
                                            {declared_.data(), declared_.size()},
                                            config.kernelFile_.c_str(),
                                            config.kernelEntry_.c_str(),
                                            strictFormats_});
    }

    const void* library_;
    std::string name_;
    OpAICoreDef core_;
    bool strictFormats_ = false;
    std::list<OpAttrDef> attributes_;
    std::list<ParameterTable> tables_;
    std::vector<foothill::host::Attribute> defaults_;
    std::vector<foothill::host::AttributeDefinition> declared_;
};

/// Joins an operator's definition with the configurations that other files add to it, whichever is initialised first.
class __attribute__((visibility("hidden"))) LateConfig {
public:
    explicit LateConfig(OpDef* definition) : name_(definition->name_.c_str()), definition_(definition) { Meet(); }
    LateConfig(const char* name, const char* family, OpAICoreConfig (*make)())
        : name_(name), family_(family), config_(new OpAICoreConfig(make())) {
        Meet();
    }

private:
    void Meet() {
        static const LateConfig* newest = nullptr;
        older_ = std::exchange(newest, this);
        for (const LateConfig* other = older_; other != nullptr; other = other->older_) {
            const LateConfig& op = definition_ != nullptr ? *this : *other;
            const LateConfig& addition = definition_ != nullptr ? *other : *this;
            if (op.definition_ != nullptr && addition.config_ != nullptr && std::strcmp(name_, other->name_) == 0) {
                op.definition_->RegisterFamily(addition.family_, *addition.config_);
            }
        }
    }

    const char* name_;
    OpDef* definition_ = nullptr;
    const char* family_ = nullptr;
    const OpAICoreConfig* config_ = nullptr;
    const LateConfig* older_ = nullptr;
};

/// Never destroyed, since other threads and static destructors may still run the operator while the process exits.
template <typename Op>
union RegisteredOpDef {
    template <typename... CompileInfo>
    RegisteredOpDef(const char* name, const std::tuple<CompileInfo...>* /*types*/) : definition(name) {
        definition.template UseCompileInfo<CompileInfo...>();
        definition.Register();
    }
    ~RegisteredOpDef() {}  // NOLINT(modernize-use-equals-default): the default one is deleted.

    Op definition;
};

}  // namespace ops

#define OP_ADD(Op, ...)                                                                                          \
    static ::ops::RegisteredOpDef<Op> registered##Op(#Op, static_cast<const std::tuple<__VA_ARGS__>*>(nullptr)); \
    static const ::ops::LateConfig lateConfig##Op(&registered##Op.definition)
#define REGISTER_OP_AICORE_CONFIG(Op, family, ...) \
    static const ::ops::LateConfig lateConfig##Op##family(#Op, #family, []() -> ::ops::OpAICoreConfig __VA_ARGS__)
