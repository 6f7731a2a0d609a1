# The C64's multiplexer, sample and benchmark, in MAME and libsidplayfp. See README.md.
enable_language(CXX)
find_library(SIDPLAYFP sidplayfp REQUIRED)
add_executable(c64_sid sid.cpp)
target_link_libraries(c64_sid PRIVATE ${SIDPLAYFP})

function(add_c64_test name script)
  add_test(NAME c64.${name}
           COMMAND ${CMAKE_COMMAND} -E env SPRC=$<TARGET_FILE:sprc> JUDGE=$<TARGET_FILE:rig_judge>
                   SID=$<TARGET_FILE:c64_sid> ${CMAKE_CURRENT_SOURCE_DIR}/${script}
                   ${CMAKE_CURRENT_BINARY_DIR}/${name})
  set_tests_properties(c64.${name} PROPERTIES LABELS c64)
endfunction()

add_c64_test(scenes scenes.sh)
add_c64_test(sample sample.sh)
add_c64_test(deadlines deadlines.sh)
add_c64_test(bench ../bench/c64/run.sh)
