#include "register/op_def_registry.h"

namespace ops {

class LogSpace : public OpDef {
public:
    explicit LogSpace(const char* name) : OpDef(name) {
        this->Output("result")
            .ParamType(REQUIRED)
            .DataType(
                {ge::DT_FLOAT, ge::DT_FLOAT16, ge::DT_BF16, ge::DT_INT8, ge::DT_UINT8, ge::DT_INT16, ge::DT_INT32})
            .FormatList({ge::FORMAT_ND});
        this->Attr("start").AttrType(REQUIRED).Float();
        this->Attr("end").AttrType(REQUIRED).Float();
        this->Attr("steps").AttrType(REQUIRED).Int();
        this->Attr("base").AttrType(OPTIONAL).Float(10.0F);
        this->Attr("base_bits").AttrType(OPTIONAL).Int(0);

        OpAICoreConfig config;
        config.DynamicCompileStaticFlag(true)
            .DynamicFormatFlag(false)
            .DynamicRankSupportFlag(true)
            .DynamicShapeSupportFlag(true)
            .NeedCheckSupportFlag(false)
            .PrecisionReduceFlag(false)
            .ExtendCfgInfo("opFile.value", "log_space");
        this->AICore().AddConfig("ascend910b", config);
        this->AICore().AddConfig("ascend910_93", config);
    }
};

OP_ADD(LogSpace);

}  // namespace ops
