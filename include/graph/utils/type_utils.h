#pragma once

#include <cstdint>
#include <string>

#include "foothill/host/data_type.h"

namespace ge {

struct TypeUtils {
    static bool GetDataTypeLength(DataType type, uint32_t& length) {
        const int32_t size = GetSizeByDataType(type);
        if (size > 0) {
            length = static_cast<uint32_t>(size);
        }
        return size > 0;
    }
    static std::string DataTypeToSerialString(DataType type) { return foothill::host::NameOf(type); }
    static std::string FormatToSerialString(Format format) { return foothill::host::NameOf(format); }
};

}  // namespace ge
