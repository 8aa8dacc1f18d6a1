#include "package/package.h"

#include <fmt/core.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <map>
#include <set>

#include "driver/home.h"
#include "driver/op/process.h"
#include "driver/op/selection.h"
#include "package/descriptions.h"

namespace foothill::package {
namespace {

namespace fs = std::filesystem;
using namespace driver;
using namespace driver::op;

constexpr const char* LIBRARY = "op_api/lib/libcust_opapi.so";

constexpr const char* NOTICE = R"(Operators: {}
For: {}

The binaries in this package are for Foothill {}, a software Ascend device. They hold code for a CPU
({}), and do not run on a chip or with CANN. The kernels' sources are in op_impl/ai_core/tbe/{}_impl.

A program gets the chip that FOOTHILL_SOC names, such as {}.
)";

std::string Machine() {
    utsname host{};
    uname(&host);
    return host.machine;
}

void CheckVendor(const std::string& vendor) {
    const auto isPlain = [](unsigned char letter) { return std::isalnum(letter) || letter == '_' || letter == '-'; };
    if (vendor.empty() || vendor[0] == '-' || !std::ranges::all_of(vendor, isPlain)) {
        throw std::runtime_error(
            fmt::format("a vendor's name is letters, digits, _ and -, and does not start with -; '{}' is not", vendor));
    }
}

std::string FindMakeself() {
    const char* path = std::getenv("PATH");
    for (const std::string& folder : Split(path == nullptr ? "" : path, ':')) {
        for (const char* name : {"makeself", "makeself.sh"}) {
            if (const fs::path program = fs::path(folder) / name; access(program.c_str(), X_OK) == 0) {
                return program;
            }
        }
    }
    throw std::runtime_error("a package needs the program makeself, which is not installed");
}

/// The builder brings along every family of an architecture, and a package has only those that were asked for.
Operators ChooseOperators(const Built& built, const Selection& selection) {
    Operators chosen;
    for (const Family* family : std::set(selection.families.begin(), selection.families.end())) {
        const size_t before = chosen.size();
        std::ranges::copy_if(built.operators, std::back_inserter(chosen),
                             [&](const BuiltOperator& op) { return op.definition->family == family->name; });
        for (const std::string& name : selection.operators) {
            if (std::none_of(chosen.begin() + before, chosen.end(),
                             [&](const BuiltOperator& op) { return SameName(op.definition->name, name); })) {
                throw std::runtime_error(fmt::format("the OpDef of {} has no AddConfig(\"{}\")", name, family->name));
            }
        }
        if (chosen.size() == before) {
            throw std::runtime_error(fmt::format("no OpDef has AddConfig(\"{}\")", family->name));
        }
    }
    return chosen;
}

/// The folder that is installed as vendors/NAME.
class VendorFolder {
public:
    VendorFolder(fs::path path, const Built& built, Operators operators)
        : path_(std::move(path)), built_(built), operators_(std::move(operators)) {}

    void Write() const {
        Copy(built_.library, LIBRARY);
        // Inference and tiling are in that one library too.
        const fs::path platform = fs::path("lib/linux") / Machine();
        LinkTo(LIBRARY, "op_proto" / platform / "libcust_opsproto_rt2.0.so");
        LinkTo(LIBRARY, tbe_ / "op_tiling" / platform / "libcust_opmaster_rt2.0.so");
        LinkTo(LIBRARY, tbe_ / "op_tiling/liboptiling.so");
        WriteHeaders();
        WriteDescriptions();
        for (const BuiltOperator& op : operators_) {
            WriteKernel(op);
        }
        const fs::path scripts = driver::SharedFolder() / "package";
        Copy(scripts / "set_env.bash", "bin/set_env.bash");
        for (const char* script : {"common.sh", "install.sh", "uninstall.sh"}) {
            Copy(scripts / script, fs::path("scripts") / script);
        }
    }

private:
    fs::path Place(const fs::path& file) const {
        fs::create_directories((path_ / file).parent_path());
        return path_ / file;
    }
    void Copy(const fs::path& from, const fs::path& file) const {
        fs::copy_file(from, Place(file), fs::copy_options::skip_existing);
    }
    void LinkTo(const fs::path& target, const fs::path& file) const {
        if (!fs::is_symlink(Place(file))) {
            fs::create_symlink(target.lexically_relative(file.parent_path()), path_ / file);
        }
    }

    void WriteHeaders() const {
        Words leftOut;
        for (const OperatorFolder& folder : built_.folders) {
            if (std::ranges::find(operators_, folder.path, &BuiltOperator::folder) == operators_.end()) {
                for (const Source& source : folder.sources) {
                    leftOut.insert(source.path.filename());
                }
            }
        }
        Words declared;
        for (const fs::path& header : fs::recursive_directory_iterator(built_.includeFolder)) {
            const std::string name = header.filename();
            if (fs::is_directory(header) || leftOut.contains(name)) {
                continue;
            }
            Copy(header, (name.starts_with("aclnn") ? "op_api/include" : "op_proto/inc") /
                             header.lexically_relative(built_.includeFolder));
            for (const std::string& type : FirstArguments(ReadFile(header), "REG_OP")) {
                declared.insert(type);
            }
        }
        for (const BuiltOperator& op : operators_) {
            if (declared.insert(op.definition->name).second) {
                WriteFile(Place("op_proto/inc/" + SnakeCase(op.definition->name) + "_proto.h"),
                          Prototype(*op.definition));
            }
        }
    }

    void WriteDescriptions() const {
        std::map<std::string, Operators> byFamily;
        std::set<std::string> names;
        for (const BuiltOperator& op : operators_) {
            byFamily[op.definition->family].push_back(op);
            names.insert(op.definition->name);
        }
        std::vector<std::string> families;
        for (const auto& [family, operators] : byFamily) {
            WriteFile(Place(tbe_ / "config" / family / ("aic-" + family + "-ops-info.json")), OpsInfo(operators));
            WriteFile(Place(tbe_ / "kernel/config" / family / "binary_info_config.json"), BinaryInfo(operators));
            families.push_back(family);
        }
        const std::vector<std::string> list(names.begin(), names.end());
        WriteFile(Place("version.info"), fmt::format("device=foothill\nfoothill_version={}\nsocs={}\noperators={}\n",
                                                     FOOTHILL_VERSION, Join(families, ","), Join(list, ",")));
        WriteFile(Place("README.txt"), fmt::format(NOTICE, Join(list), Join(families), FOOTHILL_VERSION, Machine(),
                                                   path_.filename().string(), built_.chip));
    }

    void WriteKernel(const BuiltOperator& op) const {
        LinkTo(LIBRARY, tbe_ / "kernel" / BinaryPath(*op.definition));
        const fs::path implementations = tbe_ / (path_.filename().string() + "_impl");
        const std::string name = SnakeCase(op.definition->name);
        const fs::path inFolder = op.kernel.lexically_relative(op.folder);
        const fs::path base = *inFolder.begin() == "op_kernel" ? op.folder / "op_kernel" : op.kernel.parent_path();
        for (const Source& source : std::ranges::find(built_.folders, op.folder, &OperatorFolder::path)->sources) {
            const fs::path file = source.path.lexically_relative(base);
            if (source.role == Role::KERNEL && *file.begin() != "..") {
                Copy(source.path, implementations / "ascendc" / name / file);
            }
        }
        LinkTo(implementations / "ascendc" / name, implementations / "dynamic" / name);
    }

    const fs::path tbe_ = "op_impl/ai_core/tbe";
    fs::path path_;
    const Built& built_;
    Operators operators_;
};

}  // namespace

fs::path MakePackage(Request request, const std::string& vendor) {
    CheckVendor(vendor);
    const std::string makeself = FindMakeself();
    const Selection selection = Select(request.folders, request.operators, request.socs);
    const fs::path output = fs::absolute(request.output).lexically_normal();
    if (std::error_code error; fs::create_directories(output, error), error || access(output.c_str(), W_OK) != 0) {
        throw std::runtime_error(
            fmt::format("cannot write into {}: {}", output.string(), error ? error.message() : "it is not writable"));
    }

    // Beside the result, which then replaces an earlier one in a single move.
    const ScratchFolder scratch(output);
    request.output = scratch / "built";
    request.graph = true;
    const Built built = Build(request);
    const std::string folder = "vendors/" + vendor + "_math";
    VendorFolder(scratch / "contents" / folder, built, ChooseOperators(built, selection)).Write();

    const std::string name = fmt::format("cann-ops-math-{}_linux-{}.run", vendor, Machine());
    WriteFile(scratch / "help",
              "Installs operators for Foothill, a software Ascend device. Its binaries do not run on a chip.\n"
              "  --install-path=DIR  Install as DIR/" +
                  folder +
                  " (default: ASCEND_CUSTOM_OPP_PATH, or ASCEND_OPP_PATH)\n"
                  "  --quiet             Print only warnings, errors and SUCCESS\n");
    const std::string header = driver::SharedFolder() / "package/makeself_header.sh";
    if (RunInto({makeself, "--header", header, "--help-header", scratch / "help", "--gzip", "--sha256", "--nomd5",
                 "--nocrc", "--nox11", "--keep-umask", "--tar-quietly", scratch / "contents", scratch / name,
                 vendor + " operators for the Foothill software device", "bash", folder + "/scripts/install.sh"},
                scratch / "log") != 0) {
        throw std::runtime_error("makeself failed:\n" + ReadFile(scratch / "log"));
    }
    fs::rename(scratch / name, output / name);
    return output / name;
}

}  // namespace foothill::package
