#include "check/launch_checker.h"

#include <fmt/core.h>

#include "check/block_checker.h"

namespace foothill::check {
namespace {

using device::FaultCause;

/// "cores 0-3, 7"
std::string ListCores(const std::vector<uint32_t>& cores) {
    std::string text = cores.size() == 1 ? "core " : "cores ";
    for (size_t first = 0; first < cores.size();) {
        size_t last = first;
        while (last + 1 < cores.size() && cores[last + 1] == cores[last] + 1) {
            ++last;
        }
        text += fmt::format("{}{}", first == 0 ? "" : ", ", cores[first]);
        text += last == first ? "" : fmt::format("-{}", cores[last]);
        first = last + 1;
    }
    return text;
}

std::pair<Rule, const char*> RuleFor(const device::Fault& fault) {
    switch (fault.cause) {
        case FaultCause::MISALIGNED:
            return {Rule::ALIGNMENT, "start the operand on a 32-byte boundary: round offsets and row lengths up"};
        case FaultCause::OUTSIDE_UB: return {Rule::UB_OVERRUN, "check the operand's offset, count and strides"};
        case FaultCause::UB_EXHAUSTED: return {Rule::UB_BUDGET, "use shorter tiles or fewer buffers"};
        case FaultCause::OUTSIDE_ALLOCATION: return {Rule::GM_OVERRUN, "stop at the real length, or allocate more"};
        case FaultCause::NOT_DEVICE_MEMORY:
            return {Rule::HOST_POINTER,
                    "pass memory from aclrtMalloc and fill it with aclrtMemcpy; if it is from there, the offset is far "
                    "out of range or the memory was freed"};
        case FaultCause::OTHER: break;
    }
    if (fault.kind == device::FaultKind::HANG) {
        return {Rule::HANG, "every wait needs its set, and every core must reach each SyncAll, even one with no work"};
    }
    return {Rule::TRAP, ""};
}

}  // namespace

LaunchChecker::LaunchChecker(std::span<const FoothillOperand> operands, RuleSet disabled)
    : operands_(operands), disabled_(disabled) {}

LaunchChecker::~LaunchChecker() = default;

void LaunchChecker::OnLaunchBegin(const device::Launch& launch) {
    state_ = std::make_unique<LaunchState>(launch, operands_, disabled_);
    blocks_.resize(launch.blocks);
    ended_.resize(launch.blocks);
}

void LaunchChecker::OnBlockBegin(uint32_t block, const uint8_t* ub) {
    std::unique_lock lock(mutex_);
    const uint32_t dirtyBytes = dirtyBytes_.try_emplace(ub, state_->launch.chip->ubBytes).first->second;
    lock.unlock();
    blocks_[block] = std::make_unique<BlockChecker>(*state_, block, const_cast<uint8_t*>(ub), dirtyBytes);
}

__attribute__((flatten)) void LaunchChecker::OnInstruction(uint32_t block, const device::Instruction& instruction) {
    if (!blocks_[block]->Check(instruction)) [[unlikely]] {
        foothillHang("it polls global memory, and no core that is still running will change it");
    }
}

void LaunchChecker::OnBlockEnd(uint32_t block) {
    const std::unique_ptr<BlockChecker> checker = std::move(blocks_[block]);
    const uint32_t dirtyBytes = checker->End();
    ended_[block] = 1;
    const std::lock_guard lock(mutex_);
    dirtyBytes_[checker->State().ub] = dirtyBytes;
}

SharedLedger& LaunchChecker::Memory() { return state_->memory; }

std::vector<Finding> LaunchChecker::TakeFindings(const std::optional<device::Fault>& fault) {
    if (!fault) {
        state_->storedGaps.Report(state_->extents, state_->findings);
    }
    std::vector<Finding> findings = state_->findings.Take();
    std::erase_if(findings, [&](const Finding& finding) {
        const std::vector<Party>& parties = finding.parties;
        return (finding.rule == Rule::CORE_RACE || finding.rule == Rule::SCALAR_CACHE) &&
               parties[0].core != parties[1].core && state_->handshakes.Excuses(parties[0].site, parties[1].site);
    });
    // What Foothill lacks is no fault of the kernel's.
    if (fault && fault->kind != device::FaultKind::UNSUPPORTED) {
        findings.push_back(Explain(*fault));
    }
    for (Finding& finding : findings) {
        finding.kernel = state_->launch.kernel->name;
    }
    return findings;
}

Finding LaunchChecker::Explain(const device::Fault& fault) const {
    const auto [rule, fix] = RuleFor(fault);
    Finding finding{.rule = rule, .parties = {{.text = fault.message}}, .fix = fix};
    const BlockChecker* block = fault.core ? blocks_[*fault.core].get() : nullptr;
    if (block == nullptr) {
        return finding;
    }
    Party& party = finding.parties[0];
    party.text = fault.what;
    party.core = fault.core;
    party.site = fault.site != nullptr ? device::InternStack(fault.stack, "", "", fault.site)
                                       : block->State().flags.Unanswered();
    if (rule == Rule::UB_BUDGET) {
        block->State().buffers.List(finding);
    } else if (rule == Rule::HANG) {
        ListWaiters(finding);
    }
    return finding;
}

void LaunchChecker::ListWaiters(Finding& finding) const {
    std::map<SiteId, std::vector<uint32_t>> waiting;
    std::vector<uint32_t> left;
    for (uint32_t block = 0; block < blocks_.size(); ++block) {
        if (ended_[block] != 0) {
            left.push_back(block);
        } else if (blocks_[block] != nullptr && blocks_[block]->WaitingAt() != NO_SITE) {
            waiting[blocks_[block]->WaitingAt()].push_back(block);
        }
    }
    for (const auto& [site, cores] : waiting) {
        finding.parties.push_back({site, "waiting here: " + ListCores(cores)});
    }
    if (!left.empty()) {
        finding.parties.push_back({NO_SITE, "already out of the kernel: " + ListCores(left)});
    }
}

}  // namespace foothill::check
