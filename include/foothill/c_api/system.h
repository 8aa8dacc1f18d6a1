// The C API's view of the core: its place in the launch, and the order of its pipes.
#pragma once

#include "foothill/isa/registers.h"
#include "foothill/kernel/language.h"

namespace foothill::c_api {

FOOTHILL_INLINE void Sync(isa::SyncOp op, pipe_t from, pipe_t to, int32_t id) {
    foothillSync({op, static_cast<isa::Pipe>(from), static_cast<isa::Pipe>(to), id});
}

}  // namespace foothill::c_api

inline void asc_init() { foothillCore->mask = {}; }
inline int64_t asc_get_block_idx() { return foothillCore->blockIndex; }
inline int64_t asc_get_block_num() { return foothillCore->blockCount; }
constexpr int64_t asc_get_vf_len() { return foothill::isa::REGISTER_BYTES; }

FOOTHILL_INLINE void asc_sync_notify(pipe_t pipe, pipe_t tpipe, int32_t id) {
    foothill::c_api::Sync(foothill::isa::SyncOp::SET_FLAG, pipe, tpipe, id);
}
FOOTHILL_INLINE void asc_sync_wait(pipe_t pipe, pipe_t tpipe, int32_t id) {
    foothill::c_api::Sync(foothill::isa::SyncOp::WAIT_FLAG, pipe, tpipe, id);
}
FOOTHILL_INLINE void asc_sync_pipe(pipe_t pipe) {
    if (pipe == PIPE_S) {
        foothillTrap("asc_sync_pipe cannot be used on PIPE_S, which the hardware orders");
    }
    foothill::c_api::Sync(foothill::isa::SyncOp::PIPE_BARRIER, pipe, pipe, 0);
}
FOOTHILL_INLINE void asc_sync() { asc_sync_pipe(PIPE_ALL); }
FOOTHILL_INLINE void asc_sync_vec() { asc_sync(); }
// Which pipes wait for these is not documented, so all do.
FOOTHILL_INLINE void asc_sync_mte2(int /*id*/) { asc_sync(); }
FOOTHILL_INLINE void asc_sync_mte3(int /*id*/) { asc_sync(); }
