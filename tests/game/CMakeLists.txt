# samples/dos-game plays a script in DOSBox and on the host, and every frame must be the same.
set(game ${PROJECT_SOURCE_DIR}/samples/dos-game)
file(GLOB sheets ${PROJECT_SOURCE_DIR}/samples/art/*.png)
set_source_files_properties(${game}/main.c PROPERTIES COMPILE_DEFINITIONS main=game_main)

set(compilers bcc)
if(NOT "$ENV{WATCOM}" STREQUAL "")
  list(APPEND compilers watcom)
endif()

foreach(mode vga modex)
  set(art ${CMAKE_CURRENT_BINARY_DIR}/${mode})
  file(MAKE_DIRECTORY ${art})
  add_custom_command(OUTPUT ${art}/art.h ${art}/art.c DEPENDS sprc ${game}/art.json ${sheets}
    COMMAND sprc build -q ${game}/art.json --target ${mode} --format spans
            -o ${art}/art.h -o ${art}/art.c)
  add_executable(game_judge_${mode} judge.c script.c ${art}/art.c
                 ${game}/main.c ${game}/rules.c ${game}/level.c ${game}/${mode}.c)
  target_include_directories(game_judge_${mode} PRIVATE ${game} ${art} $<TARGET_PROPERTY:libsprc,INCLUDE_DIRECTORIES>)
  target_link_libraries(game_judge_${mode} PRIVATE libsprc)

  foreach(compiler IN LISTS compilers)
    add_test(NAME game.${mode}.${compiler}
             COMMAND ${CMAKE_COMMAND} -E env SPRC=$<TARGET_FILE:sprc> WATCOM=$ENV{WATCOM}
                     JUDGE=$<TARGET_FILE:game_judge_${mode}> ${CMAKE_CURRENT_SOURCE_DIR}/game.sh
                     ${CMAKE_CURRENT_BINARY_DIR}/${mode}.${compiler} ${compiler} ${mode})
    set_tests_properties(game.${mode}.${compiler} PROPERTIES LABELS "objects;dos")
  endforeach()
endforeach()

find_library(X86EMU x86emu)
add_executable(game_xt xt.c)
target_link_libraries(game_xt PRIVATE ${X86EMU})
add_test(NAME game.xt COMMAND ${CMAKE_COMMAND} -E env XT=$<TARGET_FILE:game_xt>
                              ${CMAKE_CURRENT_SOURCE_DIR}/xt.sh ${CMAKE_CURRENT_BINARY_DIR}/xt)
