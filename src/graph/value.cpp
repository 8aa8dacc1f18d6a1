#include "graph/value.h"

#include "foothill/foothill.h"
#include "graph/errors.h"
#include "graph/program.h"

namespace foothill::graph {

DeviceMemory AllocateOnDevice(size_t bytes) {
    void* memory = nullptr;
    Check(bytes == 0 ? ACL_SUCCESS : aclrtMalloc(&memory, bytes, ACL_MEM_MALLOC_HUGE_FIRST));
    return DeviceMemory(memory);
}

Value::Value(const ge::TensorDesc& desc)
    : tensor_(aclCreateTensor(nullptr, 0, ACL_FLOAT, nullptr, 0, ACL_FORMAT_ND, nullptr, 0, nullptr)) {
    Check(tensor_ == nullptr);
    const std::vector<int64_t> dims = desc.GetShape().GetDims();
    const op::Shape shape(dims.data(), dims.size());
    *tensor_ = aclTensor(tensor_->GetStorage(), shape, desc.GetDataType(), desc.GetFormat());
}

ge::TensorDesc Value::Desc() const {
    const ge::Shape shape(op::ToShapeVector(tensor_->GetViewShape()));
    ge::TensorDesc desc(shape, tensor_->GetStorageFormat(), tensor_->GetDataType());
    desc.SetOriginShape(shape);
    desc.SetOriginFormat(tensor_->GetOriginalFormat());
    desc.SetRealDimCnt(static_cast<int64_t>(shape.GetDimNum()));
    return desc;
}

void Value::Allocate(const std::string& subject) {
    bytes_ = BytesOf(Desc(), subject);
    memory_ = AllocateOnDevice(bytes_);
    Check(aclSetRawTensorAddr(Tensor(), Address()));
}

void Value::AllocateFrom(const void* data, const std::string& subject) {
    Allocate(subject);
    if (bytes_ != 0) {
        const bool onDevice = foothillIsDeviceMemory(data, bytes_) != 0;
        Check(aclrtMemcpy(Address(), bytes_, data, bytes_,
                          onDevice ? ACL_MEMCPY_DEVICE_TO_DEVICE : ACL_MEMCPY_HOST_TO_DEVICE));
    }
}

ge::Tensor Value::Download() const {
    ge::TensorDesc desc = Desc();
    // Less than was allocated, if the kernel has computed the shape.
    const size_t bytes = BytesOf(desc, "an output");
    desc.SetSize(static_cast<int64_t>(bytes));
    ge::Tensor tensor(desc);
    tensor.SetData(new uint8_t[bytes], bytes, [](const uint8_t* data) { delete[] data; });
    if (bytes != 0) {
        Check(aclrtMemcpy(tensor.GetData(), bytes, Address(), bytes, ACL_MEMCPY_DEVICE_TO_HOST));
    }
    return tensor;
}

}  // namespace foothill::graph
