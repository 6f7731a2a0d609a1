# The NES's OAM builder, sample and benchmark, in MAME. See README.md.
function(add_nes_test name script)
  add_test(NAME nes.${name}
           COMMAND ${CMAKE_COMMAND} -E env SPRC=$<TARGET_FILE:sprc> JUDGE=$<TARGET_FILE:rig_judge>
                   ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${CMAKE_CURRENT_BINARY_DIR}/${name})
  set_tests_properties(nes.${name} PROPERTIES LABELS nes)
endfunction()

foreach(name oam crowd sweep frames sample)
  add_nes_test(${name} ${name}.sh)
endforeach()
add_nes_test(bench ../bench/nes/run.sh)
