// Which of a project's operators are built, and for which chips.
#pragma once

#include <string>
#include <vector>

#include "driver/op/project.h"

namespace foothill::driver::op {

struct Selection {
    [[nodiscard]] bool Wants(std::string_view type) const;
    /// A file that adds only other operators is left out.
    [[nodiscard]] bool Wants(const Source& source) const;
    /// All the families of an architecture share their code, so one brings the others along.
    [[nodiscard]] bool WantsFamily(std::string_view name) const;

    std::vector<OperatorFolder> folders;
    std::vector<std::string> operators;
    std::vector<const Family*> families;
    std::string chip;
};

/// The arguments are those of a Request.
Selection Select(const std::vector<fs::path>& roots, const std::vector<std::string>& operators,
                 std::vector<std::string> socs);

}  // namespace foothill::driver::op
