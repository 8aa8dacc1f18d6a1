#include "driver/op/tools.h"

#include "driver/cache.h"
#include "driver/precompiled.h"

namespace foothill::driver::op {

CommandLine KernelCompiler() {
    CommandLine command = {HostCompiler(), "-std=c++17", "-O2", "-fPIC", "-g1", "-fno-plt", "-fvisibility=hidden"};
    Append(command, KernelFlags());
    if (HostCompilerIsGnu()) {
        command.emplace_back("-fno-gnu-unique");  // objcopy cannot make such symbols local.
    }
    return command;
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
    for (const std::string library : {"opapi", "ge_runner"}) {
        if (fs::exists(Home() / "lib" / ("lib" + library + ".so"))) {
            Append(flags, {"-Wl,--as-needed", "-l" + library});
        }
    }
    return flags;
}

std::string CompilerVersion() { return std::to_string(ChangeTime(HostCompiler())); }

Step CompileHostCode(std::string subject, const fs::path& source, const fs::path& object, const CommandLine& flags) {
    CommandLine command = {HostCompiler()};
    Append(command, HostCodeFlags());
    // Told through the driver, clang would take g++'s precompiled header for one of its own.
    Append(command, {"-Xpreprocessor", "-include", "-Xpreprocessor", PrecompiledHeader(Precompiled::HOST_CODE)});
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
