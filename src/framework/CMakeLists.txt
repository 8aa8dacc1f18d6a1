add_library(nnopbase SHARED
  arithmetic_services.cpp
  attribute_checks.cpp
  bound_call.cpp
  convert.cpp
  copies.cpp
  errors.cpp
  executor.cpp
  executor_objects.cpp
  inference.cpp
  kernel_call.cpp
  kernel_step.cpp
  kernel_variants.cpp
  operator_call.cpp
  output_steps.cpp
  plan.cpp
  registry.cpp
  schedule.cpp
  service.cpp
  shape_inference.cpp
  shapes.cpp
  storage.cpp
  strided_copy.cpp
  tensor_services.cpp
  tensors.cpp
  type_rules.cpp
  values.cpp
  view_services.cpp)
target_include_directories(nnopbase PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(nnopbase PUBLIC ascendcl PRIVATE fmt::fmt ${CMAKE_DL_LIBS})
target_link_options(nnopbase PRIVATE LINKER:-z,nodelete LINKER:-Bsymbolic-functions)
set_source_files_properties(convert.cpp PROPERTIES COMPILE_OPTIONS -ftree-vectorize)
