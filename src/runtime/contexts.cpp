#include "acl/acl_rt.h"
#include "runtime/errors.h"
#include "runtime/registry.h"
#include "runtime/settings.h"

using namespace foothill::runtime;

aclError aclrtCreateContext(aclrtContext* context, int32_t deviceId) {
    return Guard(__func__, [&] {
        NotNull("context", context);
        CheckDeviceId(deviceId);
        CheckSettings();
        const ProcessWide<Registry> registry;
        *context = registry->CreateContext();
        registry->ChooseContext(*context);
    });
}

aclError aclrtDestroyContext(aclrtContext context) {
    return Guard(__func__, [&] { ProcessWide<Registry>()->DestroyContext(context); });
}

aclError aclrtSetCurrentContext(aclrtContext context) {
    return Guard(__func__, [&] { ProcessWide<Registry>()->ChooseContext(context); });
}

aclError aclrtGetCurrentContext(aclrtContext* context) {
    return Guard(__func__, [&] {
        NotNull("context", context);
        *context = Registry::ChosenContext();
    });
}

aclError aclrtCtxGetCurrentDefaultStream(aclrtStream* stream) {
    return Guard(__func__, [&] { *NotNull("stream", stream) = ProcessWide<Registry>()->Resolve(nullptr); });
}
