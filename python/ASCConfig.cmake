# find_package(ASC) looks here when the Python environment's bin/ is in PATH. The toolkit is inside the package.

execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/../../../bin/foothill" home
                OUTPUT_VARIABLE FOOTHILL_HOME OUTPUT_STRIP_TRAILING_WHITESPACE)
include("${FOOTHILL_HOME}/lib/cmake/ASC/ASCConfig.cmake")
