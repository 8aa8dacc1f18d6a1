// What is kept of a process's launches. Every part has a cap, so a program may run for as long as it likes.
#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "timing/report/reports.h"

namespace foothill::timing {

class History {
public:
    struct File {
        const char* name;
        std::string contents;
    };

    /// How many spans the kernel's next launch may trace.
    [[nodiscard]] size_t TraceBudget(const std::string& kernel) const;
    /// `forFiles` says whether Files() is to show it.
    void Add(Profile profile, Diagnosis diagnosis, bool forFiles);
    /// The oldest launch that has not been taken. Summary() leaves those out.
    std::optional<Diagnosis> Take();

    /// It also says where a cap has cut something.
    [[nodiscard]] std::string Summary() const;
    /// None if no launch was added for them.
    [[nodiscard]] std::vector<File> Files() const;

private:
    std::deque<Diagnosis> untaken_;
    uint64_t forgotten_ = 0;

    uint64_t launches_ = 0;
    double microseconds_ = 0;
    std::string basicInfo_;
    std::string pipeUtilization_;
    bool tablesAreCut_ = false;
    std::vector<TracedLaunch> traced_;
    std::set<std::string> tracedKernels_;
    size_t tracedSpans_ = 0;
    bool traceIsCut_ = false;
};

}  // namespace foothill::timing
