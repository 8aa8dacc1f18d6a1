#pragma once

#include <memory>
#include <span>
#include <vector>

#include "check/finding.h"
#include "check/ledger.h"
#include "device/observer.h"
#include "foothill/foothill.h"

namespace foothill::check {

class BlockChecker;
struct LaunchState;

/// Checks one launch. Attach it as the launch's observer.
class LaunchChecker final : public device::Observer {
public:
    LaunchChecker(std::span<const FoothillOperand> operands, RuleSet disabled);
    ~LaunchChecker() override;

    void OnLaunchBegin(const device::Launch& launch) override;
    void OnBlockBegin(uint32_t block, const uint8_t* ub) override;
    void OnInstruction(uint32_t block, const device::Instruction& instruction) override;
    void OnBlockEnd(uint32_t block) override;

    /// After the launch. The fault that ended it, if any, is the last finding.
    std::vector<Finding> TakeFindings(const std::optional<device::Fault>& fault);
    /// What the launch did to global memory.
    SharedLedger& Memory();

private:
    [[nodiscard]] Finding Explain(const device::Fault& fault) const;
    void ListWaiters(Finding& finding) const;

    std::span<const FoothillOperand> operands_;
    RuleSet disabled_;
    std::unique_ptr<LaunchState> state_;
    std::vector<std::unique_ptr<BlockChecker>> blocks_;  ///< Those that have begun and not ended.
    std::vector<uint8_t> ended_;
    std::mutex mutex_;
    std::map<const uint8_t*, uint32_t> dirtyBytes_;  ///< Of each UB that a block has ended on.
};

}  // namespace foothill::check
