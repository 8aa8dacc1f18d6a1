// What a project's CMake files say that its sources do not. They are read, not run: conditions and variables are not
// evaluated.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace foothill::driver::op {

/// A call of add_kernel_sources, npu_op_kernel_sources, npu_op_kernel_options or add_ops_compile_options.
struct KernelHint {
    [[nodiscard]] bool AppliesTo(std::string_view type, std::string_view family) const;

    std::string type;                   ///< Empty for every operator.
    std::vector<std::string> families;  ///< Empty for every family.
    std::string file;
    std::vector<std::string> macros;  ///< As -D options.
    bool autoSync = true;
};

struct CMakeHints {
    void Read(std::string_view listFile);

    /// aclnn, aclnn_inner or aclnn_exclude; empty if none is declared.
    std::string aclnnType;
    std::vector<KernelHint> kernels;
};

}  // namespace foothill::driver::op
