add_library(foothill_timing OBJECT
  banks.cpp
  core_model.cpp
  core_sync.cpp
  diagnosis.cpp
  history.cpp
  l2_cache.cpp
  memory.cpp
  model.cpp
  pipes.cpp
  report/chrome_trace.cpp
  report/summary.cpp
  report/tables.cpp
  report/text.cpp
  report/timeline.cpp
  vector_work.cpp)
target_link_libraries(foothill_timing PUBLIC foothill_device)
