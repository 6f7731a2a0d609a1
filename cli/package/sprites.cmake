# What a game gets, from the installed package and from a subproject alike: see sprc-cmake(7).
if(CMAKE_VERSION VERSION_LESS 3.20)
  message(FATAL_ERROR "sprc_add_sprites() needs CMake 3.20, the first whose Makefiles read depfiles")
endif()
cmake_policy(VERSION 3.20)

# Defines sprc::sprc, the host's program, and sprc::blit, which the game's own compiler builds.
function(_sprc_add_targets program blitter)
  if(NOT TARGET sprc::sprc)
    add_executable(sprc::sprc IMPORTED GLOBAL)
    set_target_properties(sprc::sprc PROPERTIES IMPORTED_LOCATION "${program}")
  endif()
  if(CMAKE_C_COMPILER_LOADED AND NOT TARGET sprc::blit)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${blitter}/*.c")
    list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
    add_library(sprblit STATIC EXCLUDE_FROM_ALL ${sources})
    target_include_directories(sprblit PUBLIC ${folders})
    add_library(sprc::blit ALIAS sprblit)
  endif()
endfunction()

function(sprc_add_sprites name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "INPUTS;OUTPUTS;OPTIONS")
  if(DEFINED arg_UNPARSED_ARGUMENTS OR NOT DEFINED arg_INPUTS OR NOT DEFINED arg_OUTPUTS)
    message(FATAL_ERROR
      "usage: sprc_add_sprites(<name> INPUTS <file>... OUTPUTS <file>... [OPTIONS <word>...])")
  endif()

  foreach(list inputs outputs output_options folders)
    set(${list} "")
  endforeach()
  foreach(input IN LISTS arg_INPUTS)
    get_filename_component(input "${input}" ABSOLUTE)
    list(APPEND inputs "${input}")
  endforeach()
  foreach(output IN LISTS arg_OUTPUTS)
    get_filename_component(output "${output}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    get_filename_component(folder "${output}" DIRECTORY)
    list(APPEND outputs "${output}")
    list(APPEND output_options -o "${output}")
    list(APPEND folders "${folder}")
  endforeach()

  # CMake reads a depfile's relative paths from the build folder, so sprc runs there.
  set(depfile "${CMAKE_CURRENT_BINARY_DIR}/${name}.d")
  add_custom_command(OUTPUT ${outputs}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folders}
    COMMAND sprc::sprc build ${inputs} ${output_options} --depfile "${depfile}" ${arg_OPTIONS}
    DEPENDS sprc::sprc "$<TARGET_FILE:sprc::sprc>" ${inputs}
    DEPFILE "${depfile}"
    COMMENT "Compiling sprites ${name}"
    VERBATIM)
  add_custom_target(${name}_files ALL DEPENDS ${outputs})

  list(FILTER outputs INCLUDE REGEX "\\.c$")
  if(outputs)
    add_library(${name} STATIC ${outputs})
    target_include_directories(${name} PUBLIC ${folders})
  else()
    add_library(${name} INTERFACE)
    target_include_directories(${name} INTERFACE ${folders})
  endif()
  add_dependencies(${name} ${name}_files)
endfunction()
