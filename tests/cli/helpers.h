#pragma once

#include <gmock/gmock.h>

#include <sstream>
#include <string>

#include "cli/failure.h"
#include "cli/summary.h"
#include "temporary_folder.h"

namespace foothill::test {

constexpr const char* ALL_TYPES[] = {"float32", "float16", "bfloat16", "float64", "int8",      "uint8",     "int16",
                                     "uint16",  "int32",   "int64",    "bool",    "complex64", "complex128"};

/// Every fixture's header has this size.
constexpr size_t HEADER_BYTES = 128;

/// A file that NumPy wrote; see data/make_fixtures.py.
inline std::string Fixture(const std::string& name) { return FOOTHILL_FIXTURES "/" + name + ".npy"; }

inline std::string Summary(const cli::Array& array) {
    std::ostringstream text;
    PrintSummary(text, array);
    return text.str();
}

inline auto FailsWith(const std::string& words) {
    return testing::ThrowsMessage<cli::Failure>(testing::HasSubstr(words));
}

}  // namespace foothill::test
