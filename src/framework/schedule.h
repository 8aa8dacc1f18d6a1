// The steps of a plan, and where their intermediates live.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "acl/acl_base.h"
#include "framework/storage.h"

namespace foothill::framework {

/// Steps live in a plan's arena and are never destroyed.
class Step {
public:
    /// Every operand has its address by now. The runtime finishes the work before it returns, so it may borrow from the
    /// step.
    virtual aclError Launch(aclrtStream stream) = 0;

    std::span<Operand> operands;
    /// Copies the bytes of operand 0 to operand 1.
    bool isPlainCopy = false;
    /// A plain copy whose source already lives in its destination.
    bool isSkipped = false;

protected:
    ~Step() = default;
};

class Schedule {
public:
    explicit Schedule(std::pmr::memory_resource* arena) : steps_(arena), intermediates_(arena) {}

    void Add(Step* step);
    std::span<Step* const> Steps() const { return steps_; }

    /// Skips what copies it can, and lets intermediates that are never alive together share their memory.
    uint64_t WorkspaceBytes();

    /// False if a tensor has been moved, since the copies were skipped, to where that is no longer safe.
    bool SkipsAreSafe() const;

    /// Gives every intermediate its address.
    void AssignAddresses(void* workspace);

private:
    void SkipCopies();
    bool CanSkip(size_t copy) const;
    void LayOut();

    std::pmr::vector<Step*> steps_;
    std::pmr::vector<Intermediate*> intermediates_;  ///< In order of first use.
    uint64_t workspaceBytes_ = 0;
    bool settled_ = true;
};

}  // namespace foothill::framework
