# Arrays and their files, apart from the program so that tests can link them.
add_library(foothill_arrays STATIC
  array.cpp
  array_file.cpp
  buffer.cpp
  dtype.cpp
  element_text.cpp
  input_file.cpp
  npy_header.cpp
  output_file.cpp
  summary.cpp)
target_include_directories(foothill_arrays PUBLIC "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(foothill_arrays PUBLIC ascendcl fmt::fmt)
