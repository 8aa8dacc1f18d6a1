foothill_add_test(runtime_test
  SOURCES
    data_types_test.cpp
    handles_test.cpp
    launch_test.cpp
    memory_test.cpp
    settings_test.cpp
    threads_test.cpp
    c_client.c
    "${PROJECT_SOURCE_DIR}/src/runtime/host_cpus.cpp"
  LIBRARIES ascendcl Threads::Threads)
target_include_directories(runtime_test PRIVATE "${PROJECT_SOURCE_DIR}/src")
set_source_files_properties(c_client.c PROPERTIES COMPILE_OPTIONS "-std=c99;-pedantic-errors")
