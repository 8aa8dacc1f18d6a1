// What the headers of Cube cores, SIMT and HCCL come to. A file may include them and use nothing of theirs.
#pragma once

namespace matmul {}
namespace matmul_tiling {}

// foothill-cc explains a use of any absent name. For other compilers, these few stop the build in one line, since a
// missing dependency is the only fatal error that a macro can raise.
#ifndef __FOOTHILL_CC__
#define FOOTHILL_NO_CUBE _Pragma("GCC dependency \"Foothill does not support Cube cores\"")
#define REGIST_MATMUL_OBJ FOOTHILL_NO_CUBE
#define MmadParams FOOTHILL_NO_CUBE
#define MatmulApiTiling FOOTHILL_NO_CUBE
#define MultiCoreMatmulTiling FOOTHILL_NO_CUBE
#define BatchMatmulTiling FOOTHILL_NO_CUBE
#endif
