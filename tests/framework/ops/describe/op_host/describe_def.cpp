#include "register/op_def_registry.h"

namespace ops {

class Describe : public OpDef {
public:
    explicit Describe(const char* name) : OpDef(name) {
        Output("y").ParamType(REQUIRED).DataType({ge::DT_FLOAT, ge::DT_INT16}).Format({ge::FORMAT_ND, ge::FORMAT_ND});
        Attr("size").Int();
        Attr("flag").Bool();
        AICore().AddConfig("ascend910b");
    }
};

OP_ADD(Describe);

}  // namespace ops
