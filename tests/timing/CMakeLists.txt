foothill_add_test(timing_test
  SOURCES model_test.cpp reports_test.cpp
  LIBRARIES ascendcl foothill_kernel_options nlohmann_json::nlohmann_json)
