// Scalar accesses that jump about are checked as sets, and each rule must still see every element.
#include <algorithm>
#include <numeric>
#include <random>

#include "check/harness.h"

namespace foothill::test {
namespace {

using namespace AscendC;

/// The indices under `count` but one, shuffled. If `left` is `present` after all, it comes when many others have.
std::vector<uint32_t> Shuffled(uint32_t count, uint32_t left, bool present) {
    std::vector<uint32_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    std::erase(indices, left);
    std::ranges::shuffle(indices, std::mt19937(left));
    if (present) {
        indices.insert(indices.end() - 5, left);
    }
    return indices;
}

// The ends of the set's words and chunks.
constexpr std::array EDGES = {0U, 1U, 63U, 64U, 65U, 4095U, 4096U, 4097U, 8999U};

TEST(Scattered, OneReadAmongThousandsRacesWithAnotherCore) {
    const Memory x(9000 * sizeof(float));
    for (const uint32_t edge : EDGES) {
        for (const bool fixed : {false, true}) {
            const std::vector<uint32_t> indices = Shuffled(9000, edge, !fixed);
            const std::vector<Found> found = Check({.blocks = 2}, [&] {
                if (GetBlockIdx() == edge % 2) {
                    Duplicate(Ub(0), 1.0F, 8);
                    SyncPipes();
                    DataCopyPad(x.As()[edge], Ub(0), DataCopyExtParams{1, sizeof(float), 0, 0, 0});
                    return;
                }
                for (const uint32_t index : indices) {
                    (void)x.As().GetValue(index);
                }
            });
            ASSERT_EQ(found.size(), fixed ? 0 : 1) << edge << testing::PrintToString(found);
            EXPECT_TRUE(fixed || found[0].rule == "core-race");
        }
    }
}

TEST(Scattered, OneStoreAmongThousandsStaysInTheCache) {
    const Memory y(9000 * sizeof(float));
    for (const uint32_t edge : EDGES) {
        const std::array indices = {Shuffled(9000, edge, true), Shuffled(9000, edge, false)};
        ExpectTwins(
            {},
            [&](bool fixed) {
                for (const uint32_t index : indices.at(fixed ? 1 : 0)) {
                    y.As().SetValue(index, 1.0F);
                }
                SyncPipes();
                DataCopyPad(Ub(0), y.As()[edge], DataCopyExtParams{1, sizeof(float), 0, 0, 0}, {});
            },
            Only("scalar-cache", {"DataCopyPad(", "SetValue("}));
    }
}

TEST(Scattered, OneReadInUbMeetsAnUnfinishedStore) {
    const std::array indices = {Shuffled(256, 64, true), Shuffled(256, 64, false)};
    ExpectTwins(
        {.autoSync = false},
        [&](bool fixed) {
            Duplicate(Ub(0), 1.0F, 256);
            SyncPipes();
            Duplicate(Ub(0)[64], 2.0F, 1);
            for (const uint32_t index : indices.at(fixed ? 1 : 0)) {
                (void)Ub(0).GetValue(index);
            }
        },
        Only("race", {"GetValue(", "2.0F"}));
}

TEST(Scattered, OneReadOverrunsItsMemory) {
    const Memory x(1000 * sizeof(float));
    const std::array indices = {Shuffled(1001, 1000, true), Shuffled(1001, 1000, false)};
    ExpectTwins(
        {},
        [&](bool fixed) {
            for (const uint32_t index : indices.at(fixed ? 1 : 0)) {
                (void)x.As().GetValue(index);
            }
        },
        Only("gm-overrun", {"GetValue("}));
}

// The line 32 KB before it takes its place in the cache, but only after the stale read.
TEST(Scattered, AStaleLineIsJudgedInTheOrderOfTheReads) {
    constexpr uint32_t STALE = 8192;
    const Memory x((STALE + 16) * sizeof(float));
    ExpectTwins(
        {},
        [&](bool fixed) {
            (void)x.As().GetValue(STALE);
            Duplicate(Ub(0), 1.0F, 8);
            SyncPipes();
            DataCopy(x.As()[STALE], Ub(0), 8);
            SyncPipes();
            for (uint32_t turn = 0; turn < 502; ++turn) {
                const uint32_t last = (turn == 500) == fixed ? 0 : STALE;
                (void)x.As().GetValue(turn < 500 ? 64 + turn * turn % 997 : last);
            }
        },
        Only("scalar-cache", {"GetValue(turn", "DataCopy("}, "cached before"));
}

}  // namespace
}  // namespace foothill::test
