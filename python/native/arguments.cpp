#include "arguments.h"

#include <memory>

namespace nb = nanobind;

namespace foothill::python {
namespace {

template <typename T>
T* Created(T* handle) {
    Check(handle == nullptr ? ACL_ERROR_INVALID_PARAM : ACL_SUCCESS);
    return handle;
}

template <typename T>
aclScalar* NewScalar(T value, aclDataType type) {
    return Created(aclCreateScalar(&value, type));
}

aclScalar* NewScalar(nb::handle value) {
    if (PyBool_Check(value.ptr())) {
        return NewScalar(nb::cast<bool>(value), ACL_BOOL);
    }
    if (int64_t integer = 0; PyLong_Check(value.ptr()) && nb::try_cast(value, integer)) {
        return NewScalar(integer, ACL_INT64);
    }
    return NewScalar(static_cast<double>(nb::float_(value)), ACL_DOUBLE);
}

aclTensor* NewTensor(const View& view, const Placement& placement) {
    const size_t rank = view.shape.size();
    // Tiling reads the storage's shape, which for a dense tensor is its own.
    const bool isDense = view.IsDense();
    return Created(aclCreateTensor(view.shape.data(), rank, view.type, isDense ? nullptr : view.strides.data(), 0,
                                   ACL_FORMAT_ND, view.shape.data(), isDense ? rank : 0, placement.AddressOf(view)));
}

/// The list owns its elements, once it exists.
template <typename T, typename List>
List* NewList(size_t size, const auto& newElement, List* (*create)(const T* const*, uint64_t),
              aclnnStatus (*destroy)(const T*)) {
    std::vector<const T*> elements;
    try {
        while (elements.size() < size) {
            elements.push_back(newElement(elements.size()));
        }
        return Created(create(elements.data(), size));
    } catch (...) {
        for (const T* element : elements) {
            destroy(element);
        }
        throw;
    }
}

template <typename T, typename Array>
Array* NewArray(nb::handle value, Array* (*create)(const T*, uint64_t)) {
    const auto bytes = nb::cast<nb::bytes>(value);
    return Created(create(static_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)));
}

}  // namespace

Arguments::Slot::~Slot() {
    switch (kind) {
        case Kind::TENSOR: aclDestroyTensor(static_cast<const aclTensor*>(pointer)); break;
        case Kind::TENSOR_LIST: aclDestroyTensorList(static_cast<const aclTensorList*>(pointer)); break;
        case Kind::SCALAR: aclDestroyScalar(static_cast<const aclScalar*>(pointer)); break;
        case Kind::SCALAR_LIST: aclDestroyScalarList(static_cast<const aclScalarList*>(pointer)); break;
        case Kind::INT_ARRAY: aclDestroyIntArray(static_cast<const aclIntArray*>(pointer)); break;
        case Kind::FLOAT_ARRAY: aclDestroyFloatArray(static_cast<const aclFloatArray*>(pointer)); break;
        case Kind::BOOL_ARRAY: aclDestroyBoolArray(static_cast<const aclBoolArray*>(pointer)); break;
        default: break;
    }
}

Arguments::Arguments(std::string_view kinds, const nb::tuple& values, std::span<View> tensors) : slots_(kinds.size()) {
    if (values.size() != kinds.size()) {
        throw nb::type_error("the number of arguments is wrong");
    }
    views_.reserve(kinds.size());
    for (size_t index = 0; index < kinds.size(); ++index) {
        Slot& slot = slots_[index];
        const nb::handle value = values[index];
        slot.kind = static_cast<Kind>(kinds[index]);
        slot.firstView = views_.size();
        if (value.is_none() && slot.kind != Kind::VALUE) {
            slot.kind = Kind::TEXT;
        } else if (slot.kind == Kind::TENSOR && !tensors.empty()) {
            views_.push_back(&tensors[views_.size()]);
        } else {
            Take(slot, value);
        }
        slot.views = views_.size() - slot.firstView;
    }
}

void Arguments::Take(Slot& slot, nb::handle value) {
    switch (slot.kind) {
        case Kind::VALUE:
        case Kind::TEXT: slot.pointer = nb::cast<nb::bytes>(value).c_str(); break;
        case Kind::ADDRESS:
        case Kind::TENSOR: views_.push_back(&nb::cast<OwnedView&>(value)); break;
        case Kind::TENSOR_LIST:
            for (const nb::handle element : value) {
                views_.push_back(&nb::cast<OwnedView&>(element));
            }
            break;
        case Kind::SCALAR: slot.pointer = NewScalar(value); break;
        case Kind::SCALAR_LIST:
            slot.pointer = NewList(
                nb::len(value), [&](size_t index) { return NewScalar(value[index]); }, aclCreateScalarList,
                aclDestroyScalar);
            break;
        case Kind::INT_ARRAY: slot.pointer = NewArray(value, aclCreateIntArray); break;
        case Kind::FLOAT_ARRAY: slot.pointer = NewArray(value, aclCreateFloatArray); break;
        case Kind::BOOL_ARRAY: slot.pointer = NewArray(value, aclCreateBoolArray); break;
    }
}

std::vector<const void*> Arguments::Bind(const Placement& placement) {
    std::vector<const void*> addresses;
    addresses.reserve(slots_.size() + 2);  // A first phase takes two more.
    for (Slot& slot : slots_) {
        const auto newTensor = [&](size_t index) { return NewTensor(*views_[slot.firstView + index], placement); };
        if (slot.kind == Kind::ADDRESS) {
            slot.pointer = placement.AddressOf(*views_[slot.firstView]);
        } else if (slot.kind == Kind::TENSOR) {
            slot.pointer = newTensor(0);
        } else if (slot.kind == Kind::TENSOR_LIST) {
            slot.pointer = NewList(slot.views, newTensor, aclCreateTensorList, aclDestroyTensor);
        }
        addresses.push_back(slot.kind == Kind::VALUE ? slot.pointer : &slot.pointer);
    }
    return addresses;
}

void Arguments::ReadInferred() const {
    for (const Slot& slot : slots_) {
        if (slot.kind == Kind::TENSOR && views_[slot.firstView]->type == ACL_DT_UNDEFINED) {
            View& view = *views_[slot.firstView];
            const auto* tensor = static_cast<const aclTensor*>(slot.pointer);
            int64_t* shape = nullptr;
            uint64_t rank = 0;
            Check(aclGetDataType(tensor, &view.type));
            Check(aclGetViewShape(tensor, &shape, &rank));
            const std::unique_ptr<int64_t[]> owner(shape);
            view.shape.assign(shape, shape + rank);
            view.strides.assign(rank, 0);
        }
    }
}

}  // namespace foothill::python
