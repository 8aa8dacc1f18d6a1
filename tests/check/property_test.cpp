// Random programs, against a model that keeps a graph of instructions and a set of bytes for each.
#include <bitset>
#include <random>

#include "check/harness.h"

namespace foothill::test {
namespace {

using namespace AscendC;

constexpr uint32_t SPACE_BYTES = 2048;
constexpr size_t MAX_STEPS = 256;

enum Pipe : uint8_t { S, V, MTE2, MTE3, PIPES };
enum class Act : uint8_t { LOAD, STORE, COMPUTE, GET, SET, FLAG, BARRIER, SYNC_ALL };

/// UB comes first, and then global memory.
using Bytes = std::bitset<2 * SPACE_BYTES>;

struct Step {
    Act act;
    uint32_t core = 0;
    Pipe pipe = S;
    Pipe target = S;
    uint32_t dst = 0;  ///< In blocks for UB operands of the other pipes; otherwise in floats.
    uint32_t src = 0;
    uint32_t count = 1;
    uint32_t length = 1;
    uint32_t stride = 0;
    uint64_t mask = 0;
};

void AddRange(Bytes& bytes, uint32_t begin, uint32_t count) {
    for (uint32_t byte = begin; byte < begin + count; ++byte) {
        bytes.set(byte);
    }
}

/// From the vendor's description of each call.
Bytes Touched(const Step& step, bool written) {
    Bytes bytes;
    const uint32_t at = written ? step.dst : step.src;
    const uint32_t padded = (step.length * 4 + 31) / 32 * 32;
    for (uint32_t row = 0; row < step.count; ++row) {
        if (step.act == Act::COMPUTE) {
            for (uint32_t lane = 0; lane < 64; ++lane) {
                AddRange(bytes, (at + row * 9 + lane / 8 * step.stride) * 32 + lane % 8 * 4,
                         (step.mask >> lane & 1) * 4);
            }
        } else if (step.act == Act::GET || step.act == Act::SET) {
            AddRange(bytes, (at + row * step.stride) * 4, written == (step.act == Act::SET) ? 4 : 0);
        } else if (written == (step.act == Act::LOAD)) {
            AddRange(bytes, at * 32 + row * padded, written ? padded : step.length * 4);
        } else {
            AddRange(bytes, SPACE_BYTES + (at + row * (step.length + step.stride)) * 4, step.length * 4);
        }
    }
    return bytes;
}

/// Each instruction is a node, with the set of those that have finished before it starts.
class Model {
public:
    Model(uint32_t cores, bool autoSync) : cores_(cores), autoSync_(autoSync) {}

    /// An earlier instruction that the step races with. Auto-sync's own waits are added on the way.
    const Step* Rival(const Step& step) {
        for (size_t index = 0; autoSync_ && index < nodes_.size(); ++index) {
            const Step& earlier = nodes_[index].step;
            const bool covered = earlier.pipe == S || step.pipe == S || (earlier.pipe == V && step.pipe == V);
            if (covered && earlier.core == step.core && Races(index, step)) {
                Wait(step.core, earlier.pipe, step.pipe);
            }
        }
        for (size_t index = 0; index < nodes_.size(); ++index) {
            if (Races(index, step)) {
                return &nodes_[index].step;
            }
        }
        return nullptr;
    }

    void Add(const Step& step) {
        if (step.act == Act::SYNC_ALL) {
            for (Core& core : cores_) {
                core.finished.fill(Nodes().set() >> (MAX_STEPS - nodes_.size()));
            }
        } else if (step.act == Act::FLAG || step.act == Act::BARRIER) {
            Wait(step.core, step.pipe, step.target);
        } else {
            cores_[step.core].issued[step.pipe].set(nodes_.size());
            nodes_.push_back({step, Touched(step, false), Touched(step, true)});
        }
    }

private:
    using Nodes = std::bitset<MAX_STEPS>;
    struct Node {
        Step step;
        Bytes read;
        Bytes written;
    };
    struct Core {
        std::array<Nodes, PIPES> issued;
        std::array<Nodes, PIPES> finished;
    };

    [[nodiscard]] Nodes Before(uint32_t core, Pipe pipe) const {
        return cores_[core].finished[pipe] | cores_[core].finished[S];
    }
    void Wait(uint32_t core, Pipe from, Pipe to) {
        cores_[core].finished[to] |= Before(core, from) | cores_[core].issued[from];
    }

    [[nodiscard]] bool Races(size_t index, const Step& step) const {
        const Node& node = nodes_[index];
        const bool sameCore = node.step.core == step.core;
        if (Before(step.core, step.pipe)[index] || (sameCore && step.pipe == S && node.step.pipe == S)) {
            return false;
        }
        const Bytes written = Touched(step, true);
        const Bytes shared = (node.written & (Touched(step, false) | written)) | (node.read & written);
        return (sameCore ? shared : shared >> SPACE_BYTES).any();
    }

    std::vector<Core> cores_;
    bool autoSync_;
    std::vector<Node> nodes_;
};

Step RandomAccess(std::mt19937& random, uint32_t cores) {
    const auto below = [&](uint32_t limit) { return static_cast<uint32_t>(random() % limit); };
    Step step{.act = static_cast<Act>(below(5)), .core = below(cores), .count = 1 + below(3), .length = 1 + below(20)};
    step.pipe = std::array{MTE2, MTE3, V, S, S}[static_cast<size_t>(step.act)];
    step.stride = step.act == Act::COMPUTE ? 1 + below(3) : below(12);
    step.dst = step.act == Act::LOAD || step.act == Act::COMPUTE ? below(20) : below(300);
    step.src = step.act == Act::STORE || step.act == Act::COMPUTE ? below(20) : below(300);
    const uint64_t bits = uint64_t{random()} << 32 | random();
    step.mask = (below(2) == 0 ? bits & bits >> 7 : ~uint64_t{0} >> below(64)) | 1;
    return step;
}

/// Each access gets the waits that it needs.
std::vector<Step> RandomProgram(std::mt19937& random, const Shape& shape) {
    Model model(shape.blocks, shape.autoSync);
    std::vector<Step> program;
    for (int access = 0; access < 24; ++access) {
        const Step step = RandomAccess(random, shape.blocks);
        while (const Step* rival = model.Rival(step)) {
            const Act within = rival->pipe == step.pipe ? Act::BARRIER : Act::FLAG;
            model.Add(program.emplace_back(
                Step{rival->core == step.core ? within : Act::SYNC_ALL, step.core, rival->pipe, step.pipe}));
        }
        model.Add(program.emplace_back(step));
    }
    return program;
}

bool HasRace(const std::vector<Step>& program, const Shape& shape) {
    Model model(shape.blocks, shape.autoSync);
    for (const Step& step : program) {
        if (step.act < Act::FLAG && model.Rival(step) != nullptr) {
            return true;
        }
        model.Add(step);
    }
    return false;
}

void Execute(const Step& step, const GlobalTensor<float>& global) {
    constexpr std::array NAMES = {PIPE_S, PIPE_V, PIPE_MTE2, PIPE_MTE3};
    const DataCopyExtParams rows(step.count, step.length * 4, step.act == Act::LOAD ? step.stride * 4 : 0,
                                 step.act == Act::STORE ? step.stride * 4 : 0, 0);
    uint64_t mask[2] = {step.mask, 0};
    switch (step.act) {
        case Act::LOAD: DataCopyPad(Ub(step.dst * 32), global[step.src], rows, {}); break;
        case Act::STORE: DataCopyPad(global[step.dst], Ub(step.src * 32), rows); break;
        case Act::COMPUTE:
            Abs(Ub(step.dst * 32), Ub(step.src * 32), mask, step.count,
                UnaryRepeatParams(step.stride, step.stride, 9, 9));
            break;
        case Act::GET:
            for (uint32_t index = 0; index < step.count; ++index) {
                (void)Ub(0, 512).GetValue(step.src + index * step.stride);
            }
            break;
        case Act::SET:
            for (uint32_t index = 0; index < step.count; ++index) {
                Ub(0, 512).SetValue(step.dst + index * step.stride, 1.0F);
            }
            break;
        case Act::FLAG:
            set_flag(NAMES[step.pipe], NAMES[step.target], EVENT_ID0);
            wait_flag(NAMES[step.pipe], NAMES[step.target], EVENT_ID0);
            break;
        case Act::BARRIER: pipe_barrier(NAMES[step.pipe]); break;
        case Act::SYNC_ALL: SyncAll(); break;
    }
}

bool CheckerFindsRace(const std::vector<Step>& program, const Shape& shape, const Memory& memory) {
    return !Check(shape, [&] {
                for (const Step& step : program) {
                    if (step.act == Act::SYNC_ALL || step.core == GetBlockIdx()) {
                        Execute(step, memory.As());
                    }
                }
            }).empty();
}

TEST(RandomPipelines, WithOneWaitRemovedAgreeWithAModelOfEveryByte) {
    const Memory memory(SPACE_BYTES);
    foothillEnableRule("undefined-data", 0);
    foothillEnableRule("overlap", 0);
    testing::internal::CaptureStderr();
    std::array<int, 2> outcomes{};
    for (uint32_t seed = 0; seed < 600; ++seed) {
        std::mt19937 random(seed);
        const Shape shape{.blocks = 1 + seed % 3, .autoSync = seed % 2 == 0};
        std::vector<Step> program = RandomProgram(random, shape);
        EXPECT_FALSE(CheckerFindsRace(program, shape, memory)) << "seed " << seed;

        std::vector<size_t> waits;
        for (size_t index = 0; index < program.size(); ++index) {
            waits.insert(waits.end(), program[index].act >= Act::FLAG ? 1 : 0, index);
        }
        if (!waits.empty()) {
            program.erase(program.begin() + static_cast<ptrdiff_t>(waits[random() % waits.size()]));
            const bool expected = HasRace(program, shape);
            EXPECT_EQ(CheckerFindsRace(program, shape, memory), expected) << "seed " << seed;
            ++outcomes[expected ? 1 : 0];
        }
    }
    testing::internal::GetCapturedStderr();
    // A wait is sometimes made needless by the one that follows it.
    EXPECT_GT(outcomes[0], 20);
    EXPECT_GT(outcomes[1], 200);
}

}  // namespace
}  // namespace foothill::test
