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
  file(CONFIGURE OUTPUT "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/lib${name}.so"
       CONTENT "INPUT(AS_NEEDED(libge_runner.so libnnopbase.so libascendcl.so))\n")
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

# Ours are linked to in a folder of their own, so that no client finds one of them in place of its own.
file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/ops/*/op_graph/*_proto.h")
file(MAKE_DIRECTORY "${prototypes}/math")
set(ours "")
foreach(source IN LISTS sources)
  cmake_path(GET source FILENAME name)
  file(CREATE_LINK "${source}" "${prototypes}/math/${name}" SYMBOLIC)
  list(APPEND ours math/${name})
endforeach()
_foothill_prototype_header(all_ops foothill/graph/source_ops.h ${ours})
_foothill_prototype_header(array_ops foothill/graph/source_ops.h)
_foothill_prototype_header(ops_proto_legacy foothill/graph/source_ops.h)
_foothill_prototype_header(elewise_calculation_ops math/log_proto.h math/zeros_like_proto.h)
_foothill_prototype_header(linalg_ops math/slogdet_proto.h)
foreach(name IN ITEMS experiment_ops math_ops nn_other reduce_ops selection_ops transformation_ops)
  _foothill_prototype_header(${name})
endforeach()
