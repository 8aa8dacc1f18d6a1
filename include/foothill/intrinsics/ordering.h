// The compiler's built-in functions that order pipes.
#pragma once

#include "foothill/c_api/system.h"

FOOTHILL_INLINE void pipe_barrier(pipe_t pipe) { asc_sync_pipe(pipe); }
FOOTHILL_INLINE void set_flag(pipe_t pipe, pipe_t tpipe, int32_t id) { asc_sync_notify(pipe, tpipe, id); }
FOOTHILL_INLINE void wait_flag(pipe_t pipe, pipe_t tpipe, int32_t id) { asc_sync_wait(pipe, tpipe, id); }
