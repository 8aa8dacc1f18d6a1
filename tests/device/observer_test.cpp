#include "device/observer.h"

#include <fmt/core.h>

#include <map>
#include <mutex>
#include <set>

#include "device/harness/launch.h"
#include "device/names.h"

// The linker marks both ends of a section whose name is an identifier.
extern "C" const char __start_observed_kernel[];
extern "C" const char __stop_observed_kernel[];

namespace foothill::test {
namespace {

using namespace AscendC;
using device::Name;
using testing::ElementsAre;

/// Writes down what it sees, a line for each event.
class Recorder : public device::Observer {
public:
    std::vector<std::string> launch;
    std::map<uint32_t, std::vector<std::string>> blocks;
    std::vector<const void*> sites;

    void OnLaunchBegin(const device::Launch& begun) override {
        launch.push_back(fmt::format("{} begins after {} blocks", begun.kernel->name, blocks.size()));
    }
    void OnBlockBegin(uint32_t block, const uint8_t* ub) override {
        const std::lock_guard lock(mutex_);
        ubs_[block] = ub;
        blocks[block].emplace_back("begin");
    }
    void OnInstruction(uint32_t block, const device::Instruction& instruction) override {
        const std::lock_guard lock(mutex_);
        const auto describe = [&](const auto& operation) { return Describe(operation, ubs_[block]); };
        blocks[block].push_back(
            fmt::format("{}: {}", Name(instruction.pipe), std::visit(describe, instruction.operation)));
        sites.push_back(instruction.site);
    }
    void OnBlockEnd(uint32_t block) override {
        const std::lock_guard lock(mutex_);
        blocks[block].emplace_back("end");
    }
    void OnLaunchEnd() override { launch.push_back(fmt::format("ends after {} blocks", blocks.size())); }

private:
    static std::string Describe(const isa::VectorInstruction& vector, const uint8_t* ub) {
        return fmt::format("{} {} {} at {}", Name(vector.op), vector.mask.low, Name(vector.dstType),
                           vector.dst.address - ub);
    }
    static std::string Describe(const isa::CopyInstruction& copy, const uint8_t* /*ub*/) {
        return fmt::format("copy {} bytes", copy.burstBytes);
    }
    static std::string Describe(const isa::ScalarAccess& access, const uint8_t* /*ub*/) {
        return fmt::format("{} {} bytes of {}", access.write ? "write" : "read", access.bytes,
                           access.space == isa::Space::UB ? "UB" : "GM");
    }
    static std::string Describe(const isa::SyncInstruction& sync, const uint8_t* /*ub*/) {
        constexpr std::array NAMES = {"set", "wait", "barrier", "meet"};
        return fmt::format("{} {}_{} {}", NAMES[static_cast<size_t>(sync.op)], Name(sync.from), Name(sync.to),
                           sync.argument);
    }
    static std::string Describe(const isa::BufferInstruction& step, const uint8_t* ub) {
        constexpr std::array NAMES = {"reserve", "release", "alloc", "enque", "deque", "free"};
        return fmt::format("{} {} bytes at {} for {}_{}", NAMES[static_cast<size_t>(step.op)], step.bytes,
                           step.address - ub, Name(step.producer), Name(step.consumer));
    }
    template <typename Operation>
    static std::string Describe(const Operation& /*operation*/, const uint8_t* /*ub*/) {
        return "across lanes";
    }

    std::mutex mutex_;
    std::map<uint32_t, const uint8_t*> ubs_;
};

__attribute__((noinline, section("observed_kernel"))) void EveryKindOfInstruction(const GlobalTensor<float>& global) {
    TPipe pipe;
    TQue<TPosition::VECIN, 1> in;
    TQue<TPosition::VECOUT, 1> out;
    pipe.InitBuffer(in, 1, 64);
    pipe.InitBuffer(out, 1, 32);
    const auto x = in.AllocTensor<float>();
    DataCopy(x, global, 8);
    in.EnQue(x);
    const auto y = out.AllocTensor<float>();
    Muls(y, in.DeQue<float>(), 2.0F, 8);
    PipeBarrier<PIPE_V>();
    DataCopy(x, y, 8);
    in.FreeTensor(x);
    SetFlag<HardEvent::V_S>(1);
    WaitFlag<HardEvent::V_S>(1);
    y(0) = y(1);
    global.SetValue(8, global.GetValue(0));
    global.SetValue(9, 1);
    DataCopyPad(global, y, DataCopyExtParams{1, 12, 0, 0, 0});
    SyncAll();
}

TEST(Observers, SeeEveryInstructionInOrderWithItsPipe) {
    const DeviceArray<float> array(10, 3);
    Recorder recorder;
    ASSERT_THAT(Launch({.observer = &recorder}, [&] { EveryKindOfInstruction(array.Tensor()); }), Succeeds());
    const std::vector<std::string> expected = {
        "begin",
        "S: reserve 64 bytes at 0 for S_S",
        "S: reserve 32 bytes at 64 for S_S",
        "S: alloc 64 bytes at 0 for MTE2_V",
        "MTE2: copy 32 bytes",
        "S: enque 64 bytes at 0 for MTE2_V",
        "S: alloc 32 bytes at 64 for V_MTE3",
        "S: deque 64 bytes at 0 for MTE2_V",
        "V: Muls 8 float at 64",
        "V: barrier V_V 0",
        "V: copy 32 bytes",
        "S: free 64 bytes at 0 for MTE2_V",
        "V: set V_S 1",
        "S: wait V_S 1",
        "S: read 4 bytes of UB",
        "S: write 4 bytes of UB",
        "S: read 4 bytes of GM",
        "S: write 4 bytes of GM",
        "S: write 4 bytes of GM",
        "MTE3: copy 12 bytes",
        "ALL: meet ALL_ALL 1",
        "ALL: barrier ALL_ALL 0",
        "S: release 96 bytes at 0 for S_S",
        "end",
    };
    EXPECT_EQ(recorder.blocks[0], expected);
    EXPECT_THAT(array.Values(), ElementsAre(6, 6, 6, 3, 3, 3, 3, 3, 3, 1));
}

TEST(Observers, GetADistinctSiteInsideTheCallerForEachCall) {
    const DeviceArray<float> array(10, 3);
    Recorder recorder;
    ASSERT_THAT(Launch({.observer = &recorder}, [&] { EveryKindOfInstruction(array.Tensor()); }), Succeeds());
    const void* start = __start_observed_kernel;
    const void* stop = __stop_observed_kernel;
    EXPECT_THAT(recorder.sites, testing::Each(testing::AllOf(testing::Gt(start), testing::Le(stop))));
    EXPECT_EQ(std::set(recorder.sites.begin(), recorder.sites.end()).size(), recorder.sites.size());
}

TEST(Observers, SeeEachBlockWithItsOwnUnifiedBufferInsideTheLaunch) {
    Recorder recorder;
    const Outcome outcome = Launch({.blocks = CORES, .threads = 3, .observer = &recorder}, [] {
        SyncAll();
        Duplicate(Ub<int32_t>(32 * GetBlockIdx()), 0, 8);
    });
    ASSERT_THAT(outcome, Succeeds());
    EXPECT_THAT(recorder.launch, ElementsAre("probe begins after 0 blocks", "ends after 40 blocks"));
    for (const auto& [block, lines] : recorder.blocks) {
        EXPECT_THAT(lines, ElementsAre("begin", "ALL: meet ALL_ALL 40",
                                       fmt::format("V: Duplicate 8 int32_t at {}", 32 * block), "end"));
    }
}

TEST(Observers, SeeTheInstructionThatTrapsAndNoEndOfItsBlock) {
    Recorder recorder;
    const Outcome outcome = Launch({.observer = &recorder}, [] { Duplicate(Ub<int32_t>(4), 0, 8); });
    ASSERT_THAT(outcome, Traps("Duplicate dst"));
    EXPECT_THAT(recorder.blocks[0], ElementsAre("begin", "V: Duplicate 8 int32_t at 4"));
    EXPECT_THAT(recorder.sites, ElementsAre(outcome.value_or(device::Fault{}).site));
    EXPECT_EQ(recorder.launch.size(), 2);
}

}  // namespace
}  // namespace foothill::test
