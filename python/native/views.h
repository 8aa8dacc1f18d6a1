// From NumPy's arrays and torch's tensors to Views, with the headers of neither.
#pragma once

#include <nanobind/nanobind.h>

#include "placement.h"

namespace foothill::python {

/// A View that keeps its array alive.
struct OwnedView : View {
    nanobind::object owner;
};

/// Teaches ViewOf a dtype of NumPy or torch, and the class of the arrays that have such dtypes.
void LearnType(nanobind::handle dtype, int code, size_t bytes, nanobind::handle arrayClass, bool isTorch);

/// False for anything but an array of a known type whose elements the device can address where they are.
bool ReadView(nanobind::handle value, View& view);

/// The same as an object, or None.
nanobind::object ViewOf(nanobind::handle value, bool mustBeDense);

}  // namespace foothill::python
