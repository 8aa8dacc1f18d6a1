#include "runtime/checking.h"

#include <atomic>
#include <utility>

#include "check/extents.h"
#include "check/launch_checker.h"
#include "check/stream_order.h"
#include "check/unwritten_memory.h"
#include "runtime/allocations.h"
#include "runtime/errors.h"
#include "runtime/findings.h"
#include "runtime/registry.h"
#include "runtime/settings.h"

namespace foothill::runtime {
namespace {

using check::HostAccess;
using check::Kind;
using check::Rule;

struct HostState {
    check::StreamOrder order;
    check::UnwrittenMemory unwritten;
};

// Waits count even after check mode is switched off, as it may be switched on again.
constinit std::atomic<bool> everChecked = false;
constinit thread_local std::span<const FoothillOperand> nextOperands;

bool Checking() {
    if (Mode() != FOOTHILL_MODE_CHECK) [[likely]] {
        return false;
    }
    everChecked = true;
    return true;
}

uintptr_t Number(const void* address) { return reinterpret_cast<uintptr_t>(address); }

aclrtStream Resolve(aclrtStream stream) { return ProcessWide<Registry>()->Resolve(stream); }

device::SiteId CallerOf(const char* call, const char* role = "") {
    return device::InternStack(device::CallStack::Capture(), call, role);
}

void FailNextWait(aclrtStream stream, std::vector<check::Finding> findings) {
    if (const auto error = Publish(std::move(findings))) {
        ProcessWide<Registry>()->AddFault(
            stream,
            {.code = ACL_ERROR_RT_VECTOR_CORE_EXCEPTION, .message = *error, .printed = true, .isFinding = true});
    }
}

/// Streams never hold on to the host's ordinary memory.
bool IsPageable(const void* address) { return !FindDeviceBlock(address) && !FindHostBlock(address); }

void AddRows(std::vector<HostAccess>& accesses, const char* call, Kind kind, const Rows& rows) {
    if (rows.start == nullptr || IsPageable(rows.start)) {
        return;
    }
    const device::SiteId site = CallerOf(call, kind == Kind::READ ? "src" : "dst");
    for (size_t row = 0; row < rows.height; ++row) {
        const uintptr_t begin = Number(rows.start) + row * rows.pitch;
        accesses.push_back({site, kind, begin, begin + rows.width});
    }
}

void WarnOfUnwritten(const HostAccess& read, check::Findings& findings) {
    const auto part = ProcessWide<HostState>()->unwritten.Find({read.begin, read.end});
    // After an error, missing output is no news.
    if (!part || HasUncollectedErrors()) {
        return;
    }
    findings.Add(Rule::UNWRITTEN_OUTPUT, read.site, device::NO_SITE, 0, [&] {
        return check::Finding{
            .parties = {{read.site,
                         device::SiteOf(read.site).call + " fetches device memory that nothing has written"}},
            .place = check::Extents().PlaceOf(part->begin, part->end - part->begin),
            .fix =
                "if a kernel was to write it, check its counts: a block count over 65535, or a repeat count or stride "
                "over 255, wraps"};
    });
}

void Account(std::span<const HostAccess> accesses, std::optional<aclrtStream> stream, check::Findings& findings) {
    auto* offender = stream.value_or(nullptr);
    {
        const ProcessWide<HostState> host;
        if (stream) {
            host->order.Submit(*stream, accesses, findings);
        }
        for (const HostAccess& access : accesses) {
            if (const void* busy = stream ? nullptr : host->order.Touch(access, findings)) {
                offender = const_cast<void*>(busy);
            }
            if (access.kind != Kind::READ) {
                host->unwritten.Write({access.begin, access.end});
            }
        }
    }
    if (auto found = findings.Take(); !found.empty()) {
        FailNextWait(offender, std::move(found));
    }
}

}  // namespace

std::optional<device::Fault> RunChecked(device::Launch launch, aclrtStream stream) {
    everChecked = true;
    check::LaunchChecker checker(std::exchange(nextOperands, {}), DisabledRules());
    launch.observer = &checker;
    auto fault = device::Run(launch);

    stream = Resolve(stream);
    check::Findings amongStreams(DisabledRules());
    {
        const ProcessWide<HostState> host;
        host->order.Launch(stream, checker.Memory(), amongStreams, [&](uintptr_t begin, uintptr_t end) {
            host->unwritten.Write({begin, end});
        });
    }
    std::vector<check::Finding> findings = checker.TakeFindings(fault);
    for (check::Finding& finding : amongStreams.Take()) {
        finding.kernel = launch.kernel->name;
        findings.push_back(std::move(finding));
    }
    FailNextWait(stream, std::move(findings));
    return fault;
}

void NoteHostTask(aclrtStream stream) {
    const auto operands = std::exchange(nextOperands, {});
    if (!Checking()) {
        return;
    }
    std::vector<HostAccess> accesses;
    for (const FoothillOperand& operand : operands) {
        const device::SiteId site = CallerOf("an operator's copy");
        if (operand.isWritten != 0) {
            ProcessWide<HostState>()->unwritten.Write(
                {Number(operand.address), Number(operand.address) + operand.bytes});
        }
        // A view with gaps may be interleaved with another.
        if (operand.isDense != 0) {
            accesses.push_back({site, operand.isWritten != 0 ? Kind::WRITE : Kind::READ, Number(operand.address),
                                Number(operand.address) + operand.bytes});
        }
    }
    check::Findings findings(DisabledRules());
    Account(accesses, Resolve(stream), findings);
}

void NoteCopy(const char* call, Rows dst, Rows src, std::optional<aclrtStream> stream) {
    if (dst.width == 0 || dst.height == 0 || !Checking()) {
        return;
    }
    check::Findings findings(DisabledRules());
    std::vector<HostAccess> accesses;
    AddRows(accesses, call, Kind::READ, src);
    if (!FindDeviceBlock(dst.start)) {
        for (const HostAccess& read : accesses) {
            WarnOfUnwritten(read, findings);
        }
    }
    AddRows(accesses, call, Kind::WRITE, dst);
    stream = stream ? std::optional(Resolve(*stream)) : std::nullopt;
    Account(accesses, stream, findings);
    if (stream && (IsPageable(dst.start) || (src.start != nullptr && IsPageable(src.start)))) {
        ProcessWide<HostState>()->order.WaitForStream(*stream);
    }
}

void NoteMalloc(const void* start, size_t bytes) {
    if (Checking()) {
        check::NoteAllocation(start, CallerOf("aclrtMalloc"));
        ProcessWide<HostState>()->unwritten.Allocate({Number(start), Number(start) + bytes});
    }
}

void NoteFree(const char* call, const void* start, size_t bytes) {
    if (!everChecked) {
        return;
    }
    check::Findings findings(Checking() ? DisabledRules() : ~check::RuleSet{0});
    const HostAccess access{CallerOf(call), Kind::WRITE, Number(start), Number(start) + bytes};
    Account({&access, 1}, std::nullopt, findings);
    ProcessWide<HostState>()->order.Forget(access.begin, access.end);
    check::ForgetAllocation(start);
}

void NoteEventRecord(aclrtEvent event, aclrtStream stream) {
    if (everChecked) {
        stream = Resolve(stream);
        ProcessWide<HostState>()->order.RecordEvent(event, stream);
    }
}

void NoteStreamWaitForEvent(aclrtStream stream, aclrtEvent event) {
    if (everChecked) {
        stream = Resolve(stream);
        ProcessWide<HostState>()->order.StreamWaitsForEvent(stream, event);
    }
}

void NoteWaitForEvent(aclrtEvent event) {
    if (everChecked) {
        ProcessWide<HostState>()->order.WaitForEvent(event);
    }
}

void NoteWaitForStream(aclrtStream stream) {
    if (everChecked) {
        stream = Resolve(stream);
        ProcessWide<HostState>()->order.WaitForStream(stream);
    }
}

void NoteWaitForDevice() {
    if (everChecked) {
        ProcessWide<HostState>()->order.WaitForDevice();
    }
}

}  // namespace foothill::runtime

void foothillDescribeOperands(const FoothillOperand* operands, size_t count) {
    foothill::runtime::nextOperands = {operands, operands == nullptr ? 0 : count};
}
