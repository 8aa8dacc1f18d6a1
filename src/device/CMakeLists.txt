add_library(foothill_device OBJECT
  chips.cpp
  device_lock.cpp
  global_memory.cpp)
target_include_directories(foothill_device PUBLIC "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(foothill_device PUBLIC foothill_headers fmt::fmt hwy::hwy Boost::context Threads::Threads)
