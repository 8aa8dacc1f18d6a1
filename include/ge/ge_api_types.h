#pragma once

#include <functional>
#include <vector>

#include "ge/ge_api_error_codes.h"
#include "graph/tensor.h"

namespace ge {

constexpr const char* OPTION_EXEC_DEVICE_ID = "ge.exec.deviceId";
constexpr const char* OPTION_GRAPH_RUN_MODE = "ge.graphRunMode";
constexpr const char* SOC_VERSION = "ge.socVersion";

using RunAsyncCallback = std::function<void(Status, std::vector<Tensor>&)>;

}  // namespace ge
