#include "driver/op/variants.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <span>
#include <stdexcept>

#include "driver/home.h"
#include "driver/op/entry.h"
#include "driver/op/kernel_steps.h"
#include "foothill/type_codes.h"

namespace foothill::driver::op {
namespace {

using Row = std::span<const host::TensorType>;

std::string_view TypeName(const host::TensorType& cell) { return std::string_view(host::NameOf(cell.type)).substr(3); }

std::string KernelType(std::string_view name) {
    static const std::map<std::string_view, std::string> UNUSUAL = {
        {"FLOAT16", "half"},           {"BF16", "bfloat16_t"},          {"INT4", "int4b_t"},
        {"HIFLOAT8", "hifloat8_t"},    {"FLOAT8_E5M2", "fp8_e5m2_t"},   {"FLOAT8_E4M3FN", "fp8_e4m3fn_t"},
        {"FLOAT8_E8M0", "fp8_e8m0_t"}, {"FLOAT4_E2M1", "fp4x2_e2m1_t"}, {"FLOAT4_E1M2", "fp4x2_e1m2_t"},
        {"UINT1", "uint8_t"}};
    if (const auto found = UNUSUAL.find(name); found != UNUSUAL.end()) {
        return found->second;
    }
    std::string type(name.substr(name.starts_with('Q') ? 1 : 0));
    std::ranges::transform(type, type.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return name.find("INT") == std::string_view::npos ? type : type + "_t";
}

/// Kernels compare ORIG_DTYPE_X and FORMAT_X with these in #if.
std::string CodeMacros() {
#define FOOTHILL_TYPE_MACRO(name, code, bits) "#define DT_" #name " " #code "\n"
#define FOOTHILL_FORMAT_MACRO(name, code) "#define FORMAT_" #name " " #code "\n"
    return FOOTHILL_DATA_TYPES(FOOTHILL_TYPE_MACRO) FOOTHILL_FORMATS(FOOTHILL_FORMAT_MACRO);
}

/// What a kernel's own files say, as far as it decides how they are compiled.
struct Usage {
    bool types = true;
    bool formats = true;
    bool constantKey = true;
    std::string tilingStructs;
    std::string table;
};

std::string VariantText(const host::Definition& definition, const KernelFile& kernel, Row row, const Usage& usage) {
    const uint32_t arch = FindFamily(definition.family)->arch;
    std::string macros = CodeMacros();
    std::vector<std::string> types;
    for (size_t column = 0; column < row.size(); ++column) {
        const std::string name = UpperCase(definition.parameters[column].name);
        if (usage.types) {
            macros += fmt::format("#define DTYPE_{0} {1}\n#define ORIG_DTYPE_{0} DT_{2}\n", name,
                                  KernelType(TypeName(row[column])), TypeName(row[column]));
            types.push_back(std::to_string(row[column].type));
        }
        if (usage.formats) {
            macros += fmt::format("#define FORMAT_{} {}\n", name, static_cast<int>(row[column].format));
        }
    }
    return fmt::format(R"(#define __NPU_ARCH__ {0}
{1}#include "foothill/prelude.h"
#include "foothill/kernel/template_entry_table.h"
namespace tik2 = AscendC;  // Its name in the first toolkits.
struct FoothillVariant {{
    static constexpr const char* NAME = "{2}";
    static constexpr uint32_t ARCH = {0};
    static constexpr bool AUTO_SYNC = {3};
    static constexpr uint64_t KEY = FOOTHILL_TILING_KEY;
    static constexpr std::array<int32_t, {4}> TYPES = {{{5}}};
    static constexpr size_t INPUTS = {6};
}};
{7}{8}#include "{9}"
{10})",
                       arch, usage.constantKey ? "#define TILING_KEY_VAR FOOTHILL_TILING_KEY\n" : "", kernel.entry,
                       kernel.autoSync, types.size(), Join(types), definition.inputCount, usage.tilingStructs, macros,
                       kernel.path.string(), usage.table);
}

/// Whether an #if or an `if constexpr` depends on the key.
bool TestsKeyWhileCompiling(std::string_view source) {
    const Tokens tokens(source);
    for (size_t index = 1; index < tokens.Size(); ++index) {
        const bool isKey = tokens.IsOneOf(index, {"TILING_KEY_VAR", "TILING_KEY_IS", "TILING_KEY_LIST"});
        for (size_t open = isKey ? tokens[index].parent : 0; tokens.Is(open, "("); open = tokens[open].parent) {
            if (tokens.Is(open - 1, "constexpr")) {
                return true;
            }
        }
    }
    return std::ranges::any_of(tokens.Directives(), [](std::string_view directive) {
        const Words words = WordsOf(directive.substr(1));
        return words.contains("TILING_KEY_VAR") && !words.contains("define");
    });
}

/// Those that a kernel can name without the namespace of the host's tiling code.
Words StructsOf(const Tokens& tokens) {
    Words names;
    for (size_t index = 1; index < tokens.Size(); ++index) {
        const bool defines = tokens.IsOneOf(index, {"struct", "class"}) && tokens.IsOneOf(index + 2, {"{", ":"});
        const bool aliases = tokens.Is(index, "using") && tokens.Is(index + 2, "=");
        if ((defines || aliases) && ScopeOf(tokens, index) != "::optiling::") {
            names.emplace(tokens[index + 1].text);
        }
    }
    return names;
}

/// A header that only another combination includes is not among the inputs, but the test that chooses it is.
Usage Survey(const host::Definition& definition, const CommandLine& inputs, Words& words) {
    Usage usage = {.types = false, .formats = false, .constantKey = false, .tilingStructs = {}, .table = {}};
    const std::string ownHeaders = HeaderFolder();
    for (const std::string& input : inputs) {
        if (!input.starts_with(ownHeaders) && !input.starts_with("/usr/")) {
            const std::string text = ReadFile(input);
            words.merge(WordsOf(text));
            usage.constantKey = usage.constantKey || TestsKeyWhileCompiling(text);
        }
    }
    // The empty name finds a macro that is pasted together.
    for (size_t column = 0; column <= definition.parameters.size; ++column) {
        const std::string name = column == 0 ? "" : UpperCase(definition.parameters[column - 1].name);
        usage.types = usage.types || words.contains("DTYPE_" + name) || words.contains("ORIG_DTYPE_" + name);
        usage.formats = usage.formats || words.contains("FORMAT_" + name);
    }
    return usage;
}

std::string Subject(const host::Definition& definition, const KernelFile& kernel, Row row, const Usage& usage) {
    std::vector<std::string> tensors;
    for (size_t column = 0; column < row.size() && (usage.types || usage.formats); ++column) {
        tensors.push_back(definition.parameters[column].name +
                          (usage.types ? ' ' + KernelType(TypeName(row[column])) : "") +
                          (usage.formats ? ' ' + std::string(host::NameOf(row[column].format)) : ""));
    }
    return "kernel " + kernel.entry + (tensors.empty() ? "" : " (" + Join(tensors) + ')');
}

}  // namespace

std::vector<Variant> VariantPlanner::Plan(const host::Definition& definition, const KernelFile& kernel) const {
    const size_t width = definition.parameters.size;
    if (definition.combinations.size == 0) {
        throw std::runtime_error(fmt::format("the OpDef of {} has no tensor with a DataType", definition.name));
    }
    const std::string name = SnakeCase(definition.name);
    Usage all;
    all.tilingStructs = "#include \"kernel_tiling/kernel_tiling.h\"\n";
    const fs::path sample =
        WriteVariant(folder, name + "_survey", "the list of kernels of " + std::string(definition.name),
                     VariantText(definition, kernel, {definition.combinations.data, width}, all), kernel.flags);
    const Step survey = PreprocessVariant(sample);
    runner.Run({survey});

    CommandLine inputs = InputsOf(survey.output);
    std::erase(inputs, sample.string());
    Words words;
    Usage usage = Survey(definition, inputs, words);
    const std::string preprocessed = ReadFile(survey.output);
    const Tokens tokens(preprocessed);
    const Entry entry = ChooseEntry(tokens, kernel.entry, kernel.path);
    usage.table = EntryTable(tokens, entry);
    if (!words.contains("REGISTER_TILING_DEFAULT")) {
        usage.tilingStructs = KernelTilingStructs(tilingStructs, definition.name, words, StructsOf(tokens));
        if (words.contains("GET_TILING_DATA") && usage.tilingStructs.find("FoothillDefault") == std::string::npos) {
            throw std::runtime_error(
                fmt::format("{} uses GET_TILING_DATA, which needs REGISTER_TILING_DEFAULT in the kernel or "
                            "REGISTER_TILING_DATA_CLASS({}, ...) on the host",
                            kernel.path.string(), definition.name));
        }
    }

    std::vector<Variant> variants;
    for (size_t combination = 0; combination * width < definition.combinations.size; ++combination) {
        const Row row(definition.combinations.data + combination * width, width);
        const fs::path source = WriteVariant(folder, name, Subject(definition, kernel, row, usage),
                                             VariantText(definition, kernel, row, usage), kernel.flags);
        variants.push_back(
            {definition.family, combination, source, usage.constantKey, !entry.templateParameters.empty()});
    }
    return variants;
}

std::vector<uint64_t> VariantPlanner::KeysOf(const Variant& variant) const {
    if (!variant.needsKey) {
        return {ANY_TILING_KEY};
    }
    const Step step = PreprocessVariant(variant.source);
    runner.Run({step});
    const std::string preprocessed = ReadFile(step.output);
    const Tokens tokens(preprocessed);
    std::set<uint64_t> keys;
    for (size_t index = 1; index < tokens.Size(); ++index) {
        if (!tokens.Is(index, "TilingKeyIsOneOf") || !tokens.Is(index + 1, "<")) {
            continue;
        }
        for (index += 2; !tokens.Is(index, ">"); ++index) {
            if (tokens[index].kind == TokenKind::LITERAL) {
                keys.insert(std::stoull(std::string(tokens[index].text), nullptr, 0));
            } else if (!tokens.IsOneOf(index, {"(", ")", ","})) {
                throw std::runtime_error(tokens.Location(index) +
                                         ": a kernel that tests its tiling key while it "
                                         "compiles must give TILING_KEY_IS a number, or a macro for one");
            }
        }
    }
    if (keys.empty()) {
        throw std::runtime_error(step.subject +
                                 " tests TILING_KEY_VAR while it compiles, so it must list its keys "
                                 "with TILING_KEY_IS");
    }
    return {keys.begin(), keys.end()};
}

}  // namespace foothill::driver::op
