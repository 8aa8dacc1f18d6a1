#include <vector>

#include "log_attributes.h"
#include "register/op_def_registry.h"

namespace ops {

class Log : public OpDef {
public:
    explicit Log(const char* name) : OpDef(name) {
        std::vector<ge::DataType> inputs;
        std::vector<ge::DataType> outputs;
        for (const ge::DataType output : {ge::DT_FLOAT, ge::DT_FLOAT16, ge::DT_BF16}) {
            inputs.insert(inputs.end(), {ge::DT_FLOAT, ge::DT_FLOAT16, ge::DT_BF16, ge::DT_INT8, ge::DT_UINT8,
                                         ge::DT_INT16, ge::DT_INT32, ge::DT_INT64, ge::DT_BOOL});
            outputs.resize(inputs.size(), output);
        }
        const std::vector<ge::Format> formats(inputs.size(), ge::FORMAT_ND);
        Input("x").ParamType(REQUIRED).DataType(inputs).Format(formats);
        Output("y").ParamType(REQUIRED).DataType(outputs).Format(formats);
        Attr("base").AttrType(OPTIONAL).Float(log_attribute::NATURAL_BASE);

        OpAICoreConfig config;
        config.DynamicCompileStaticFlag(true).DynamicRankSupportFlag(true).DynamicShapeSupportFlag(true).ExtendCfgInfo(
            "opFile.value", "log");
        AICore().AddConfig("ascend910b", config);
        AICore().AddConfig("ascend910_93", config);
        AICore().AddConfig("ascend950", config);
    }
};

OP_ADD(Log);

}  // namespace ops
