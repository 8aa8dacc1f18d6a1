#include "placement.h"

#include <algorithm>
#include <cstring>

#include "foothill/foothill.h"

namespace foothill::python {

void Refuse(int status) {
    const char* message = aclGetRecentErrMsg();
    throw Refusal(status, message != nullptr ? message : "the call failed and gave no reason");
}

void Check(int status) {
    if (status != ACL_SUCCESS) {
        Refuse(status);
    }
}

size_t View::Bytes() const {
    size_t elements = 1;
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        if (shape[axis] == 0) {
            return 0;
        }
        elements += (shape[axis] - 1) * strides[axis];
    }
    return elements * elementBytes;
}

bool View::IsDense() const {
    bool isDense = true;
    int64_t elements = 1;
    for (size_t axis = shape.size(); axis-- > 0; elements *= shape[axis]) {
        isDense = isDense && (strides[axis] == elements || shape[axis] == 1);
    }
    return isDense || elements == 0;
}

Placement::~Placement() {
    for (const Range& range : ranges_) {
        if (range.device != nullptr) {
            copies_ ? aclrtFree(range.device) : foothillUnregisterHostMemory(range.device);
        }
    }
}

void Placement::Place(std::span<View* const> views, bool copies) {
    copies_ = copies;
    ranges_.reserve(views.size());
    for (const View* view : views) {
        Range merged = {view->address, view->address + view->Bytes(), view->isFresh};
        if (merged.begin == merged.end) {
            continue;
        }
        // The others are disjoint, so growing by one of them brings no further one within reach.
        std::erase_if(ranges_, [&](const Range& other) {
            const bool overlaps = other.begin < merged.end && merged.begin < other.end;
            if (overlaps) {
                merged = {std::min(merged.begin, other.begin), std::max(merged.end, other.end), false};
            }
            return overlaps;
        });
        ranges_.push_back(merged);
    }
    for (Range& range : ranges_) {
        const size_t bytes = range.end - range.begin;
        if (copies) {
            Check(aclrtMalloc(&range.device, bytes, ACL_MEM_MALLOC_HUGE_FIRST));
            Check(range.isFresh ? 0 : aclrtMemcpy(range.device, bytes, range.begin, bytes, ACL_MEMCPY_HOST_TO_DEVICE));
        } else if (foothillIsDeviceMemory(range.begin, bytes) == 0) {
            Check(foothillRegisterHostMemory(range.begin, bytes));
            range.device = range.begin;
        }
    }
}

void* Placement::AddressOf(const View& view) const {
    if (!copies_) {
        return view.address;
    }
    for (const Range& range : ranges_) {
        if (range.begin <= view.address && view.address < range.end) {
            return static_cast<std::byte*>(range.device) + (view.address - range.begin);
        }
    }
    return nullptr;
}

const View* Placement::Fetch(std::span<View* const> views) const {
    if (!copies_) {
        return nullptr;
    }
    const auto hasChanged = [&](const View& view) {
        return view.Bytes() != 0 && (view.isFresh || std::memcmp(view.address, AddressOf(view), view.Bytes()) != 0);
    };
    for (const View* view : views) {
        if (!view->isWritable && hasChanged(*view)) {
            return view;
        }
    }
    for (const View* view : views) {
        if (view->isWritable && hasChanged(*view)) {
            Check(
                aclrtMemcpy(view->address, view->Bytes(), AddressOf(*view), view->Bytes(), ACL_MEMCPY_DEVICE_TO_HOST));
        }
    }
    return nullptr;
}

}  // namespace foothill::python
