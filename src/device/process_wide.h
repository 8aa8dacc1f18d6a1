#pragma once

#include <pthread.h>

#include <mutex>

namespace foothill::device {

/// Holds the lock on the process's one T for as long as it lives. A fork waits for that lock, so that the child finds
/// it free: take no other lock, and run no kernel or user code, meanwhile.
template <typename T>
class ProcessWide {
public:
    ProcessWide() : lock_(mutex) {}

    T* operator->() const {
        (void)FORK_HANDLERS;
        if (object == nullptr) {
            object = new T;  // Never destroyed: static objects of the program may use it while it exits.
        }
        return object;
    }

private:
    static void Lock() { mutex.lock(); }
    static void Unlock() { mutex.unlock(); }

    static constinit inline std::mutex mutex;
    static constinit inline T* object = nullptr;
    static inline const int FORK_HANDLERS = pthread_atfork(Lock, Unlock, Unlock);

    std::lock_guard<std::mutex> lock_;
};

}  // namespace foothill::device
