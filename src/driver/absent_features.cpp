#include "driver/absent_features.h"

#include <algorithm>
#include <initializer_list>

namespace foothill::driver {
namespace {

/// A word that ends in `*` stands for all that start so.
struct Feature {
    const char* name;
    std::initializer_list<std::string_view> words;
};

const Feature KEYWORDS[] = {
    {"kernels that use Cube cores", {"__cube__", "__mix__"}},
    {"Cube memories",
     {"__cbuf__", "__ca__", "__cb__", "__cc__", "__biasbuf__", "__fbuf__", "__ssbuf__", "__kfc_workspace__"}},
    {"SIMT", {"__simt_vf__", "__simt_callee__", "__launch_bounds__", "__maxnreg__"}},
    {"AI CPU kernels", {"__aicpu__"}},
};

// clang-format off
const Feature NAMES[] = {
    {"Cube cores",
     {// The basic API.
      "Mmad*", "LoadData*", "Fixpipe*", "SetFixPipe*", "SetFixpipe*", "SetFmatrix*", "SetLoadData*", "SetHF32*",
      "SetMMLayoutTransform", "SetMMRowMajor", "SetMMColumnMajor", "InitConstValue*", "LoadImageToLocal*",
      "LoadUnzipIndex", "BroadCastVecToMM", "SetAippFunctions", "Gemm", "GemmTiling", "Conv2D", "Conv2dParams",
      "Nd2NzParams", "Dn2NzParams", "Nz2NdParamsFull", "DataCopyCO12DstParams", "QuantMode_t", "CO2Layout",
      "CubeResGroupHandle", "CreateCubeResGroup", "KfcWorkspace", "Te",
      // Matmul and convolution, with their tiling.
      "Matmul*", "REGIST_MATMUL_OBJ*", "CubeFormat", "TCubeTiling", "CFG_NORM", "CFG_MDL", "GetMMConfig",
      "GetNormalConfig", "GetMDLConfig", "GetBasicConfig", "GetMatmulApiTiling", "matmul_tiling",
      "MultiCoreMatmulTiling", "BatchMatmulTiling", "Conv3d*", "Conv3D*", "ConvBackpropApi", "ConvCommonApi",
      // The C API and the compiler's intrinsics.
      "asc_mmad*", "asc_copy_gm2l0*", "asc_copy_gm2l1*", "asc_copy_l0c*", "asc_copy_l12*", "asc_copy_ub2l1*",
      "asc_fill_l0*", "asc_fill_l1", "asc_set_l0c*", "asc_set_l13d*", "asc_set_gm2l1*", "asc_set_mmad*", "mad",
      "copy_gm_to_cbuf*", "load_cbuf_to_*", "copy_matrix_cc_to_*"}},
    {"SIMT",
     {"threadIdx", "dim3", "Simt", "asc_syncthreads", "asc_threadfence*", "asc_shfl*", "asc_ballot",
      "cooperative_groups"}},
    {"HCCL", {"Hccl*", "GetHcclContext", "SetHcclContext", "Mc2*", "HCCL_*"}},
};
// clang-format on

const Feature HEADERS[] = {
    {"torch_npu", {"torch_npu/*"}},
    {"HCCL", {"hccl/*", "hccl.h", "shmem_api.h"}},
    {"AI CPU kernels", {"aicpu_api*", "cpu_kernel.h"}},
    {"SIMT", {"simt_api/*"}},
    {"Cube cores",
     {"lib/matmul*", "lib/matrix/*", "adv_api/matmul/*", "lib/conv*", "adv_api/conv*", "tensor_api/*", "catlass/*"}},
};

template <size_t SIZE>
const char* Find(const Feature (&table)[SIZE], std::string_view word) {
    const auto matches = [&](std::string_view pattern) {
        return pattern.back() == '*' ? word.starts_with(pattern.substr(0, pattern.size() - 1)) : word == pattern;
    };
    for (const Feature& feature : table) {
        if (std::ranges::any_of(feature.words, matches)) {
            return feature.name;
        }
    }
    return nullptr;
}

}  // namespace

const char* FeatureOfKeyword(std::string_view word) { return word.starts_with("__") ? Find(KEYWORDS, word) : nullptr; }

const char* FeatureOfName(std::string_view word) { return Find(NAMES, word); }

const char* FeatureOfHeader(std::string_view path) { return Find(HEADERS, path); }

}  // namespace foothill::driver
