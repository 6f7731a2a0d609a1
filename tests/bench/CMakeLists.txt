# The benchmarks: see README.md. tests/golden runs those whose figures never vary.
set(guest ${CMAKE_CURRENT_SOURCE_DIR}/guest)
set(blit ${PROJECT_SOURCE_DIR}/lib/blit)

# assemble_routine(OUTPUT SOURCE [NASM-OPTION...]): a routine that a benchmark loads and times.
function(assemble_routine output source)
  add_custom_command(OUTPUT ${output} COMMAND ${NASM} ${ARGN} ${source} -o ${output}
                     DEPENDS ${source} guest/loop.inc ../rig/pc/guest/baseline.inc x86/offsets.inc sprc)
  target_sources(bench_common PRIVATE ${output})
endfunction()

add_library(bench_common STATIC art.c baselines.c measure.c race.c)
target_link_libraries(bench_common PUBLIC rig_pc PNG::PNG m)
target_compile_definitions(bench_common PUBLIC BENCH_BUILD="${CMAKE_CURRENT_BINARY_DIR}"
                           BENCH_ART="${art}/game.json")
foreach(loop keyed runlist)
  set(includes -I${guest}/ -I${PROJECT_SOURCE_DIR}/tests/rig/pc/guest/ -I${blit}/core/x86/)
  assemble_routine(${loop}.bin ${guest}/${loop}.asm ${includes})
  assemble_routine(x${loop}.bin ${guest}/${loop}.asm ${includes} -DMODEX)
endforeach()
assemble_routine(copy.bin ${guest}/copy.asm)
assemble_routine(lz4.bin ${guest}/lz4.asm)
add_custom_command(OUTPUT x86/offsets.inc DEPENDS ${blit}/core/core86.h
                   COMMAND ${CMAKE_COMMAND} -DCOMPARE=ON -DWORK=${CMAKE_CURRENT_BINARY_DIR}/x86
                           -P ${blit}/assemble.cmake)
foreach(card cga ega)
  string(TOUPPER ${card} upper)
  set(includes -Ix86/ -I${blit}/core/x86/ -I${blit}/packed/x86/)
  assemble_routine(${card}mask.bin ${blit}/${card}/x86/${card}mask.asm ${includes})
  assemble_routine(${card}shift.bin ${guest}/card_shift.asm ${includes} -D${upper})
  set(hero ${PROJECT_SOURCE_DIR}/samples/dos-cga-ega/${card}/hero.png)
  set(build sprc build -q ${hero} --target ${card} --cell 24x32 --count 1)
  add_custom_command(OUTPUT ${card}_mask.spr ${card}_xor.spr DEPENDS sprc ${hero} VERBATIM
                     COMMAND ${build} -o ${card}_mask.spr
                     COMMAND ${build} -o ${card}_xor.spr --format xor "--transparent=#000000")
  target_sources(bench_common PRIVATE ${card}_mask.spr)
endforeach()

foreach(bench drawbench movebench scenebench cardbench bench386 z80bench cutbench loadbench)
  add_executable(${bench} ${bench}.c)
  target_link_libraries(${bench} PRIVATE bench_common)
endforeach()
target_sources(scenebench PRIVATE cast.c landscape.c)
target_link_libraries(bench386 PRIVATE greedy386)
target_link_libraries(z80bench PRIVATE bare_spectrum)

foreach(bench compilebench mapbench watchbench)
  add_executable(${bench} ${bench}.c process.c workload.c)
  target_link_libraries(${bench} PRIVATE libsprc PNG::PNG)
  target_compile_definitions(${bench} PRIVATE _DEFAULT_SOURCE BENCH_SPRC="$<TARGET_FILE:sprc>")
  add_dependencies(${bench} sprc)
endforeach()

add_script_test(bench.sizes sizes.sh)
add_script_test(bench.level level.sh bcc)
add_script_test(bench.bits bits.sh bcc flat)
