// Built with libstdc++'s old std::string, which it passes wherever graph mode takes one.
#include <map>
#include <string>

#include "all_ops.h"
#include "ge/ge_api.h"

int main() {
    using std::string;
    const std::map<string, string> options = {{"ge.exec.deviceId", "0"}};
    auto powers = ge::op::LogSpace(string("powers")).set_attr_start(2).set_attr_end(2);
    powers.SetAttr(string("steps"), 1).SetAttr(string("_note"), string("kept"));
    const auto log = ge::op::Log(string("log")).set_input_x(powers, string("result")).set_attr_base(10);
    ge::Graph graph(string("graph"));
    graph.SetOutputs(std::vector<std::pair<ge::Operator, string>>{{log, "y"}});

    ge::Session session(options);
    std::vector<ge::Tensor> outputs;
    string note;
    const bool passed = ge::GEInitialize(options) == ge::SUCCESS &&
                        session.AddGraph(0, graph, options) == ge::SUCCESS &&
                        session.RunGraph(0, {}, outputs) == ge::SUCCESS &&
                        *reinterpret_cast<const float*>(outputs.at(0).GetData()) == 2 && log.GetName() == "log" &&
                        powers.GetAttr("_note", note) == ge::GRAPH_SUCCESS && note == "kept" &&
                        session.RemoveGraph(1) == ge::FAILED && ge::GEGetErrorMsg().find("no graph 1") != string::npos;
    return passed ? 0 : 1;
}
