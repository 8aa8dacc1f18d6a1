#include "check/core_order.h"

namespace foothill::check {
namespace {

constexpr size_t KEPT_OFFERS = 512;

}  // namespace

Knowledge Knowledge::With(const Knowledge& other, uint32_t block, const Clock& clock) const {
    std::vector<Clock> clocks = clocks_ != nullptr ? *clocks_ : std::vector<Clock>();
    const size_t others = other.clocks_ != nullptr ? other.clocks_->size() : 0;
    clocks.resize(std::max({clocks.size(), others, size_t{block} + 1}));
    for (size_t index = 0; index < others; ++index) {
        Join(clocks[index], (*other.clocks_)[index]);
    }
    Join(clocks[block], clock);
    Knowledge joined;
    joined.clocks_ = std::make_shared<const std::vector<Clock>>(std::move(clocks));
    return joined;
}

void Channels::Release(int64_t channel, uint32_t block, const Token& token) {
    const std::lock_guard lock(mutex_);
    Knowledge& released = released_[channel];
    released = released.With(token.others, block, token.own);
}

Knowledge Channels::Acquire(int64_t channel) {
    const std::lock_guard lock(mutex_);
    return released_[channel];
}

void Handshakes::Offer(uint32_t block, Stamp store, const Token& token) {
    Log& log = logs_[block];
    const std::lock_guard lock(log.mutex);
    if (log.offers.size() == 2 * KEPT_OFFERS) {
        log.offers.erase(log.offers.begin(), log.offers.begin() + KEPT_OFFERS);
    }
    log.offers.emplace_back(store, token);
}

std::optional<Token> Handshakes::Find(uint32_t block, Stamp store) {
    Log& log = logs_[block];
    const std::lock_guard lock(log.mutex);
    for (auto offer = log.offers.rbegin(); offer != log.offers.rend() && offer->first.Time() >= store.Time(); ++offer) {
        if (offer->first.Time() == store.Time() && offer->first.Site() == store.Site()) {
            return offer->second;
        }
    }
    return std::nullopt;
}

void Handshakes::Confirm(SiteId poll, SiteId signal) {
    const std::lock_guard lock(mutex_);
    confirmed_.insert({poll, signal});
}

bool Handshakes::Excuses(SiteId first, SiteId second) const {
    return confirmed_.contains(first) || confirmed_.contains(second);
}

}  // namespace foothill::check
