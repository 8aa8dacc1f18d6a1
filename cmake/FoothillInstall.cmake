# An installation is the build folder's toolkit, with copies where that has links into the sources. In a wheel it lies
# inside the Python package.

set(toolkit .)
if(SKBUILD)
  set(toolkit foothill/toolkit)
elseif(CMAKE_INSTALL_PREFIX_INITIALIZED_TO_DEFAULT)
  # The vendor's names, such as libruntime.so and include/graph, do not belong in /usr/local.
  set(CMAKE_INSTALL_PREFIX /opt/foothill CACHE PATH "Where cmake --install puts the toolkit" FORCE)
endif()

set(libraries ascendcl nnopbase opapi ge_runner)
install(TARGETS foothill foothill-cc foothill-op ${libraries}
        RUNTIME DESTINATION ${toolkit}/bin LIBRARY DESTINATION ${toolkit}/lib)
install(FILES LICENSE DESTINATION ${toolkit}/share/foothill)
install(CODE "
  set(home [[${PROJECT_BINARY_DIR}]])
  set(toolkit ${toolkit})
  set(libraries ${libraries})
  set(in_wheel ${SKBUILD})
  include([[${CMAKE_CURRENT_LIST_DIR}/install_toolkit.cmake]])")
