#include "driver/op/absent_calls.h"

#include <fmt/core.h>

#include "driver/op/text.h"
#include "driver/op/tools.h"

namespace foothill::driver::op {
namespace {

/// A name and its length follow.
constexpr std::string_view MANGLED_SCOPE = "_ZN4l0op";

Words UndefinedCalls(const std::string& linkerMessages) {
    Words symbols;
    for (const std::string& line : Split(linkerMessages, '\n')) {
        const size_t start = line.find(MANGLED_SCOPE, line.find("undefined"));
        if (start != std::string::npos) {
            symbols.insert(line.substr(start, line.find_first_of("' ", start) - start));
        }
    }
    return symbols;
}

std::string NameOf(const std::string& symbol) {
    const std::string rest = symbol.substr(MANGLED_SCOPE.size());
    size_t digits = 0;
    const size_t length = std::stoul(rest, &digits);
    return "l0op::" + rest.substr(digits, length);
}

}  // namespace

Step LinkWithAbsentCalls(std::string subject, const CommandLine& objects, const fs::path& output,
                         const CommandLine& flags) {
    Step step = Link(std::move(subject), objects, output, flags);
    step.make = [objects, flags](Job& job) {
        job.inputs = objects;
        CommandLine inputs = objects;
        Append(inputs, flags);
        CommandLine mangled = LinkCommand(inputs, job.Product());
        mangled.emplace_back("-Wl,--no-demangle");
        const CompilerRun run = job.Try(mangled);
        if (run.status == 0) {
            job.log += run.messages;
            return;
        }
        // A symbol does not tell its function's return type, so the body cannot return null.
        std::string code = "#include <stdexcept>\n";
        for (const std::string& symbol : UndefinedCalls(run.messages)) {
            const std::string text = fmt::format("{} is neither in the project nor in Foothill", NameOf(symbol));
            job.log += fmt::format("foothill: warning: {}; a call that reaches it throws\n", text);
            code += fmt::format("extern \"C\" void {}() {{ throw std::runtime_error({}); }}\n", symbol, Quoted(text));
        }
        WriteFile(job.Scratch("absent.cpp"), code);
        inputs.insert(inputs.begin(), {"-fPIC", job.Scratch("absent.cpp")});
        job.Run(LinkCommand(inputs, job.Product()));
    };
    return step;
}

}  // namespace foothill::driver::op
