# Compiles an operator's kernel: once for each architecture that its OpDef names and, if it uses the DTYPE_ macros, once
# for each combination of types. The variants share class names, so each object hides all but its entry table.

# The architectures, and the chip families of each.
set(FOOTHILL_ARCHITECTURES 2201 3510)
set(FOOTHILL_FAMILIES_2201 ascend910b ascend910_93)
set(FOOTHILL_FAMILIES_3510 ascend950)

# foothill_add_kernels(<library> <operator> <folder>)
function(foothill_add_kernels library op folder)
  set(source "${folder}/op_kernel/${op}.cpp")
  if(NOT EXISTS "${source}")
    message(FATAL_ERROR "Operator ${op} has no kernel: ${source} is missing")
  endif()
  set(work "${CMAKE_CURRENT_BINARY_DIR}/${library}/${op}/kernels")
  set(definition "${folder}/op_host/${op}_def.cpp")
  if(NOT EXISTS "${definition}")
    message(FATAL_ERROR "Operator ${op} has no OpDef: ${definition} is missing")
  endif()
  file(GLOB_RECURSE kernel_files CONFIGURE_DEPENDS "${folder}/op_kernel/*.cpp" "${folder}/op_kernel/*.h")
  _foothill_read_code(kernel_code ${kernel_files})
  _foothill_read_code(definition_code "${definition}")

  set(tables "")
  set(declarations "")
  foreach(arch IN LISTS FOOTHILL_ARCHITECTURES)
    list(JOIN FOOTHILL_FAMILIES_${arch} "|" families)
    if(NOT definition_code MATCHES "\"(${families})\"")
      continue()
    endif()
    set(variants "0")
    if(kernel_code MATCHES "[^A-Za-z0-9_](ORIG_)?DTYPE_[A-Z]")
      _foothill_list_variants(variants "${definition}" "${families}" "${work}")
    endif()
    foreach(variant IN LISTS variants)
      list(LENGTH tables index)
      set(table ${library}_${op}_kernels_${index})
      _foothill_add_variant(${library} ${op} "${source}" ${arch} "${variant}" ${table} "${work}")
      list(APPEND tables ${table})
      string(APPEND declarations "extern \"C\" const foothill::KernelTable ${table};\n")
    endforeach()
  endforeach()

  list(TRANSFORM tables PREPEND "&")
  list(JOIN tables ", " addresses)
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/kernel/register.cpp.in" "${work}/register.cpp" @ONLY)
  target_sources(${library} PRIVATE "${work}/register.cpp")
endfunction()

# The text of some files without comments. A change to one of them configures the project again.
function(_foothill_read_code result)
  set(code "")
  foreach(file IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    file(READ "${file}" text)
    string(REGEX REPLACE "//[^\n]*|/\\*[^*]*\\*+([^/*][^*]*\\*+)*/" " " text "${text}")
    string(APPEND code "${text}\n")
  endforeach()
  set(${result} "${code}" PARENT_SCOPE)
endfunction()

# Gives items such as "1 X=FLOAT Y=FLOAT": the number of inputs, then each tensor's type. An OpDef is a program, so
# only running it can tell.
function(_foothill_list_variants result definition families work)
  set(lister "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/kernel/list_variants.cpp")
  set(output "${work}/variants.txt")
  if("${definition}" IS_NEWER_THAN "${output}" OR "${lister}" IS_NEWER_THAN "${output}")
    unset(status CACHE)
    # The file may also hold tiling functions, which are never called here.
    try_run(status compiled "${work}" SOURCES "${lister}" "${definition}" CXX_STANDARD 17
            CMAKE_FLAGS "-DINCLUDE_DIRECTORIES=${PROJECT_SOURCE_DIR}/include"
            LINK_OPTIONS -no-pie -Wl,--unresolved-symbols=ignore-all
            COMPILE_OUTPUT_VARIABLE log RUN_OUTPUT_VARIABLE lines)
    if(NOT compiled OR NOT status EQUAL 0)
      message(FATAL_ERROR "Cannot list the type combinations of ${definition}:\n${log}${lines}")
    endif()
    file(WRITE "${output}" "${lines}")
  endif()
  file(STRINGS "${output}" variants REGEX "^(${families}) ")
  list(TRANSFORM variants REPLACE "^(${families}) " "")
  list(REMOVE_DUPLICATES variants)
  set(${result} "${variants}" PARENT_SCOPE)
endfunction()

# Sets `macros`, `types` and `inputs` for an item of that list.
function(_foothill_describe_variant variant)
  string(REPLACE " " ";" tensors "${variant}")
  list(POP_FRONT tensors inputs)
  set(macros "")
  set(types "")
  foreach(tensor IN LISTS tensors)
    string(REGEX MATCH "(.+)=(.+)" tensor "${tensor}")
    set(name ${CMAKE_MATCH_1})
    set(type ${CMAKE_MATCH_2})
    string(TOLOWER ${type} cpp_type)
    string(REGEX REPLACE "^float16$" "half" cpp_type ${cpp_type})
    string(REGEX REPLACE "^bf16$" "bfloat16_t" cpp_type ${cpp_type})
    string(REGEX REPLACE "^(u?int[0-9]+)$" "\\1_t" cpp_type ${cpp_type})
    list(APPEND macros DTYPE_${name}=${cpp_type} ORIG_DTYPE_${name}=DT_${type})
    list(APPEND types C_DT_${type})
  endforeach()
  if(tensors)
    # Kernels compare ORIG_DTYPE_X with these in #if.
    file(STRINGS "${PROJECT_SOURCE_DIR}/include/foothill/type_codes.h" table)
    string(REGEX MATCHALL "X\\([A-Z0-9_]+, [0-9]+, " codes "${table}")
    list(TRANSFORM codes REPLACE "X\\((.+), (.+), " "DT_\\1=\\2")
    list(APPEND macros ${codes})
  endif()
  set(macros "${macros}" PARENT_SCOPE)
  set(types "${types}" PARENT_SCOPE)
  set(inputs ${inputs} PARENT_SCOPE)
endfunction()

# For an entry that is a template, gives its argument list in terms of a TemplateArguments named `Arguments`. C++ cannot
# expand a pack that mixes types with values.
function(_foothill_template_arguments result op source)
  _foothill_read_code(code "${source}")
  set(arguments "")
  if(code MATCHES "template[ \t\r\n]*<([^;{}]*)>[^;{}<>]*[ \t\r\n]${op}[ \t\r\n]*\\(")
    string(REPLACE "," ";" parameters "${CMAKE_MATCH_1}")
    foreach(parameter IN LISTS parameters)
      list(LENGTH arguments index)
      if(parameter MATCHES "^[ \t\r\n]*(typename|class)[ \t\r\n]")
        list(APPEND arguments "typename Arguments::template Type<${index}>")
      else()
        list(APPEND arguments "Arguments::VALUES[${index}]")
      endif()
    endforeach()
  endif()
  list(JOIN arguments ", " arguments)
  set(${result} "${arguments}" PARENT_SCOPE)
endfunction()

function(_foothill_add_variant library op source arch variant table work)
  _foothill_describe_variant("${variant}")
  list(LENGTH types type_count)
  list(JOIN types ", " types)
  _foothill_template_arguments(arguments ${op} "${source}")
  set(form plain)
  if(arguments)
    set(form template)
  endif()
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/kernel/${form}_entry.cpp.in" "${work}/${table}.cpp" @ONLY)

  add_library(${table} OBJECT "${work}/${table}.cpp")
  # Never built: it gives the kernel's own file a command in compile_commands.json, for editors and clang-tidy.
  add_library(${table}_source OBJECT EXCLUDE_FROM_ALL "${source}")
  foreach(target ${table} ${table}_source)
    set_target_properties(${target} PROPERTIES CXX_STANDARD 17)
    target_compile_definitions(${target} PRIVATE __NPU_ARCH__=${arch} ${macros})
    target_link_libraries(${target} PRIVATE foothill_kernel_options)
  endforeach()
  # objcopy cannot make a GNU unique symbol local.
  target_compile_options(${table} PRIVATE -O2 $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)

  # The linker keeps one COMDAT group of each name, even if its symbols are local, so the groups must go too.
  set(object "${work}/${table}.o")
  add_custom_command(OUTPUT "${object}"
    COMMAND "${CMAKE_OBJCOPY}" --remove-section=.group --keep-global-symbol=${table} $<TARGET_OBJECTS:${table}> "${object}"
    DEPENDS ${table} $<TARGET_OBJECTS:${table}>
    COMMENT "Isolating ${table}"
    VERBATIM)
  target_sources(${library} PRIVATE "${object}")
endfunction()
