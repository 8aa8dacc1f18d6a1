#include "check/buffers.h"

#include <fmt/core.h>

namespace foothill::check {
namespace {

using isa::BufferOp;
using State = Buffer::State;

// dav-2201 reports the API's scratch area as usable, and a kernel that never calls for it may take it.
constexpr uint32_t API_SCRATCH_BYTES = 8 * 1024;
constexpr uint32_t API_SCRATCH_OFFSET = 184 * 1024;

const char* NameOf(State state) { return state == State::FREED ? "already been freed" : "not been dequeued"; }

}  // namespace

const Buffer* Buffers::Find(uint32_t offset) const {
    const auto after = std::ranges::upper_bound(buffers_, offset, {}, &Buffer::end);
    return after != buffers_.end() && after->begin <= offset ? &*after : nullptr;
}

Buffer& Buffers::Reserve(uint32_t begin, uint32_t end, SiteId site) {
    const auto first = std::ranges::upper_bound(buffers_, begin, {}, &Buffer::end);
    const auto last = std::ranges::lower_bound(first, buffers_.end(), end, {}, &Buffer::begin);
    peak_ = std::max(peak_, end);
    return *buffers_.insert(buffers_.erase(first, last), {.begin = begin, .end = end, .site = site});
}

void Buffers::Release(uint32_t from) {
    CheckBudget();
    for (; !buffers_.empty() && buffers_.back().end > from; buffers_.pop_back()) {
        const Buffer& buffer = buffers_.back();
        if (buffer.state == State::ENQUEUED && buffer.producer != buffer.consumer) {
            reporter_.Add(Rule::EXIT_STATE, buffer.lastStep, NO_SITE, [&] {
                return Finding{
                    .parties = {reporter_.At(buffer.lastStep, "a tensor is enqueued and never dequeued",
                                             buffer.producer)},
                    .place = PlaceOf(buffer.begin, buffer.begin, buffer.end),
                    .fix = "EnQue sets a flag that the next kernel would find set: add DeQue and FreeTensor"};
            });
        }
    }
}

void Buffers::Step(const isa::BufferInstruction& step, uint32_t offset, SiteId site) {
    const uint32_t end = offset + step.bytes;
    switch (step.op) {
        case BufferOp::RESERVE:
            if (step.bytes != 0) {
                Reserve(offset, end, site);
            }
            break;
        case BufferOp::RELEASE: Release(offset); break;
        case BufferOp::ALLOC:
        case BufferOp::ENQUE:
        case BufferOp::DEQUE:
        case BufferOp::FREE:
            if (step.bytes == 0) {
                empty_.state = State::PLAIN;
                Pass(empty_, step, site);
            } else if (const Buffer* known = Find(offset);
                       known != nullptr && known->begin == offset && known->end == end) {
                Pass(buffers_[known - buffers_.data()], step, site);
            } else {
                Pass(Reserve(offset, end, site), step, site);  // Pools may share memory.
            }
            break;
        default: peak_ = std::max(peak_, std::min(end, chip_.ubBytes)); break;
    }
}

void Buffers::Pass(Buffer& buffer, const isa::BufferInstruction& step, SiteId site) {
    const bool givesUp = step.op == BufferOp::ENQUE || step.op == BufferOp::FREE;
    if (givesUp && (buffer.state == State::FREED || buffer.state == State::ENQUEUED)) {
        reporter_.Add(Rule::BUFFER_STATE, site, buffer.lastStep, [&] {
            const bool freed = buffer.state == State::FREED;
            return Finding{
                .parties = {reporter_.At(site, fmt::format("{} is given a tensor that has {}", SiteOf(site).call,
                                                           NameOf(buffer.state))),
                            reporter_.At(buffer.lastStep, freed ? "it was freed here" : "it was enqueued here")},
                .place = PlaceOf(buffer.begin, buffer.begin, buffer.end),
                .fix = "each tensor goes through AllocTensor, EnQue, DeQue and FreeTensor once, in that order"};
        });
    }
    switch (step.op) {
        case BufferOp::ALLOC: order_.Acquire(step.producer, buffer.released); break;
        case BufferOp::ENQUE: buffer.released = order_.Release(step.producer); break;
        case BufferOp::DEQUE: order_.Acquire(step.consumer, buffer.released); break;
        default: buffer.released = order_.Release(step.consumer); break;
    }
    const State given = step.op == BufferOp::ENQUE ? State::ENQUEUED : State::FREED;
    buffer.state = givesUp ? given : State::HELD;
    buffer.lastStep = site;
    buffer.producer = step.producer;
    buffer.consumer = step.consumer;
}

void Buffers::CheckNotFreed(const Buffer& buffer, SiteId site, isa::Pipe pipe, uint32_t begin, uint32_t end) const {
    if (buffer.state != State::FREED) [[likely]] {
        return;
    }
    reporter_.Add(Rule::BUFFER_STATE, site, buffer.lastStep, [&] {
        return Finding{
            .parties = {reporter_.At(site, fmt::format("{} is used after FreeTensor", SiteOf(site).Operand()), pipe),
                        reporter_.At(buffer.lastStep, "it was freed here")},
            .place = PlaceOf(buffer.begin, begin, end),
            .fix = "free the tensor after its last use"};
    });
}

Place Buffers::PlaceOf(uint32_t operand, uint32_t begin, uint32_t end) const {
    const Buffer* buffer = Find(operand);
    if (buffer == nullptr) {
        return {.buffer = "UB", .offset = begin, .bytes = end - begin};
    }
    return {
        .buffer = fmt::format("a {}buffer ({} bytes at UB offset {})", buffer->state == State::PLAIN ? "" : "queue's ",
                              buffer->end - buffer->begin, buffer->begin),
        .bufferSite = buffer->site,
        .offset = int64_t{begin} - buffer->begin,
        .bytes = end - begin};
}

void Buffers::List(Finding& finding) const {
    uint32_t sum = 0;
    for (auto first = buffers_.begin(); first != buffers_.end();) {
        const uint32_t bytes = first->end - first->begin;
        const auto last = std::find_if(first, buffers_.end(), [&](const Buffer& buffer) {
            return buffer.site != first->site || buffer.end - buffer.begin != bytes;
        });
        sum += static_cast<uint32_t>(last - first) * bytes;
        finding.parties.push_back({first->site, fmt::format("{} x {} bytes at UB offset {}, making {} in all",
                                                            last - first, bytes, first->begin, sum)});
        first = last;
    }
}

void Buffers::CheckBudget() const {
    const bool is2201 = chip_.arch == 2201;
    const uint32_t usable = chip_.reportedUbBytes - (is2201 ? API_SCRATCH_BYTES : 0);
    if (buffers_.empty() || buffers_.back().end <= usable) {
        return;
    }
    const Buffer& last = buffers_.back();
    const bool collides = is2201 && scratchUser_ != NO_SITE && last.end > API_SCRATCH_OFFSET;
    const bool isFault = collides || last.end > chip_.reportedUbBytes;
    reporter_.Add(isFault ? Rule::UB_BUDGET : Rule::UB_RESERVE, last.site, NO_SITE, [&] {
        Finding finding{
            .parties = {reporter_.At(last.site, fmt::format("the buffers take {} bytes of UB, and so reach into the "
                                                            "reserved part above the usable {}",
                                                            last.end, usable))},
            .fix = fmt::format("take {} bytes off the buffers{}", last.end - usable,
                               isFault ? "" : "; Select and some other calls overwrite the reserved 8 KB")};
        if (collides) {
            finding.parties.push_back(reporter_.At(
                scratchUser_, fmt::format("{} overwrites the reserved 8 KB", SiteOf(scratchUser_).call), isa::Pipe::V));
        }
        List(finding);
        return finding;
    });
}

}  // namespace foothill::check
