// Runs a graph of Data and Slogdet, and compares its results with an LU decomposition on the host.
#include <cstdint>
#include <cstdio>
#include <map>
#include <stdexcept>
#include <vector>

#include "array_ops.h"
#include "ge/ge_api.h"
#include "host_slogdet.h"
#include "slogdet_proto.h"

namespace {

using Options = std::map<ge::AscendString, ge::AscendString>;

void Check(ge::Status status) {
    if (status != ge::SUCCESS) {
        throw std::runtime_error(ge::GEGetErrorMsgV2().GetString());
    }
}

std::vector<float> ValuesOf(const ge::Tensor& tensor) {
    const auto* values = reinterpret_cast<const float*>(tensor.GetData());
    return {values, values + tensor.GetTensorDesc().GetShape().GetShapeSize()};
}

example::Results Compute(const example::Matrices& matrices) {
    const ge::TensorDesc desc(ge::Shape({matrices.batch, matrices.order, matrices.order}), ge::FORMAT_ND, ge::DT_FLOAT);
    auto self = ge::op::Data("self").set_attr_index(0);
    self.update_input_desc_x(desc);
    self.update_output_desc_y(desc);
    const auto slogdet = ge::op::Slogdet("slogdet").set_input_self(self);
    ge::Graph graph("slogdet");
    graph.SetInputs({self}).SetOutputs({slogdet});

    ge::Session session(Options{});
    Check(session.AddGraph(0, graph));
    const ge::Tensor input(desc, reinterpret_cast<const uint8_t*>(matrices.values.data()),
                           matrices.values.size() * sizeof(float));
    std::vector<ge::Tensor> outputs;
    Check(session.RunGraph(0, {input}, outputs));
    return {ValuesOf(outputs.at(0)), ValuesOf(outputs.at(1))};
}

}  // namespace

int main() try {
    Check(ge::GEInitialize(Options{{"ge.exec.deviceId", "0"}, {"ge.graphRunMode", "1"}}));
    const int status = example::CheckAgainstHost(Compute);
    Check(ge::GEFinalize());
    return status;
} catch (const std::exception& error) {
    (void)std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
