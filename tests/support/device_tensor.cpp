#include "support/device_tensor.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace foothill::test {
namespace {

constexpr size_t GUARD_BYTES = 512;

void Require(bool succeeded) {
    if (!succeeded) {
        const char* message = aclGetRecentErrMsg();
        throw std::runtime_error(message == nullptr ? "a call failed without a message" : message);
    }
}

bool IsEmpty(const View& view) { return std::ranges::find(view.shape, 0) != view.shape.end(); }

View WithStrides(View view) {
    if (view.strides.empty()) {
        view.strides.assign(view.shape.size(), 1);
        for (size_t i = view.shape.size(); i-- > 1;) {
            view.strides[i - 1] = view.strides[i] * view.shape[i];
        }
    }
    return view;
}

int64_t StorageElements(const View& view) {
    int64_t last = view.offset;
    for (size_t i = 0; i < view.shape.size(); ++i) {
        last += (view.shape[i] - 1) * view.strides[i];
    }
    return IsEmpty(view) ? 0 : last + 1;
}

}  // namespace

DeviceTensor::DeviceTensor(aclDataType type, View view, aclFormat format)
    : view_(WithStrides(std::move(view))), elementBytes_(aclDataTypeSize(type)) {
    const int64_t elements = StorageElements(view_);
    image_.assign(elements * elementBytes_ + 2 * GUARD_BYTES, DIRTY);
    void* memory = nullptr;
    Require(aclrtMalloc(&memory, image_.size(), ACL_MEM_MALLOC_HUGE_FIRST) == ACL_SUCCESS);
    memory_.reset(memory);
    Upload();
    tensor_.reset(aclCreateTensor(view_.shape.data(), view_.shape.size(), type, view_.strides.data(), view_.offset,
                                  format, &elements, 1, Data()));
    Require(tensor_ != nullptr);
}

void* DeviceTensor::Data() const { return static_cast<std::byte*>(memory_.get()) + GUARD_BYTES; }

template <typename Visit>
void DeviceTensor::ForEachRun(Visit visit) const {
    if (IsEmpty(view_)) {
        return;
    }
    const bool hasRuns = !view_.shape.empty() && view_.strides.back() == 1;
    const int64_t run = hasRuns ? view_.shape.back() : 1;
    std::vector<int64_t> index(view_.shape.size() - (hasRuns ? 1 : 0), 0);
    for (bool more = true; more;) {
        int64_t element = view_.offset;
        for (size_t i = 0; i < index.size(); ++i) {
            element += index[i] * view_.strides[i];
        }
        visit(GUARD_BYTES + element * elementBytes_, run * elementBytes_);
        more = false;
        for (size_t i = index.size(); !more && i-- > 0;) {
            index[i] = (index[i] + 1) % view_.shape[i];
            more = index[i] != 0;
        }
    }
}

void DeviceTensor::Write(std::span<const std::byte> values) {
    ForEachRun([&](size_t position, size_t bytes) {
        if (bytes > values.size()) {
            throw std::invalid_argument("too few values for the view");
        }
        std::memcpy(&image_[position], values.data(), bytes);
        values = values.subspan(bytes);
    });
    if (!values.empty()) {
        throw std::invalid_argument("too many values for the view");
    }
    Upload();
}

std::vector<std::byte> DeviceTensor::ReadBytes() const {
    EXPECT_TRUE(IsIntactOutside()) << "bytes outside the view were overwritten";
    const std::vector<std::byte> now = Download();
    std::vector<std::byte> values;
    ForEachRun(
        [&](size_t position, size_t bytes) { values.insert(values.end(), &now[position], &now[position + bytes]); });
    return values;
}

bool DeviceTensor::IsIntactOutside() const {
    std::vector<std::byte> now = Download();
    ForEachRun([&](size_t position, size_t bytes) { std::memcpy(&now[position], &image_[position], bytes); });
    return std::memcmp(now.data(), image_.data(), now.size()) == 0;
}

std::vector<std::byte> DeviceTensor::Download() const {
    std::vector<std::byte> now(image_.size());
    Require(aclrtMemcpy(now.data(), now.size(), memory_.get(), now.size(), ACL_MEMCPY_DEVICE_TO_HOST) == ACL_SUCCESS);
    return now;
}

void DeviceTensor::Upload() const {
    Require(aclrtMemcpy(memory_.get(), image_.size(), image_.data(), image_.size(), ACL_MEMCPY_HOST_TO_DEVICE) ==
            ACL_SUCCESS);
}

}  // namespace foothill::test
