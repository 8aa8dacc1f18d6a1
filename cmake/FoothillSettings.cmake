# Compiler settings and output folders shared by every target.

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# The chip rounds a product before it adds; a fused multiply-add would give other bits.
add_compile_options(-Wall -Wextra -ffp-contract=off -fno-plt)

if(FOOTHILL_SANITIZE OR FOOTHILL_SANITIZE_THREADS)
  set(sanitizers -fsanitize=address,undefined)
  if(FOOTHILL_SANITIZE_THREADS)
    set(sanitizers -fsanitize=thread)
  endif()
  set(FOOTHILL_SANITIZER_OPTIONS ${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1 -O1)
  add_compile_options(${FOOTHILL_SANITIZER_OPTIONS})
  add_link_options(${sanitizers})
endif()

add_library(foothill_headers INTERFACE)
target_include_directories(foothill_headers INTERFACE "${PROJECT_SOURCE_DIR}/include")

# Kernels view one buffer as many types, and an instruction's return address must lie in the line that issued it.
add_library(foothill_kernel_options INTERFACE)
target_compile_options(foothill_kernel_options INTERFACE -fno-strict-aliasing -fno-optimize-sibling-calls -g1)
target_link_libraries(foothill_kernel_options INTERFACE foothill_headers)
