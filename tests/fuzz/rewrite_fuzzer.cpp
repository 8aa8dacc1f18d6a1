// The rewriter takes any text, and moves none of it to another line.
#include <algorithm>
#include <cstdlib>

#include "driver/rewrite.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace foothill::driver;
    const std::string_view source(reinterpret_cast<const char*>(data), size);
    Target target;
    target.hasLaunchers = (size & 1) != 0;
    target.hasWorkspace = (size & 2) != 0;
    target.exportsKernels = (size & 4) != 0;
    const Rewritten result =
        Rewrite(source, target, (size & 8) != 0 ? Evidence::KEYWORDS : Evidence::KEYWORDS_AND_NAMES);

    // What foothill-cc adds at the end has line markers of its own.
    constexpr std::string_view ADDITION = "\n# 1 \"<foothill-cc>\" 3\n";
    const auto lines = [&](std::string_view text) {
        return std::ranges::count(text.substr(0, text.find(ADDITION)), '\n');
    };
    if (!result.failed && source.find("<foothill-cc>") == std::string_view::npos &&
        lines(result.text) != lines(source)) {
        std::abort();
    }
    return 0;
}
