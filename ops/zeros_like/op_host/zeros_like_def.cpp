#include <vector>

#include "register/op_def_registry.h"

namespace ops {

class ZerosLike : public OpDef {
public:
    explicit ZerosLike(const char* name) : OpDef(name) {
        const std::vector<ge::DataType> types = {ge::DT_FLOAT,     ge::DT_FLOAT16, ge::DT_BF16,  ge::DT_DOUBLE,
                                                 ge::DT_INT8,      ge::DT_UINT8,   ge::DT_INT16, ge::DT_UINT16,
                                                 ge::DT_INT32,     ge::DT_INT64,   ge::DT_BOOL,  ge::DT_COMPLEX64,
                                                 ge::DT_COMPLEX128};
        const std::vector<ge::Format> formats(types.size(), ge::FORMAT_ND);
        Input("x").ParamType(REQUIRED).DataType(types).Format(formats).IgnoreContiguous();
        Output("y").ParamType(REQUIRED).DataType(types).Format(formats).IgnoreContiguous();

        OpAICoreConfig config;
        config.DynamicCompileStaticFlag(true).DynamicRankSupportFlag(true).DynamicShapeSupportFlag(true).ExtendCfgInfo(
            "opFile.value", "zeros_like");
        AICore().AddConfig("ascend910b", config);
        AICore().AddConfig("ascend910_93", config);
    }
};

OP_ADD(ZerosLike);

}  // namespace ops
