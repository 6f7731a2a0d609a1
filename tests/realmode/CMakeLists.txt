# The blitter's 16-bit assembler against its portable C, under libx86emu. See README.md.
set(blit ${PROJECT_SOURCE_DIR}/lib/blit)
add_test(NAME realmode/assembled
         COMMAND ${CMAKE_COMMAND} -DCOMPARE=ON -DWORK=${CMAKE_CURRENT_BINARY_DIR}/x86
                 -P ${blit}/assemble.cmake)

add_check_suites()
target_link_libraries(realmode_test PRIVATE rig_pc)
list(TRANSFORM pc_drivers REPLACE ".+" "\"${pc_programs}/\\0\"")
list(JOIN pc_drivers "," drivers)
string(REPLACE /DRIVER. /ERASER. erasers ${drivers})
set_property(SOURCE draw_test.c PROPERTY COMPILE_DEFINITIONS DRIVER_PATHS=${drivers})
set_property(SOURCE erase_test.c PROPERTY COMPILE_DEFINITIONS DRIVER_PATHS=${erasers})
target_compile_definitions(realmode_test PRIVATE OLD_BANKS="${PROJECT_SOURCE_DIR}/tests/banks/v1")
