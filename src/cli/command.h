// Commands describe themselves as data, so that only main.cpp pays for compiling the argument parser.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace foothill::cli {

struct Parameter {
    /// "START" for a positional argument, required unless it has a fallback; "--base" or "-o,--output" for an option.
    std::string names;
    std::string valueName;
    std::string help;
    std::string fallback{};
    bool isSwitch = false;    ///< An option that takes no value.
    bool isOptional = false;  ///< A positional argument that the command can do without.
};

/// What was typed, or the fallback, under the last of each parameter's names.
using Arguments = std::map<std::string, std::string>;

struct Command {
    std::string name;
    std::string summary;
    std::vector<Parameter> parameters;
    std::string examples;
    std::function<void(const Arguments& arguments)> run;
};

Command ArangeCommand();
Command CheckCommand(const std::vector<std::string>& programArguments);
Command LogCommand();
Command LogSpaceCommand();
Command RunCommand(const std::vector<std::string>& programArguments);
Command SimCommand(const std::vector<std::string>& programArguments);
Command SlogdetCommand();
Command ZerosLikeCommand();

/// Gives an operator's command the options that choose the device's mode.
Command WithModes(Command command);

}  // namespace foothill::cli
