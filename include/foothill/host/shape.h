// Shapes and strides.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <vector>

namespace foothill::host {

constexpr size_t MAX_RANK = 25;

/// One number for each dimension, with no allocation. Numbers past MAX_RANK are dropped.
class Dims {
public:
    Dims() = default;
    Dims(const int64_t* values, size_t count) { Assign(values, count); }
    Dims(std::initializer_list<int64_t> values) { Assign(values.begin(), values.size()); }
    Dims(const std::vector<int64_t>& values) { Assign(values.data(), values.size()); }
    explicit Dims(size_t count, int64_t value = 0) { resize(count, value); }
    operator std::vector<int64_t>() const { return {begin(), end()}; }

    size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const int64_t* data() const { return values_.data(); }
    const int64_t* begin() const { return values_.data(); }
    const int64_t* end() const { return values_.data() + size_; }
    int64_t back() const { return values_[size_ - 1]; }
    int64_t front() const { return values_[0]; }
    int64_t* data() { return values_.data(); }
    int64_t* begin() { return values_.data(); }
    int64_t* end() { return values_.data() + size_; }
    const int64_t& operator[](size_t index) const { return values_[index]; }
    int64_t& operator[](size_t index) { return values_[index]; }

    void push_back(int64_t value) {
        if (size_ < MAX_RANK) {
            values_[size_++] = value;
        }
    }
    void emplace_back(int64_t value) { push_back(value); }
    void pop_back() { SetSize(size_ - 1); }
    void clear() { SetSize(0); }
    void reserve(size_t /*count*/) {}
    void resize(size_t count, int64_t value = 0) {
        const size_t old = size_;
        SetSize(count);
        for (size_t i = old; i < size_; ++i) {
            values_[i] = value;
        }
    }

    bool operator==(const Dims& other) const {
        bool same = size_ == other.size_;
        for (size_t i = 0; same && i < size_; ++i) {
            same = values_[i] == other.values_[i];
        }
        return same;
    }
    bool operator!=(const Dims& other) const { return !(*this == other); }

protected:
    /// Keeps values that were stored past the old size.
    void SetSize(size_t count) { size_ = count < MAX_RANK ? count : MAX_RANK; }

private:
    void Assign(const int64_t* values, size_t count) {
        SetSize(count);
        for (size_t i = 0; i < size_; ++i) {
            values_[i] = values[i];
        }
    }

    size_t size_ = 0;
    std::array<int64_t, MAX_RANK> values_{};
};

}  // namespace foothill::host

namespace gert {

class Shape : public foothill::host::Dims {
public:
    static constexpr size_t kMaxDimNum = foothill::host::MAX_RANK;
    static constexpr int64_t kInvalidDimValue = std::numeric_limits<int64_t>::min();

    Shape() = default;
    Shape(std::initializer_list<int64_t> dims) : Dims(dims) {}
    Shape(const int64_t* dims, size_t rank) : Dims(dims, rank) {}
    explicit Shape(const Dims& dims) : Dims(dims) {}

    size_t GetDimNum() const { return size(); }
    bool IsScalar() const { return empty(); }
    int64_t GetDim(size_t index) const { return index < kMaxDimNum ? (*this)[index] : kInvalidDimValue; }

    /// The number of elements; kInvalidDimValue if that overflows.
    int64_t GetShapeSize() const {
        int64_t elements = 1;
        bool overflowed = false;
        for (const int64_t dim : *this) {
            if (dim == 0) {
                return 0;
            }
            overflowed |= __builtin_mul_overflow(elements, dim, &elements);
        }
        return overflowed ? kInvalidDimValue : elements;
    }

    void SetScalar() { SetSize(0); }
    void SetDimNum(size_t rank) { SetSize(rank); }
    /// Raises the rank if `index` lies past it.
    void SetDim(size_t index, int64_t dim) {
        if (index < kMaxDimNum) {
            (*this)[index] = dim;
            SetSize(index < size() ? size() : index + 1);
        }
    }
    Shape& AppendDim(int64_t dim) {
        push_back(dim);
        return *this;
    }
};

/// In elements.
class Stride : public foothill::host::Dims {
public:
    using Dims::Dims;

    size_t GetDimNum() const { return size(); }
    int64_t GetStride(size_t index) const { return index < size() ? (*this)[index] : Shape::kInvalidDimValue; }
};

/// The shape that a caller sees (origin) and the one that memory has (storage).
class StorageShape {
public:
    StorageShape() = default;
    StorageShape(const Shape& origin, const Shape& storage) : origin_(origin), storage_(storage) {}
    StorageShape(std::initializer_list<int64_t> origin, std::initializer_list<int64_t> storage)
        : origin_(origin), storage_(storage) {}

    const Shape& GetOriginShape() const { return origin_; }
    const Shape& GetShape() const { return origin_; }
    const Shape& GetStorageShape() const { return storage_; }
    Shape& MutableOriginShape() { return origin_; }
    Shape& MutableShape() { return origin_; }
    Shape& MutableStorageShape() { return storage_; }

    bool operator==(const StorageShape& other) const { return origin_ == other.origin_ && storage_ == other.storage_; }
    bool operator!=(const StorageShape& other) const { return !(*this == other); }

private:
    Shape origin_;
    Shape storage_;
};

}  // namespace gert

namespace foothill::host {

/// Shape [1] in place of a scalar's.
inline const gert::Shape& NotScalar(const gert::Shape& shape) {
    static const gert::Shape ONE_ELEMENT = {1};
    return shape.IsScalar() ? ONE_ELEMENT : shape;
}

}  // namespace foothill::host
