#pragma once

#include <boost/context/detail/fcontext.hpp>
#include <boost/context/stack_context.hpp>
#include <cstddef>

namespace foothill::device {

/// A stack with a guard page, on which one function at a time runs and may pause.
///
/// A body may be dropped at any point without unwinding: kernels own nothing, and may be built without exceptions.
/// Boost's fiber class always unwinds, so this stands on the context switch beneath it.
class Fiber {
public:
    using Body = void (*)(void* argument);

    Fiber();
    ~Fiber();
    Fiber(const Fiber&) = delete;
    Fiber& operator=(const Fiber&) = delete;

    /// From outside. Both return when the body pauses or ends. Start drops a body that is paused.
    void Start(Body body, void* argument);
    void Resume();
    [[nodiscard]] bool Paused() const { return paused_; }

    /// From inside the body.
    void Pause();
    [[noreturn]] void Exit();

private:
    static void Enter(boost::context::detail::transfer_t from);

    boost::context::stack_context stack_;
    boost::context::detail::fcontext_t inside_ = nullptr;
    boost::context::detail::fcontext_t outside_ = nullptr;
    const void* outsideStack_ = nullptr;
    size_t outsideStackBytes_ = 0;
    void* identity_ = nullptr;  ///< To ThreadSanitizer.
    void* outsideIdentity_ = nullptr;
    Body body_ = nullptr;
    void* argument_ = nullptr;
    bool paused_ = false;
};

}  // namespace foothill::device
