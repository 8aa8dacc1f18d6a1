#include "driver/op/selection.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "foothill/foothill.h"

namespace foothill::driver::op {
namespace {

std::string FamilyNames() {
    std::vector<std::string> names(FAMILIES.size());
    std::ranges::transform(FAMILIES, names.begin(), &Family::name);
    return Join(names);
}

const FoothillChip& ChipFor(const std::string& soc) {
    const auto* family = std::ranges::find_if(FAMILIES, [&](const Family& one) { return SameName(one.name, soc); });
    const FoothillChip* chip = foothillFindChip(family == FAMILIES.end() ? soc.c_str() : family->chip.data());
    if (chip == nullptr) {
        throw std::runtime_error(fmt::format(
            "Foothill has no chip {}; it has {}, and their members such as Ascend910B1", soc, FamilyNames()));
    }
    return *chip;
}

/// The host code cannot be compiled before the architecture is known, so its text has to tell.
std::string FirstFamilyNamed(const std::vector<OperatorFolder>& folders) {
    for (const Family& family : FAMILIES) {
        if (std::ranges::any_of(
                folders, [&](const OperatorFolder& folder) { return folder.Says(Role::HOST, Quoted(family.name)); })) {
            return std::string(family.name);
        }
    }
    return std::string(FAMILIES[0].name);
}

void RequireOperator(const std::vector<OperatorFolder>& folders, const std::string& name) {
    std::vector<std::string> names;
    for (const OperatorFolder& folder : folders) {
        if (folder.Defines(name)) {
            return;
        }
        for (const Source& source : folder.sources) {
            names.insert(names.end(), source.operators.begin(), source.operators.end());
        }
    }
    throw std::runtime_error(fmt::format("there is no operator {}; the project has {}", name, Join(names)));
}

}  // namespace

bool Selection::Wants(std::string_view type) const {
    return operators.empty() ||
           std::ranges::any_of(operators, [&](const std::string& name) { return SameName(name, type); });
}

bool Selection::Wants(const Source& source) const {
    return source.operators.empty() ||
           std::ranges::any_of(source.operators, [&](const std::string& type) { return Wants(type); });
}

bool Selection::WantsFamily(std::string_view name) const {
    const Family* family = FindFamily(name);
    return family != nullptr && std::ranges::find(families, family->arch, &Family::arch) != families.end();
}

Selection Select(const std::vector<fs::path>& roots, const std::vector<std::string>& operators,
                 std::vector<std::string> socs) {
    Selection selection;
    selection.operators = operators;
    for (const fs::path& root : roots) {
        for (OperatorFolder& folder : FindOperatorFolders(root)) {
            if (std::ranges::find(selection.folders, folder.path, &OperatorFolder::path) == selection.folders.end()) {
                selection.folders.push_back(std::move(folder));
            }
        }
    }
    for (const std::string& name : operators) {
        RequireOperator(selection.folders, name);
    }
    std::erase_if(selection.folders, [&](const OperatorFolder& folder) {
        return std::ranges::none_of(
            folder.sources, [&](const Source& source) { return !source.operators.empty() && selection.Wants(source); });
    });

    if (socs.empty()) {
        const char* chosen = std::getenv("FOOTHILL_SOC");
        socs.push_back(chosen != nullptr && *chosen != '\0' ? chosen : FirstFamilyNamed(selection.folders));
    }
    for (const std::string& soc : socs) {
        selection.families.push_back(FindFamily(ChipFor(soc).family));
    }
    selection.chip = ChipFor(socs[0]).name;
    return selection;
}

}  // namespace foothill::driver::op
