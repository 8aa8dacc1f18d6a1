#include "framework/registry.h"

#include <dlfcn.h>

#include <atomic>
#include <cctype>
#include <memory>
#include <string_view>

namespace foothill::host {
namespace {

// The list only grows, and the dynamic loader runs one library's initialisers at a time, so readers need no lock.
constinit std::atomic<Operator*> newest = nullptr;

std::string KeyOf(std::string_view name) {
    std::string key;
    for (const unsigned char letter : name) {
        if (letter != '_') {
            key += static_cast<char>(std::tolower(letter));
        }
    }
    return key;
}

Operator& FindOrAdd(const void* library, const char* name) {
    const std::string key = KeyOf(name);
    Operator* const head = newest.load(std::memory_order_acquire);
    for (Operator* op = head; op != nullptr; op = op->older) {
        if (op->library == library && op->key == key) {
            return *op;
        }
    }
    auto* op = new Operator;
    op->library = library;
    op->key = key;
    op->older = head;
    newest.store(op, std::memory_order_release);
    return *op;
}

struct NumberedName {
    const void* library;
    std::string text;
    OperatorName name{library, text.c_str()};
    uint32_t number = 0;
    NumberedName* older = nullptr;
};

constinit std::atomic<NumberedName*> newestName = nullptr;

bool IsBuiltIn(const Operator& op) {
    Dl_info library{};
    return dladdr(op.library, &library) != 0 && library.dli_fname != nullptr &&
           std::string_view(library.dli_fname).find("/libopapi.so") != std::string_view::npos;
}

}  // namespace

void RegisterDefinition(const void* library, const char* name, const Definition& definition) {
    FindOrAdd(library, name).definitions.push_back(definition);
}

void RegisterKernels(const void* library, const char* name, const KernelTable& table) {
    FindOrAdd(library, name).kernels.push_back(&table);
}

void RegisterKernelVariants(const void* library, const char* name, Span<const KernelVariant> variants) {
    FindOrAdd(library, name).variants = variants;
}

Span<const Definition> DefinitionsOf(const Operator& op) { return {op.definitions.data(), op.definitions.size()}; }

OperatorFunctions& FunctionsToRegister(const void* library, const char* name) {
    return FindOrAdd(library, name).functions;
}

const Operator* FindOperator(const void* library, const char* name) {
    const std::string key = KeyOf(name);
    const Operator* oldest = nullptr;
    for (const Operator* op = newest.load(std::memory_order_acquire); op != nullptr; op = op->older) {
        if (op->key == key) {
            if (op->library == library) {
                return op;
            }
            if (oldest == nullptr || (!op->definitions.empty() && (library != nullptr || !IsBuiltIn(*op)))) {
                oldest = op;
            }
        }
    }
    return oldest;
}

void ForEachDefinition(void (*visit)(const void* library, const Definition& definition, void* data), void* data) {
    std::vector<const Operator*> operators;
    for (const Operator* op = newest.load(std::memory_order_acquire); op != nullptr; op = op->older) {
        operators.insert(operators.begin(), op);
    }
    for (const Operator* op : operators) {
        for (const Definition& definition : op->definitions) {
            visit(op->library, definition, data);
        }
    }
}

uint32_t NumberOf(const void* library, const char* name) {
    NumberedName* head = newestName.load(std::memory_order_acquire);
    while (true) {
        for (const NumberedName* known = head; known != nullptr; known = known->older) {
            if (known->library == library && known->text == name) {
                return known->number;
            }
        }
        auto* added = new NumberedName{
            .library = library, .text = name, .number = head == nullptr ? 1 : head->number + 1, .older = head};
        if (newestName.compare_exchange_strong(head, added, std::memory_order_acq_rel)) {
            return added->number;
        }
        delete added;
    }
}

const OperatorName& NameOfNumber(uint32_t number) {
    for (const NumberedName* known = newestName.load(std::memory_order_acquire); known != nullptr;
         known = known->older) {
        if (known->number == number) {
            return known->name;
        }
    }
    static constinit const OperatorName UNKNOWN(nullptr, "an unknown operator type");
    return UNKNOWN;
}

const OperatorFunctions& FunctionsOf(const Operator& op) { return op.functions; }

ge::graphStatus RunTiling(const Operator& op, gert::TilingContext& context) {
    const OperatorFunctions& functions = op.functions;
    if (functions.tilingParse == nullptr || functions.createCompileInfo == nullptr) {
        return functions.tiling(&context);
    }
    // Parsing reads a few figures of the chip, which costs less than a cache would.
    const std::unique_ptr<void, void (*)(void*)> info(functions.createCompileInfo(), functions.destroyCompileInfo);
    gert::TilingParseContext parseContext(context, context.GetPlatformInfo(), info.get());
    ge::graphStatus status = functions.tilingParse(&parseContext);
    if (status == ge::GRAPH_SUCCESS) {
        context.SetCompileInfo(info.get());
        status = functions.tiling(&context);
        context.SetCompileInfo(nullptr);
    }
    return status;
}

}  // namespace foothill::host
