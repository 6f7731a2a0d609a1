# The 16-bit blitter under libx86emu: its tests and its benchmark. See README.md.
find_library(X86EMU x86emu)
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(built ${CMAKE_CURRENT_BINARY_DIR})
set(blit ${PROJECT_SOURCE_DIR}/lib/blit)
set(art ${PROJECT_SOURCE_DIR}/samples/art/game.json)

add_library(emulator STATIC machine.c planes.c remote.c sketch.c)
target_include_directories(emulator PUBLIC .)
target_link_libraries(emulator PUBLIC libsprc ${X86EMU})

set(drivers bcc/DRIVER.COM gcc16/DRIVER.COM)
if(NOT "$ENV{WATCOM}" STREQUAL "")
  set(watcom WATCOM=$ENV{WATCOM})
  list(APPEND drivers watcom-small/DRIVER.EXE watcom-large/DRIVER.EXE)
endif()
foreach(driver IN LISTS drivers)
  get_filename_component(compiler ${driver} DIRECTORY)
  add_custom_command(OUTPUT ${driver}
                     COMMAND ${CMAKE_COMMAND} -E remove_directory ${built}/${compiler}
                     COMMAND ${CMAKE_COMMAND} -E env SPRC=$<TARGET_FILE:sprc> ${watcom}
                             ${here}/programs.sh ${built}/${compiler} ${compiler}
                     DEPENDS sprc programs.sh guest/driver.c eraser.h guest/smallest.c mailbox.h
                             guest/stage.h guest/usual.h guest/usual.asm baseline.inc)
endforeach()
foreach(loop keyed runlist rectangle)
  add_custom_command(OUTPUT ${loop}.bin COMMAND nasm -I${here}/ ${here}/${loop}.asm -o ${loop}.bin
                     DEPENDS ${loop}.asm baseline.inc)
endforeach()
add_custom_target(programs16 DEPENDS ${drivers} keyed.bin runlist.bin rectangle.bin)

add_executable(real_mode_test real_mode_test.c random_bank.c)
target_link_libraries(real_mode_test PRIVATE emulator PkgConfig::CHECK)
add_dependencies(real_mode_test programs16)

add_executable(erase_test erase_test.c random_bank.c)
target_link_libraries(erase_test PRIVATE emulator PkgConfig::CHECK)
add_dependencies(erase_test programs16)
string(REPLACE DRIVER ERASER erasers "${drivers}")

add_executable(movebench movebench.c art.c baselines.c)
target_link_libraries(movebench PRIVATE emulator m)
target_compile_definitions(movebench PRIVATE BENCH_BUILD="${built}")
add_dependencies(movebench programs16)

add_executable(scenebench scenebench.c cast.c random_bank.c art.c baselines.c)
target_link_libraries(scenebench PRIVATE emulator m)
target_compile_definitions(scenebench PRIVATE BENCH_BUILD="${built}")
add_dependencies(scenebench programs16)

add_executable(bench386 bench386.c art.c)
target_link_libraries(bench386 PRIVATE emulator greedy386 m)
target_compile_definitions(bench386 PRIVATE BENCH_BUILD="${built}" BENCH_ART="${art}")

add_executable(z80bench z80bench.c art.c)
target_link_libraries(z80bench PRIVATE emulator bare_spectrum m)
target_compile_definitions(z80bench PRIVATE BENCH_BUILD="${built}" BENCH_ART="${art}")

add_executable(drawbench drawbench.c art.c measure.c baselines.c)
target_link_libraries(drawbench PRIVATE emulator m)
target_compile_definitions(drawbench PRIVATE BENCH_BUILD="${built}"
                           BENCH_ART="${art}")
add_dependencies(drawbench programs16)

add_test(NAME bench.assembled COMMAND ${CMAKE_COMMAND} -DOUTPUT=${built}/spr8086.new
                                      -DEXPECT=${blit}/core/spr8086.h -P ${blit}/assemble.cmake)
add_test(NAME bench.real_mode COMMAND real_mode_test ${drivers})
add_test(NAME bench.erase COMMAND erase_test ${erasers})

foreach(card cga ega)
  string(TOUPPER ${card} upper)
  add_custom_command(OUTPUT ${card}mask.bin ${card}shift.bin
                     COMMAND nasm -I${blit}/core/ -I${blit}/rgbi/ ${blit}/${card}/${card}mask.asm -o ${card}mask.bin
                     COMMAND nasm -I${blit}/core/ -I${blit}/rgbi/ -D${upper} ${here}/shifting.asm -o ${card}shift.bin
                     DEPENDS shifting.asm ${blit}/core/spr8086.h)
endforeach()
add_executable(cardbench cardbench.c art.c cgamask.bin egamask.bin)
target_link_libraries(cardbench PRIVATE emulator)
target_compile_definitions(cardbench PRIVATE BENCH_BUILD="${built}")

add_executable(cutbench cutbench.c art.c)
target_link_libraries(cutbench PRIVATE emulator)
target_compile_definitions(cutbench PRIVATE BENCH_BUILD="${built}")
add_test(NAME bench.cut COMMAND cutbench ${art})

add_executable(compilebench compilebench.c workload.c)
target_link_libraries(compilebench PRIVATE libsprc PNG::PNG)
target_compile_definitions(compilebench PRIVATE _DEFAULT_SOURCE BENCH_SPRC="$<TARGET_FILE:sprc>")
add_dependencies(compilebench sprc)
