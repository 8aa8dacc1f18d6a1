add_library(ascendcl SHARED
  allocations.cpp
  checking.cpp
  contexts.cpp
  copies.cpp
  data_types.cpp
  descriptors.cpp
  devices.cpp
  errors.cpp
  events.cpp
  findings.cpp
  host_cpus.cpp
  launch.cpp
  output_folder.cpp
  program.cpp
  registry.cpp
  settings.cpp
  simulation.cpp
  simulation_settings.cpp
  streams.cpp)
target_link_libraries(ascendcl PUBLIC foothill_headers PRIVATE foothill_check foothill_timing foothill_device)
# Worker threads and thread-exit handlers outlive a dlclose.
target_link_options(ascendcl PRIVATE LINKER:-z,nodelete)
