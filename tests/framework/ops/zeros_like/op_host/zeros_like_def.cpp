#include "register/op_def_registry.h"

namespace ops {

class ZerosLike : public OpDef {
public:
    explicit ZerosLike(const char* name) : OpDef(name) {
        Output("y").DataType({ge::DT_INT32});
        AICore()
            .SetTiling([](gert::TilingContext* context) { return context->SetBlockDim(1); })
            .AddConfig("ascend910b");
    }
};

OP_ADD(ZerosLike);

}  // namespace ops
