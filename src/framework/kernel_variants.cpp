#include "framework/kernel_variants.h"

#include <dlfcn.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <map>
#include <mutex>
#include <string>

#include "framework/errors.h"

namespace foothill::framework {
namespace {

void Compile(const host::KernelVariant& variant, const std::string& key, const std::string& output) {
    const char* command[] = {variant.compiler, "kernel", variant.source, key.c_str(), output.c_str(), nullptr};
    pid_t child = 0;
    if (const int error = posix_spawn(&child, command[0], nullptr, nullptr, const_cast<char**>(command), environ)) {
        throw Refusal(ACLNN_ERR_INNER_FIND_KERNEL_ERROR, "cannot run {}: {}", command[0], std::strerror(error));
    }
    int status = -1;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    if (status != 0) {
        throw Refusal(ACLNN_ERR_INNER_FIND_KERNEL_ERROR, "its kernel did not compile");
    }
}

/// The loader knows a library by its name, and would overlook that a process has since rebuilt the file.
std::string FreshSpelling(const std::string& path) {
    static auto& uses = *new std::map<std::string, size_t>;
    return std::string(uses[path]++, '/') + path;
}

const KernelTable* Load(const host::Operator& op, const host::KernelVariant& variant, uint64_t tilingKey) {
    static std::mutex mutex;
    static auto& loaded = *new std::map<std::pair<const host::Operator*, std::string>, const KernelTable*>;
    const std::string key = std::to_string(variant.compiledForEachKey ? tilingKey : ANY_TILING_KEY);
    const std::string path = fmt::format("{}.{}.so", variant.source, key);
    const std::lock_guard lock(mutex);
    const KernelTable*& table = loaded[{&op, path}];
    if (table == nullptr) {
        Compile(variant, key, path);
        void* library = dlopen(FreshSpelling(path).c_str(), RTLD_NOW | RTLD_LOCAL);
        if (library == nullptr) {
            throw Refusal(ACLNN_ERR_INNER_FIND_KERNEL_ERROR, "cannot load its kernel: {}", dlerror());
        }
        table = static_cast<const KernelTable*>(dlsym(library, "foothillKernelTable"));
    }
    return table;
}

}  // namespace

const KernelTable* FindVariant(const BoundCall& call, uint64_t tilingKey) {
    const host::Definition& definition = call.Definition();
    const size_t combination = (call.Combination().data() - definition.combinations.data) / definition.parameters.size;
    for (const host::KernelVariant& variant : call.Operator().variants) {
        if (variant.combination == combination && std::strcmp(variant.family, definition.family) == 0) {
            if (variant.tilingKey == tilingKey || variant.tilingKey == ANY_TILING_KEY) {
                return variant.table != nullptr ? variant.table : Load(call.Operator(), variant, tilingKey);
            }
        }
    }
    return nullptr;
}

}  // namespace foothill::framework
