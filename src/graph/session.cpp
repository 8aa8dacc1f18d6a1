#include <atomic>
#include <charconv>
#include <map>
#include <mutex>

#include "acl/acl.h"
#include "foothill/foothill.h"
#include "ge/ge_api.h"
#include "graph/errors.h"
#include "graph/execution.h"
#include "graph/packages.h"

namespace foothill::graph {
namespace {

std::atomic<bool> initialized = false;

void RequireInitialized() {
    if (!initialized) {
        throw Failure("GEInitialize must be called first");
    }
}

void CheckDevice(std::string_view text) {
    uint32_t count = 0;
    Check(aclrtGetDeviceCount(&count));
    uint32_t id = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), id);
    if (error != std::errc() || end != text.end() || id >= count) {
        throw Failure("{} must be a number below {}, but is '{}'", ge::OPTION_EXEC_DEVICE_ID, count, text);
    }
}

}  // namespace

struct SessionState {
    /// A run keeps its program alive, whatever other threads remove.
    std::shared_ptr<const Program> Find(uint32_t id) {
        RequireInitialized();
        const std::lock_guard lock(mutex);
        const auto found = programs.find(id);
        if (found == programs.end()) {
            throw Failure("the session has no graph {}: AddGraph failed or was not called for it", id);
        }
        return found->second;
    }

    std::mutex mutex;
    std::map<uint32_t, std::shared_ptr<const Program>> programs;
};

ge::Status Initialize(Span<const Option> options) {
    return StatusOf("GEInitialize", [&] {
        for (const Option& option : options) {
            if (const std::string_view key = option.key.Get(); key == ge::OPTION_EXEC_DEVICE_ID) {
                CheckDevice(option.value.Get());
            } else if (key == ge::SOC_VERSION) {
                Check(foothillSetChip(option.value.Get()));
            }
        }
        Check(foothillGetChip() == nullptr ? ACL_ERROR_INVALID_PARAM : ACL_SUCCESS);
        LoadPackages();
        initialized = true;
    });
}

}  // namespace foothill::graph

namespace ge {

using namespace foothill::graph;

Status GEFinalize() {
    PrintUnreadErrors();
    initialized = false;
    return SUCCESS;
}

std::shared_ptr<SessionState> Session::NewState() { return std::make_shared<SessionState>(); }

Status Session::AddGraph(uint32_t id, const Graph& graph) {
    return StatusOf(__func__, [&] {
        RequireInitialized();
        const auto program = std::make_shared<const Program>(Compile(graph.GetOutline()));
        const std::lock_guard lock(state_->mutex);
        if (!state_->programs.emplace(id, program).second) {
            throw Failure("the session already has a graph {}", id);
        }
    });
}

Status Session::RemoveGraph(uint32_t id) {
    return StatusOf(__func__, [&] {
        const std::lock_guard lock(state_->mutex);
        if (state_->programs.erase(id) == 0) {
            throw Failure("the session has no graph {}", id);
        }
    });
}

Status Session::CompileGraph(uint32_t id) {
    return StatusOf(__func__, [&] { Rehearse(*state_->Find(id), {}); });
}

Status Session::Build(uint32_t id, foothill::Span<const Tensor> inputs) {
    return StatusOf("BuildGraph", [&] { Rehearse(*state_->Find(id), inputs); });
}

Status Session::Run(uint32_t id, foothill::Span<const Tensor> inputs, void* outputs,
                    void (*assign)(void* outputs, foothill::Span<const Tensor> results)) {
    return StatusOf("RunGraph", [&] {
        const std::vector<Tensor> results = Execute(*state_->Find(id), inputs);
        assign(outputs, {results.data(), results.size()});
    });
}

}  // namespace ge
