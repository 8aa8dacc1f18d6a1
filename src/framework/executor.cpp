// The life of an executor: made in the first phase, run in the second, and then kept or freed.
#include "foothill/host/executor.h"

#include <array>
#include <atomic>
#include <cstdint>

#include "framework/errors.h"
#include "framework/plan.h"

namespace foothill::framework {
namespace {

enum class State : uint8_t { FREE, IDLE, BUSY };

struct Handle : aclOpExecutor {
    std::atomic<State> state = State::FREE;
    bool repeatable = false;
    Plan* plan = nullptr;
};

// Handles are never freed and are reused in rotation, so a stale one is recognised until this many more have been made.
// Nothing here takes a lock, which a fork could leave held.
constexpr size_t HANDLE_COUNT = size_t{1} << 17;
constinit std::array<Handle, HANDLE_COUNT> handles;
constinit std::atomic<size_t> nextHandle = 0;

Handle* Create(const host::ApiCall* call) {
    auto plan = std::make_unique<Plan>(call);
    for (size_t attempt = 0; attempt < HANDLE_COUNT; ++attempt) {
        Handle& handle = handles[nextHandle.fetch_add(1, std::memory_order_relaxed) % HANDLE_COUNT];
        State expected = State::FREE;
        if (handle.state.compare_exchange_strong(expected, State::BUSY, std::memory_order_acquire)) {
            handle.repeatable = false;
            handle.plan = plan.release();
            handle.state.store(State::IDLE, std::memory_order_release);
            return &handle;
        }
    }
    throw Refusal(ACLNN_ERR_INNER_CREATE_EXECUTOR,
                  "at most {} executors may be alive; aclDestroyAclOpExecutor frees one that will not run",
                  HANDLE_COUNT);
}

Handle& HandleOf(const aclOpExecutor* executor) {
    const uintptr_t offset = reinterpret_cast<uintptr_t>(NotNull("executor", executor, ACLNN_ERR_INNER_NULLPTR)) -
                             reinterpret_cast<uintptr_t>(handles.data());
    if (offset >= sizeof(handles) || offset % sizeof(Handle) != 0) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "executor must come from an operator's first phase, but is {}",
                      static_cast<const void*>(executor));
    }
    return handles[offset / sizeof(Handle)];
}

/// Keeps other threads from a live executor.
class Claim {
public:
    explicit Claim(const aclOpExecutor* executor) : handle_(HandleOf(executor)) {
        State found = State::IDLE;
        if (!handle_.state.compare_exchange_strong(found, State::BUSY, std::memory_order_acquire)) {
            throw Refusal(ACLNN_ERR_PARAM_INVALID, "{}",
                          found == State::BUSY ? "executor is in use by another thread"
                                               : "executor has already run or been destroyed; "
                                                 "aclSetAclOpExecutorRepeatable lets one run again");
        }
    }
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim() { handle_.state.store(handle_.plan == nullptr ? State::FREE : State::IDLE, std::memory_order_release); }

    Handle* operator->() const { return &handle_; }
    void Destroy() const { delete std::exchange(handle_.plan, nullptr); }

private:
    Handle& handle_;
};

aclnnStatus MoveTensor(const char* function, aclOpExecutor* executor, Role role, size_t index, aclTensor* tensor,
                       void* address) {
    return StatusOf(function, [&] {
        const Claim claim(executor);
        Storage& given = *NotNull("tensor", tensor, ACLNN_ERR_INNER_NULLPTR)->GetStorage();
        Storage& planned = claim->plan->ArgumentStorage(role, index);
        given.address = planned.address = static_cast<std::byte*>(address);
    });
}

aclnnStatus MoveElement(const char* function, aclOpExecutor* executor, Role role, size_t parameter, size_t element,
                        aclTensorList* list, void* address) {
    return StatusOf(function, [&] {
        const Claim claim(executor);
        if (element >= NotNull("tensors", list, ACLNN_ERR_INNER_NULLPTR)->Size()) {
            throw Refusal(ACLNN_ERR_PARAM_INVALID, "relativeIndex must be below {}, but is {}", list->Size(), element);
        }
        Storage& given = *NotNull("the element", list->GetData()[element], ACLNN_ERR_INNER_NULLPTR)->GetStorage();
        Storage& planned = claim->plan->ArgumentStorage(role, claim->plan->IndexOf(role, parameter, element));
        given.address = planned.address = static_cast<std::byte*>(address);
    });
}

}  // namespace

Plan& PlanOf(aclOpExecutor* executor) {
    return *NotNull("the plan of a spent executor", HandleOf(executor).plan, ACLNN_ERR_INNER_NULLPTR);
}

}  // namespace foothill::framework

using namespace foothill::framework;

UniqueExecutor::UniqueExecutor(const char* function)
    : executor_(ResultOrNull(function, [] { return Create(foothill::host::ApiScope::Current()); })) {}

UniqueExecutor::~UniqueExecutor() {
    if (executor_ != nullptr) {
        aclDestroyAclOpExecutor(executor_);
    }
}

aclnnStatus CommonOpExecutorRun(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, aclrtStream stream) {
    return StatusOf(nullptr, [&] {
        const Claim claim(NotNull("executor", executor));
        claim->plan->Run(workspace, workspaceSize, stream);
        if (!claim->repeatable) {
            claim.Destroy();
        }
    });
}

aclnnStatus aclSetAclOpExecutorRepeatable(aclOpExecutor* executor) {
    return StatusOf(__func__, [&] { Claim(executor)->repeatable = true; });
}

aclnnStatus aclDestroyAclOpExecutor(aclOpExecutor* executor) {
    return StatusOf(__func__, [&] { Claim(executor).Destroy(); });
}

aclnnStatus aclSetInputTensorAddr(aclOpExecutor* executor, size_t index, aclTensor* tensor, void* addr) {
    return MoveTensor(__func__, executor, Role::INPUT, index, tensor, addr);
}

aclnnStatus aclSetOutputTensorAddr(aclOpExecutor* executor, size_t index, aclTensor* tensor, void* addr) {
    return MoveTensor(__func__, executor, Role::OUTPUT, index, tensor, addr);
}

aclnnStatus aclSetTensorAddr(aclOpExecutor* executor, size_t index, aclTensor* tensor, void* addr) {
    return MoveTensor(__func__, executor, Role::ANY, index, tensor, addr);
}

aclnnStatus aclSetDynamicInputTensorAddr(aclOpExecutor* executor, size_t irIndex, size_t relativeIndex,
                                         aclTensorList* tensors, void* addr) {
    return MoveElement(__func__, executor, Role::INPUT, irIndex, relativeIndex, tensors, addr);
}

aclnnStatus aclSetDynamicOutputTensorAddr(aclOpExecutor* executor, size_t irIndex, size_t relativeIndex,
                                          aclTensorList* tensors, void* addr) {
    return MoveElement(__func__, executor, Role::OUTPUT, irIndex, relativeIndex, tensors, addr);
}

aclnnStatus aclSetDynamicTensorAddr(aclOpExecutor* executor, size_t irIndex, size_t relativeIndex,
                                    aclTensorList* tensors, void* addr) {
    return MoveElement(__func__, executor, Role::ANY, irIndex, relativeIndex, tensors, addr);
}

aclnnStatus aclnnInit(const char* /*configPath*/) { return ACLNN_SUCCESS; }

aclnnStatus aclnnFinalize() { return ACLNN_SUCCESS; }
