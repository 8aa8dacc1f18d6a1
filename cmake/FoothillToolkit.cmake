# Gives the build folder the layout and the names of the vendor's toolkit, so that it can be ASCEND_HOME_PATH.

set(home "${PROJECT_BINARY_DIR}")
file(MAKE_DIRECTORY "${home}/bin" "${home}/lib/cmake/ASC" "${home}/include/aclnnop")
file(CREATE_LINK foothill-cc "${home}/bin/bisheng" SYMBOLIC)
file(CREATE_LINK lib "${home}/lib64" SYMBOLIC)

# The operators' headers are copied into aclnnop and the high-level API's are written into lib, so those are real folders.
file(GLOB headers RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/include/*" "${PROJECT_SOURCE_DIR}/include/aclnnop/*" "${PROJECT_SOURCE_DIR}/include/lib/*")
list(REMOVE_ITEM headers include/aclnnop include/lib)
foreach(header IN LISTS headers)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${header}" "${home}/${header}" SYMBOLIC)
endforeach()

# Linker scripts: whatever Foothill has of these libraries is in its own two.
foreach(name IN ITEMS acl_rt ascendalog ascendc_runtime c_sec error_manager exe_graph graph graph_base mmpa platform
                      register runtime tiling_api unified_dlog)
  file(CONFIGURE OUTPUT "${home}/lib/lib${name}.so" CONTENT "INPUT(AS_NEEDED(-lnnopbase -lascendcl))\n")
endforeach()

file(GLOB modules CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/asc/*.cmake")
foreach(module IN LISTS modules)
  configure_file("${module}" "${home}/lib/cmake/ASC/" COPYONLY)
endforeach()
configure_file("${CMAKE_CURRENT_LIST_DIR}/set_env.sh" "${home}/set_env.sh" COPYONLY)
