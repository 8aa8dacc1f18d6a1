add_library(ge_runner SHARED
  attributes.cpp
  binding.cpp
  custom_step.cpp
  defined_step.cpp
  errors.cpp
  execution.cpp
  graph.cpp
  node.cpp
  operator.cpp
  packages.cpp
  program.cpp
  session.cpp
  value.cpp)
target_include_directories(ge_runner PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(ge_runner PUBLIC nnopbase PRIVATE fmt::fmt ${CMAKE_DL_LIBS})
target_link_options(ge_runner PRIVATE LINKER:-z,nodelete LINKER:-Bsymbolic-functions)
# Its work is bookkeeping, and quicker to build this way.
target_compile_options(ge_runner PRIVATE -O1)

# Linker scripts: CANN spreads graph mode over these libraries too.
foreach(name IN ITEMS graph graph_base ge_compiler ge_common ge_common_base)
  file(GENERATE OUTPUT "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/lib${name}.so" CONTENT
    "INPUT(AS_NEEDED(\"$<TARGET_FILE:ge_runner>\" \"$<TARGET_FILE:nnopbase>\" \"$<TARGET_FILE:ascendcl>\"))\n")
endforeach()

# The headers in which CANN has its built-in prototypes. A client may bring its own for any that it does not include.
set(prototypes "${PROJECT_BINARY_DIR}/opp/built-in/op_proto/inc")
target_include_directories(ge_runner INTERFACE "${prototypes}")

function(_foothill_prototype_header name)
  set(text "#pragma once\n")
  foreach(header IN ITEMS graph/operator_reg.h ${ARGN})
    string(APPEND text "#include \"${header}\"\n")
  endforeach()
  file(CONFIGURE OUTPUT "${prototypes}/${name}.h" CONTENT "${text}")
endfunction()

set(ops "${PROJECT_SOURCE_DIR}/ops")
file(GLOB ours CONFIGURE_DEPENDS "${ops}/*/op_graph/*_proto.h")
_foothill_prototype_header(all_ops foothill/graph/source_ops.h ${ours})
_foothill_prototype_header(array_ops foothill/graph/source_ops.h)
_foothill_prototype_header(ops_proto_legacy foothill/graph/source_ops.h)
_foothill_prototype_header(elewise_calculation_ops
  "${ops}/log/op_graph/log_proto.h" "${ops}/zeros_like/op_graph/zeros_like_proto.h")
_foothill_prototype_header(linalg_ops "${ops}/slogdet/op_graph/slogdet_proto.h")
foreach(name IN ITEMS experiment_ops math_ops nn_other reduce_ops selection_ops transformation_ops)
  _foothill_prototype_header(${name})
endforeach()
