# The BBC Micro's routines and sample, in MAME. See README.md.
foreach(name routines sample)
  add_test(NAME bbc.${name}
           COMMAND ${CMAKE_COMMAND} -E env SPRC=$<TARGET_FILE:sprc> JUDGE=$<TARGET_FILE:rig_judge>
                   ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${CMAKE_CURRENT_BINARY_DIR}/${name})
  set_tests_properties(bbc.${name} PROPERTIES LABELS bbc)
endforeach()
