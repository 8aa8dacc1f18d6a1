#include "timing/diagnosis.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <numeric>

namespace foothill::timing {
namespace {

constexpr size_t KEPT_SITES = 16;
/// A shared path that is in use for this share of the time is as full as it gets.
constexpr double SATURATED = 0.75;
/// Nothing smaller is worth advice.
constexpr double WORTHWHILE = 0.1;

struct BoundText {
    const char* name;
    const char* explanation;
};
constexpr BoundText BOUNDS[] = {
    {"scalar", "the scalar unit"},
    {"vector", "the vector pipe"},
    {"mte2", "MTE2, the copies into UB"},
    {"mte3", "MTE3, the copies out of UB"},
    {"memory", "the bandwidth of memory"},
    {"l2", "the bandwidth of L2"},
    {"launch", "the cost of starting a kernel"},
    {"other-cores", "waits for other cores"},
    {"waits", "pipes that wait for each other"},
};

Bound FindBound(const Profile& profile, const CoreProfile& core) {
    if (profile.memoryLoad >= SATURATED || profile.l2Load >= SATURATED) {
        return profile.memoryLoad >= profile.l2Load ? Bound::MEMORY : Bound::L2;
    }
    const std::pair<Cycles, Bound> causes[] = {{core.busy[SCALAR] - core.startUp, Bound::SCALAR},
                                               {core.busy[VECTOR], Bound::VECTOR},
                                               {core.busy[LOAD], Bound::MTE2},
                                               {core.busy[STORE], Bound::MTE3},
                                               {core.start + core.startUp, Bound::LAUNCH},
                                               {core.meeting, Bound::OTHER_CORES}};
    const auto [time, bound] = std::ranges::max(causes);
    return time >= 0.45 * profile.total ? bound : Bound::WAITS;
}

class Adviser {
public:
    Adviser(const Profile& profile, Diagnosis& diagnosis)
        : profile_(profile), core_(diagnosis.slowest), bound_(diagnosis.bound), advice_(diagnosis.advice) {}

    void Overlap() {
        std::array pipes = {core_.busy[VECTOR], core_.busy[LOAD], core_.busy[STORE]};
        std::ranges::sort(pipes, std::greater());
        const Cycles running = core_.end - core_.start - core_.startUp - core_.meeting;
        const Cycles least = std::max({pipes[0], core_.busy[SCALAR] - core_.startUp,
                                       profile_.total * std::max(profile_.memoryLoad, profile_.l2Load)});
        const bool takeTurns = running > 0.95 * (pipes[0] + pipes[1]);
        const Cycles gain = std::min(running - least, pipes[1] + pipes[2]);
        const SiteProfile* copy = Worst([](const SiteProfile& site) { return site.bursts != 0 ? site.busy : 0; });
        if (copy != nullptr && copy->calls >= 4 * profile_.cores.size() && takeTurns &&
            std::min(gain, pipes[1]) > 2 * WORTHWHILE * profile_.total) {
            Add(copy, fmt::format("the pipes take turns; with two buffers for each tile they would overlap, and "
                                  "save up to {:.0f}%",
                                  Percent(gain)));
        }
    }

    void Conflicts() {
        const Cycles lost = PerCore(&SiteProfile::conflicts);
        if (lost > WORTHWHILE * profile_.total || lost > 0.3 * std::max(core_.busy[VECTOR], 0.25 * profile_.total)) {
            Add(Worst(&SiteProfile::conflicts),
                fmt::format("bank conflicts take {:.0f}% of the vector pipe's time, most of all here; start two "
                            "sources an odd multiple of 256 bytes apart, and use odd block strides",
                            100 * lost / Mean([](const CoreProfile& core) { return core.busy[VECTOR]; })));
        }
    }

    void Bursts() {
        const auto isShort = [](const SiteProfile& site) { return site.bytes < 512 * site.bursts; };
        const SiteProfile* copy = Worst([&](const SiteProfile& site) {
            return isShort(site) && site.bursts >= 16 * profile_.cores.size() ? site.busy : 0;
        });
        if (copy != nullptr && copy->busy / Cores() > 2 * WORTHWHILE * profile_.total && bound_ != Bound::MEMORY) {
            Add(copy, fmt::format("this copy moves short bursts, {} bytes on average; each takes as long as 512 "
                                  "aligned bytes or longer, so move more at a time",
                                  copy->bytes / copy->bursts));
        }
    }

    void Scalars() {
        const auto accesses = [](const SiteProfile& site) {
            return device::SiteOf(site.site).call.ends_with("etValue") ? site.busy + site.autoSync : 0;
        };
        const Cycles spent = PerCore(accesses);
        const Cycles held = PerCore(&SiteProfile::autoSync);
        if (spent - held > 3 * WORTHWHILE * profile_.total) {
            Add(Worst(accesses), fmt::format("GetValue and SetValue take {:.0f}% of the time, most of all here; a "
                                             "vector instruction does 256 bytes in a cycle",
                                             Percent(spent - held)));
        }
        if (held > 3 * WORTHWHILE * profile_.total) {
            Add(Worst(&SiteProfile::autoSync),
                fmt::format("auto-sync stops the scalar unit for {:.0f}% of the time, most of all here, until another "
                            "pipe has finished with the tensor",
                            Percent(held)));
        }
    }

    void IdleCores() {
        const uint32_t available = profile_.chip->vectorCores;
        const Cycles working = core_.end - core_.start - core_.meeting;
        const Cycles mean = Mean([](const CoreProfile& core) { return core.end - core.start - core.meeting; });
        // More cores would not help a short kernel, whose cores start one after another, nor a full memory.
        if (profile_.Microseconds(working) < 8 || bound_ == Bound::MEMORY || bound_ == Bound::L2) {
            return;
        }
        if (4 * profile_.cores.size() <= 3 * available) {
            Add(nullptr, fmt::format("{} of the chip's {} cores are idle; launch more blocks",
                                     available - profile_.cores.size(), available));
        } else if (mean < 0.7 * working) {
            Add(nullptr, fmt::format("most cores are idle early: the slowest works {:.1f} times as long as the "
                                     "average; share the work more evenly",
                                     working / mean));
        }
    }

private:
    [[nodiscard]] double Cores() const { return static_cast<double>(profile_.cores.size()); }
    [[nodiscard]] double Percent(Cycles cycles) const { return 100 * cycles / profile_.total; }

    template <typename Range, typename Measure>
    [[nodiscard]] Cycles ShareOut(const Range& range, const Measure& measure) const {
        return std::transform_reduce(range.begin(), range.end(), 0.0, std::plus(),
                                     [&](const auto& each) { return std::invoke(measure, each); }) /
               Cores();
    }
    template <typename Measure>
    [[nodiscard]] Cycles PerCore(const Measure& measure) const {
        return ShareOut(profile_.sites, measure);
    }
    template <typename Measure>
    [[nodiscard]] Cycles Mean(const Measure& measure) const {
        return ShareOut(profile_.cores, measure);
    }
    /// Null if the measure is 0 for all.
    template <typename Measure>
    [[nodiscard]] const SiteProfile* Worst(const Measure& measure) const {
        const auto worst = std::ranges::max_element(profile_.sites, {}, measure);
        return worst == profile_.sites.end() || std::invoke(measure, *worst) == 0 ? nullptr : &*worst;
    }
    void Add(const SiteProfile* site, std::string text) {
        advice_.push_back({site == nullptr ? device::NO_SITE : site->site, std::move(text)});
    }

    const Profile& profile_;
    const CoreProfile& core_;
    Bound bound_;
    std::vector<Advice>& advice_;
};

}  // namespace

const char* Name(Bound bound) { return BOUNDS[static_cast<size_t>(bound)].name; }

const char* Explain(Bound bound) { return BOUNDS[static_cast<size_t>(bound)].explanation; }

Diagnosis Diagnose(const Profile& profile) {
    const CoreProfile& slowest = profile.cores[profile.SlowestCore()];
    Diagnosis diagnosis{.kernel = profile.kernel,
                        .chip = profile.chip,
                        .blocks = profile.blocks,
                        .cores = static_cast<uint32_t>(profile.cores.size()),
                        .warm = profile.warm,
                        .total = profile.total,
                        .memoryLoad = profile.memoryLoad,
                        .l2Load = profile.l2Load,
                        .slowest = slowest,
                        .bound = FindBound(profile, slowest),
                        .costliest = std::vector<SiteProfile>(std::min(profile.sites.size(), KEPT_SITES)),
                        .advice = {}};
    std::ranges::partial_sort_copy(profile.sites, diagnosis.costliest, std::greater(), CostOf, CostOf);
    Adviser adviser(profile, diagnosis);
    adviser.IdleCores();
    adviser.Scalars();
    adviser.Overlap();
    adviser.Bursts();
    adviser.Conflicts();
    return diagnosis;
}

}  // namespace foothill::timing
