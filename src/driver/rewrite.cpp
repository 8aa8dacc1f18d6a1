#include "driver/rewrite.h"

#include <fmt/core.h>

#include "driver/passes.h"

namespace foothill::driver {
namespace {

void EraseChipPragmas(Editor& editor) {
    for (const std::string_view directive : editor.GetTokens().Directives()) {
        if (!directive.starts_with("#pragma")) {
            continue;
        }
        const Tokens words(directive.substr(1));
        if (words.IsOneOf(2, {"unroll", "nounroll", "begin_pipe", "end_pipe"})) {
            editor.EraseDirective(directive);
        }
    }
}

/// Some libraries define `__aicore__` themselves, as the chip's compiler does. No subscript is followed by a word.
void EraseOldQualifiers(Editor& editor) {
    const Tokens& tokens = editor.GetTokens();
    for (size_t index = 1; index < tokens.Size(); ++index) {
        if (tokens.Is(index, "[") && tokens.IsOneOf(index + 1, {"aicore", "host"})) {
            const size_t end = tokens.After(index);
            if (tokens.Is(end - 2, "aicore") && (tokens.Is(end, "~") || tokens.IsWord(end)) &&
                !tokens.IsOneOf(end, {"mutable", "and", "or", "not_eq"})) {
                editor.Erase(index, end);
            }
        }
    }
}

// The linker keeps one copy of each inline function, whatever architecture it was compiled for. It also keeps one
// section group of each name, so the symbol below is defined twice exactly if two architectures meet.
std::string Epilogue(const Target& target) {
    return fmt::format(R"(
# 1 "<foothill-cc>" 3
__attribute__((constructor(101))) static void foothillAnnounceTarget() {{ foothillSetProgramDefaults({0}, "{1}"); {3} }}
__asm__(".pushsection .rodata.foothill_dav_{0},\"aG\",%progbits,foothill_dav_{0},comdat\n"
        ".globl {2}\n.hidden {2}\n{2}: .byte 0\n.popsection");
)",
                       target.arch, target.mode, "all_objects_must_be_compiled_with_the_same_npu_arch",
                       target.chip.empty() ? "" : "foothillSetProgramChip(\"" + target.chip + "\");");
}

}  // namespace

Rewritten Rewrite(std::string_view preprocessed, const Target& target, Evidence evidence) {
    const Omission omission = OmitAbsentCode(preprocessed, evidence);
    if (omission.fatal) {
        return {.text = omission.text, .messages = omission.use->Error(), .failed = true};
    }
    Editor editor(omission.text);
    const Tokens& tokens = editor.GetTokens();
    DeclareImplicitNames(editor);
    EraseOldQualifiers(editor);
    bool definesKernel = false;
    for (size_t index = 1; index < tokens.Size(); ++index) {
        const bool launch = StartsLaunch(tokens, index);
        if ((!launch && !tokens[index].text.starts_with("__")) || editor.IsErased(index)) {
            continue;
        }
        if (launch) {
            RewriteLaunch(editor, index, target);
        } else if (tokens.Is(index, "__global__")) {
            definesKernel |= RewriteKernel(editor, index, target);
        } else if (tokens.Is(index, "__ubuf__")) {
            RewriteUbArrays(editor, index);
        } else if (tokens.Is(index, "__simd_vf__")) {
            RewriteVectorFunction(editor, index);
        } else if (tokens.Is(index, "__foothill_loops__")) {
            RewriteLoopVariables(editor, index);
        } else if (tokens.Is(index, "__extension__")) {
            PunctuateAssertion(editor, index);
        }
    }
    EraseChipPragmas(editor);
    std::vector<Launcher> launchers = target.hasLaunchers ? AddLaunchers(editor, target) : std::vector<Launcher>();
    const std::string exports = target.exportsKernels ? ExportKernels(editor, target) : "";
    return {.text = editor.Result() + exports + (definesKernel || target.archChosen ? Epilogue(target) : ""),
            .messages = (omission.use && !editor.Failed() ? omission.use->Warning() : "") + editor.Messages(),
            .failed = editor.Failed(),
            .definesKernel = definesKernel,
            .launchers = std::move(launchers),
            .absent = omission.use,
            .suspects = omission.suspects};
}

}  // namespace foothill::driver
