// A call's arguments, from Python's objects to what a C function takes.
#pragma once

#include <nanobind/nanobind.h>

#include <string_view>
#include <vector>

#include "aclnn/acl_meta.h"
#include "views.h"

namespace foothill::python {

/// How a parameter is passed, and what Python gives for it. None is a null pointer for all but the first.
enum class Kind : char {
    VALUE = 'v',        ///< Its bytes.
    ADDRESS = 'p',      ///< A View.
    TENSOR = 't',       ///< A View.
    TENSOR_LIST = 'T',  ///< A list of them.
    SCALAR = 's',       ///< A bool, an int or a float.
    SCALAR_LIST = 'S',  ///< A list of them.
    TEXT = 'c',         ///< Bytes.
    INT_ARRAY = 'i',    ///< The bytes of its elements, as for the next two.
    FLOAT_ARRAY = 'f',
    BOOL_ARRAY = 'b',
};

/// Only its constructor needs the GIL. The values must outlive it.
class Arguments {
public:
    /// `tensors`, if there are any, stand for the values of that kind.
    Arguments(std::string_view kinds, const nanobind::tuple& values, std::span<View> tensors = {});

    [[nodiscard]] std::span<View* const> Views() const { return views_; }
    /// The address of each argument, once the arrays are on the device.
    std::vector<const void*> Bind(const Placement& placement);
    /// Gives each view that has no type the type and the shape that its tensor has been given since.
    void ReadInferred() const;

private:
    struct Slot {
        Slot() = default;
        Slot(const Slot&) = delete;
        Slot& operator=(const Slot&) = delete;
        ~Slot();

        Kind kind = Kind::VALUE;
        const void* pointer = nullptr;  ///< To the bytes of a value, and otherwise the argument itself.
        size_t firstView = 0;
        size_t views = 0;
    };

    void Take(Slot& slot, nanobind::handle value);

    std::vector<Slot> slots_;
    std::vector<View*> views_;
};

}  // namespace foothill::python
