#include "driver/op/kernel_steps.h"

#include <fmt/core.h>

#include <algorithm>

#include "driver/op/entry.h"
#include "driver/op/text.h"
#include "driver/op/tools.h"
#include "driver/precompiled.h"
#include "driver/translate.h"
#include "foothill/kernel_table.h"

namespace foothill::driver::op {
namespace {

fs::path FlagsFile(const fs::path& variant) { return variant.string() + ".flags"; }

std::string Subject(const fs::path& variant, uint64_t tilingKey) {
    const std::string subject = Split(ReadFile(variant), '\n').at(0).substr(3);
    return tilingKey == ANY_TILING_KEY ? subject : fmt::format("{}, tiling key {}", subject, tilingKey);
}

/// The commands for a variant, but for their outputs.
struct Commands {
    Commands(const fs::path& variant, uint64_t tilingKey) : compile(KernelCompiler()) {
        CommandLine forPreprocessor = {"-D__FOOTHILL_CC__", fmt::format("-DFOOTHILL_TILING_KEY={}UL", tilingKey)};
        CommandLine unusual;
        for (const std::string& flag : Split(ReadFile(FlagsFile(variant)), '\0')) {
            if (flag.starts_with("-I") || flag.starts_with("-D") || flag.starts_with("-U")) {
                forPreprocessor.push_back(flag);
            } else if (flag.starts_with("-O") || std::ranges::find(compile, flag) == compile.end()) {
                unusual.push_back(flag);
            }
        }
        Append(compile, unusual);
        preprocess = compile;
        Append(preprocess, PrecompiledFlags(Precompiled::STANDARD, unusual));
        Append(preprocess, forPreprocessor);
        Append(preprocess, HeaderFlags());
        Append(preprocess, {"-E", variant});
    }

    CommandLine compile;
    CommandLine preprocess;
};

void Preprocess(Job& job, CommandLine command, const std::string& output) {
    Append(command, {"-o", output});
    job.RunCompiler(command);
}

/// Leaves an object in the scratch file "kernel.o".
void Compile(Job& job, const Commands& commands) {
    const std::string source = job.Scratch("kernel.ii");
    Preprocess(job, commands.preprocess, source);
    job.inputs.emplace_back(fs::read_symlink("/proc/self/exe"));
    CommandLine command = commands.compile;
    Append(command, {"-c", source, "-o", job.Scratch("kernel.o")});
    const CompilerRun run =
        RewriteAndCompile(WithoutLaunches(ReadFile(source)), {}, job.IsVerbose(), [&](const Rewritten& rewritten) {
            WriteFile(source, rewritten.text);
            return job.Try(command);
        });
    job.log += run.messages;
    if (run.status != 0) {
        throw Job::Failed();
    }
}

Step CompileStep(const fs::path& variant, uint64_t tilingKey, const fs::path& output,
                 const std::function<CommandLine(const Job& job)>& finish) {
    const Commands commands(variant, tilingKey);
    const auto make = [commands, finish](Job& job) {
        Compile(job, commands);
        job.Run(finish(job));
    };
    CommandLine recipe = commands.preprocess;
    recipe.push_back(CompilerVersion());
    return {Subject(variant, tilingKey), output, recipe, make};
}

}  // namespace

fs::path WriteVariant(const fs::path& folder, const std::string& name, const std::string& subject,
                      const std::string& text, const CommandLine& flags) {
    const std::string words = Join(flags, std::string(1, '\0'));
    fs::path variant = folder / fmt::format("{}_{}.cpp", name, HashOf(text + words));
    UpdateFile(FlagsFile(variant), words);
    UpdateFile(variant, "// " + subject + '\n' + text);
    return variant;
}

Step PreprocessVariant(const fs::path& variant) {
    CommandLine command = Commands(variant, ANY_TILING_KEY).preprocess;
    command.emplace_back("-w");
    const auto make = [command](Job& job) { Preprocess(job, command, job.Product()); };
    return {Subject(variant, ANY_TILING_KEY), variant.string() + ".ii", command, make};
}

std::string TableName(const fs::path& variant, uint64_t tilingKey) {
    return fmt::format("{}_{:x}", variant.stem().string(), tilingKey);
}

Step CompileVariant(const fs::path& variant, uint64_t tilingKey) {
    const std::string table = TableName(variant, tilingKey);
    return CompileStep(variant, tilingKey, variant.parent_path() / (table + ".o"), [table](const Job& job) {
        // The linker keeps one COMDAT group of each name, even if its symbols are local, so the groups must go too.
        return CommandLine{"objcopy",
                           "--remove-section=.group",
                           "--redefine-sym=foothillKernelTable=" + table,
                           "--keep-global-symbol=" + table,
                           job.Scratch("kernel.o"),
                           job.Product()};
    });
}

Step CompileVariantToLoad(const fs::path& variant, uint64_t tilingKey, const fs::path& output) {
    return CompileStep(variant, tilingKey, output, [](const Job& job) {
        return LinkCommand({"-shared", "-Wl,-z,defs", job.Scratch("kernel.o")}, job.Product());
    });
}

}  // namespace foothill::driver::op
