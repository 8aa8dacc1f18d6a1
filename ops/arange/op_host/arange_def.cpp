#include "register/op_def_registry.h"

namespace ops {

class Arange : public OpDef {
public:
    explicit Arange(const char* name) : OpDef(name) {
        Output("result")
            .ParamType(REQUIRED)
            .DataType({ge::DT_FLOAT, ge::DT_FLOAT16, ge::DT_BF16, ge::DT_INT32, ge::DT_INT64})
            .FormatList({ge::FORMAT_ND});
        Attr("start").AttrType(REQUIRED).Int();
        Attr("step").AttrType(REQUIRED).Int();
        Attr("length").AttrType(REQUIRED).Int();
        Attr("double_bits").AttrType(OPTIONAL).Bool(false);

        OpAICoreConfig config;
        config.DynamicCompileStaticFlag(true).DynamicRankSupportFlag(true).DynamicShapeSupportFlag(true).ExtendCfgInfo(
            "opFile.value", "arange");
        AICore().AddConfig("ascend910b", config);
        AICore().AddConfig("ascend910_93", config);
        AICore().AddConfig("ascend950", config);
    }
};

OP_ADD(Arange);

}  // namespace ops
