# Arrays and their files, apart from the program so that tests can link them.
add_library(foothill_arrays STATIC
  array.cpp
  array_file.cpp
  buffer.cpp
  convert.cpp
  dtype.cpp
  element_text.cpp
  input_file.cpp
  npy_header.cpp
  output_file.cpp
  summary.cpp)
target_include_directories(foothill_arrays PUBLIC "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(foothill_arrays PUBLIC ascendcl fmt::fmt)

add_executable(foothill
  arguments.cpp
  array_parameters.cpp
  commands/arange.cpp
  commands/log.cpp
  commands/logspace.cpp
  commands/modes.cpp
  commands/run.cpp
  commands/sim.cpp
  commands/slogdet.cpp
  commands/zeros_like.cpp
  main.cpp
  operator_call.cpp)
target_compile_definitions(foothill PRIVATE FOOTHILL_VERSION="${PROJECT_VERSION}")
target_link_libraries(foothill PRIVATE foothill_arrays foothill_driver opapi CLI11::CLI11)
add_dependencies(foothill foothill-op)
# The argument parser runs once, and optimising it takes longer than building the rest of the program.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
