find_library(MPFR_LIBRARY mpfr REQUIRED)

# What the tests of operators share. Linking it also brings in RapidCheck and MPFR.
add_library(foothill_test_support STATIC device_tensor.cpp device_test.cpp tiling_run.cpp)
target_compile_options(foothill_test_support PRIVATE -O1)
target_include_directories(foothill_test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(foothill_test_support PUBLIC nnopbase GTest::gtest rapidcheck rapidcheck_gtest ${MPFR_LIBRARY})
# A test of tiling alone needs the operator's library, though it calls no function there.
target_link_options(foothill_test_support INTERFACE LINKER:--no-as-needed)
