// An attribute in an operator's definition.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "foothill/host/op_parameters.h"

namespace ops {

/// Its default points into it, so it stays where it was made.
class OpAttrDef {
    using Kind = foothill::host::AttributeKind;

public:
    explicit OpAttrDef(const char* name) : name_(name) {}
    OpAttrDef(const OpAttrDef&) = delete;
    OpAttrDef& operator=(const OpAttrDef&) = delete;

    OpAttrDef& AttrType(Option option) {
        required_ = option == REQUIRED;
        return *this;
    }
    OpAttrDef& Version(uint32_t version) {
        version_ = version;
        return *this;
    }
    OpAttrDef& Comment(const char* /*text*/) { return *this; }
    bool IsRequired() const { return required_; }

    // With a value, these give the attribute its default.
    OpAttrDef& Int() { return Set(Kind::INT); }
    OpAttrDef& Float() { return Set(Kind::FLOAT); }
    OpAttrDef& Bool() { return Set(Kind::BOOL); }
    OpAttrDef& String() { return Set(Kind::STRING); }
    OpAttrDef& ListInt() { return Set(Kind::INT_LIST); }
    OpAttrDef& ListFloat() { return Set(Kind::FLOAT_LIST); }
    OpAttrDef& ListBool() { return Set(Kind::BOOL_LIST); }
    OpAttrDef& ListListInt() { return Set(Kind::INT_LIST_LIST); }
    OpAttrDef& Int(int64_t value) { return Set(Kind::INT, value); }
    OpAttrDef& Float(float value) { return Set(Kind::FLOAT, value); }
    OpAttrDef& Bool(bool value) { return Set(Kind::BOOL, value); }
    OpAttrDef& String(const char* value) {
        text_ = value;
        return Set(Kind::STRING, text_.c_str());
    }
    OpAttrDef& ListInt(std::vector<int64_t> values) {
        integers_ = std::move(values);
        return Set(Kind::INT_LIST, {integers_.data(), integers_.size()});
    }
    OpAttrDef& ListFloat(std::vector<float> values) {
        floats_ = std::move(values);
        return Set(Kind::FLOAT_LIST, {floats_.data(), floats_.size()});
    }
    OpAttrDef& ListBool(const std::vector<bool>& values) {
        text_.assign(values.begin(), values.end());
        return Set(Kind::BOOL_LIST, {reinterpret_cast<const bool*>(text_.data()), text_.size()});
    }
    OpAttrDef& ListListInt(std::vector<std::vector<int64_t>> values) {
        lists_ = std::move(values);
        listViews_.clear();
        for (const std::vector<int64_t>& list : lists_) {
            listViews_.emplace_back(list.data(), list.size());
        }
        return Set(Kind::INT_LIST_LIST, {listViews_.data(), listViews_.size()});
    }

private:
    friend class OpDef;

    OpAttrDef& Set(Kind kind, const foothill::host::Attribute& value = {}) {
        kind_ = kind;
        default_ = value;
        return *this;
    }

    std::string name_;
    Kind kind_ = Kind::ABSENT;
    bool required_ = true;
    uint32_t version_ = 0;
    foothill::host::Attribute default_;
    std::string text_;
    std::vector<int64_t> integers_;
    std::vector<float> floats_;
    std::vector<std::vector<int64_t>> lists_;
    std::vector<gert::ContinuousVector> listViews_;
};

}  // namespace ops
