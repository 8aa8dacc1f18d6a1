#include "device/device_lock.h"

#include <pthread.h>

namespace foothill::device {
namespace {

constinit DeviceLocks locks;

void LockAll() {
    locks.launch.lock();
    locks.regions.lock();
}

void UnlockAll() {
    locks.regions.unlock();
    locks.launch.unlock();
}

[[maybe_unused]] const int FORK_HANDLERS = pthread_atfork(LockAll, UnlockAll, UnlockAll);

}  // namespace

DeviceLocks& Locks() { return locks; }

}  // namespace foothill::device
