#include "driver/rewrite.h"

#include <fmt/core.h>

#include "driver/passes.h"

namespace foothill::driver {
namespace {

/// What a keyword of the chip's compiler stands for, if that is something which Foothill lacks.
const char* MissingFeature(const Tokens& tokens, size_t index) {
    if (tokens.IsOneOf(index, {"__cbuf__", "__ca__", "__cb__", "__cc__", "__biasbuf__", "__fbuf__", "__ssbuf__",
                               "__kfc_workspace__"})) {
        return "Cube memories";
    }
    if (tokens.IsOneOf(index, {"__simt_vf__", "__simt_callee__", "__launch_bounds__", "__maxnreg__"})) {
        return "SIMT";
    }
    return tokens.Is(index, "__aicpu__") ? "AI CPU kernels" : nullptr;
}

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

void EraseCoreType(Editor& editor, size_t qualifier) {
    const Tokens& tokens = editor.GetTokens();
    const bool hasRatio = tokens.Is(qualifier, "__mix__") && tokens.Is(qualifier + 1, "(");
    editor.Erase(qualifier, hasRatio ? tokens.After(qualifier + 1) : qualifier + 1);
}

// The linker keeps one copy of each inline function, whatever architecture it was compiled for. It also keeps one
// section group of each name, so the symbol below is defined twice exactly if two architectures meet.
std::string Epilogue(const Target& target) {
    return fmt::format(R"(
# 1 "<foothill-cc>" 3
__attribute__((constructor(101))) static void foothillAnnounceTarget() {{ foothillSetProgramDefaults({0}, "{1}"); }}
__asm__(".pushsection .rodata.foothill_dav_{0},\"aG\",%progbits,foothill_dav_{0},comdat\n"
        ".globl {2}\n.hidden {2}\n{2}: .byte 0\n.popsection");
)",
                       target.arch, target.mode, "all_objects_must_be_compiled_with_the_same_npu_arch");
}

}  // namespace

Rewritten Rewrite(std::string_view preprocessed, const Target& target) {
    Editor editor(preprocessed);
    const Tokens& tokens = editor.GetTokens();
    bool definesKernel = false;
    for (size_t index = 1; index < tokens.Size(); ++index) {
        const bool launch = StartsLaunch(tokens, index);
        if ((!launch && !tokens[index].text.starts_with("__")) || editor.IsErased(index)) {
            continue;
        }
        if (launch) {
            RewriteLaunch(editor, index);
        } else if (tokens.Is(index, "__global__")) {
            definesKernel |= RewriteKernel(editor, index, target);
        } else if (tokens.Is(index, "__ubuf__")) {
            RewriteUbArrays(editor, index);
        } else if (tokens.Is(index, "__simd_vf__")) {
            RewriteVectorFunction(editor, index);
        } else if (tokens.Is(index, "__foothill_loops__")) {
            RewriteLoopVariables(editor, index);
        } else if (tokens.IsOneOf(index, {"__cube__", "__mix__"})) {
            EraseCoreType(editor, index);
        } else if (const char* feature = MissingFeature(tokens, index)) {
            editor.Error(index, fmt::format("Foothill does not support {} ({})", feature, tokens[index].text));
        }
    }
    EraseChipPragmas(editor);
    return {.text = editor.Result() + (definesKernel || target.archChosen ? Epilogue(target) : ""),
            .messages = editor.Messages(),
            .failed = editor.Failed()};
}

}  // namespace foothill::driver
