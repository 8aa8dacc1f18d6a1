// Running graphs. A call that fails returns FAILED, and GEGetErrorMsg then gives the cause.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "foothill/span.h"
#include "ge/ge_api_types.h"
#include "graph/graph.h"
#include "graph/tensor.h"

namespace foothill::graph {

struct Option {
    Text key;
    Text value;
};

struct SessionState;

FOOTHILL_API ge::Status Initialize(Span<const Option> options);

}  // namespace foothill::graph

namespace ge {

/// Loads the operator packages. Options other than ge.exec.deviceId and ge.socVersion steer the chip's graph compiler.
template <typename String = AscendString>
Status GEInitialize(const std::map<String, String>& options) {
    std::vector<foothill::graph::Option> list;
    list.reserve(options.size());
    for (const auto& [key, value] : options) {
        list.push_back({key, value});
    }
    return foothill::graph::Initialize({list.data(), list.size()});
}
FOOTHILL_API Status GEFinalize();

// Each gives what this thread has not read yet, the newest line first.
FOOTHILL_API AscendString GEGetErrorMsgV2();
FOOTHILL_API AscendString GEGetWarningMsgV2();
inline std::string GEGetErrorMsg() { return GEGetErrorMsgV2().GetString(); }
inline std::string GEGetWarningMsg() { return GEGetWarningMsgV2().GetString(); }

/// Several threads may use one.
class FOOTHILL_API Session {
public:
    template <typename String = AscendString>
    explicit Session(const std::map<String, String>& /*options*/) : state_(NewState()) {}

    /// Checks the graph and keeps a copy of it.
    Status AddGraph(uint32_t id, const Graph& graph);
    template <typename String = AscendString>
    Status AddGraph(uint32_t id, const Graph& graph, const std::map<String, String>& /*options*/) {
        return AddGraph(id, graph);
    }
    template <typename String = AscendString>
    Status AddGraphWithCopy(uint32_t id, const Graph& graph, const std::map<String, String>& /*options*/ = {}) {
        return AddGraph(id, graph);
    }
    Status RemoveGraph(uint32_t id);
    bool IsGraphNeedRebuild(uint32_t /*id*/) { return false; }

    // These infer types and shapes, from the inputs or from the Data nodes' descriptions, and run nothing.
    Status BuildGraph(uint32_t id, const std::vector<Tensor>& inputs) {
        return Build(id, {inputs.data(), inputs.size()});
    }
    Status CompileGraph(uint32_t id);

    /// The outputs are on the host. After a failure they are as they were.
    Status RunGraph(uint32_t id, const std::vector<Tensor>& inputs, std::vector<Tensor>& outputs) {
        return Run(id, {inputs.data(), inputs.size()}, &outputs, [](void* to, foothill::Span<const Tensor> results) {
            static_cast<std::vector<Tensor>*>(to)->assign(results.begin(), results.end());
        });
    }
    /// The callback has run by the time that this returns.
    Status RunGraphAsync(uint32_t id, const std::vector<Tensor>& inputs, const RunAsyncCallback& callback) {
        std::vector<Tensor> outputs;
        const Status status = RunGraph(id, inputs, outputs);
        if (callback) {
            callback(status, outputs);
        }
        return status;
    }

private:
    static std::shared_ptr<foothill::graph::SessionState> NewState();
    Status Build(uint32_t id, foothill::Span<const Tensor> inputs);
    Status Run(uint32_t id, foothill::Span<const Tensor> inputs, void* outputs,
               void (*assign)(void* outputs, foothill::Span<const Tensor> results));

    std::shared_ptr<foothill::graph::SessionState> state_;
};

}  // namespace ge
