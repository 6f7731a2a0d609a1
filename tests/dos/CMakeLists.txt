# Sheets go through sprc into DOS programs, which run in DOSBox. See README.md.
add_executable(dos_judge judge.c)
add_executable(dos_noise noise.c)
target_link_libraries(dos_judge PRIVATE PNG::PNG)
target_link_libraries(dos_noise PRIVATE PNG::PNG)

set(noise ${CMAKE_CURRENT_BINARY_DIR}/noise.png)
add_custom_command(TARGET dos_noise POST_BUILD COMMAND dos_noise ${noise})

# Runs SCRIPT.sh in a folder of its own, as the test dos.NAME.COMPILER.
function(add_dos_test name script compiler)
  add_test(NAME dos.${name}.${compiler}
           COMMAND ${CMAKE_COMMAND} -E env SPRC=$<TARGET_FILE:sprc> JUDGE=$<TARGET_FILE:dos_judge>
                   ${watcom} ${screen} ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh
                   ${CMAKE_CURRENT_BINARY_DIR}/${name}.${compiler} ${compiler} ${ARGN})
  set_tests_properties(dos.${name}.${compiler} PROPERTIES LABELS dos)
endfunction()

set(art ${PROJECT_SOURCE_DIR}/samples/art)
set(compilers bcc gcc16 flat)
add_dos_test(hello hello bcc)
add_dos_test(compilers compilers gcc)
add_dos_test(code386 sheet flat code386 ${art}/hero.png 24x32)
add_dos_test(overlap overlap bcc)
# Code and data share 64 KB here, which has no room for a scene or for Mode X's code.
add_dos_test(hero sheet tiny "spans code" ${art}/hero.png 24x32)
add_dos_test(erase erase tiny ${art}/hero.png)
add_dos_test(packed packed tiny)
add_dos_test(dac dac nasm ${art}/hero.png)

if(NOT "$ENV{WATCOM}" STREQUAL "")
  set(watcom WATCOM=$ENV{WATCOM})
  list(APPEND compilers watcom-small watcom-large watcom-32)
  add_dos_test(hello hello watcom)
  add_dos_test(hello hello watcom-32)
  add_dos_test(code386 sheet watcom-32 code386 ${art}/hero.png 24x32)
  # Over 300 KB, as a few large blocks and as many small ones.
  add_dos_test(big sheet watcom-large spans ${noise} 200x180 x 307200)
  add_dos_test(many sheet watcom-large code ${noise} 20x20 x 307200)
endif()

foreach(compiler IN LISTS compilers)
  add_dos_test(hero sheet ${compiler} "spans code indexed mask xor" ${art}/hero.png 24x32)
  add_dos_test(tiles sheet ${compiler} indexed ${art}/tiles.png 16x16)
  add_dos_test(cards cards ${compiler})
  add_dos_test(guards guards ${compiler} ${noise})
  add_dos_test(erase erase ${compiler} ${art}/hero.png)
  add_dos_test(scene scene ${compiler} ${art})
  set_tests_properties(dos.scene.${compiler} PROPERTIES LABELS "dos;objects")
endforeach()

foreach(compiler IN LISTS compilers)
  set(screen "MODEX=240 3 320 240")
  add_dos_test(modex sheet ${compiler} "spans code indexed mask xor" ${art}/hero.png 24x32 x)
  set(screen "MODEX=200 2 403 230")
  add_dos_test(scroll sheet ${compiler} "code indexed" ${art}/tiles.png 16x16 x)
endforeach()
set(screen)
list(REMOVE_ITEM compilers flat watcom-32)
foreach(compiler IN LISTS compilers)
  add_dos_test(packed packed ${compiler})
endforeach()
add_dos_test(parade parade bcc)

set(screen "MODEX=200 2 403 230")
add_dos_test(scroll386 sheet flat code386 ${art}/tiles.png 16x16 x)
if(watcom)
  add_dos_test(scroll386 sheet watcom-32 code386 ${art}/hero.png 24x32 x)
endif()
