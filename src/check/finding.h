#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "check/rules.h"
#include "check/sites.h"
#include "foothill/isa/instruction.h"

namespace foothill::check {

/// A line of the program that has a part in a finding.
struct Party {
    SiteId site = NO_SITE;
    std::string text;
    std::optional<uint32_t> core{};
    std::optional<isa::Pipe> pipe{};
};

/// The bytes that a finding is about.
struct Place {
    isa::Space space = isa::Space::UB;
    std::string buffer;  ///< "a VECIN queue's buffer of 1024 bytes"
    SiteId bufferSite = NO_SITE;
    int64_t offset = 0;  ///< From the buffer's start.
    uint64_t bytes = 0;
};

struct Finding {
    Rule rule = Rule::TRAP;
    std::vector<Party> parties;  ///< The first one's text says what is wrong.
    std::optional<Place> place{};
    std::string fix{};
    std::string kernel{};
    uint64_t count = 1;
};

/// The findings of one launch or one host call: one for each rule and pair of sites. Safe from several threads.
class Findings {
public:
    explicit Findings(RuleSet disabled) : disabled_(disabled) {}

    /// `describe` runs only for the lowest core so far, which keeps repeats cheap and reports steady.
    template <typename Describe>
    void Add(Rule rule, SiteId first, SiteId second, uint32_t core, const Describe& describe) {
        if ((disabled_ & BitOf(rule)) != 0) {
            return;
        }
        const std::lock_guard lock(mutex_);
        const auto [place, isNew] = entries_.try_emplace({rule, std::min(first, second), std::max(first, second)});
        Entry& entry = place->second;
        if (isNew || core < entry.core) {
            entry.finding = describe();
            entry.finding.rule = rule;
            entry.core = core;
        }
        entry.order = isNew ? entries_.size() : entry.order;
        ++entry.count;
    }

    /// In the order in which they were first seen.
    std::vector<Finding> Take() {
        std::vector<Finding> all(entries_.size());
        for (auto& [key, entry] : entries_) {
            entry.finding.count = entry.count;
            all[entry.order - 1] = std::move(entry.finding);
        }
        entries_.clear();
        return all;
    }

private:
    struct Entry {
        Finding finding;
        uint32_t core = 0;
        size_t order = 0;
        uint64_t count = 0;
    };

    RuleSet disabled_;
    std::mutex mutex_;
    std::map<std::tuple<Rule, SiteId, SiteId>, Entry> entries_;
};

/// One core's way to its launch's findings.
class Reporter {
public:
    Reporter(Findings& findings, uint32_t core) : findings_(findings), core_(core) {}

    template <typename Describe>
    void Add(Rule rule, SiteId first, SiteId second, const Describe& describe) const {
        findings_.Add(rule, first, second, core_, describe);
    }
    [[nodiscard]] Party At(SiteId site, std::string text, std::optional<isa::Pipe> pipe = std::nullopt) const {
        return {.site = site, .text = std::move(text), .core = core_, .pipe = pipe};
    }
    [[nodiscard]] uint32_t Core() const { return core_; }

private:
    Findings& findings_;
    uint32_t core_;
};

}  // namespace foothill::check
