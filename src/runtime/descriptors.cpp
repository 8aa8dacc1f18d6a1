#include <algorithm>
#include <string>
#include <vector>

#include "acl/acl_descriptors.h"
#include "runtime/errors.h"

using namespace foothill::runtime;

struct aclDataBuffer {
    void* data;
    size_t size;
};

struct aclTensorDesc {
    aclDataType type;
    aclFormat format;
    std::vector<int64_t> dims;
    std::string name;
};

namespace {

template <typename T, typename Body>
T ValueOr(const char* function, T otherwise, const Body& body) {
    Guard(function, [&] { otherwise = body(); });
    return otherwise;
}

int64_t DimOf(const aclTensorDesc* desc, size_t index) {
    if (index >= NotNull("desc", desc)->dims.size()) {
        throw Error(ACL_ERROR_INVALID_PARAM, "index must be below {}, but is {}", desc->dims.size(), index);
    }
    return desc->dims[index];
}

size_t TimesElements(size_t product, const aclTensorDesc& desc) {
    if (std::ranges::any_of(desc.dims, [](int64_t dim) { return dim <= 0; })) {
        return 0;
    }
    for (const int64_t dim : desc.dims) {
        if (__builtin_mul_overflow(product, dim, &product)) {
            throw Error(ACL_ERROR_INVALID_PARAM, "the tensor's size must fit in 64 bits");
        }
    }
    return product;
}

}  // namespace

aclDataBuffer* aclCreateDataBuffer(void* data, size_t size) {
    return ValueOr<aclDataBuffer*>(__func__, nullptr, [&] { return new aclDataBuffer{data, size}; });
}

aclError aclUpdateDataBuffer(aclDataBuffer* dataBuffer, void* data, size_t size) {
    return Guard(__func__, [&] { *NotNull("dataBuffer", dataBuffer) = {data, size}; });
}

aclError aclDestroyDataBuffer(const aclDataBuffer* dataBuffer) {
    return Guard(__func__, [&] { delete NotNull("dataBuffer", dataBuffer); });
}

void* aclGetDataBufferAddr(const aclDataBuffer* dataBuffer) {
    return ValueOr<void*>(__func__, nullptr, [&] { return NotNull("dataBuffer", dataBuffer)->data; });
}

uint32_t aclGetDataBufferSize(const aclDataBuffer* dataBuffer) { return aclGetDataBufferSizeV2(dataBuffer); }

size_t aclGetDataBufferSizeV2(const aclDataBuffer* dataBuffer) {
    return ValueOr<size_t>(__func__, 0, [&] { return NotNull("dataBuffer", dataBuffer)->size; });
}

aclTensorDesc* aclCreateTensorDesc(aclDataType dataType, int numDims, const int64_t* dims, aclFormat format) {
    return ValueOr<aclTensorDesc*>(__func__, nullptr, [&] {
        if (numDims < 0) {
            throw Error(ACL_ERROR_INVALID_PARAM, "numDims must not be negative, but is {}", numDims);
        }
        const int64_t* first = numDims == 0 ? dims : NotNull("dims", dims);
        return new aclTensorDesc{dataType, format, {first, first + numDims}, {}};
    });
}

void aclDestroyTensorDesc(const aclTensorDesc* desc) { delete desc; }

aclDataType aclGetTensorDescType(const aclTensorDesc* desc) {
    return ValueOr(__func__, ACL_DT_UNDEFINED, [&] { return NotNull("desc", desc)->type; });
}

aclFormat aclGetTensorDescFormat(const aclTensorDesc* desc) {
    return ValueOr(__func__, ACL_FORMAT_UNDEFINED, [&] { return NotNull("desc", desc)->format; });
}

size_t aclGetTensorDescNumDims(const aclTensorDesc* desc) {
    return ValueOr<size_t>(__func__, 0, [&] { return NotNull("desc", desc)->dims.size(); });
}

int64_t aclGetTensorDescDim(const aclTensorDesc* desc, size_t index) {
    return ValueOr<int64_t>(__func__, -1, [&] { return DimOf(desc, index); });
}

aclError aclGetTensorDescDimV2(const aclTensorDesc* desc, size_t index, int64_t* dimSize) {
    return Guard(__func__, [&] { *NotNull("dimSize", dimSize) = DimOf(desc, index); });
}

size_t aclGetTensorDescElementCount(const aclTensorDesc* desc) {
    return ValueOr<size_t>(__func__, 0, [&] { return TimesElements(1, *NotNull("desc", desc)); });
}

size_t aclGetTensorDescSize(const aclTensorDesc* desc) {
    return ValueOr<size_t>(__func__, 0, [&] {
        const size_t elementBytes = aclDataTypeSize(NotNull("desc", desc)->type);
        return TimesElements(elementBytes, *desc);
    });
}

void aclSetTensorDescName(aclTensorDesc* desc, const char* name) {
    Guard(__func__, [&] { NotNull("desc", desc)->name = NotNull("name", name); });
}

const char* aclGetTensorDescName(aclTensorDesc* desc) {
    return ValueOr<const char*>(__func__, "", [&] { return NotNull("desc", desc)->name.c_str(); });
}
