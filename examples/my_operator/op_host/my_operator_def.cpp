#include <vector>

#include "register/op_def_registry.h"

namespace ops {

class MyOperator : public OpDef {
public:
    explicit MyOperator(const char* name) : OpDef(name) {
        // Position i of every list belongs to combination i. The kernel is compiled once for each.
        const std::vector<ge::DataType> types = {ge::DT_FLOAT, ge::DT_FLOAT16};
        const std::vector<ge::Format> formats(types.size(), ge::FORMAT_ND);
        Input("x").ParamType(REQUIRED).DataType(types).Format(formats).AutoContiguous();
        Input("y").ParamType(REQUIRED).DataType(types).Format(formats).AutoContiguous();
        Output("z").ParamType(REQUIRED).Follow("x");
        Attr("scale").AttrType(OPTIONAL).Float(1.0F);

        AICore().AddConfig("ascend910b");
        AICore().AddConfig("ascend910_93");
        AICore().AddConfig("ascend950");
    }
};

OP_ADD(MyOperator);

}  // namespace ops
