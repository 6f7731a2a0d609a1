# The golden table: figures that change only when the output or its speed does. See README.md.
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(art samples/art/game.json)
set(odd_shapes tests/bench/shapes.json)

# The test golden.NAME compares what a command prints with NAME.txt.
function(add_golden name)
  set(compare ${in_rig} ${here}/compare.sh ${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.txt ${ARGN})
  add_test(NAME golden.${name} COMMAND ${compare})
  set(regenerate ${regenerate} COMMAND ${CMAKE_COMMAND} -E env REGENERATE=1 ${compare} PARENT_SCOPE)
endfunction()

# The same for a script, whose first argument is a folder to work in.
macro(add_golden_script name script)
  add_golden(${name} tests/${script} ${CMAKE_CURRENT_BINARY_DIR}/golden.${name} ${ARGN})
endmacro()

add_golden_script(payloads golden/payloads.sh)
add_golden(draw_vga $<TARGET_FILE:drawbench> ${art} ${odd_shapes})
add_golden(draw_modex $<TARGET_FILE:drawbench> --modex ${art} ${odd_shapes})
add_golden(draw_vga_386 $<TARGET_FILE:drawbench> --386-real ${art} ${odd_shapes})
add_golden(draw_modex_386 $<TARGET_FILE:drawbench> --modex --386-real ${art} ${odd_shapes})
add_golden(move $<TARGET_FILE:movebench> ${pc_programs}/bcc/ERASER.COM ${art})
add_golden(scene $<TARGET_FILE:scenebench> ${pc_programs}/bcc/STAGE.COM ${art})
add_golden(cga_ega $<TARGET_FILE:cardbench> ${art})
add_golden(code386 $<TARGET_FILE:bench386> ${art} ${odd_shapes})
add_golden(z80_code $<TARGET_FILE:z80bench> ${art})
add_golden(cuts $<TARGET_FILE:cutbench> ${art})
foreach(machine spectrum bbc amiga)
  add_golden_script(${machine}_calls bench/calls.sh ${machine})
endforeach()
add_golden_script(spectrum_shifting bench/spectrum.sh)
add_golden_script(bbc_shifting bench/bbc.sh)
add_golden_script(amiga_channels bench/amiga.sh mame)
add_golden_script(nes_oam bench/nes.sh)
add_golden_script(c64_sort bench/c64.sh)

add_custom_target(golden-programs)
add_dependencies(golden-programs sprc drawbench movebench scenebench cardbench bench386 z80bench
                 cutbench rig_judge rig_noise)
add_custom_target(regenerate-golden ${regenerate} VERBATIM)
add_dependencies(regenerate-golden golden-programs)
