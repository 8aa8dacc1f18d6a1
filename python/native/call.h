// One call of a kernel or an operator, from placing its arrays to collecting what the observers saw.
#pragma once

#include <string>
#include <vector>

#include "arguments.h"
#include "foothill/exports.h"
#include "foothill/timing.h"

namespace foothill::python {

struct Function {
    enum class Form : uint8_t {
        KERNEL,
        BUILT_IN,   ///< One of Foothill's operators, which stay within their tensors and so can be lent them.
        OPERATOR,   ///< Anyone's.
        INFERENCE,  ///< A first phase that only describes the outputs.
    };
    using SecondPhase = aclnnStatus (*)(void* workspace, uint64_t bytes, aclOpExecutor*, aclrtStream);

    Form form;
    std::string kinds;  ///< A Kind for each parameter.
    exports::Invoker invoker;
    void* address;
    SecondPhase secondPhase = nullptr;
    /// It stands in for the current chip if that is of another architecture.
    const FoothillChip* chip = nullptr;
};

/// What holds for one call in place of the process's settings.
struct Settings {
    FoothillMode mode;
    std::vector<std::string> disabledRules;
    std::string l2;
    std::string simParameters;
};

struct Timing {
    FoothillTiming figures;  ///< Of its pointers, only the chip and the bound last.
    std::string kernel;
    std::string text;
    std::vector<std::string> advice;
};

struct Outcome {
    int status = 0;
    std::string message;
    bool isFault = false;  ///< The call was accepted, and a kernel then failed.
    const View* readOnlyButWritten = nullptr;
    std::vector<std::pair<std::string, std::string>> findings;  ///< JSON and text.
    std::vector<Timing> timings;

    [[nodiscard]] bool IsPlain() const {
        return status == 0 && readOnlyButWritten == nullptr && findings.empty() && timings.empty();
    }
};

/// Calls take turns, as launches do in any case. None of these needs the GIL.
Outcome Call(const Function& function, Arguments& arguments, uint32_t blocks, const Settings* settings);
/// These throw a Refusal.
void Validate(const Settings& settings);
void SetChip(const std::string& name);
const FoothillChip& CurrentChip();

}  // namespace foothill::python
