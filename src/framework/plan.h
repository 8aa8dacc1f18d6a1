// What an operator's first phase records, and its second phase runs.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <memory_resource>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "foothill/host/api_scope.h"
#include "framework/errors.h"
#include "framework/schedule.h"
#include "framework/storage.h"

namespace foothill::framework {

enum class Role : uint8_t { INPUT, OUTPUT, ANY };

class Plan {
public:
    /// `call` may be null. The plan keeps the storage of its tensors, so the caller may destroy them.
    explicit Plan(const host::ApiCall* call);
    Plan(const Plan&) = delete;
    Plan& operator=(const Plan&) = delete;
    ~Plan();

    /// The object lives as long as the plan.
    template <typename T, typename... Arguments>
    T* New(Arguments&&... arguments) {
        static_assert(std::is_trivially_destructible_v<T>);
        return new (arena_.allocate(sizeof(T), alignof(T))) T(std::forward<Arguments>(arguments)...);
    }
    template <typename T>
    std::span<T> NewArray(size_t count) {
        static_assert(std::is_trivially_destructible_v<T>);
        T* elements = std::pmr::polymorphic_allocator<T>(&arena_).allocate(count);
        std::uninitialized_default_construct_n(elements, count);
        return {elements, count};
    }
    /// Aligned to a cache line, and unwritten.
    std::byte* NewBytes(size_t count) { return static_cast<std::byte*>(arena_.allocate(count, 64)); }

    /// Counts the tensor among those of the aclnn function. It is `position` among `names`, and may be null.
    void Remember(const aclTensor* tensor, Role role, const char* names, size_t position);

    void Add(Step* step);
    /// A step could not be added, so the plan must never run.
    void Spoil() { spoiled_ = true; }

    uint64_t WorkspaceBytes() { return schedule_.WorkspaceBytes(); }
    /// The storage of one of the aclnn function's tensors.
    Storage& ArgumentStorage(Role role, size_t index) const;
    /// The index of an element of a list, where `parameter` counts each list as one.
    size_t IndexOf(Role role, size_t parameter, size_t element) const;

    /// Launches nothing if it refuses the workspace or a tensor.
    void Run(void* workspace, uint64_t workspaceBytes, aclrtStream stream);

private:
    struct Argument {
        Storage* storage;  ///< Null for a null tensor.
        Role role;
        const char* names;
        size_t position;  ///< Among `names`.
    };

    void Remember(const host::ApiArguments& arguments, Role role);
    std::string NameOf(const Storage* storage) const;
    /// Tells the checker, if it is on, where each tensor ends.
    aclError Launch(Step& step, aclrtStream stream) const;
    void CheckWorkspace(void* workspace, uint64_t givenBytes);
    void CheckTensors(const Operand& workspace) const;

    /// Enough for most operators, so that a plan is one allocation.
    std::array<std::byte, 8192> buffer_;
    std::pmr::monotonic_buffer_resource arena_{buffer_.data(), buffer_.size(), std::pmr::new_delete_resource()};
    Schedule schedule_{&arena_};
    std::pmr::vector<Argument> arguments_{&arena_};
    bool spoiled_ = false;
};

/// The plan of an executor that op_api code is filling in. Refuses null.
Plan& PlanOf(aclOpExecutor* executor);

/// Some operators ignore the status, and would go on to compute with a result that nothing wrote.
template <typename Body>
aclnnStatus ExtendPlan(aclOpExecutor* executor, const char* subject, Body extend) {
    return StatusOf(subject, [&] {
        Plan& plan = PlanOf(executor);
        try {
            extend(plan);
        } catch (...) {
            plan.Spoil();
            throw;
        }
    });
}

}  // namespace foothill::framework
