# The BBC Micro's routines, sample and benchmark, in MAME. See README.md.
function(add_bbc_test name script)
  add_test(NAME bbc.${name}
           COMMAND ${CMAKE_COMMAND} -E env SPRC=$<TARGET_FILE:sprc> JUDGE=$<TARGET_FILE:rig_judge>
                   ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${CMAKE_CURRENT_BINARY_DIR}/${name})
  set_tests_properties(bbc.${name} PROPERTIES LABELS bbc)
endfunction()

add_bbc_test(routines routines.sh)
add_bbc_test(sample sample.sh)
add_bbc_test(bench ../bench/bbc/run.sh)
