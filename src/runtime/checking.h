// What the runtime tells the checker about the host and its streams. Each does nothing outside check mode.
#pragma once

#include <cstddef>
#include <optional>

#include "acl/acl_rt.h"
#include "device/launch.h"

namespace foothill::runtime {

/// Rows of bytes that a copy or a fill reads or writes.
struct Rows {
    const void* start = nullptr;
    size_t width = 0;
    size_t height = 1;
    size_t pitch = 0;
};

/// Runs a launch under the checker, publishes its findings, and returns the fault that ended it.
std::optional<device::Fault> RunChecked(device::Launch launch, aclrtStream stream);
void NoteHostTask(aclrtStream stream);

/// `call` is a string literal. With no stream the copy is made at once; with no source it is a fill.
void NoteCopy(const char* call, Rows dst, Rows src, std::optional<aclrtStream> stream);
void NoteMalloc(const void* start, size_t bytes);
void NoteFree(const char* call, const void* start, size_t bytes);

void NoteEventRecord(aclrtEvent event, aclrtStream stream);
void NoteStreamWaitForEvent(aclrtStream stream, aclrtEvent event);
void NoteWaitForEvent(aclrtEvent event);
void NoteWaitForStream(aclrtStream stream);
void NoteWaitForDevice();

}  // namespace foothill::runtime
