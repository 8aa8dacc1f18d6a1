// What users get: bounds, advice, settings, the summary and the files.
#include <nlohmann/json.hpp>

#include <map>

#include "runtime/refusal.h"
#include "temporary_folder.h"
#include "timing/harness.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

void OnOddLine();

void Repeat(int turns, const std::function<void()>& turn) {
    for (int done = 0; done < turns; ++done) {
        turn();
    }
}

TEST(Advice, OneBufferWhereTwoWouldOverlap) {
    foothillSetSimL2("warm");
    const Floats data(size_t{CORES} * 20 * TILE);
    EXPECT_THAT(AdviceOf(Time({.blocks = CORES}, [&] { StreamTiles(data, 20, 1); })),
                ElementsAre(AllOf(HasSubstr("harness.h:"), HasSubstr("two buffers"))));
    EXPECT_THAT(AdviceOf(Time({.blocks = CORES}, [&] { StreamTiles(data, 20, 2); })), IsEmpty());
}

TEST(Advice, BankConflicts) {
    const auto add = [](uint32_t src1) {
        return Time({.blocks = CORES}, [=] { Repeat(100, [=] { Add(Ub(0x20000), Ub(0), Ub(src1), 4096); }); });
    };
    const std::string line = "reports_test.cpp:" + std::to_string(__LINE__ - 2);
    const FoothillTiming timing = add(0x8000);
    EXPECT_STREQ(timing.bound, "vector");
    EXPECT_THAT(timing.text, HasSubstr(line + "  Add"));
    EXPECT_THAT(AdviceOf(timing), ElementsAre(HasSubstr(line + ": bank conflicts take 43%")));
    EXPECT_THAT(AdviceOf(add(0x8100)), IsEmpty());
}

TEST(Advice, ShortBursts) {
    const Floats data(1 << 16);
    const auto load = [&](DataCopyParams shape) {
        return AdviceOf(Time({}, [&] { Repeat(100, [&] { DataCopy(Ub(0), data.From(0), shape); }); }));
    };
    EXPECT_THAT(load({64, 2, 14, 0}), Contains(HasSubstr("short bursts, 64 bytes")));
    EXPECT_THAT(load({64, 2, 0, 0}), Not(Contains(HasSubstr("short bursts"))));
}

TEST(Advice, IdleCores) {
    const auto work = [](uint32_t blocks, int first, int others) {
        return AdviceOf(Time({.blocks = blocks},
                             [=] { Repeat(GetBlockIdx() == 0 ? first : others, [] { Ln(Ub(0), Ub(0), 8192); }); }));
    };
    EXPECT_THAT(work(8, 100, 100), ElementsAre(HasSubstr("32 of the chip's 40 cores are idle")));
    EXPECT_THAT(work(CORES, 100, 10), ElementsAre(HasSubstr("share the work more evenly")));
    EXPECT_THAT(work(CORES, 100, 100), IsEmpty());
    EXPECT_THAT(work(1, 1, 1), IsEmpty());
}

TEST(Advice, ScalarAccesses) {
    const FoothillTiming timing =
        Time({.blocks = CORES}, [] { Repeat(1000, [] { Ub(0).SetValue(1, Ub(0).GetValue(0)); }); });
    EXPECT_STREQ(timing.bound, "scalar");
    EXPECT_THAT(AdviceOf(timing), ElementsAre(HasSubstr("GetValue and SetValue take")));
}

TEST(Settings, BadOnesAreRefusedByName) {
    EXPECT_TRUE(Refused(foothillSetSimParameters("sync=1"), 100000, "names \"sync\", which is no parameter"));
    for (const std::string bad : {"flag", "flag=", "flag=x", "flag=1us", "flag=-1", "flag=nan", "memory_gbps=0"}) {
        EXPECT_TRUE(Refused(foothillSetSimParameters(bad.c_str()), 100000, "has \"" + bad + "\", but"));
    }
    setenv("FOOTHILL_SIM_L2", "hot", 1);
    EXPECT_TRUE(Refused(Launch({}, [] {}), 100000, "FOOTHILL_SIM_L2 is \"hot\", but must be cold or warm"));
}

TEST(Settings, EveryParameterHasASourceOrIsAGuess) {
    setenv("FOOTHILL_SIM_PARAMETERS", "launch_ns=0, block_start=1800", 1);
    EXPECT_EQ(Time({}, [] {}).microseconds, 1 + 10 / MEGAHERTZ);
    std::map<std::string, std::string> bases;
    for (size_t index = 0; const FoothillSimParameter* parameter = foothillGetSimParameter(index); ++index) {
        bases[parameter->name] = parameter->basis;
        EXPECT_TRUE(*parameter->source != '\0' || *parameter->basis == 'g' || *parameter->basis == 'o') << index;
    }
    EXPECT_EQ(bases["launch_ns"], "overridden");
    EXPECT_EQ(bases["sync_all_ns"], "guess");
}

TEST(Settings, Dav3510RunsAndIsToldThatItHasNoModel) {
    foothillSetChip("Ascend950PR_9599");
    foothillSetMode(FOOTHILL_MODE_SIM);
    static int runs = 0;
    const FoothillKernel kernel{"new", [](const void* /*arguments*/) { ++runs; }, 3510, 1};
    testing::internal::CaptureStderr();
    Repeat(2, [&] { foothillLaunch(&kernel, 1, nullptr, 0, nullptr); });
    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              "foothill: there is no timing model for dav-3510 yet, so its kernels run untimed\n");
    EXPECT_EQ(runs, 2);
    EXPECT_EQ(foothillTakeTiming(), nullptr);
}

class Files : public testing::Test {
protected:
    /// In a process of its own, since reports are made at exit.
    void RunProgram(const std::function<void()>& program, const testing::Matcher<const std::string&>& summary) {
        setenv("FOOTHILL_OUTPUT", folder.Path().c_str(), 1);
        EXPECT_EXIT((program(), std::exit(0)), testing::ExitedWithCode(0), summary);
    }
    [[nodiscard]] nlohmann::json Trace() const { return nlohmann::json::parse(Contents(folder / "trace.json")); }

    TemporaryFolder folder;
};

TEST_F(Files, HoldEveryLaunchAndCore) {
    const auto program = [] {
        const Floats data(size_t{12} * TILE);
        Repeat(2, [&] { Launch({.blocks = 3}, [&] { StreamTiles(data, 4, 2); }); });
    };
    RunProgram(program, AllOf(HasSubstr("us modelled, 3 blocks on Ascend910B3"), HasSubstr("launches   2,"),
                              Not(HasSubstr("cut"))));
    const std::string basic = Contents(folder / "OpBasicInfo.csv");
    EXPECT_THAT(basic, testing::MatchesRegex("Op Name,Op Type,Task Duration.us.,Block Dim,[^\n]*\n"
                                             "(probe,vector,[0-9.]+,3,NA,0,[0-9]+,1800,1800\n){2}"));
    EXPECT_THAT(Contents(folder / "PipeUtilization.csv"),
                testing::MatchesRegex("block_id(,[^,\n]+){16}\n([0-2],vector0(,[0-9.]+){12},NA,[01],probe\n){6}"));

    const nlohmann::json trace = Trace();
    std::map<int, double> ends;
    std::map<std::string, int> counts;
    for (const nlohmann::json& event : trace.at("traceEvents")) {
        if (event.at("ph") == "X") {
            double& end = ends[event.at("tid")];
            EXPECT_GE(event.at("ts").get<double>(), end - 1e-9) << "slices of one thread must not overlap";
            end = event.at("ts").get<double>() + event.at("dur").get<double>();
            ++counts[event.at("name")];
        }
    }
    EXPECT_EQ(counts["probe"], 2);
    EXPECT_EQ(counts["DataCopy"], 2 * 3 * 4 * 2);
    EXPECT_EQ(counts["Exp"], 2 * 3 * 4 * 3);
}

TEST_F(Files, ALongTraceIsCutAndSaysSo) {
    RunProgram([] { Launch({}, [] { Repeat(60'000, [] { Abs(Ub(0), Ub(0), 8); }); }); }, HasSubstr("trace was cut"));
    const std::string trace = Contents(folder / "trace.json");
    EXPECT_THAT(trace.substr(0, 200), HasSubstr("\"cut\":true"));
    EXPECT_LT(std::ranges::count(trace, '\n'), 41'000);
    const std::string picture = Contents(folder / "timeline.svg");
    EXPECT_THAT(picture.substr(0, 2000), HasSubstr("The trace was cut"));
    EXPECT_LT(picture.size(), 1'000'000);
}

TEST_F(Files, NamesStayText) {
    const std::string kernel = R"(=f<a,"b">&\é\xff\x0a)";
    const std::string file = R"(<b>&"x",\xe9.asc:7)";
    RunProgram([] { Launch({.name = "=f<a,\"b\">&\\é\xff\n"}, OnOddLine); }, AllOf(HasSubstr(kernel), HasSubstr(file)));
    for (const char* table : {"OpBasicInfo.csv", "PipeUtilization.csv"}) {
        EXPECT_THAT(Contents(folder / table), HasSubstr(R"("'=f<a,""b"">&\é\xff\x0a")"));
    }
    const nlohmann::json trace = Trace();
    std::vector<std::string> texts;
    for (const nlohmann::json& event : trace.at("traceEvents")) {
        texts.push_back(event.at("name"));
        texts.push_back(event.at("args").value("code", ""));
    }
    EXPECT_THAT(texts, AllOf(Contains(kernel), Contains(testing::EndsWith(file))));
    EXPECT_THAT(Contents(folder / "timeline.svg"),
                AllOf(HasSubstr(R"(=f&#60;a,&#34;b&#34;&#62;&#38;\é\xff\x0a)"),
                      HasSubstr(R"(&#60;b&#62;&#38;&#34;x&#34;,\xe9.asc:7)"), Not(HasSubstr("<b>"))));
}

#line 6 "/<b>&\"x\",\351.asc"
void OnOddLine() {
    Abs(Ub(0), Ub(0), 8192);
    PipeBarrier<PIPE_ALL>();
}

}  // namespace
}  // namespace foothill::test
