// The folder that FOOTHILL_OUTPUT names, for reports and traces.
#pragma once

#include <string_view>

namespace foothill::runtime {

bool HasOutputFolder();
/// Makes the folder if need be, and replaces the file in one step. A failure is printed, and is not the program's.
void WriteOutput(const char* name, std::string_view contents);

}  // namespace foothill::runtime
