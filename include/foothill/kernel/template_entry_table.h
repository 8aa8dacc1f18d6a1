// Builds the KernelTable of a kernel whose entry is a template: one instance for each selected tiling key.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

#include "foothill/kernel/element.h"
#include "foothill/kernel/entry_table.h"
#include "foothill/tiling_key.h"

namespace foothill::kernel {

template <uint64_t CODE>
struct TypeWithCode {
    static_assert(CODE == tiling_key::INVALID,
                  "Foothill's kernels have no type for this ASCENDC_TPL_DATATYPE_SEL value");
};

#define FOOTHILL_TYPE_WITH_CODE(code, T) \
    template <>                          \
    struct TypeWithCode<code> {          \
        using Type = T;                  \
    }
FOOTHILL_TYPE_WITH_CODE(C_DT_FLOAT, float);
FOOTHILL_TYPE_WITH_CODE(C_DT_FLOAT16, half);
FOOTHILL_TYPE_WITH_CODE(C_DT_BF16, bfloat16_t);
FOOTHILL_TYPE_WITH_CODE(C_DT_DOUBLE, double);
FOOTHILL_TYPE_WITH_CODE(C_DT_BOOL, bool);
FOOTHILL_TYPE_WITH_CODE(C_DT_INT8, int8_t);
FOOTHILL_TYPE_WITH_CODE(C_DT_INT16, int16_t);
FOOTHILL_TYPE_WITH_CODE(C_DT_INT32, int32_t);
FOOTHILL_TYPE_WITH_CODE(C_DT_INT64, int64_t);
FOOTHILL_TYPE_WITH_CODE(C_DT_UINT8, uint8_t);
FOOTHILL_TYPE_WITH_CODE(C_DT_UINT16, uint16_t);
FOOTHILL_TYPE_WITH_CODE(C_DT_UINT32, uint32_t);
FOOTHILL_TYPE_WITH_CODE(C_DT_UINT64, uint64_t);
#if __NPU_ARCH__ == 3510
FOOTHILL_TYPE_WITH_CODE(C_DT_FLOAT8_E4M3FN, fp8_e4m3fn_t);
FOOTHILL_TYPE_WITH_CODE(C_DT_FLOAT8_E5M2, fp8_e5m2_t);
FOOTHILL_TYPE_WITH_CODE(C_DT_FLOAT8_E8M0, fp8_e8m0_t);
FOOTHILL_TYPE_WITH_CODE(C_DT_HIFLOAT8, hifloat8_t);
FOOTHILL_TYPE_WITH_CODE(C_DT_FLOAT4_E2M1, fp4x2_e2m1_t);
FOOTHILL_TYPE_WITH_CODE(C_DT_FLOAT4_E1M2, fp4x2_e1m2_t);
FOOTHILL_TYPE_WITH_CODE(C_DT_COMPLEX32, complex32);
FOOTHILL_TYPE_WITH_CODE(C_DT_COMPLEX64, complex64);
#endif
#undef FOOTHILL_TYPE_WITH_CODE

/// The combinations of template arguments that one kernel object holds.
template <typename Source>
class Instances {
public:
    using Values = std::array<uint64_t, std::size(Source::DECLARED)>;

    static constexpr size_t Count() {
        size_t count = 0;
        ForEach([&](const Values&) { ++count; });
        return count;
    }

    static constexpr auto List() {
        std::array<Values, Count()> list{};
        size_t count = 0;
        ForEach([&](const Values& values) { list[count++] = values; });
        return list;
    }

private:
    template <typename Visit>
    static constexpr void ForEach(Visit visit) {
        for (const tiling_key::Selection& selection : Source::SELECTED) {
            Values values{};
            Expand(selection, 0, values, visit);
        }
    }

    template <typename Visit>
    static constexpr void Expand(const tiling_key::Selection& selection, size_t index, Values& values, Visit& visit) {
        if (index == values.size()) {
            if (Source::KEY == ANY_TILING_KEY || Source::KEY == tiling_key::Encode(Source::DECLARED, values)) {
                visit(values);
            }
            return;
        }
        const tiling_key::Parameter& declared = Source::DECLARED[index];
        const tiling_key::Parameter& selected = Selected(selection, declared.name);
        for (uint64_t position = 0; position < selected.Count(); ++position) {
            values[index] = selected.Value(position);
            if (declared.Field(values[index]) == tiling_key::INVALID) {
                throw "ASCENDC_TPL_ARGS_SEL has a value that ASCENDC_TPL_ARGS_DECL lacks or has too few bits for";
            }
            if (AgreesWithTypes(declared, values[index])) {
                Expand(selection, index + 1, values, visit);
            }
        }
    }

    static constexpr const tiling_key::Parameter& Selected(const tiling_key::Selection& selection,
                                                           std::string_view name) {
        for (const tiling_key::Parameter& parameter : selection.parameters) {
            if (name == parameter.name) {
                return parameter;
            }
        }
        throw "ASCENDC_TPL_ARGS_SEL leaves out a parameter of ASCENDC_TPL_ARGS_DECL";
    }

    /// A type that is tied to a tensor is compiled only in the object for that tensor's type.
    static constexpr bool AgreesWithTypes(const tiling_key::Parameter& declared, uint64_t value) {
        if (Source::TYPES.empty() || declared.kind != tiling_key::Kind::TYPE) {
            return true;
        }
        for (const uint64_t word : declared.words) {
            if (word >= tiling_key::FIRST_INPUT) {
                const uint64_t tensor = word >= tiling_key::FIRST_OUTPUT
                                            ? Source::INPUTS + word - tiling_key::FIRST_OUTPUT
                                            : word - tiling_key::FIRST_INPUT;
                return value == static_cast<uint64_t>(Source::TYPES.at(tensor));
            }
        }
        return true;
    }
};

template <typename Source>
constexpr auto INSTANCES = Instances<Source>::List();

template <typename Source, size_t INSTANCE>
struct TemplateArguments {
    static constexpr auto VALUES = INSTANCES<Source>[INSTANCE];
    template <size_t INDEX>
    using Type = typename TypeWithCode<VALUES[INDEX]>::Type;
};

template <typename Source, typename = std::make_index_sequence<INSTANCES<Source>.size()>>
class TemplateEntry;

template <typename Source, size_t... INDICES>
class TemplateEntry<Source, std::index_sequence<INDICES...>> {
    template <size_t INSTANCE>
    static constexpr auto ENTRY = Source::template ENTRY<TemplateArguments<Source, INSTANCE>>;

    struct Keyed {
        uint64_t key;
        const FoothillKernel* kernel;
    };
    static constexpr std::array<Keyed, sizeof...(INDICES)> KERNELS = {
        Keyed{tiling_key::Encode(Source::DECLARED, INSTANCES<Source>[INDICES]), &KERNEL<Source, ENTRY<INDICES>>}...};

    static const FoothillKernel* Find(uint64_t key) {
        for (const Keyed& keyed : KERNELS) {
            if (keyed.key == key) {
                return keyed.kernel;
            }
        }
        return nullptr;
    }

    static constexpr size_t SharedParameterCount() {
        size_t count = 0;
        ((count = ParameterCount(ENTRY<INDICES>)), ...);
        return count;
    }

public:
    static constexpr KernelTable TABLE = {
        Source::ARCH, {Source::TYPES.data(), Source::TYPES.size()}, SharedParameterCount(), Find};
};

}  // namespace foothill::kernel
