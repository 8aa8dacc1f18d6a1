#include "views.h"

#include <nanobind/ndarray.h>

namespace nb = nanobind;

namespace foothill::python {
namespace {

/// What NumPy's __array_struct__ points to. Unlike the buffer protocol, it serves bfloat16.
struct ArrayInterface {
    static constexpr int NOT_SWAPPED = 0x200;
    static constexpr int WRITABLE = 0x400;

    int two;
    int rank;
    char kind;
    int elementBytes;
    int flags;
    const Py_ssize_t* shape;
    const Py_ssize_t* strides;
    std::byte* data;
};

/// The start of DLPack's DLPackExchangeAPI, version 1, through which newer torch describes a tensor in one call.
struct ExchangeApi {
    uint32_t major;
    uint32_t minor;
    void* otherMembers[4];
    int (*describe)(void* tensor, nb::dlpack::dltensor* description);
};

/// Never destroyed, as the interpreter ends first.
struct Known {
    static nb::handle Name(const char* text) { return PyUnicode_InternFromString(text); }

    nb::handle types = PyDict_New();  ///< A dtype's code and size.
    nb::handle arrayClass;
    nb::handle tensorClass;
    const ExchangeApi* exchange = nullptr;
    nb::handle arrayStruct = Name("__array_struct__");
    nb::handle dtype = Name("dtype");
    nb::handle isCpu = Name("is_cpu");
    nb::handle isNeg = Name("is_neg");
    nb::handle isConj = Name("is_conj");
    nb::handle dataPtr = Name("data_ptr");
    nb::handle shape = Name("shape");
    nb::handle stride = Name("stride");
};

Known& TheKnown() {
    static Known known;
    return known;
}

bool IsInstance(nb::handle value, nb::handle type) {
    return type.is_valid() && PyObject_TypeCheck(value.ptr(), reinterpret_cast<PyTypeObject*>(type.ptr())) != 0;
}

bool ReadArray(nb::handle array, View& view) {
    const nb::capsule capsule(array.attr(TheKnown().arrayStruct));
    const auto& face = *static_cast<const ArrayInterface*>(capsule.data());
    view.address = face.data;
    view.shape.assign(face.shape, face.shape + face.rank);
    view.strides.resize(face.rank);
    for (int axis = 0; axis < face.rank && face.elementBytes != 0; ++axis) {
        const int64_t bytes = face.shape[axis] > 1 ? face.strides[axis] : 0;
        if (bytes < 0 || bytes % face.elementBytes != 0) {
            return false;
        }
        view.strides[axis] = bytes / face.elementBytes;
    }
    if (face.kind == 'V' && face.flags == 0) {  // NumPy clears the flags of an array of structs.
        view.isWritable = nb::cast<bool>(array.attr("flags").attr("writeable"));
        return true;
    }
    view.isWritable = (face.flags & ArrayInterface::WRITABLE) != 0;
    return (face.flags & ArrayInterface::NOT_SWAPPED) != 0;
}

std::vector<int64_t> Numbers(const nb::object& sequence) {
    const auto tuple = nb::borrow<nb::tuple>(sequence);
    std::vector<int64_t> numbers(tuple.size());
    for (size_t index = 0; index < numbers.size(); ++index) {
        numbers[index] = nb::cast<int64_t>(tuple[index]);
    }
    return numbers;
}

bool ReadThroughExchange(nb::handle tensor, View& view) {
    nb::dlpack::dltensor description;
    if (TheKnown().exchange->describe(tensor.ptr(), &description) != 0) {
        PyErr_Clear();
        return false;
    }
    view.address = static_cast<std::byte*>(description.data) + description.byte_offset;
    view.shape.assign(description.shape, description.shape + description.ndim);
    view.strides.assign(description.strides, description.strides + description.ndim);
    return description.device.device_type == nb::device::cpu::value;
}

bool ReadThroughAttributes(nb::handle tensor, View& view) {
    const Known& known = TheKnown();
    try {
        view.address = reinterpret_cast<std::byte*>(nb::cast<uintptr_t>(tensor.attr(known.dataPtr)()));
        view.shape = Numbers(tensor.attr(known.shape));
        view.strides = Numbers(tensor.attr(known.stride)());
    } catch (const nb::python_error&) {
        return false;  // It is sparse, say.
    }
    return tensor.attr(known.isCpu).is(Py_True);
}

bool ReadTensor(nb::handle tensor, View& view) {
    const Known& known = TheKnown();
    const bool isComplex = view.type == ACL_COMPLEX64 || view.type == ACL_COMPLEX128;
    if (tensor.attr(known.isNeg)().is(Py_True) || (isComplex && tensor.attr(known.isConj)().is(Py_True))) {
        return false;
    }
    view.isWritable = true;
    const bool isRead =
        known.exchange != nullptr ? ReadThroughExchange(tensor, view) : ReadThroughAttributes(tensor, view);
    return isRead && (view.address != nullptr || view.Bytes() == 0);
}

const ExchangeApi* ExchangeApiOf(nb::handle tensorClass) {
    constexpr const char* NAME = "dlpack_exchange_api";
    const nb::object capsule = nb::getattr(tensorClass, "__dlpack_c_exchange_api__", nb::none());
    if (PyCapsule_IsValid(capsule.ptr(), NAME) == 0) {
        return nullptr;
    }
    const auto* api = static_cast<const ExchangeApi*>(PyCapsule_GetPointer(capsule.ptr(), NAME));
    return api->major == 1 && api->describe != nullptr ? api : nullptr;
}

/// Complex numbers and structs need no more than their parts do.
bool IsAligned(const View& view) {
    const size_t lowestBit = view.elementBytes & -view.elementBytes;
    return lowestBit == 0 || reinterpret_cast<uintptr_t>(view.address) % std::min<size_t>(lowestBit, 8) == 0;
}

}  // namespace

void LearnType(nb::handle dtype, int code, size_t bytes, nb::handle arrayClass, bool isTorch) {
    Known& known = TheKnown();
    known.types[dtype] = nb::make_tuple(code, bytes);
    (isTorch ? known.tensorClass : known.arrayClass) = arrayClass;
    known.exchange = isTorch ? ExchangeApiOf(arrayClass) : known.exchange;
}

bool ReadView(nb::handle value, View& view) {
    const Known& known = TheKnown();
    const bool isArray = IsInstance(value, known.arrayClass);
    if (!isArray && !IsInstance(value, known.tensorClass)) {
        return false;
    }
    PyObject* type = PyDict_GetItem(known.types.ptr(), value.attr(known.dtype).ptr());
    if (type == nullptr) {
        return false;
    }
    view.type = static_cast<aclDataType>(nb::cast<int>(nb::borrow<nb::tuple>(type)[0]));
    view.elementBytes = nb::cast<size_t>(nb::borrow<nb::tuple>(type)[1]);
    return (isArray ? ReadArray(value, view) : ReadTensor(value, view)) && IsAligned(view);
}

nb::object ViewOf(nb::handle value, bool mustBeDense) {
    OwnedView view;
    view.owner = nb::borrow(value);
    return ReadView(value, view) && (!mustBeDense || view.IsDense()) ? nb::cast(std::move(view)) : nb::none();
}

}  // namespace foothill::python
