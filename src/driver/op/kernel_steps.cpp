#include "driver/op/kernel_steps.h"

#include <fmt/core.h>

#include "driver/build.h"
#include "driver/op/entry.h"
#include "driver/op/text.h"
#include "driver/op/tools.h"
#include "driver/precompiled.h"
#include "foothill/kernel_table.h"

namespace foothill::driver::op {
namespace {

fs::path FlagsFile(const fs::path& variant) { return variant.string() + ".flags"; }

std::string Subject(const fs::path& variant, uint64_t tilingKey) {
    const std::string subject = Split(ReadFile(variant), '\n').at(0).substr(3);
    return tilingKey == ANY_TILING_KEY ? subject : fmt::format("{}, tiling key {}", subject, tilingKey);
}

CommandLine PreprocessCommand(const fs::path& variant, uint64_t tilingKey) {
    const CommandLine flags = Split(ReadFile(FlagsFile(variant)), '\0');
    CommandLine command = KernelCompiler();
    if (HostCompiler() == FOOTHILL_DEFAULT_COMPILER) {
        Append(command, PrecompiledFlags(Precompiled::STANDARD, ProgramFolder().parent_path(), {}));
    }
    Append(command, flags);
    Append(command, HeaderFlags());
    Append(command, {"-D__FOOTHILL_CC__", fmt::format("-DFOOTHILL_TILING_KEY={}UL", tilingKey), "-E", variant});
    return command;
}

/// Leaves an object in the scratch file "kernel.o".
void Compile(Job& job, CommandLine preprocess) {
    const std::string source = job.Scratch("kernel.ii");
    Append(preprocess, {"-o", source});
    job.RunCompiler(preprocess);
    job.inputs.emplace_back(fs::read_symlink("/proc/self/exe"));
    const Rewritten rewritten = AddEntryTable(ReadFile(source));
    job.log += rewritten.messages;
    if (rewritten.failed) {
        throw Job::Failed();
    }
    WriteFile(source, rewritten.text);
    CommandLine command = KernelCompiler();
    Append(command, {"-c", source, "-o", job.Scratch("kernel.o")});
    job.Run(command);
}

Step CompileStep(const fs::path& variant, uint64_t tilingKey, const fs::path& output,
                 const std::function<CommandLine(const Job& job)>& finish) {
    CommandLine command = PreprocessCommand(variant, tilingKey);
    const auto make = [command, finish](Job& job) {
        Compile(job, command);
        job.Run(finish(job));
    };
    command.push_back(CompilerVersion());
    return {Subject(variant, tilingKey), output, command, make};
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
    const CommandLine command = PreprocessCommand(variant, ANY_TILING_KEY);
    const auto make = [command](Job& job) {
        CommandLine whole = command;
        Append(whole, {"-w", "-o", job.Product()});
        job.RunCompiler(whole);
    };
    return {Subject(variant, ANY_TILING_KEY), variant.string() + ".ii", command, make};
}

std::string TableName(const fs::path& variant, uint64_t tilingKey) {
    return fmt::format("{}_{:x}", variant.stem().string(), tilingKey);
}

Step CompileVariant(const fs::path& variant, uint64_t tilingKey) {
    const std::string table = TableName(variant, tilingKey);
    return CompileStep(variant, tilingKey, variant.parent_path() / (table + ".o"), [table](const Job& job) {
        // The linker keeps one COMDAT group of each name, even if its symbols are local, so the groups must go too.
        return CommandLine{FOOTHILL_OBJCOPY,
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
