# Third-party libraries.

find_package(Threads REQUIRED)
find_package(hwy 1.0.3 CONFIG REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS context)
find_package(fmt 9 CONFIG REQUIRED)
if(FOOTHILL_TESTS)
  find_package(GTest CONFIG REQUIRED)
  find_package(rapidcheck CONFIG REQUIRED)
endif()
