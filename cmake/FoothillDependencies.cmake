# Third-party libraries: the system's copy if it is recent enough, and otherwise a pinned release, built statically.
# A library added here also belongs in the table in build.sh.

include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()

# foothill_dependency(<package> [VERSION <oldest>] [COMPONENTS <name>...]
#                     {GITHUB <owner/name> TAG <tag> | URL <archive>} [OPTIONS <name>=<value>...])
function(foothill_dependency package)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "VERSION;GITHUB;TAG;URL" "COMPONENTS;OPTIONS")
  find_package(${package} ${arg_VERSION} CONFIG QUIET COMPONENTS ${arg_COMPONENTS})
  if(${package}_FOUND)
    return()
  endif()

  if(arg_URL)
    set(source URL "${arg_URL}")
  else()
    set(source GIT_REPOSITORY "https://github.com/${arg_GITHUB}.git" GIT_TAG "${arg_TAG}")
  endif()
  message(STATUS "No suitable ${package} is installed; fetching ${arg_URL}${arg_GITHUB} ${arg_TAG}")
  # With no such folder FetchContent only downloads, and we can add the project so that only what we link is built.
  FetchContent_Declare(${package} ${source} SOURCE_SUBDIR download-only)
  FetchContent_MakeAvailable(${package})

  set(BUILD_SHARED_LIBS OFF)
  set(BUILD_TESTING OFF)
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
  foreach(option IN LISTS arg_OPTIONS)
    string(REPLACE "=" ";" name_and_value "${option}")
    set(${name_and_value})
  endforeach()
  string(TOLOWER "${package}" name)
  add_subdirectory("${${name}_SOURCE_DIR}" "${${name}_BINARY_DIR}" EXCLUDE_FROM_ALL)
endfunction()

find_package(Threads REQUIRED)
foothill_dependency(fmt VERSION 9 GITHUB fmtlib/fmt TAG 9.1.0)
foothill_dependency(CLI11 VERSION 2.1 GITHUB CLIUtils/CLI11 TAG v2.1.2)
foothill_dependency(nlohmann_json VERSION 3.10 GITHUB nlohmann/json TAG v3.11.2)
foothill_dependency(hwy VERSION 1.0.3 GITHUB google/highway TAG 1.0.3
  OPTIONS HWY_ENABLE_CONTRIB=OFF HWY_ENABLE_EXAMPLES=OFF HWY_ENABLE_INSTALL=OFF HWY_ENABLE_TESTS=OFF)
if(NOT TARGET hwy::hwy)
  add_library(hwy::hwy ALIAS hwy)
endif()
foothill_dependency(Boost VERSION 1.74 COMPONENTS context
  URL https://github.com/boostorg/boost/releases/download/boost-1.84.0/boost-1.84.0.tar.xz
  OPTIONS BOOST_INCLUDE_LIBRARIES=context)

# elfutils has no CMake build to fetch.
find_path(LIBDW_INCLUDE_DIR elfutils/libdwfl.h)
find_library(LIBDW_LIBRARY dw)
if(NOT LIBDW_INCLUDE_DIR OR NOT LIBDW_LIBRARY)
  message(FATAL_ERROR "libdw is missing: install libdw-dev (Debian, Ubuntu) or elfutils-devel (Fedora, openEuler)")
endif()
add_library(libdw UNKNOWN IMPORTED)
set_target_properties(libdw PROPERTIES
  IMPORTED_LOCATION "${LIBDW_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${LIBDW_INCLUDE_DIR}")

if(FOOTHILL_TESTS)
  foothill_dependency(GTest VERSION 1.11 GITHUB google/googletest TAG release-1.12.1 OPTIONS INSTALL_GTEST=OFF)
  foothill_dependency(rapidcheck GITHUB emil-e/rapidcheck TAG ff6af6fc683159deb51c543b065eba14dfcf329b
    OPTIONS RC_ENABLE_GTEST=ON)
endif()

if(FOOTHILL_BENCHMARKS)
  foothill_dependency(benchmark VERSION 1.6 GITHUB google/benchmark TAG v1.7.1
    OPTIONS BENCHMARK_ENABLE_TESTING=OFF BENCHMARK_ENABLE_WERROR=OFF)
endif()
