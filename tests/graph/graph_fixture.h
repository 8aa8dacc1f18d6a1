#pragma once

#include <gmock/gmock.h>

#include <cstring>
#include <map>
#include <string>
#include <vector>

#include "all_ops.h"
#include "ge/ge_api.h"

namespace foothill::test {

using Options = std::map<ge::AscendString, ge::AscendString>;
using Dims = std::vector<int64_t>;

inline ge::TensorDesc Desc(const Dims& dims, ge::DataType type = ge::DT_FLOAT) {
    return ge::TensorDesc(ge::Shape(dims), ge::FORMAT_ND, type);
}

template <typename T = float>
ge::Tensor TensorOf(const Dims& dims, const std::vector<T>& values, ge::DataType type = ge::DT_FLOAT) {
    return {Desc(dims, type), reinterpret_cast<const uint8_t*>(values.data()), values.size() * sizeof(T)};
}

template <typename T = float>
std::vector<T> ValuesOf(const ge::Tensor& tensor) {
    const auto* values = reinterpret_cast<const T*>(tensor.GetData());
    const size_t count = tensor.GetSize() / sizeof(T);
    return {values, values + count};
}

inline Dims DimsOf(const ge::Tensor& tensor) { return tensor.GetTensorDesc().GetShape().GetDims(); }

inline ge::op::Data Data(const char* name, const ge::TensorDesc& desc) {
    ge::op::Data data(name);
    data.update_input_desc_x(desc);
    return data;
}

inline ge::Graph GraphOf(const std::vector<ge::Operator>& outputs, const std::vector<ge::Operator>& inputs = {}) {
    return ge::Graph("test").SetInputs(inputs).SetOutputs(outputs);
}

class GraphTest : public testing::Test {
protected:
    void SetUp() override { ASSERT_EQ(ge::GEInitialize({{"ge.exec.deviceId", "0"}}), ge::SUCCESS); }
    void TearDown() override {
        EXPECT_EQ(ge::GEGetErrorMsg(), "");
        EXPECT_EQ(ge::GEFinalize(), ge::SUCCESS);
    }

    std::vector<ge::Tensor> Run(const ge::Graph& graph, const std::vector<ge::Tensor>& inputs = {}) {
        std::vector<ge::Tensor> outputs;
        EXPECT_EQ(session.AddGraph(++id, graph), ge::SUCCESS) << ge::GEGetErrorMsg();
        EXPECT_EQ(session.RunGraph(id, inputs, outputs), ge::SUCCESS) << ge::GEGetErrorMsg();
        return outputs;
    }

    /// The message of whichever of AddGraph and RunGraph fails.
    std::string Refusal(const ge::Graph& graph, const std::vector<ge::Tensor>& inputs = {}) {
        std::vector<ge::Tensor> outputs(7);
        if (session.AddGraph(++id, graph) == ge::SUCCESS) {
            EXPECT_EQ(session.RunGraph(id, inputs, outputs), ge::FAILED);
        }
        EXPECT_EQ(outputs.size(), 7);
        return ge::GEGetErrorMsg();
    }

    ge::Session session{Options{}};
    uint32_t id = 0;
};

}  // namespace foothill::test
