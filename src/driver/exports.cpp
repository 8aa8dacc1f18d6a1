// --export-kernels: the calls of foothill/exports.h for a file's kernels and structs. Tokens give only the names; the
// compiler works out the types and layouts.
#include <fmt/format.h>

#include <map>
#include <set>

#include "device/chips.h"
#include "driver/declarations.h"
#include "driver/passes.h"

namespace foothill::driver {
namespace {

class Exporter {
public:
    Exporter(Editor& editor, const Target& target) : editor_(editor), tokens_(editor.GetTokens()), target_(target) {}

    std::string Export() {
        const std::vector<bool> inSystemHeader = tokens_.InSystemHeaders();
        for (const Declaration& declaration : NamespaceDeclarations(tokens_)) {
            if (inSystemHeader[declaration.first]) {
                if (declaration.members != 0 && Has(declaration, {"struct"}) && declaration.templateEnd == 0) {
                    libraryClasses_.emplace(tokens_[declaration.name].text, declaration.members);
                }
            } else if (declaration.members != 0 && !Has(declaration, {"enum"})) {
                AddMemberNames(declaration.members);
                AddStruct(declaration);
            } else if (declaration.body != 0 && Has(declaration, {"__global__"})) {
                AddClassesNamedIn({declaration.parameters, declaration.body});
                AddKernel(declaration);
            }
        }
        std::string fields;
        for (const std::string_view name : memberNames_) {
            fields += fmt::format(
                "AddField<T>(fields, \"{0}\", [](auto* object) -> "
                "decltype(&std::remove_pointer_t<decltype(object)>::{0}) "
                "{{ return &std::remove_pointer_t<decltype(object)>::{0}; }});\n",
                name);
        }
        return "\n# 1 \"<foothill-cc>\" 3\ntemplate <typename T> void foothill::exports::AddFields(std::string& "
               "fields) {\n" +
               fields + "}\n";
    }

private:
    [[nodiscard]] bool Has(const Declaration& declaration, std::initializer_list<std::string_view> words) const {
        return FindIn(tokens_, {declaration.first, declaration.name}, words) != 0;
    }

    /// `using namespace AscendC` makes many a global name ambiguous.
    [[nodiscard]] std::string_view ScopeOf(const Declaration& declaration) const {
        return tokens_[declaration.first].parent == 0 ? " ::" : "";
    }

    void Emit(size_t after, const std::string& call) {
        editor_.InsertAfter(
            after, fmt::format(" [[maybe_unused]] static const bool foothillExport{} = ::foothill::exports::{};",
                               count_++, call));
    }

    /// Such as SoftMaxTiling inside a tiling struct.
    void AddClassesNamedIn(TokenRange range) {
        for (size_t index = range.first; index < range.end; ++index) {
            if (const auto found = libraryClasses_.extract(tokens_[index].text)) {
                AddMemberNames(found.mapped());
            }
        }
    }

    /// A name that turns out to be no field does no harm, unless it is a keyword.
    void AddMemberNames(size_t open) {
        for (const Declaration& member : DeclarationsIn(tokens_, open)) {
            if (member.parameters != 0 || member.templateEnd != 0) {
                continue;
            }
            size_t first = member.first;
            if (member.members != 0) {
                AddMemberNames(member.members);
                first = tokens_.After(member.members);
            }
            AddClassesNamedIn({first, member.end});
            for (const TokenRange part : SplitAtCommas(tokens_, first, member.end)) {
                size_t end = FindIn(tokens_, {part.first + 1, part.end}, {"=", "[", "{", ";"});
                end = end == 0 ? part.end : end;
                while (end > part.first && tokens_.Is(tokens_.Before(end - 1), "__attribute__")) {
                    end = tokens_.Before(end - 1);
                }
                if (end > part.first && tokens_.IsWord(end - 1) && !tokens_.Is(end - 2, "::")) {
                    memberNames_.insert(tokens_[end - 1].text);
                }
            }
        }
    }

    void AddStruct(const Declaration& type) {
        const bool isTypedef = tokens_.Is(type.first, "typedef");
        const size_t name = isTypedef ? type.end - 2 : type.name;
        const bool isPlainName = isTypedef ? tokens_.IsOneOf(name - 1, {"}", ")"})
                                           : name < type.members && Has(type, {"struct", "class", "union"});
        if (type.templateEnd == 0 && isPlainName && tokens_.IsWord(name) && !tokens_.Is(name - 1, "::")) {
            Emit(type.end - 1,
                 fmt::format(R"x(AddStruct<{0}{1}>(R"("struct": "{1}")"))x", ScopeOf(type), tokens_[name].text));
        }
    }

    void AddKernel(const Declaration& kernel) {
        const std::string_view name = tokens_[kernel.name].text;
        if (tokens_.Is(kernel.name - 1, "::") || (kernel.templateEnd != 0 && tokens_.Is(kernel.templateEnd - 1, "<"))) {
            return;  // Its name is not in scope here, or it specialises a template.
        }
        std::vector<std::string> names;
        const auto parameters = ReadParameters(tokens_, kernel.parameters, tokens_[kernel.parameters].partner);
        for (const Parameter& parameter : parameters) {
            names.push_back(fmt::format("\"{}\"", tokens_[parameter.name].text));
        }
        const std::string chip = target_.chip.empty() ? device::DefaultChip(target_.arch).name : target_.chip;
        const auto members = [&](const char* kind, std::string_view title) {
            return fmt::format(R"x(R"json("{}": "{}", "chip": "{}", "names": [{}])json")x", kind, title, chip,
                               fmt::join(names, ", "));
        };
        if (kernel.templateEnd == 0) {
            Emit(kernel.end - 1, fmt::format("AddKernel({}, static_cast<void (*)({})>({}))", members("kernel", name),
                                             SpellTypes(tokens_, parameters), name));
        } else if (target_.instance.starts_with(std::string(name) + '<')) {
            // As late as its name is in scope, so that its arguments are too.
            const size_t scope = tokens_[kernel.first].parent;
            Emit(scope == 0 ? tokens_.Size() - 1 : tokens_[scope].partner - 1,
                 fmt::format("AddKernel({}, &{}{})", members("kernel", target_.instance), ScopeOf(kernel),
                             target_.instance));
        } else {
            Emit(kernel.end - 1, fmt::format("Add({})", members("template", name)));
        }
    }

    Editor& editor_;
    const Tokens& tokens_;
    const Target& target_;
    std::map<std::string_view, size_t> libraryClasses_;
    std::set<std::string_view> memberNames_;
    int count_ = 0;
};

}  // namespace

std::string ExportKernels(Editor& editor, const Target& target) { return Exporter(editor, target).Export(); }

}  // namespace foothill::driver
