#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "timing/report/reports.h"
#include "timing/report/text.h"

namespace foothill::timing {
namespace {

constexpr size_t SHOWN_LINES = 5;
constexpr size_t SHOWN_KERNELS = 50;

struct Line {
    std::string place;
    Lane lane;
    Cycles cost;
    std::vector<std::string> calls;
};

/// Sites on one line and one pipe count together.
std::vector<Line> CostliestLines(const Diagnosis& launch) {
    std::vector<Line> lines;
    for (const SiteProfile& site : launch.costliest) {
        const Cycles cost = CostOf(site) / launch.cores;
        if (cost < 0.02 * CostOf(launch.costliest.front()) / launch.cores || cost == 0) {
            break;
        }
        const std::string place = Printable(LineText(site.site));
        auto line = std::ranges::find_if(lines, [&](const Line& known) {
            return !place.empty() && known.place == place && known.lane == site.lane;
        });
        if (line == lines.end()) {
            line = lines.insert(line, {place, site.lane, 0, {}});
        }
        line->cost += cost;
        if (const std::string& call = device::SiteOf(site.site).call; std::ranges::count(line->calls, call) == 0) {
            line->calls.push_back(call);
        }
    }
    std::ranges::stable_sort(lines, std::greater(), &Line::cost);
    lines.resize(std::min(lines.size(), SHOWN_LINES));
    return lines;
}

std::string Headline(const Diagnosis& launch) {
    return fmt::format("{}: {} modelled, {} on {} with L2 {}\n", Printable(launch.kernel),
                       TimeText(launch.Microseconds(launch.total)), Counted(launch.blocks, "block", "blocks"),
                       launch.chip->name, launch.warm ? "warm" : "cold");
}

std::string Details(const Diagnosis& launch) {
    std::string text = fmt::format("  bound by   {}\n  busy      ", Explain(launch.bound));
    for (size_t lane = 0; lane < LANE_COUNT; ++lane) {
        text += fmt::format(" {} {:.0f}%,", LANE_NAMES[lane],
                            100 * launch.slowest.busy[lane] / std::max(launch.total, 1.0));
    }
    text += fmt::format(" L2 {:.0f}%, memory {:.0f}%\n", 100 * launch.l2Load, 100 * launch.memoryLoad);
    const char* label = "costliest";
    for (const Line& line : CostliestLines(launch)) {
        text += fmt::format("  {:9}  {:>9}  {:6}  {}{}{}\n", std::exchange(label, ""),
                            TimeText(launch.Microseconds(line.cost)), LANE_NAMES[line.lane], line.place,
                            line.place.empty() ? "" : "  ", fmt::join(line.calls, ", "));
    }
    for (const Advice& advice : launch.advice) {
        text += fmt::format("  advice     {}\n", Describe(advice));
    }
    return text;
}

}  // namespace

std::string Describe(const Diagnosis& launch) { return Headline(launch) + Details(launch); }

std::string Describe(const Advice& advice) {
    const std::string place = Printable(LineText(advice.site));
    return place.empty() ? advice.text : place + ": " + advice.text;
}

std::string Summarise(const std::deque<Diagnosis>& launches) {
    struct Kernel {
        const Diagnosis* slowest;
        double microseconds = 0;
        uint64_t launches = 0;
    };
    std::vector<Kernel> kernels;
    std::map<std::string_view, size_t> places;
    for (const Diagnosis& launch : launches) {
        const auto [place, isNew] = places.try_emplace(launch.kernel, kernels.size());
        Kernel& kernel = isNew ? kernels.emplace_back(Kernel{&launch}) : kernels[place->second];
        const double time = launch.Microseconds(launch.total);
        kernel.slowest = time > kernel.slowest->Microseconds(kernel.slowest->total) ? &launch : kernel.slowest;
        kernel.microseconds += time;
        ++kernel.launches;
    }
    std::string text;
    for (const Kernel& kernel : std::span(kernels).first(std::min(kernels.size(), SHOWN_KERNELS))) {
        text += "foothill: " + Headline(*kernel.slowest);
        if (kernel.launches > 1) {
            text += fmt::format("  launches   {}, {} in all; this is the slowest\n", kernel.launches,
                                TimeText(kernel.microseconds));
        }
        text += Details(*kernel.slowest);
    }
    if (kernels.size() > SHOWN_KERNELS) {
        text += fmt::format("foothill: {} more kernels are not shown\n", kernels.size() - SHOWN_KERNELS);
    }
    return text;
}

}  // namespace foothill::timing
