# Assembles the 8086 routines into the header that ships: cmake -DOUTPUT=core/spr8086.h -P assemble.cmake
# With -DEXPECT=FILE, it fails unless the result equals that file.
find_program(NASM nasm)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(folders core pose scene vga modex rgbi cga ega)
list(TRANSFORM folders REPLACE ".+" "-I${here}/\\0/" OUTPUT_VARIABLE includes)
list(TRANSFORM folders REPLACE ".+" "${here}/\\0/*.asm" OUTPUT_VARIABLE patterns)

# Appends a routine's bytes to `text`. Further arguments go to NASM.
function(add_array name)
  execute_process(COMMAND ${NASM} -f bin -Werror ${ARGN} ${includes} -o ${OUTPUT}.bin
                          ${source} RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "nasm did not assemble ${name}.asm: ${failed}")
  endif()
  file(READ ${OUTPUT}.bin bytes HEX)
  file(REMOVE ${OUTPUT}.bin)
  string(REGEX REPLACE "(..)" " 0x\\1," bytes ${bytes})
  string(REPEAT " 0x..," 16 line)
  string(REGEX REPLACE "(${line})" "\\1\n   " bytes "${bytes}")
  string(STRIP "${bytes}" bytes)
  set(text "${text}static const SprByte SPR_FAR ${name}_code[] = {\n    ${bytes}\n};\n" PARENT_SCOPE)
endfunction()

set(text "/*
 * Generated from the assembler sources by the build's `assemble` target. Do not edit.
 * A file defines SPR_WANT_<NAME> for each routine that it needs, and then includes this.
 */
/* clang-format off */
")
file(GLOB sources ${patterns})
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  string(TOUPPER ${name} upper)
  string(APPEND text "\n#ifdef SPR_WANT_${upper}\n")
  file(STRINGS ${source} called_from_c REGEX "fromc.inc")
  if(called_from_c)
    foreach(convention FAR NEAR16 NEAR32)
      string(APPEND text "#ifdef SPR_CALL_${convention}\n")
      add_array(${name} -D${convention}_CALL)
      string(APPEND text "#endif\n")
    endforeach()
  else()
    add_array(${name})
  endif()
  string(APPEND text "#endif\n")
endforeach()
file(WRITE ${OUTPUT} "${text}")

if(EXPECT)
  file(READ ${EXPECT} expected)
  if(NOT text STREQUAL expected)
    message(FATAL_ERROR "${EXPECT} differs from its source: build the `assemble` target")
  endif()
endif()
