#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

#include "foothill/graph/names.h"
#include "foothill/span.h"
#include "graph/tensor.h"

namespace ge {

/// The value of a node's attribute: a number, a truth value, a type, a string, a tensor, or a vector of any of these.
class AttrValue {
public:
    using INT = int64_t;
    using FLOAT = float;
    using STR = std::string;
    enum class Kind : uint8_t { NONE, INT, FLOAT, BOOL, TYPE, STRING, TENSOR, LIST };

    template <typename T>
    static AttrValue CreateFrom(const T& value) {
        AttrValue result;
        result.Store(value);
        return result;
    }
    template <typename T>
    graphStatus SetAttrValue(const T& value) {
        *this = CreateFrom(value);
        return GRAPH_SUCCESS;
    }

    /// Fails, and leaves `value` alone, if it is of another kind.
    template <typename T>
    graphStatus GetAttrValue(T& value) const {
        return Load(value) ? GRAPH_SUCCESS : GRAPH_FAILED;
    }
    template <typename Stored = void, typename T>
    graphStatus GetValue(T& value) const {
        return GetAttrValue(value);
    }

    Kind GetKind() const { return kind_; }
    foothill::Span<const AttrValue> Items() const { return {items_.get(), count_}; }

private:
    template <typename T>
    static constexpr Kind KindOf() {
        if constexpr (std::is_same_v<T, bool>) {
            return Kind::BOOL;
        } else if constexpr (std::is_same_v<T, DataType>) {
            return Kind::TYPE;
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            return Kind::INT;
        } else if constexpr (std::is_floating_point_v<T>) {
            return Kind::FLOAT;
        } else if constexpr (std::is_same_v<T, Tensor>) {
            return Kind::TENSOR;
        } else {
            static_assert(std::is_convertible_v<const T&, foothill::graph::Text>, "no attribute has this type");
            return Kind::STRING;
        }
    }

    template <typename T>
    void Store(const T& value) {
        constexpr Kind KIND = KindOf<T>();
        kind_ = KIND;
        if constexpr (KIND == Kind::FLOAT) {
            real_ = static_cast<float>(value);
        } else if constexpr (KIND == Kind::STRING) {
            text_ = foothill::graph::Text(value).Get();
        } else if constexpr (KIND == Kind::TENSOR) {
            tensor_ = value;
        } else {
            integer_ = static_cast<int64_t>(value);
        }
    }
    template <typename T>
    void Store(const std::vector<T>& values) {
        kind_ = Kind::LIST;
        items_.reset(new AttrValue[values.size()]);  // NOLINT(modernize-make-shared): not for arrays in C++17.
        for (const T& value : values) {
            items_.get()[count_++].Store(value);
        }
    }
    void Store(const AttrValue& value) { *this = value; }

    template <typename T>
    bool Load(T& value) const {
        constexpr Kind KIND = KindOf<T>();
        if (kind_ != KIND) {
            return false;
        }
        if constexpr (KIND == Kind::FLOAT) {
            value = real_;
        } else if constexpr (KIND == Kind::STRING) {
            value = text_.GetString();
        } else if constexpr (KIND == Kind::TENSOR) {
            value = *tensor_;
        } else {
            value = static_cast<T>(integer_);
        }
        return true;
    }
    template <typename T>
    bool Load(std::vector<T>& values) const {
        std::vector<T> loaded;
        for (const AttrValue& item : Items()) {
            T value{};
            if (!item.Load(value)) {
                return false;
            }
            loaded.push_back(value);
        }
        if (kind_ == Kind::LIST) {
            values = std::move(loaded);
        }
        return kind_ == Kind::LIST;
    }
    bool Load(AttrValue& value) const {
        value = *this;
        return kind_ != Kind::NONE;
    }

    Kind kind_ = Kind::NONE;
    int64_t integer_ = 0;
    float real_ = 0;
    AscendString text_;
    std::optional<Tensor> tensor_;
    std::shared_ptr<AttrValue[]> items_;
    size_t count_ = 0;
};

}  // namespace ge
