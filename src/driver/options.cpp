#include "driver/options.h"

#include <algorithm>
#include <cctype>
#include <deque>
#include <map>
#include <optional>
#include <stdexcept>
#include <utility>

#include "device/chips.h"

namespace foothill::driver {
namespace {

using Names = std::initializer_list<std::string_view>;

constexpr int MAX_RESPONSE_FILES = 1000;

bool IsOneOf(std::string_view text, Names names) { return std::ranges::find(names, text) != names.end(); }

bool StartsWithOneOf(std::string_view text, Names names) {
    return std::ranges::any_of(names, [&](std::string_view name) { return text.starts_with(name); });
}

std::optional<Goal> GoalOf(std::string_view flag) {
    static const std::map<std::string_view, Goal> GOALS = {{"--help", Goal::HELP},
                                                           {"-h", Goal::HELP},
                                                           {"--version", Goal::VERSION},
                                                           {"-M", Goal::DEPENDENCIES},
                                                           {"-MM", Goal::DEPENDENCIES},
                                                           {"-E", Goal::PREPROCESS},
                                                           {"-fsyntax-only", Goal::SYNTAX},
                                                           {"-S", Goal::ASSEMBLY},
                                                           {"-c", Goal::OBJECT},
                                                           {"-dc", Goal::OBJECT},
                                                           {"-lib", Goal::ARCHIVE},
                                                           {"--cce-build-static-lib", Goal::ARCHIVE},
                                                           {"--list-socs", Goal::CHIPS},
                                                           {"--precompile", Goal::PRECOMPILE}};
    const auto found = GOALS.find(flag);
    return found == GOALS.end() ? std::nullopt : std::optional(found->second);
}

/// Picks the meaning of an option's value.
template <typename T>
T Choose(std::string_view option, const std::string& value,
         std::initializer_list<std::pair<std::string_view, T>> choices) {
    std::string names;
    for (const auto& [name, meaning] : choices) {
        if (value == name) {
            return meaning;
        }
        names.append(names.empty() ? "" : ", ").append(name);
    }
    throw std::runtime_error(std::string(option) + " is \"" + value + "\", but Foothill supports only " + names);
}

uint32_t ArchitectureNamed(const std::string& name) {
    return Choose<uint32_t>("--npu-arch", name, {{"dav-2201", 2201}, {"dav-3510", 3510}});
}

/// Build scripts also name a family, or a model that differs from its siblings in nothing that Foothill knows of.
const FoothillChip& ChipNamed(const std::string& name) {
    if (const FoothillChip* chip = device::FindChip(name)) {
        return *chip;
    }
    std::string lower = name;
    std::ranges::transform(lower, lower.begin(), [](unsigned char c) { return std::tolower(c); });
    for (const FoothillChip& usual : {device::DefaultChip(2201), device::DefaultChip(3510)}) {
        if (lower.starts_with(usual.family)) {
            return *device::FindChip(usual.name);
        }
    }
    for (const FoothillChip& chip : device::Chips()) {
        if (lower.starts_with(chip.family)) {
            return chip;
        }
    }
    throw std::runtime_error("Foothill does not support the chip \"" + name +
                             "\"; it stands in for the Ascend910B, Ascend910_93 and Ascend950 families");
}

class Parser {
public:
    explicit Parser(const CommandLine& arguments) : rest_(arguments.begin(), arguments.end()) {}

    Options Parse() {
        while (!rest_.empty()) {
            flag_ = Take();
            if (flag_.starts_with('@')) {
                ReadResponseFile();
            } else if (!flag_.starts_with('-') || flag_ == "-") {
                options_.inputs.push_back({.kind = language_ ? *language_ : KindOfFile(flag_), .text = flag_});
            } else if (!ReadDriverFlag() && !ReadChipFlag()) {
                ReadCompilerFlag();
            }
        }
        if (!options_.target.archChosen && !defaultArch_.empty()) {
            options_.target.arch = ArchitectureNamed(defaultArch_);
        }
        options_.target.hasWorkspace = Defines("HAVE_WORKSPACE");
        options_.target.hasTiling = Defines("HAVE_TILING");
        return options_;
    }

private:
    [[nodiscard]] bool Defines(const std::string& macro) const {
        return std::ranges::any_of(options_.preprocessorFlags, [&](std::string_view flag) {
            flag = flag.substr(0, flag.find('='));
            return flag == macro || flag == "-D" + macro;
        });
    }

    std::string Take() {
        if (rest_.empty()) {
            throw std::runtime_error(flag_ + " needs a value");
        }
        std::string next = std::move(rest_.front());
        rest_.pop_front();
        return next;
    }

    /// The value, if the current flag is `name`: as in -oFILE, --name=VALUE, or the next argument.
    std::optional<std::string> ValueOf(const std::string& name) {
        const std::string joined = name.starts_with("--") ? name + '=' : name;
        if (flag_ == name) {
            return Take();
        }
        return flag_.starts_with(joined) ? std::optional(flag_.substr(joined.size())) : std::nullopt;
    }

    void ReadResponseFile() {
        if (++responseFiles_ > MAX_RESPONSE_FILES) {
            throw std::runtime_error("the response file " + flag_.substr(1) + " includes itself");
        }
        const CommandLine words = SplitWords(ReadFile(flag_.substr(1)));
        rest_.insert(rest_.begin(), words.begin(), words.end());
    }

    void SetArchitecture(uint32_t arch) {
        Target& target = options_.target;
        if (std::exchange(target.archChosen, true) && target.arch != arch) {
            throw std::runtime_error("two architectures are given, but a program is compiled for one");
        }
        target.arch = arch;
    }

    bool ReadChipFlag() {
        if (const auto arch = ValueOf("--npu-arch")) {
            SetArchitecture(ArchitectureNamed(*arch));
        } else if (const auto soc = ValueOf("--npu-soc")) {
            const FoothillChip& chip = ChipNamed(*soc);
            SetArchitecture(chip.arch);
            options_.target.chip = chip.name;
        } else if (const auto fallback = ValueOf("--default-npu-arch")) {
            defaultArch_ = *fallback;
        } else if (const auto core = ValueOf("--cce-aicore-arch")) {
            if (core->ends_with("-cube")) {
                throw std::runtime_error("Foothill does not support Cube cores (--cce-aicore-arch=" + *core + ")");
            }
            SetArchitecture(Choose<uint32_t>(
                "--cce-aicore-arch", *core,
                {{"dav-c220", 2201}, {"dav-c220-vec", 2201}, {"dav-c310", 3510}, {"dav-c310-vec", 3510}}));
        } else if (const auto mode = ValueOf("--run-mode")) {
            options_.target.mode =
                Choose<const char*>("--run-mode", *mode, {{"npu", "run"}, {"cpu", "check"}, {"sim", "sim"}});
        } else if (flag_ == "--cce-auto-sync") {
            options_.target.autoSync = true;
        } else if (const auto sync = ValueOf("--cce-auto-sync")) {
            options_.target.autoSync = Choose<bool>("--cce-auto-sync", *sync,
                                                    {{"on", true}, {"off", false}, {"true", true}, {"false", false}});
        } else if (flag_.starts_with("--enable-simt")) {
            throw std::runtime_error("Foothill does not support SIMT (--enable-simt)");
        } else if (StartsWithOneOf(flag_, {"--sanitizer", "--cce-enable-sanitizer"})) {
            throw std::runtime_error("Foothill does not support the vendor's sanitizer (" + flag_ + ")");
        } else if (flag_.starts_with("--cce-aicpu")) {
            throw std::runtime_error("Foothill does not support AI CPU kernels (" + flag_ + ")");
        } else if (flag_ == "-mllvm") {
            Take();
        } else {
            // The rest only tune, or report on, the chip's code generator.
            return flag_.starts_with("--cce-") || flag_ == "-forward-options-to-host-compiler";
        }
        return true;
    }

    bool ReadDriverFlag() {
        if (const auto goal = GoalOf(flag_)) {
            options_.goal = std::min(options_.goal, *goal);
            if (goal == Goal::DEPENDENCIES) {
                options_.preprocessorFlags.push_back(flag_);
            }
        } else if (const auto output = ValueOf("-o")) {
            options_.output = *output;
        } else if (const auto language = ValueOf("-x")) {
            language_ = Choose<std::optional<InputKind>>("-x", *language,
                                                         {{"asc", InputKind::ASCEND_C},
                                                          {"cce", InputKind::ASCEND_C},
                                                          {"c++", InputKind::CXX},
                                                          {"c", InputKind::C},
                                                          {"none", std::nullopt}});
        } else if (const auto list = ValueOf("--launch-headers")) {
            options_.launcherList = *list;
            options_.target.hasLaunchers = true;
        } else if (flag_ == "--export-kernels") {
            options_.target.exportsKernels = true;
        } else if (const auto instance = ValueOf("--export-instance")) {
            options_.target.instance = *instance;
        } else if (flag_ == "-v") {
            options_.verbose = true;
        } else {
            return false;
        }
        return true;
    }

    void ReadCompilerFlag() {
        CommandLine words = {flag_};
        if (IsOneOf(flag_,
                    {"-I",  "-D",  "-U",      "-include",       "-imacros",  "-isystem", "-iquote",  "-idirafter",
                     "-MF", "-MT", "-MQ",     "-Xpreprocessor", "-L",        "-l",       "-Xlinker", "-z",
                     "-u",  "-T",  "-Xclang", "--param",        "--sysroot", "-target",  "-B"})) {
            words.push_back(Take());
        }
        if (StartsWithOneOf(flag_, {"-I", "-D", "-U", "-i", "-M", "-Wp,", "-Xpreprocessor"})) {
            Append(options_.preprocessorFlags, words);
        } else if (StartsWithOneOf(flag_, {"-l", "-L", "-Wl,", "-Xlinker", "-shared", "-static", "-fuse-ld="}) ||
                   IsOneOf(flag_, {"-z", "-u", "-T", "-s", "-rdynamic", "-pie", "-no-pie"})) {
            for (const std::string& word : words) {
                options_.inputs.push_back({.kind = InputKind::FOR_LINKER, .text = word});
            }
        } else {
            Append(options_.generalFlags, words);
        }
    }

    std::deque<std::string> rest_;
    std::string flag_;
    std::string defaultArch_;
    std::optional<InputKind> language_;
    int responseFiles_ = 0;
    Options options_;
};

}  // namespace

CommandLine SplitWords(std::string_view text) {
    CommandLine words;
    bool inWord = false;
    char quote = 0;
    for (size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (quote == 0 && std::isspace(static_cast<unsigned char>(c)) != 0) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) {
            words.emplace_back();
        }
        if (c == '\\' && at + 1 < text.size()) {
            words.back() += text[++at];
        } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
            quote = quote == 0 ? c : '\0';
        } else {
            words.back() += c;
        }
    }
    return words;
}

InputKind KindOfFile(const std::filesystem::path& path) {
    const std::string extension = path.extension();
    if (IsOneOf(extension, {".asc", ".ASC", ".cce"})) {
        return InputKind::ASCEND_C;
    }
    if (extension == ".aicpu") {
        throw std::runtime_error("Foothill does not support AI CPU kernels (" + path.string() + ")");
    }
    if (IsOneOf(extension, {".cpp", ".cc", ".cxx", ".c++", ".C"})) {
        return InputKind::CXX;
    }
    return extension == ".c" ? InputKind::C : InputKind::FOR_LINKER;
}

Options ParseOptions(const CommandLine& arguments) { return Parser(arguments).Parse(); }

}  // namespace foothill::driver
