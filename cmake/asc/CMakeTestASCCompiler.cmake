if(NOT EXISTS "${CMAKE_ASC_COMPILER}")
  message(FATAL_ERROR "${CMAKE_ASC_COMPILER} is missing; run Foothill's build.sh")
endif()
set(CMAKE_ASC_COMPILER_WORKS TRUE)
