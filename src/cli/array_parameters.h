// How every command takes an array in and hands one out.
#pragma once

#include <optional>

#include "cli/array.h"
#include "cli/command.h"

namespace foothill::cli {

/// FILE, --shape and --dtype.
std::vector<Parameter> InputParameters();
Array ReadInput(const Arguments& arguments);

Parameter OutputParameter();
/// Where a result goes: to the file that --output names, or else to the screen. Make it before any long work.
class Output {
public:
    explicit Output(const Arguments& arguments);
    void Deliver(const Array& array) const;
    [[nodiscard]] bool IsScreen() const { return !path_; }

private:
    std::optional<std::string> path_;
};

}  // namespace foothill::cli
