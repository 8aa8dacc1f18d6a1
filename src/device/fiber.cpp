#include "device/fiber.h"

#include <boost/context/protected_fixedsize_stack.hpp>

// Weak, so that a kernel built with a sanitizer works with a library built without it.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {
__attribute__((weak, visibility("default"))) void __sanitizer_start_switch_fiber(void** save, const void* bottom,
                                                                                 size_t bytes);
__attribute__((weak, visibility("default"))) void __sanitizer_finish_switch_fiber(void* saved, const void** bottom,
                                                                                  size_t* bytes);
__attribute__((weak, visibility("default"))) void __asan_unpoison_memory_region(const volatile void* at, size_t bytes);
__attribute__((weak, visibility("default"))) void* __tsan_get_current_fiber();
__attribute__((weak, visibility("default"))) void* __tsan_create_fiber(unsigned flags);
__attribute__((weak, visibility("default"))) void __tsan_destroy_fiber(void* fiber);
__attribute__((weak, visibility("default"))) void __tsan_switch_to_fiber(void* fiber, unsigned flags);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace foothill::device {
namespace {

namespace context = boost::context;

// The chip has 32 KB. Unoptimised host code needs far more, and untouched pages are free.
constexpr size_t STACK_BYTES = size_t{1} << 20;

bool Sanitized() { return __sanitizer_start_switch_fiber != nullptr; }

void BeginSwitch(void** save, const void* bottom, size_t bytes) {
    if (Sanitized()) {
        __sanitizer_start_switch_fiber(save, bottom, bytes);
    }
}

void EndSwitch(void* saved, const void** bottom, size_t* bytes) {
    if (Sanitized()) {
        __sanitizer_finish_switch_fiber(saved, bottom, bytes);
    }
}

bool ChecksThreads() { return __tsan_create_fiber != nullptr; }

// ThreadSanitizer follows calls and returns, so no function may return between this and the jump.
[[gnu::always_inline]] inline void HandOver(void* identity) {
    if (ChecksThreads()) {
        __tsan_switch_to_fiber(identity, 0);
    }
}

char* Bottom(const context::stack_context& stack) { return static_cast<char*>(stack.sp) - stack.size; }

}  // namespace

Fiber::Fiber() : stack_(context::protected_fixedsize_stack(STACK_BYTES).allocate()) {}

Fiber::~Fiber() {
    if (identity_ != nullptr) {
        __tsan_destroy_fiber(identity_);
    }
    context::protected_fixedsize_stack(STACK_BYTES).deallocate(stack_);
}

void Fiber::Start(Body body, void* argument) {
    if (Sanitized()) {
        // A dropped body leaves its frames' red zones behind.
        __asan_unpoison_memory_region(Bottom(stack_), stack_.size);
    }
    if (ChecksThreads()) {
        // A body never returns from all its frames, so the sanitizer's record of them must be dropped too.
        if (identity_ != nullptr) {
            __tsan_destroy_fiber(identity_);
        }
        identity_ = __tsan_create_fiber(0);
    }
    body_ = body;
    argument_ = argument;
    inside_ = context::detail::make_fcontext(stack_.sp, stack_.size, Enter);
    Resume();
}

void Fiber::Resume() {
    paused_ = false;
    void* saved = nullptr;
    BeginSwitch(&saved, Bottom(stack_), stack_.size);
    outsideIdentity_ = ChecksThreads() ? __tsan_get_current_fiber() : nullptr;
    HandOver(identity_);
    inside_ = context::detail::jump_fcontext(inside_, this).fctx;
    EndSwitch(saved, nullptr, nullptr);
}

void Fiber::Pause() {
    paused_ = true;
    void* saved = nullptr;
    BeginSwitch(&saved, outsideStack_, outsideStackBytes_);
    HandOver(outsideIdentity_);
    outside_ = context::detail::jump_fcontext(outside_, nullptr).fctx;
    EndSwitch(saved, &outsideStack_, &outsideStackBytes_);
}

void Fiber::Exit() {
    BeginSwitch(nullptr, outsideStack_, outsideStackBytes_);
    HandOver(outsideIdentity_);
    context::detail::jump_fcontext(outside_, nullptr);
    __builtin_unreachable();
}

void Fiber::Enter(context::detail::transfer_t from) {
    auto& fiber = *static_cast<Fiber*>(from.data);
    EndSwitch(nullptr, &fiber.outsideStack_, &fiber.outsideStackBytes_);
    fiber.outside_ = from.fctx;
    fiber.body_(fiber.argument_);
    fiber.Exit();
}

}  // namespace foothill::device
