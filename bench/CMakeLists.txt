add_executable(foothill_bench checking.cpp instructions.cpp launch.cpp plain_loops.cpp sim.cpp)
set_target_properties(foothill_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
target_link_libraries(foothill_bench PRIVATE ascendcl foothill_kernel_options benchmark::benchmark_main Threads::Threads)
# The peers get every advantage: they are never shipped.
set_source_files_properties(plain_loops.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native;-fno-math-errno")
