#include "driver/op/builder.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "driver/cache.h"
#include "driver/op/absent_calls.h"
#include "driver/op/aclnn.h"
#include "driver/op/exports.h"
#include "driver/op/kernel_steps.h"
#include "driver/op/selection.h"
#include "driver/op/tools.h"
#include "driver/op/variants.h"

namespace foothill::driver::op {
namespace {

fs::path WorkFolder(const Selection& selection, const Request& request) {
    CommandLine key = {ProgramFolder(), std::string(selection.families[0]->archFolder)};
    for (const fs::path& folder : request.folders) {
        key.push_back(fs::canonical(folder));
    }
    Append(key, request.flags);
    return fs::absolute(CacheFolder()) / "operators" /
           (selection.folders[0].path.filename().string() + '-' + HashOf(key));
}

/// aclnn, aclnnInner, or nothing if the folder's own functions do it all.
std::string PrefixToGenerate(const OperatorFolder& folder, const std::string& type) {
    const std::string& declared = folder.hints.aclnnType;
    if (declared == "aclnn_inner" || folder.Says(Role::API, "aclnnInner" + type + "GetWorkspaceSize")) {
        return "aclnnInner";
    }
    const std::string header = "aclnn_" + SnakeCase(type) + ".h";
    const bool excluded = declared == "aclnn_exclude" && !folder.Says(Role::EXAMPLE, Quoted(header));
    // An op_api may hold only the l0op function, or functions with other names than the operator's.
    const auto isWritten = [&](const Source& source) {
        return source.role == Role::API &&
               (source.path.filename() == header || source.words.contains("aclnn" + type + "GetWorkspaceSize") ||
                (excluded && source.path.filename().string().starts_with("aclnn")));
    };
    return std::ranges::any_of(folder.sources, isWritten) ? "" : "aclnn";
}

class Builder {
public:
    explicit Builder(const Request& request)
        : request_(request),
          selection_(Select(request.folders, request.operators, request.socs)),
          family_(*selection_.families[0]),
          work_(WorkFolder(selection_, request)),
          products_(work_ / ((request.exports ? "exports-"
                              : request.lazy  ? "lazy-"
                                              : "whole-") +
                             HashOf(request.operators))) {}

    Built Build() {
        ReadOperators();
        for (const OperatorFolder& folder : selection_.folders) {
            AddHeaders(folder);
        }
        Publish(products_ / "include");
        Append(objects_, hostObjects_);
        AddSources(Role::API);
        if (request_.graph) {
            AddSources(Role::GRAPH);
        }
        AddGeneratedCode();
        if (request_.exports) {
            AddExports();
        }
        Flush();
        return Finish();
    }

private:
    /// Compiles the host code and runs its OpDefs, which give the steps for the kernels and the code to generate.
    void ReadOperators() {
        AddSources(Role::HOST);
        Flush();
        hostObjects_ = std::exchange(objects_, {});
        const Step definitions = Link("the definitions", hostObjects_, products_ / "definitions.so", LibraryFlags({}));
        request_.runner.Run({definitions});
        tilingStructs_ = LoadDefinitions(definitions.output);

        for (const OperatorFolder& folder : selection_.folders) {
            for (const Source* source : folder.Units(Role::HOST, family_)) {
                for (const std::string& type : source->operators) {
                    AddOperator(folder, type);
                }
            }
        }
        if (built_.operators.empty()) {
            throw std::runtime_error(unfit_.empty() ? "the compiled code adds no operator" : Join(unfit_, "\n"));
        }
        for (const std::string& note : unfit_) {
            fmt::print(stderr, "Left out: {}\n", note);
        }
    }

    /// A project that lists its files by target links them into several libraries, so each may define what is in a
    /// header. Between operators, one name could mean different code.
    [[nodiscard]] CommandLine LibraryFlags(CommandLine flags) const {
        if (selection_.folders.size() == 1 && selection_.folders[0].hints.ListsEverySource()) {
            flags.emplace_back("-Wl,-z,muldefs");
        }
        flags.emplace_back("-shared");
        return flags;
    }

    void Flush() { request_.runner.Run(std::exchange(steps_, {})); }

    void AddObject(Step step) {
        if (std::ranges::find(objects_, step.output.string()) == objects_.end()) {
            objects_.push_back(step.output);
            steps_.push_back(std::move(step));
        }
    }

    void AddSources(Role role) {
        for (const OperatorFolder& folder : selection_.folders) {
            CommandLine flags = request_.flags;
            flags.push_back(role == Role::API ? "-I" + (products_ / "include").string() : "-DFOOTHILL_DESCRIBE_TILING");
            for (const fs::path& include : folder.IncludeFolders(role, family_)) {
                flags.insert(flags.end() - 1, "-I" + include.string());
            }
            const std::vector<const Source*> units = folder.Units(role, family_);
            for (const Family* other : selection_.families) {
                if (folder.Units(role, *other) != units) {
                    throw std::runtime_error(
                        fmt::format("{} has different host code for {} and {}; build one at a time",
                                    folder.path.string(), family_.name, other->name));
                }
            }
            for (const Source* source : units) {
                if (selection_.Wants(*source)) {
                    const std::string name = source->path.stem().string() + '-' + HashOf(source->path.native()) + ".o";
                    AddObject(CompileHostCode(source->path.lexically_relative(folder.path.parent_path()), source->path,
                                              work_ / "host" / name, flags));
                }
            }
        }
    }

    void AddOperator(const OperatorFolder& folder, const std::string& type) {
        if (!selection_.Wants(type)) {
            return;
        }
        const auto [other, isNew] = folderOf_.emplace(type, folder.path);
        if (!isNew) {
            if (other->second != folder.path) {
                throw std::runtime_error(
                    fmt::format("both {} and {} define {}", other->second.string(), folder.path.string(), type));
            }
            return;
        }
        std::vector<std::string> families;
        std::string variants;
        const host::Definition* fitting = nullptr;
        for (const host::Definition& definition : DefinitionsOf(type)) {
            families.emplace_back(definition.family);
            if (selection_.WantsFamily(definition.family)) {
                variants += AddKernels(folder, definition);
                fitting = fitting == nullptr ? &definition : fitting;
            }
        }
        if (fitting == nullptr) {
            const bool isForeign = !families.empty() && std::ranges::none_of(families, FindFamily);
            unfit_.push_back(fmt::format("{0} has no AddConfig(\"{1}\"); its OpDef names [{2}]{3}", type, family_.name,
                                         Join(families),
                                         isForeign ? ". To try it all the same: --borrow-config " + families[0] : ""));
            return;
        }
        code_ += fmt::format(
            "static const foothill::host::KernelVariant VARIANTS_OF_{0}[] = {{\n{1}}};\n"
            "static const bool REGISTERED_{0} = (foothill::host::RegisterKernelVariants(&foothill::host::thisLibrary,\n"
            "    \"{0}\", {{VARIANTS_OF_{0}, std::size(VARIANTS_OF_{0})}}), true);\n\n",
            type, variants);
        if (const std::string prefix = PrefixToGenerate(folder, type); !prefix.empty()) {
            const GeneratedApi api = GenerateApi(*fitting, prefix);
            headers_[api.headerName] = api.header;
            code_ += api.header + api.functions + (request_.exports ? api.inference : "");
            details_.insert(api.details.begin(), api.details.end());
        }
    }

    /// Returns the initialisers of its KernelVariants.
    std::string AddKernels(const OperatorFolder& folder, const host::Definition& definition) {
        KernelFile kernel = FindKernelFile(folder, definition);
        kernel.autoSync = kernel.autoSync && request_.autoSync;
        Append(kernel.flags, request_.flags);
        Append(kernel.flags, request_.kernelFlags);
        built_.operators.push_back({&definition, folder.path, kernel.path});

        const VariantPlanner planner = {request_.runner, work_ / "kernels", tilingStructs_};
        std::string rows;
        for (const Variant& variant : planner.Plan(definition, kernel)) {
            const std::string start = fmt::format("    {{\"{}\", {}, ", variant.family, variant.combination);
            if (request_.lazy) {
                rows += fmt::format("{}foothill::ANY_TILING_KEY, nullptr, {}, {}, {}}},\n", start,
                                    Quoted((ProgramFolder() / "foothill-op").native()), Quoted(variant.source.native()),
                                    variant.needsKey || variant.isTemplate);
                continue;
            }
            for (const uint64_t key : planner.KeysOf(variant)) {
                const std::string table = TableName(variant.source, key);
                AddObject(CompileVariant(variant.source, key));
                code_ += fmt::format("extern \"C\" const foothill::KernelTable {};\n", table);
                rows += fmt::format("{}{}U, &{}}},\n", start, key, table);
            }
        }
        return rows;
    }

    void AddHeaders(const OperatorFolder& folder) {
        for (const Source& source : folder.sources) {
            const std::string name = source.path.filename();
            const bool isPublic =
                source.role == Role::GRAPH ? request_.graph : source.role == Role::API && name.starts_with("aclnn");
            if (source.IsHeader() && isPublic) {
                headers_[name] = ReadFile(source.path);
            }
        }
    }

    void AddGeneratedCode() {
        const fs::path source = products_ / "generated.cpp";
        UpdateFile(source,
                   "#include <iterator>\n\n#include \"foothill/host/kernel_variants.h\"\n"
                   "#include \"foothill/host/operator_call.h\"\n\n" +
                       code_);
        AddObject(CompileHostCode("the generated code", source, products_ / "generated.o", {}));
    }

    void AddExports() {
        const fs::path source = products_ / "exports.cpp";
        UpdateFile(source, ExportsSource(headers_, details_));
        CommandLine flags = request_.flags;
        flags.push_back("-I" + (products_ / "include").string());
        for (const OperatorFolder& folder : selection_.folders) {
            for (const fs::path& include : folder.IncludeFolders(Role::API, family_)) {
                flags.push_back("-I" + include.string());
            }
        }
        AddObject(CompileHostCode("the description for Python", source, products_ / "exports.o", flags));
    }

    void Publish(const fs::path& folder) const {
        for (const auto& [name, text] : headers_) {
            UpdateFile(folder / name, text);
            if (name.starts_with("aclnn_")) {
                UpdateFile(folder / "aclnnop" / name, "#include \"../" + name + "\"\n");
                UpdateFile(folder / "aclnnop/level2" / name, "#include \"../../" + name + "\"\n");
            }
        }
    }

    Built Finish() {
        // Only the aclnn functions are exported, so the library's own l0op::Cast, say, serves nobody else.
        const fs::path exports = work_ / "exports.map";
        UpdateFile(exports, "{ global: aclnn*; foothillExports; extern \"C++\" { aclnn*; }; local: *; };\n");
        const Step link = LinkWithAbsentCalls(
            "libcust_opapi.so", objects_, products_ / "lib/libcust_opapi.so",
            WithBuiltInOperators(LibraryFlags({"-Wl,-soname,libcust_opapi.so,-z,defs,-z,nodelete,-Bsymbolic",
                                               "-Xlinker", "--version-script=" + exports.string()})));
        request_.runner.Run({link});

        const fs::path output = request_.output.empty() ? products_ : fs::absolute(request_.output);
        built_.library = output / "lib/libcust_opapi.so";
        built_.includeFolder = output / "include";
        UpdateFile(built_.library, ReadFile(link.output));
        Publish(built_.includeFolder);
        built_.workFolder = products_;
        built_.chip = selection_.chip;
        built_.folders = std::move(selection_.folders);
        return std::move(built_);
    }

    const Request& request_;
    Selection selection_;
    const Family& family_;
    fs::path work_;
    fs::path products_;
    std::vector<TilingStruct> tilingStructs_;
    std::map<std::string, fs::path> folderOf_;
    std::vector<std::string> unfit_;
    std::map<std::string, std::string> headers_;
    Details details_;
    std::string code_;
    std::vector<Step> steps_;
    CommandLine hostObjects_;
    CommandLine objects_;
    Built built_;
};

}  // namespace

Built Build(const Request& request) { return Builder(request).Build(); }

}  // namespace foothill::driver::op
