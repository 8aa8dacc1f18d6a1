add_executable(fingerprints fingerprints.cpp instructions.cpp operators.cpp)
set_target_properties(fingerprints PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_compile_options(fingerprints PRIVATE -O0)
target_link_libraries(fingerprints PRIVATE opapi foothill_kernel_options)

add_test(NAME Fingerprints.DoNotDependOnTheThreads
  COMMAND sh -ec [[one=$(FOOTHILL_THREADS=1 "$0"); test "$one" = "$(FOOTHILL_THREADS=3 "$0")"]] $<TARGET_FILE:fingerprints>)
