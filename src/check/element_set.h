// The elements that scattered scalar accesses have touched, so that they can be checked in order and as ranges.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace foothill::check {

/// A bit for each index, in chunks that exist only while they have one set.
class ElementSet {
public:
    static constexpr uint64_t CHUNK_BITS = uint64_t{64} * 64;

    /// Makes room for the indices under `count`.
    void Cover(uint64_t count) { chunks_.resize(std::max<size_t>(chunks_.size(), count / CHUNK_BITS + 1)); }

    void Add(uint64_t index) {
        std::unique_ptr<Chunk>& chunk = chunks_[index / CHUNK_BITS];
        if (chunk == nullptr) {
            chunk = TakeSpare();
            used_.push_back(index / CHUNK_BITS);
        }
        const uint64_t word = index % CHUNK_BITS / 64;
        chunk->usedWords |= uint64_t{1} << word;
        chunk->words[word] |= uint64_t{1} << index % 64;
    }

    /// Calls `visit(first, count)` for runs of adjacent indices, and leaves the set empty.
    template <typename Visit>
    void Drain(const Visit& visit) {
        for (const uint64_t number : used_) {
            DrainChunk(*chunks_[number], number * CHUNK_BITS, visit);
            spares_.push_back(std::move(chunks_[number]));
        }
        used_.clear();
    }

private:
    struct Chunk {
        uint64_t usedWords = 0;
        std::array<uint64_t, 64> words{};
    };

    std::unique_ptr<Chunk> TakeSpare() {
        if (spares_.empty()) {
            return std::make_unique<Chunk>();
        }
        std::unique_ptr<Chunk> chunk = std::move(spares_.back());
        spares_.pop_back();
        return chunk;
    }

    template <typename Visit>
    static void DrainChunk(Chunk& chunk, uint64_t base, const Visit& visit) {
        uint64_t begin = 0;
        uint64_t end = 0;
        for (; chunk.usedWords != 0; chunk.usedWords &= chunk.usedWords - 1) {
            const uint64_t word = std::countr_zero(chunk.usedWords);
            // Adding the lowest bit carries through its run.
            for (uint64_t bits = std::exchange(chunk.words[word], 0); bits != 0; bits &= bits + (bits & -bits)) {
                const int lowest = std::countr_zero(bits);
                const uint64_t first = word * 64 + lowest;
                if (first != end && begin != end) {
                    visit(base + begin, end - begin);
                }
                begin = first != end ? first : begin;
                end = first + std::countr_one(bits >> lowest);
            }
        }
        visit(base + begin, end - begin);
    }

    std::vector<std::unique_ptr<Chunk>> chunks_;
    std::vector<uint64_t> used_;
    std::vector<std::unique_ptr<Chunk>> spares_;
};

}  // namespace foothill::check
