add_library(foothill_package STATIC descriptions.cpp package.cpp)
target_link_libraries(foothill_package PUBLIC foothill_op_builder PRIVATE nlohmann_json::nlohmann_json)
# It spends its time waiting for other programs.
target_compile_options(foothill_package PRIVATE -O0)
target_compile_definitions(foothill_package PRIVATE FOOTHILL_VERSION="${PROJECT_VERSION}")
