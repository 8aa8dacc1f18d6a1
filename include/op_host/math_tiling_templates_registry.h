// An operator's tiling classes, which are tried in order of priority.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "op_host/tiling_base_class.h"

namespace Ops::Math::OpTiling {

/// Hidden, so that each library has its own.
class __attribute__((visibility("hidden"))) TilingRegistry {
public:
    static TilingRegistry& GetInstance() {
        static auto* const INSTANCE = new TilingRegistry;
        return *INSTANCE;
    }

    template <typename Class>
    bool Add(const char* op, int32_t priority) {
        return classes_[op]
            .emplace(priority, [](gert::TilingContext* context) { return Class(context).DoTiling(); })
            .second;
    }

    /// The lowest number comes first. With a list, only those priorities are tried, in its order.
    ge::graphStatus DoTilingImpl(gert::TilingContext* context, std::vector<int32_t> priorities = {}) const {
        const auto classes = classes_.find(context->GetNodeType());
        OP_CHECK(classes != classes_.end(), OP_LOGE(context, "no tiling class is registered"), return ge::GRAPH_FAILED);
        if (priorities.empty()) {
            for (const auto& entry : classes->second) {
                priorities.push_back(entry.first);
            }
        }
        for (const int32_t priority : priorities) {
            const auto entry = classes->second.find(priority);
            const ge::graphStatus status =
                entry == classes->second.end() ? ge::GRAPH_PARAM_INVALID : entry->second(context);
            if (status != ge::GRAPH_PARAM_INVALID) {
                return status;
            }
        }
        OP_LOGE(context, "no tiling class handles these arguments");
        return ge::GRAPH_FAILED;
    }

private:
    std::map<std::string, std::map<int32_t, ge::graphStatus (*)(gert::TilingContext*)>> classes_;
};

}  // namespace Ops::Math::OpTiling

#define REGISTER_OPS_TILING_TEMPLATE(Op, Class, priority)                                \
    [[maybe_unused]] static const bool FOOTHILL_NUMBERED(Op##TilingClass, __COUNTER__) = \
        ::Ops::Math::OpTiling::TilingRegistry::GetInstance().Add<Class>(#Op, priority)
