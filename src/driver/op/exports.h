// What another language needs in order to call a library's aclnn functions: see foothill/exports.h.
#pragma once

#include <map>
#include <string>

namespace foothill::driver::op {

/// What the OpDef tells of a generated first phase, by its name without "GetWorkspaceSize": JSON for its defaults and
/// outputs.
using Details = std::map<std::string, std::string>;

/// A source file that describes each first phase which the headers, given by name with their text, declare.
std::string ExportsSource(const std::map<std::string, std::string>& headers, const Details& details);

}  // namespace foothill::driver::op
