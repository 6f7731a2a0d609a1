# The golden table: figures that change only when the output or its speed does. See README.md.
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(bench ${PROJECT_BINARY_DIR}/tests/bench)
set(art samples/art/game.json)
set(odd_shapes tests/bench/shapes.json)

# The test golden.NAME compares what a command prints with NAME.txt.
function(add_golden name)
  set(compare ${CMAKE_COMMAND} -E env SPRC=$<TARGET_FILE:sprc>
              ${here}/compare.sh ${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.txt ${ARGN})
  add_test(NAME golden.${name} COMMAND ${compare})
  set(regenerate ${regenerate} COMMAND ${CMAKE_COMMAND} -E env REGENERATE=1 ${compare} PARENT_SCOPE)
endfunction()

add_golden(payloads ${here}/payloads.sh ${CMAKE_CURRENT_BINARY_DIR}/payloads)
add_golden(draw_vga $<TARGET_FILE:drawbench> ${art} ${odd_shapes})
add_golden(draw_modex $<TARGET_FILE:drawbench> --modex ${art} ${odd_shapes})
add_golden(move $<TARGET_FILE:movebench> ${bench}/bcc/ERASER.COM ${art})
add_golden(scene $<TARGET_FILE:scenebench> ${bench}/bcc/STAGE.COM ${art})
add_golden(cga_ega $<TARGET_FILE:cardbench> ${art})
add_golden(code386 $<TARGET_FILE:bench386> ${art} ${odd_shapes})
add_golden(z80_code $<TARGET_FILE:z80bench> ${art})

add_custom_target(golden-programs)
add_dependencies(golden-programs sprc drawbench movebench scenebench cardbench bench386 z80bench)
add_custom_target(regenerate-golden ${regenerate} VERBATIM)
add_dependencies(regenerate-golden golden-programs)
