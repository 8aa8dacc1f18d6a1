#include "driver/op/tools.h"

#include "driver/build.h"
#include "driver/cache.h"

namespace foothill::driver::op {
namespace {

fs::path Home() { return ProgramFolder().parent_path(); }

}  // namespace

CommandLine KernelCompiler() {
    CommandLine command = {HostCompiler(), "-std=c++17", "-O2", "-fPIC", "-g1", "-fno-plt", "-fvisibility=hidden"};
    Append(command, SplitWords(FOOTHILL_KERNEL_FLAGS));
    const bool isDefault = HostCompiler() == FOOTHILL_DEFAULT_COMPILER;
    if (isDefault ? FOOTHILL_DEFAULT_IS_GNU : HostCompiler().find("clang") == std::string::npos) {
        command.emplace_back("-fno-gnu-unique");  // objcopy cannot make such symbols local.
    }
    return command;
}

CommandLine HeaderFlags() {
    const fs::path headers = FOOTHILL_INCLUDE_FOLDER;
    return {"-isystem", headers, "-isystem", headers / "foothill/system", "-isystem", Home() / "include"};
}

CommandLine LinkCommand(const CommandLine& inputs, const std::string& output) {
    const std::string libraries = Home() / "lib";
    CommandLine command = {HostCompiler(), "-o", output};
    Append(command, inputs);
    Append(command, {"-L" + libraries, "-Xlinker", "-rpath", "-Xlinker", libraries, "-Wl,--as-needed"});
    Append(command, {"-lnnopbase", "-lascendcl", "-pthread"});
    if (FOOTHILL_SANITIZED) {
        command.emplace_back("-fsanitize=address,undefined");
    }
    return command;
}

CommandLine WithBuiltInOperators(CommandLine flags) {
    if (fs::exists(Home() / "lib/libopapi.so")) {
        Append(flags, {"-Wl,--as-needed", "-lopapi"});
    }
    return flags;
}

std::string CompilerVersion() { return std::to_string(ChangeTime(HostCompiler())); }

Step CompileHostCode(std::string subject, const fs::path& source, const fs::path& object, const CommandLine& flags) {
    CommandLine command = {HostCompiler()};
    Append(command, SplitWords(FOOTHILL_HOST_FLAGS));
    // Told through the driver, clang would take g++'s precompiled header for one of its own.
    Append(command, {"-Xpreprocessor", "-include", "-Xpreprocessor", Home() / "lib/precompiled/host.h"});
    Append(command, flags);
    Append(command, HeaderFlags());
    Append(command, {"-c", "-x", "c++", source});
    const auto make = [command](Job& job) {
        CommandLine whole = command;
        Append(whole, {"-o", job.Product()});
        job.RunCompiler(whole);
    };
    command.push_back(CompilerVersion());
    return {std::move(subject), object, command, make};
}

Step Link(std::string subject, const CommandLine& objects, const fs::path& output, const CommandLine& flags) {
    CommandLine inputs = objects;
    Append(inputs, flags);
    const auto make = [objects, inputs](Job& job) {
        job.inputs = objects;
        job.Run(LinkCommand(inputs, job.Product()));
    };
    return {std::move(subject), output, LinkCommand(inputs, ""), make};
}

}  // namespace foothill::driver::op
