// Tells the framework which aclnn function is running, and with what tensors: for messages, and for aclSetTensorAddr.
#pragma once

#include <initializer_list>
#include <type_traits>

#include "aclnn/acl_meta.h"
#include "foothill/host/log.h"

namespace foothill::host {

struct ApiArgument {
    template <typename T>
    ApiArgument([[maybe_unused]] const T& argument) {
        if constexpr (std::is_convertible_v<T, const aclTensor*>) {
            isTensor = true;
            tensor = argument;
        } else if constexpr (std::is_convertible_v<T, const aclTensorList*>) {
            list = argument;
        }
    }

    bool isTensor = false;
    const aclTensor* tensor = nullptr;
    const aclTensorList* list = nullptr;
};

struct ApiArguments {
    const char* names = "";  ///< A literal, with commas between them.
    std::initializer_list<ApiArgument> values;
};

struct ApiCall {
    const char* name;  ///< A literal.
    ApiArguments inputs;
    ApiArguments outputs;
};

/// Where one aclnn function calls another, the outer one counts.
class FOOTHILL_API ApiScope {
public:
    explicit ApiScope(const ApiCall& call);
    ApiScope(const ApiScope&) = delete;
    ApiScope& operator=(const ApiScope&) = delete;
    ~ApiScope();

    /// Null outside any aclnn function.
    static const ApiCall* Current();

private:
    const ApiCall* outer_;
};

}  // namespace foothill::host

// clang-format off
#define DFX_IN(...) {#__VA_ARGS__, {__VA_ARGS__}}
#define DFX_OUT(...) {#__VA_ARGS__, {__VA_ARGS__}}
// clang-format on
#define L2_DFX_PHASE_1(api, inputs, outputs)                                \
    const ::foothill::host::ApiCall foothillApiCall{#api, inputs, outputs}; \
    const ::foothill::host::ApiScope foothillApiScope(foothillApiCall)
#define L2_DFX_PHASE_2(api) L2_DFX_PHASE_1(api, DFX_IN(), DFX_OUT())
#define L0_DFX(function, ...) FOOTHILL_UNEVALUATED(__VA_ARGS__)
