// An operator's entry function in preprocessed source, and the table that leads the framework to it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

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

/// The C++ that defines foothillKernelTable, after the kernel and a struct FoothillVariant (see entry_table.h).
std::string EntryTable(const Tokens& tokens, const Entry& entry);
/// Leaves entries as the plain functions that the table calls, and drops launches.
std::string WithoutLaunches(std::string_view preprocessed);

}  // namespace foothill::driver::op
