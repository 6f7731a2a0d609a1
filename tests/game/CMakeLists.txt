# samples/dos-game plays a script in DOSBox and on the host, and every frame must be the same.
set(game ${PROJECT_SOURCE_DIR}/samples/dos-game)
file(GLOB sources ${art}/*.png ${game}/art/*)
set(specs cast title meadow vault)
list(TRANSFORM specs REPLACE ".+" "${game}/art/\\0.json")
set_source_files_properties(${game}/main.c PROPERTIES COMPILE_DEFINITIONS main=game_main)

set(compilers bcc)
if(watcom)
  list(APPEND compilers watcom)
endif()

foreach(mode vga modex)
  set(bank ${CMAKE_CURRENT_BINARY_DIR}/${mode})
  file(MAKE_DIRECTORY ${bank})
  set(build sprc build -q --palette game.gpl --target ${mode} --format spans)
  add_custom_command(OUTPUT ${bank}/cast.h ${bank}/cast.c ${bank}/meadow.h ${bank}/vault.h
    DEPENDS sprc ${sources} WORKING_DIRECTORY ${bank}
    COMMAND sprc build -q ${specs} -o game.gpl
    COMMAND ${build} ${game}/art/cast.json -o cast.h -o cast.c
    COMMAND ${build} ${game}/art/title.json -o TITLE.SPR
    COMMAND ${build} ${game}/art/meadow.json -o meadow.h -o MEADOW.SPR
    COMMAND ${build} ${game}/art/vault.json -o vault.h -o VAULT.SPR)
  add_executable(game_judge_${mode} judge.c script.c ${bank}/cast.c
                 ${game}/main.c ${game}/rules.c ${game}/level.c ${game}/${mode}.c)
  target_compile_definitions(game_judge_${mode} PRIVATE BANKS="${bank}" MODE="${mode}")
  target_include_directories(game_judge_${mode} PRIVATE ${game} ${bank} $<TARGET_PROPERTY:libsprc,INCLUDE_DIRECTORIES>)
  target_link_libraries(game_judge_${mode} PRIVATE libsprc)

  list(APPEND in_rig JUDGE=$<TARGET_FILE:game_judge_${mode}>)
  foreach(compiler IN LISTS compilers)
    add_script_test(game.${mode}.${compiler} game.sh ${compiler} ${mode})
    set_tests_properties(game.${mode}.${compiler} PROPERTIES LABELS "objects;dos")
  endforeach()
endforeach()

add_executable(game_xt xt.c)
target_link_libraries(game_xt PRIVATE ${X86EMU})
list(APPEND in_rig XT=$<TARGET_FILE:game_xt>)
add_script_test(game.xt xt.sh)
