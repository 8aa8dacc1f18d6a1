# What FoothillInstall.cmake runs: installs all of the toolkit in `home` that is neither a program nor one of `libraries`.

cmake_policy(VERSION 3.22)
get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/${toolkit}" ABSOLUTE)

file(GLOB scripts "${home}/lib/*.so")
list(JOIN libraries "|" libraries)
list(FILTER scripts EXCLUDE REGEX "/lib(${libraries}|opapi_math)\\.so$")
file(GLOB_RECURSE others FOLLOW_SYMLINKS
     "${home}/include/*" "${home}/lib/cmake/ASC/*" "${home}/opp/built-in/*" "${home}/share/foothill/*")
foreach(path IN LISTS scripts others ITEMS "${home}/set_env.sh")
  file(RELATIVE_PATH name "${home}" "${path}")
  get_filename_component(folder "${name}" DIRECTORY)
  get_filename_component(source "${path}" REALPATH)
  if(EXISTS "${source}" AND NOT name MATCHES "/build_out/")
    file(INSTALL "${source}" DESTINATION "${prefix}/${folder}" USE_SOURCE_PERMISSIONS MESSAGE_NEVER)
  endif()
endforeach()

# A wheel can hold no links: set_env.sh makes them, and a linker script stands in for the one that foothill-cc needs.
if(in_wheel)
  file(WRITE "$ENV{DESTDIR}${prefix}/lib/libopapi_math.so" "INPUT(libopapi.so)\n")
  return()
endif()
file(STRINGS "${home}/share/foothill/links" links)
foreach(link IN LISTS links)
  string(REGEX REPLACE ".* " "" name "${link}")
  get_filename_component(folder "${name}" DIRECTORY)
  file(INSTALL "${home}/${name}" DESTINATION "${prefix}/${folder}" MESSAGE_NEVER)
endforeach()
