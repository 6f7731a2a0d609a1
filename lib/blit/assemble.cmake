# Assembles each FOLDER/x86/*.asm into arrays of bytes in FOLDER86.h, so that a game needs no NASM.
#
#     cmake -DWORK=scratch -P assemble.cmake             rewrites those headers
#     cmake -DWORK=scratch -DCOMPARE=ON -P ...           fails if one is out of date
#
# The C headers are the one source of offsets and constants. The assembler writes SPR_VIEW_LEFT,
# SprRealSurface.left or SprAddress_size, and bcc works out the value of each such name, for
# WORK/offsets.inc. FOLDER86.h then has the game's own compiler check every value that was used.
cmake_minimum_required(VERSION 3.16)
set(here ${CMAKE_CURRENT_LIST_DIR})
file(GLOB folders RELATIVE ${here} ${here}/*/x86)
list(TRANSFORM folders REPLACE "/x86" "")
file(GLOB headers ${here}/*/spr*.h)
file(COPY ${headers} DESTINATION ${WORK}) # bcc takes only a few -I options
list(TRANSFORM folders REPLACE "(.+)" "-I${here}/\\1/x86/" OUTPUT_VARIABLE nasm_paths)

function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${WORK} RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "failed (${failed}): ${ARGN}")
  endif()
endfunction()

# Sets `names` to the C names in a folder's assembler, and `expressions` to the same as C has them.
function(find_names folder)
  file(GLOB sources ${here}/${folder}/x86/*.asm ${here}/${folder}/x86/*.inc)
  set(text "")
  foreach(source IN LISTS sources)
    file(READ ${source} more)
    string(APPEND text "${more}")
  endforeach()
  string(REGEX REPLACE ";[^\n]*" "" text "${text}")
  string(REGEX MATCHALL "SPR_[A-Z0-9_]+|Spr[A-Za-z]+[._][a-z0-9_.]+" names "${text}")
  list(REMOVE_DUPLICATES names)
  list(SORT names)
  list(TRANSFORM names REPLACE "^(Spr[A-Za-z]+)_size$" "sizeof(\\1)" OUTPUT_VARIABLE expressions)
  list(TRANSFORM expressions REPLACE "^(Spr[A-Za-z]+)\\.(.+)" "SPR_OFFSET(\\1, \\2)")
  set(names "${names}" PARENT_SCOPE)
  set(expressions "${expressions}" PARENT_SCOPE)
endfunction()

# Adds a folder's names to offsets.inc, and sets FOLDER_checks to the C that checks their values.
function(evaluate_names folder)
  find_names(${folder})
  file(GLOB headers RELATIVE ${here}/${folder} ${here}/${folder}/spr*.h)
  list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
  string(JOIN "" checks "#include \"sprcall.h\"\n" ${headers})
  if(names)
    string(JOIN ",\n" list ${expressions})
    file(WRITE ${WORK}/values.c "${checks}unsigned values[] = {\n${list}};\n")
    run(bcc -Md -ansi -S values.c -o values.s)
    file(STRINGS ${WORK}/values.s words REGEX "^\\.word")
    string(APPEND checks "\n/* An error here means that the bytes below are for another layout: "
                         "assemble them again. */\nstruct spr_${folder}_checks {\n")
    foreach(name IN LISTS names)
      list(POP_FRONT expressions expression)
      list(POP_FRONT words word)
      string(REGEX REPLACE "^\\.word\t\\$?" "0x" value "${word}")
      math(EXPR value ${value})
      string(REPLACE "." "_" field "stale_${name}")
      file(APPEND ${WORK}/offsets.inc "${name} equ ${value}\n")
      string(APPEND checks "    SPR_CHECK(${field}, ${expression} == ${value}U);\n")
    endforeach()
    string(APPEND checks "};\n")
  endif()
  set(${folder}_checks "${checks}" PARENT_SCOPE)
endfunction()

# Sets `bytes` to a source's bytes as C numbers, 16 to a line. NASM gets the further arguments.
function(assemble source)
  run(nasm -f bin -Werror ${ARGN} ${nasm_paths} -o routine.bin ${source})
  file(READ ${WORK}/routine.bin bytes HEX)
  string(REGEX REPLACE "(..)" " 0x\\1," bytes ${bytes})
  string(REPEAT " 0x..," 16 line)
  string(REGEX REPLACE "(${line})" "\\1\n   " bytes "${bytes}")
  string(STRIP "${bytes}" bytes)
  set(bytes "${bytes}" PARENT_SCOPE)
endfunction()

# Appends a routine's bytes to a variable, under a further `condition`. NASM gets what follows.
function(add_array variable source condition)
  get_filename_component(name ${source} NAME_WE)
  string(TOUPPER ${name} upper)
  assemble(${source} ${ARGN})
  set(text "static const SprByte SPR_FAR ${name}_code[] = {\n    ${bytes}\n};")
  # bcc's near calls reach only its code segment, so a routine that asks for it is put there. bcc
  # does not see that change of segment, so it is made after an array and then undone. There the
  # linker can give the address of spr_palette_id, for which `mov di, LINKED_PALETTE_ID` stands.
  file(STRINGS ${source} label REGEX "in its code segment, as")
  if(label AND condition MATCHES NEAR16)
    string(REGEX MATCH "_spr_[a-z_]+" label "${label}")
    assemble(${source} ${ARGN} -DLINKED_PALETTE_ID=0xDEAD)
    string(REGEX REPLACE "0xbf,[ \n]+0xad,[ \n]+0xde,\n?" "0xbf,\n@\n" bytes "${bytes}")
    string(REGEX REPLACE " *([^\n]+),(\n|$)" "asm(\".byte \\1\");\n" lines "${bytes}")
    string(REPLACE "@" "asm(\".word _spr_palette_id\");" lines "${lines}")
    set(text "#ifdef __BCC__
static const SprByte ${name}_in_data[] = {0};
asm(\".text\");
asm(\"export ${label}\");
asm(\"${label}:\");
${lines}asm(\".data\");
#else
${text}
#endif")
  endif()
  set(${variable} "${${variable}}
#if defined(SPR_WANT_${upper})${condition}
${text}
#endif
" PARENT_SCOPE)
endfunction()

function(write_header folder)
  set(by_registers "")
  set(from_c "")
  file(GLOB sources ${here}/${folder}/x86/*.asm)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} called_from_c REGEX "fromc.inc")
    if(called_from_c)
      foreach(convention FAR NEAR16 NEAR32)
        add_array(from_c ${source} " && defined(SPR_CALL_${convention})" -D${convention}_CALL)
      endforeach()
    else()
      add_array(by_registers ${source} "")
    endif()
  endforeach()
  set(text "/*
 * The 8086 routines of sprc's lib/blit/${folder}/x86, assembled by its `assemble` target. Do not edit.
 * A file defines SPR_WANT_<NAME> for each routine that it needs, and then includes this.
 */
/* clang-format off */
#include \"sprinner.h\"

#ifdef SPR_REAL_MODE
${${folder}_checks}${by_registers}#endif
${from_c}")

  set(header ${here}/${folder}/${folder}86.h)
  if(COMPARE)
    file(READ ${header} committed)
    if(NOT text STREQUAL committed)
      message(FATAL_ERROR "${header} differs from its sources: build the `assemble` target")
    endif()
  else()
    file(WRITE ${header} "${text}")
  endif()
endfunction()

file(WRITE ${WORK}/offsets.inc "")
foreach(folder IN LISTS folders)
  evaluate_names(${folder})
endforeach()
foreach(folder IN LISTS folders)
  write_header(${folder})
endforeach()
