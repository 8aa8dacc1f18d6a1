// The command line of `foothill op`.
#pragma once

#include <stdexcept>
#include <string_view>

#include "driver/op/examples.h"

namespace foothill::driver::op {

/// The command line itself is wrong: status 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Arguments {
    Request request;
    ExampleRequest examples;
    std::string mode;
    std::string vendor = "custom";
    CommandLine operands;
    bool help = false;
};

/// `argv[0]` is the subcommand, which decides the options that there are.
Arguments ParseArguments(int argc, char** argv);
std::string OptionsHelp(std::string_view subcommand);

}  // namespace foothill::driver::op
