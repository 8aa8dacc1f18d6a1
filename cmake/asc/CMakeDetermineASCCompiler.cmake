get_filename_component(FOOTHILL_HOME "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(CMAKE_ASC_COMPILER "${FOOTHILL_HOME}/bin/foothill-cc" CACHE FILEPATH "The Ascend C compiler" FORCE)
set(CMAKE_ASC_COMPILER_ENV_VAR ASC)
find_program(CMAKE_AR ar)
find_program(CMAKE_RANLIB ranlib)

# The high linker preference has foothill-cc link a target of mixed languages, which adds the runtime.
file(WRITE "${CMAKE_PLATFORM_INFO_DIR}/CMakeASCCompiler.cmake" "\
set(CMAKE_ASC_COMPILER [[${CMAKE_ASC_COMPILER}]])
set(CMAKE_ASC_COMPILER_ID Foothill)
set(CMAKE_ASC_COMPILER_LOADED 1)
set(CMAKE_ASC_COMPILER_WORKS TRUE)
set(CMAKE_ASC_COMPILER_ENV_VAR ASC)
set(CMAKE_ASC_SOURCE_FILE_EXTENSIONS asc)
set(CMAKE_ASC_OUTPUT_EXTENSION .o)
set(CMAKE_ASC_LINKER_PREFERENCE 40)
set(CMAKE_ASC_LINKER_PREFERENCE_PROPAGATES 1)
set(CMAKE_ASC_IMPLICIT_LINK_LIBRARIES nnopbase ascendcl stdc++ m)
")
