# Programs define macros such as TYPE, MODE or FIXED, which are also names inside the kernel headers. The headers that
# programs include put such macros aside while they are read, with the two files that this writes.

file(GLOB_RECURSE headers "${PROJECT_SOURCE_DIR}/include/foothill/*.h")
list(FILTER headers EXCLUDE REGEX "/include/foothill/(host|graph)/")
set(names "")
set(meant "")
foreach(header IN LISTS headers)
  file(READ "${header}" code)
  string(REGEX REPLACE "//[^\n]*|\"[^\"\n]*\"" " " code "${code}")
  string(REGEX MATCHALL "[A-Za-z0-9_]+" words "${code}")
  list(FILTER words INCLUDE REGEX "^[A-Z][A-Z0-9_]*$")
  list(APPEND names ${words})
  # The macros that the headers define or test are meant to be macros.
  string(REGEX MATCHALL "#(define|undef) [A-Za-z0-9_]+|#(el)?if[^\n]*" directives "${code}")
  string(REGEX MATCHALL "[A-Za-z0-9_]+" words "${directives}")
  list(APPEND meant ${words})
endforeach()

# So are the standard library's.
execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -std=c++17 -E -dM -x c++ "-I${PROJECT_SOURCE_DIR}/include"
                        -include foothill/prelude.h -include kernel_operator.h -include c_api/asc_simd.h
                        -D__NPU_ARCH__=3510 -DASCENDC_CPU_DEBUG /dev/null
                OUTPUT_VARIABLE macros COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "#define [A-Z][A-Z0-9_]*" macros "${macros}")
list(TRANSFORM macros REPLACE "#define " "")
list(REMOVE_DUPLICATES names)
list(REMOVE_ITEM names ${meant} ${macros})
list(FILTER names EXCLUDE REGEX "^(FOOTHILL|ASCENDC|DTYPE|ORIG_DTYPE|TILING_KEY)_")
list(SORT names)

list(TRANSFORM names REPLACE ".+" "#pragma push_macro(\"\\0\")\n#undef \\0\n" OUTPUT_VARIABLE hide)
list(TRANSFORM names REPLACE ".+" "#pragma pop_macro(\"\\0\")\n" OUTPUT_VARIABLE restore)
foreach(step IN ITEMS hide restore)
  list(JOIN ${step} "" lines)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/include/foothill_${step}_macros.h" CONTENT "${lines}" @ONLY)
endforeach()
