add_library(foothill_check OBJECT
  block_checker.cpp
  block_state.cpp
  buffers.cpp
  core_order.cpp
  extents.cpp
  flags.cpp
  flow.cpp
  flow_rules.cpp
  global_accesses.cpp
  launch_checker.cpp
  ledger.cpp
  overlap.cpp
  pipe_races.cpp
  report.cpp
  report_json.cpp
  run_list.cpp
  scalar_runs.cpp
  stored_gaps.cpp
  stream_order.cpp
  ub_accesses.cpp
  undefined_bytes.cpp
  unwritten_memory.cpp)
target_link_libraries(foothill_check PUBLIC foothill_device PRIVATE nlohmann_json::nlohmann_json)
set_property(SOURCE report_json.cpp PROPERTY COMPILE_OPTIONS -O1)
