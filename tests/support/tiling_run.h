// Runs an operator's host functions alone, for any chip and for tensors of any size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

#include "foothill/foothill.h"
#include "foothill/host/operator_registry.h"

namespace foothill::test {

struct TensorSpec {
    ge::DataType type;
    gert::Shape shape;
    gert::Stride strides = {};  ///< None for a contiguous tensor.
};

struct OperatorCase {
    const char* name;  ///< As OP_ADD has it.
    std::vector<TensorSpec> inputs;
    std::vector<TensorSpec> outputs;
    std::vector<host::Attribute> attributes = {};
};

struct TilingResult {
    bool succeeded;
    std::string message;  ///< What it reported, if anything.
    uint64_t key;
    uint32_t blocks;
    uint32_t scheduleMode;
    size_t workspaceBytes;  ///< As the tiling function asks for it, the system's part included.
    std::vector<std::byte> data;

    template <typename T>
    T As() const {
        T tiling{};
        std::memcpy(&tiling, data.data(), data.size() < sizeof(T) ? data.size() : sizeof(T));
        return tiling;
    }
};

/// For an unusual platform, change a copy of a chip from foothillFindChip.
TilingResult RunTiling(const OperatorCase& call, const FoothillChip& chip = *foothillFindChip("Ascend910B3"));

/// The outputs, with the shapes and types that the operator infers; empty if that fails.
std::vector<TensorSpec> RunInference(const OperatorCase& call);

}  // namespace foothill::test
