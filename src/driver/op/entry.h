// An operator's entry function in preprocessed source, and the table that leads the framework to it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "driver/rewrite.h"
#include "driver/tokens.h"

namespace foothill::driver::op {

struct Entry {
    std::string name;
    std::string scope;  ///< Such as "::" or "::ns::".
    size_t parameters = 0;
    /// For each template parameter, whether it is a type.
    std::vector<bool> templateParameters;
    bool usesCube = false;
};

/// The `__global__` functions that are defined.
std::vector<Entry> FindEntries(const Tokens& tokens);
/// The one with that name, or else one that differs only in case and underscores. Throws if there is none.
Entry ChooseEntry(const Tokens& tokens, std::string_view name, const std::string& file);
/// Such as "::" or "::ns::", for a token at namespace scope.
std::string ScopeOf(const Tokens& tokens, size_t index);

/// The source must end with `FOOTHILL_ENTRY "name" "file"`, after a struct FoothillVariant as entry_table.h describes.
/// The result is plain C++ that defines foothillKernelTable.
Rewritten AddEntryTable(std::string_view preprocessed);

}  // namespace foothill::driver::op
