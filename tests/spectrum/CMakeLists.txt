# The Spectrum's routines, in MAME. See README.md.
add_executable(spectrum_noise noise.c)
target_link_libraries(spectrum_noise PRIVATE PNG::PNG)

# Runs SCRIPT in a folder of its own, as the test spectrum.NAME.
function(add_spectrum_test name script)
  add_test(NAME spectrum.${name}
           COMMAND ${CMAKE_COMMAND} -E env SPRC=$<TARGET_FILE:sprc> JUDGE=$<TARGET_FILE:rig_judge>
                   NOISE=$<TARGET_FILE:spectrum_noise> ${CMAKE_CURRENT_SOURCE_DIR}/${script}
                   ${CMAKE_CURRENT_BINARY_DIR}/${name} ${ARGN})
  set_tests_properties(spectrum.${name} PROPERTIES LABELS spectrum)
endfunction()

add_spectrum_test(mask sheet.sh mask 8 draw 0)
add_spectrum_test(code sheet.sh code 8 draw 0)
add_spectrum_test(xor sheet.sh xor 8 draw 0)
add_spectrum_test(or_snapped_in_back_buffer sheet.sh xor 2 or 1)
add_spectrum_test(logic logic.sh)
add_spectrum_test(bench ../bench/spectrum.sh)
add_spectrum_test(sample sample.sh)
