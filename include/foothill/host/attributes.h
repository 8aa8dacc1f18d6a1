// An operator's attributes, as inference and tiling functions read them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "foothill/span.h"

namespace gert {

class ContinuousVector {
public:
    ContinuousVector() = default;
    ContinuousVector(const void* data, size_t size) : data_(data), size_(size) {}

    size_t GetSize() const { return size_; }
    const void* GetData() const { return data_; }

private:
    const void* data_ = nullptr;
    size_t size_ = 0;
};

template <typename T>
class TypedContinuousVector : public ContinuousVector {
public:
    using ContinuousVector::ContinuousVector;

    const T* GetData() const { return static_cast<const T*>(ContinuousVector::GetData()); }
};

class ContinuousVectorVector {
public:
    ContinuousVectorVector() = default;
    ContinuousVectorVector(const ContinuousVector* lists, size_t size) : lists_{lists, size} {}

    size_t GetSize() const { return lists_.size; }
    const ContinuousVector* Get(size_t index) const { return index < lists_.size ? &lists_[index] : nullptr; }

private:
    foothill::Span<const ContinuousVector> lists_;
};

}  // namespace gert

namespace foothill::host {

enum class AttributeKind : uint8_t { ABSENT, INT, FLOAT, BOOL, STRING, INT_LIST, FLOAT_LIST, BOOL_LIST, INT_LIST_LIST };

/// One value. Strings and lists are borrowed.
class Attribute {
public:
    /// An attribute that was left out.
    Attribute(std::nullptr_t = nullptr) {}
    template <typename T, std::enable_if_t<std::is_integral_v<T> || std::is_enum_v<T>, int> = 0>
    Attribute(T value) : kind_(Kind::INT), integer_(static_cast<int64_t>(value)), truth_(integer_ != 0) {}
    /// An operator's definition has no wider floating-point attribute than float.
    template <typename T, std::enable_if_t<std::is_floating_point_v<T>, int> = 0>
    Attribute(T value) : kind_(Kind::FLOAT), float_(static_cast<float>(value)) {}
    Attribute(const char* text) : kind_(text == nullptr ? Kind::ABSENT : Kind::STRING), text_(text) {}
    Attribute(const int64_t* values, size_t count) : kind_(Kind::INT_LIST), integers_(values, count) {}
    Attribute(const float* values, size_t count) : kind_(Kind::FLOAT_LIST), floats_(values, count) {}
    Attribute(const bool* values, size_t count) : kind_(Kind::BOOL_LIST), truths_(values, count) {}
    /// Lists of int64_t.
    Attribute(const gert::ContinuousVector* lists, size_t count) : kind_(Kind::INT_LIST_LIST), lists_(lists, count) {}

    /// A truth value counts as an integer.
    AttributeKind GetKind() const { return kind_; }
    bool IsAbsent() const { return kind_ == Kind::ABSENT; }

    /// Null if the value is of another kind than T.
    template <typename Wanted, typename T = std::remove_const_t<Wanted>>
    const T* As() const {
        if constexpr (std::is_same_v<T, bool>) {
            return If(Kind::INT, &truth_);
        } else if constexpr (std::is_same_v<T, char>) {
            return If(Kind::STRING, text_);
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            return If(Kind::INT, reinterpret_cast<const T*>(&integer_));  // A narrower T reads the low bytes.
        } else if constexpr (std::is_same_v<T, float>) {
            return If(Kind::FLOAT, &float_);
        } else if constexpr (std::is_same_v<T, gert::TypedContinuousVector<int64_t>>) {
            return If(Kind::INT_LIST, &integers_);
        } else if constexpr (std::is_same_v<T, gert::TypedContinuousVector<float>>) {
            return If(Kind::FLOAT_LIST, &floats_);
        } else if constexpr (std::is_same_v<T, gert::TypedContinuousVector<bool>>) {
            return If(Kind::BOOL_LIST, &truths_);
        } else if constexpr (std::is_same_v<T, gert::ContinuousVectorVector>) {
            return If(Kind::INT_LIST_LIST, &lists_);
        } else {
            static_assert(std::is_same_v<T, gert::ContinuousVector>, "no attribute has this type");
            return AnyList();
        }
    }

private:
    using Kind = AttributeKind;

    template <typename T>
    const T* If(Kind kind, const T* value) const {
        return kind_ == kind ? value : nullptr;
    }

    const gert::ContinuousVector* AnyList() const {
        switch (kind_) {
            case Kind::INT_LIST: return &integers_;
            case Kind::FLOAT_LIST: return &floats_;
            case Kind::BOOL_LIST: return &truths_;
            default: return nullptr;
        }
    }

    Kind kind_ = Kind::ABSENT;
    int64_t integer_ = 0;
    bool truth_ = false;
    float float_ = 0;
    const char* text_ = nullptr;
    gert::TypedContinuousVector<int64_t> integers_;
    gert::TypedContinuousVector<float> floats_;
    gert::TypedContinuousVector<bool> truths_;
    gert::ContinuousVectorVector lists_;
};

}  // namespace foothill::host

namespace gert {

/// Every getter gives null for an attribute that is missing or of another kind.
class RuntimeAttrs {
public:
    using List = foothill::Span<const foothill::host::Attribute>;

    RuntimeAttrs() = default;
    explicit RuntimeAttrs(List given, List defaults = {}) : given_(given), defaults_(defaults) {}

    size_t GetAttrNum() const { return given_.size > defaults_.size ? given_.size : defaults_.size; }

    template <typename T>
    const T* GetAttrPointer(size_t index) const {
        if (index < given_.size && !given_[index].IsAbsent()) {
            return given_[index].As<T>();
        }
        return index < defaults_.size ? defaults_[index].As<T>() : nullptr;
    }

    const int64_t* GetInt(size_t index) const { return GetAttrPointer<int64_t>(index); }
    const float* GetFloat(size_t index) const { return GetAttrPointer<float>(index); }
    const bool* GetBool(size_t index) const { return GetAttrPointer<bool>(index); }
    const char* GetStr(size_t index) const { return GetAttrPointer<char>(index); }
    const TypedContinuousVector<int64_t>* GetListInt(size_t index) const {
        return GetAttrPointer<TypedContinuousVector<int64_t>>(index);
    }
    const TypedContinuousVector<float>* GetListFloat(size_t index) const {
        return GetAttrPointer<TypedContinuousVector<float>>(index);
    }
    const ContinuousVectorVector* GetListListInt(size_t index) const {
        return GetAttrPointer<ContinuousVectorVector>(index);
    }

private:
    List given_;
    List defaults_;
};

}  // namespace gert
