#pragma once

namespace foothill::graph {

/// Loads Foothill's operators and the installed packages, in the order of their priority. They are never unloaded.
void LoadPackages();

}  // namespace foothill::graph
