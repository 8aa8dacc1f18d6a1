foothill_add_operator_library(opapi "${CMAKE_CURRENT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/include")

# CANN has the math operators in a library of this name too.
add_custom_command(TARGET opapi POST_BUILD
  COMMAND "${CMAKE_COMMAND}" -E create_symlink $<TARGET_FILE_NAME:opapi> $<TARGET_FILE_DIR:opapi>/libopapi_math.so
  VERBATIM)
