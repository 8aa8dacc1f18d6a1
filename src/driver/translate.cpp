#include "driver/translate.h"

#include <algorithm>
#include <cstdlib>

#include "driver/absent_features.h"

namespace foothill::driver {
namespace {

std::string WithoutColours(std::string text) {
    for (size_t at = 0; (at = text.find("\x1B[", at)) != std::string::npos;) {
        text.erase(at, text.find_first_of("mK", at) - at + 1);
    }
    return text;
}

bool QuotesOneOf(const std::string& messages, const std::set<std::string>& names) {
    const std::string plain = WithoutColours(messages);
    return std::ranges::any_of(names, [&](const std::string& name) {
        return plain.find(name + '\'') != std::string::npos || plain.find(name + "’") != std::string::npos;
    });
}

}  // namespace

CompilerRun RewriteAndCompile(std::string_view preprocessed, const Target& target, bool verbose,
                              const std::function<CompilerRun(const Rewritten&)>& compile) {
    const auto attempt = [&](const Rewritten& source) {
        CompilerRun run = source.failed ? CompilerRun{.status = EXIT_FAILURE, .messages = ""} : compile(source);
        run.messages.insert(0, source.messages);
        return run;
    };
    // Where it is installed, it compiles, and would then load the vendor's runtime.
    if (const size_t at = preprocessed.find("/torch_npu/csrc/"); at != std::string_view::npos) {
        if (const size_t line = preprocessed.rfind('\n', at) + 1; preprocessed[line] == '#') {
            return {.status = EXIT_FAILURE, .messages = *ExplainMissingHeaders("foothill-cc", {"torch_npu/"})};
        }
    }
    const Rewritten whole = Rewrite(preprocessed, target);
    CompilerRun run = attempt(whole);
    const bool evident = whole.absent ? !whole.suspects.empty() : QuotesOneOf(run.messages, whole.suspects);
    if (run.status == 0 || !evident) {
        return run;
    }
    const Rewritten rest = Rewrite(preprocessed, target, Evidence::KEYWORDS_AND_NAMES);
    run = attempt(rest);
    if (run.status != 0 && rest.absent && !rest.failed && !verbose) {
        run.messages = rest.absent->Error(", and the file does not build without that code (-v shows why)");
    }
    return run;
}

std::optional<std::string> ExplainMissingHeaders(const std::string& source, const CommandLine& headers) {
    for (const std::string& header : headers) {
        if (const char* feature = FeatureOfHeader(header)) {
            return AbsentUse{source, feature}.Error(", whose headers this file includes");
        }
    }
    return std::nullopt;
}

}  // namespace foothill::driver
