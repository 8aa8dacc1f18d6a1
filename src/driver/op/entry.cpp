#include "driver/op/entry.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "driver/op/text.h"
#include "driver/passes.h"

namespace foothill::driver::op {
namespace {

size_t StatementStart(const Tokens& tokens, size_t index) {
    --index;
    while (!tokens.IsEnd(index) && !tokens.IsOneOf(index, {";", "{", "}"})) {
        index = tokens.Before(index);
    }
    return index + 1;
}

/// The first token of each item in the list that `open` begins, in round, curly or angle brackets.
std::vector<size_t> Items(const Tokens& tokens, size_t open) {
    std::vector<size_t> items;
    int depth = 0;
    for (size_t index = open + 1; !tokens.IsEnd(index); index = tokens.After(index)) {
        if (tokens.IsOneOf(index, {")", "}"}) || (depth == 0 && tokens.Is(index, ">"))) {
            break;
        }
        if (index == open + 1 || (depth == 0 && tokens.Is(index - 1, ","))) {
            items.push_back(index);
        }
        depth += static_cast<int>(tokens.Is(index, "<")) - static_cast<int>(tokens.Is(index, ">"));
    }
    return items;
}

bool UsesCube(const Tokens& tokens, size_t first, size_t end) {
    for (size_t index = first; index < end; ++index) {
        if (tokens.Is(index, "__cube__") || (tokens.Is(index, "__mix__") && !tokens.Is(index + 2, "0"))) {
            return true;
        }
    }
    return false;
}

/// The index of the declaration of one of the arrays that the ASCENDC_TPL macros define; 0 if there is none.
size_t FindArray(const Tokens& tokens, std::string_view name) {
    for (size_t index = 1; index < tokens.Size(); ++index) {
        if (tokens.Is(index, name) && tokens.Is(index + 1, "[")) {
            return index;
        }
    }
    return 0;
}

/// The members that make FoothillSource of FoothillVariant. A call resolves overloads, such as those of `exp`.
std::string SourceMembers(const Tokens& tokens, const Entry& entry) {
    std::vector<std::string> parameters;
    std::vector<std::string> arguments;
    for (size_t slot = 0; slot < entry.parameters; ++slot) {
        parameters.push_back(fmt::format("uint8_t* slot{}", slot));
        arguments.push_back(fmt::format("::foothill::kernel::AnyPointer{{slot{}}}", slot));
    }
    const auto run = [&](const std::string& templateArguments) {
        const std::string call = entry.scope + entry.name + templateArguments + '(' + Join(arguments) + ')';
        return fmt::format("static void Run({}) {{ {}; }}\n", Join(parameters),
                           entry.usesCube ? R"(foothillUnsupported("kernels that use Cube cores"))" : call);
    };
    if (entry.templateParameters.empty()) {
        return run("") + "static constexpr auto ENTRY = &Run;\n";
    }

    const size_t declared = FindArray(tokens, "FOOTHILL_DECLARED_KEY");
    const size_t selected = FindArray(tokens, "FOOTHILL_SELECTED_KEYS");
    if (declared == 0 || selected == 0) {
        throw std::runtime_error(fmt::format("the kernel {} is a template, but includes no {}", entry.name,
                                             declared == 0 ? "ASCENDC_TPL_ARGS_DECL" : "ASCENDC_TPL_SEL"));
    }
    // C++ cannot expand a pack that mixes types with values. Parameters past those declared keep their defaults.
    std::vector<std::string> list;
    const size_t count = std::min(entry.templateParameters.size(), Items(tokens, declared + 4).size());
    for (size_t index = 0; index < count; ++index) {
        list.push_back(entry.templateParameters[index] ? fmt::format("typename Arguments::template Type<{}>", index)
                                                       : fmt::format("Arguments::VALUES[{}]", index));
    }
    return fmt::format(
        "static constexpr const auto& DECLARED = {}FOOTHILL_DECLARED_KEY;\n"
        "static constexpr const auto& SELECTED = {}FOOTHILL_SELECTED_KEYS;\n"
        "template <typename Arguments> {}"
        "template <typename Arguments> static constexpr auto ENTRY = &Run<Arguments>;\n",
        ScopeOf(tokens, declared), ScopeOf(tokens, selected), run('<' + Join(list) + '>'));
}

/// An operator's kernel file may hold a host function that launches it directly, for which the library has no use.
void EraseLaunch(Editor& editor, size_t open) {
    const Tokens& tokens = editor.GetTokens();
    size_t end = open;
    while (!tokens.IsEnd(end) && !tokens.IsOneOf(end, {";", "}"})) {
        end = tokens.After(end);
    }
    editor.Erase(StatementStart(tokens, open), end);
}

}  // namespace

std::string ScopeOf(const Tokens& tokens, size_t index) {
    std::string scope = "::";
    for (size_t open = tokens[index].parent; open != 0; open = tokens[open].parent) {
        const size_t first = StatementStart(tokens, open);
        if (tokens.Is(first, "namespace") && first + 1 < open) {
            scope.insert(0, "::" + tokens.Spell(first + 1, open));
        }
    }
    return scope;
}

std::vector<Entry> FindEntries(const Tokens& tokens) {
    std::vector<Entry> entries;
    for (size_t index = 1; index < tokens.Size(); ++index) {
        if (!tokens.Is(index, "__global__")) {
            continue;
        }
        size_t open = 0;
        size_t end = index;
        for (; !tokens.IsEnd(end) && !tokens.IsOneOf(end, {";", "{"}); end = tokens.After(end)) {
            if (open == 0 && tokens.Is(end, "(") && !tokens[end - 1].text.starts_with("__")) {
                open = end;
            }
        }
        if (open == 0 || !tokens.Is(end, "{")) {
            continue;
        }
        const size_t first = StatementStart(tokens, index);
        Entry& entry = entries.emplace_back();
        entry.name = tokens[open - 1].text;
        entry.scope = ScopeOf(tokens, index);
        entry.parameters = Items(tokens, open).size();
        entry.usesCube = UsesCube(tokens, first, open);
        if (tokens.Is(first, "template")) {
            for (const size_t item : Items(tokens, first + 1)) {
                entry.templateParameters.push_back(tokens.IsOneOf(item, {"typename", "class"}));
            }
        }
    }
    return entries;
}

Entry ChooseEntry(const Tokens& tokens, std::string_view name, const std::string& file) {
    const std::vector<Entry> entries = FindEntries(tokens);
    auto found = std::ranges::find(entries, name, &Entry::name);
    if (found == entries.end()) {
        found = std::ranges::find_if(entries, [&](const Entry& entry) { return SameName(entry.name, name); });
    }
    if (found != entries.end()) {
        return *found;
    }
    std::vector<std::string> names(entries.size());
    std::ranges::transform(entries, names.begin(), &Entry::name);
    throw std::runtime_error(fmt::format("{} must define the __global__ function {}, but defines {}", file, name,
                                         names.empty() ? "none" : Join(names)));
}

std::string EntryTable(const Tokens& tokens, const Entry& entry) {
    return fmt::format(
        "struct FoothillSource : FoothillVariant {{\n{}}};\n"
        "extern \"C\" FOOTHILL_API const ::foothill::KernelTable foothillKernelTable =\n"
        "    ::foothill::kernel::{}Entry<FoothillSource>::TABLE;\n",
        SourceMembers(tokens, entry), entry.templateParameters.empty() ? "Plain" : "Template");
}

std::string WithoutLaunches(std::string_view preprocessed) {
    Editor editor(preprocessed);
    const Tokens& tokens = editor.GetTokens();
    for (size_t index = 1; index < tokens.Size(); ++index) {
        if (tokens.Is(index, "__global__")) {
            editor.Erase(index, index + 1);
        } else if (StartsLaunch(tokens, index)) {
            EraseLaunch(editor, index);
        }
    }
    return editor.Result();
}

}  // namespace foothill::driver::op
