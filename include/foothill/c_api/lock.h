// dav-3510's locks between the pipes of one core.
#pragma once

#include "foothill/kernel/language.h"

enum ascMutexExecuteMode : uint8_t { ASC_LOCK_BLOCK, ASC_LOCK_NON_BLOCK };

FOOTHILL_INLINE void asc_lock(pipe_t pipe, uint8_t id, ascMutexExecuteMode mode = ASC_LOCK_BLOCK) {
    if (mode == ASC_LOCK_BLOCK) {
        foothillMutex(true, static_cast<foothill::isa::Pipe>(pipe), id);
    }
}

/// A lock that does not block waits for the earlier holders here instead.
FOOTHILL_INLINE void asc_unlock(pipe_t pipe, uint8_t id, ascMutexExecuteMode mode = ASC_LOCK_BLOCK) {
    if (mode != ASC_LOCK_BLOCK) {
        asc_lock(pipe, id);
    }
    foothillMutex(false, static_cast<foothill::isa::Pipe>(pipe), id);
}
