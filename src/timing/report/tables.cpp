#include <fmt/core.h>
#include <unistd.h>

#include "timing/report/reports.h"
#include "timing/report/text.h"

namespace foothill::timing {

const char* const BASIC_INFO_HEADER =
    "Op Name,Op Type,Task Duration(us),Block Dim,Mix Block Dim,Device Id,Pid,Current Freq,Rated Freq\n";

// The vendor writes a file for each launch. The last two columns tell ours apart.
const char* const PIPE_UTILIZATION_HEADER =
    "block_id,sub_block_id,aiv_time(us),aiv_total_cycles,aiv_vec_time(us),aiv_vec_ratio,aiv_scalar_time(us),"
    "aiv_scalar_ratio,aiv_mte2_time(us),aiv_mte2_ratio,aiv_mte2_active_bw(GB/s),aiv_mte3_time(us),aiv_mte3_ratio,"
    "aiv_mte3_active_bw(GB/s),aiv_icache_miss_rate,Launch,Op Name\n";

std::string BasicInfoRow(const Profile& profile) {
    return fmt::format("{0},vector,{1:.6f},{2},NA,0,{3},{4},{4}\n", CsvField(profile.kernel),
                       profile.Microseconds(profile.total), profile.blocks, getpid(), profile.chip->megahertz);
}

std::string PipeUtilizationRows(const Profile& profile, uint64_t launch) {
    const std::string kernel = CsvField(profile.kernel);
    std::string rows;
    for (size_t number = 0; number < profile.cores.size(); ++number) {
        const CoreProfile& core = profile.cores[number];
        const Cycles time = core.end - core.start;
        rows += fmt::format("{},vector0,{:.6f},{:.0f}", number, profile.Microseconds(time), time);
        for (const Lane lane : {VECTOR, SCALAR, LOAD, STORE}) {
            const double busy = profile.Microseconds(core.busy[lane]);
            rows += fmt::format(",{:.6f},{:.6f}", busy, time == 0 ? 0 : core.busy[lane] / time);
            if (lane >= LOAD) {
                rows +=
                    fmt::format(",{:.6f}", busy == 0 ? 0 : static_cast<double>(core.copiedBytes[lane]) / busy / 1000);
            }
        }
        rows += fmt::format(",NA,{},{}\n", launch, kernel);
    }
    return rows;
}

}  // namespace foothill::timing
