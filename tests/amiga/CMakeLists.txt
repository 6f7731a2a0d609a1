# The Amiga's routines in MAME. See README.md.
add_executable(amiga_noise noise.c)
target_link_libraries(amiga_noise PRIVATE PNG::PNG)

# Runs SCRIPT.sh in a folder of its own, as the test amiga.NAME.
function(add_amiga_test name script)
  add_test(NAME amiga.${name}
           COMMAND ${CMAKE_COMMAND} -E env SPRC=$<TARGET_FILE:sprc> JUDGE=$<TARGET_FILE:rig_judge>
                   NOISE=$<TARGET_FILE:amiga_noise> ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh
                   ${CMAKE_CURRENT_BINARY_DIR}/${name} ${ARGN})
  set_tests_properties(amiga.${name} PROPERTIES LABELS amiga)
endfunction()

foreach(planes 1 2 3 4 5)
  add_amiga_test(planes${planes} bobs ${planes} 1)
endforeach()
add_amiga_test(stored bobs 2 16)
add_amiga_test(sample sample amiga bobs)
add_amiga_test(channels channels)
add_amiga_test(kinds kinds)
add_amiga_test(sprites sample amiga-sprites sprites)
