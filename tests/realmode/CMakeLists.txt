# The blitter's 16-bit assembler against its portable C, under libx86emu. See README.md.
set(blit ${PROJECT_SOURCE_DIR}/lib/blit)
add_test(NAME realmode.assembled
         COMMAND ${CMAKE_COMMAND} -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/spr8086.new
                 -DEXPECT=${blit}/core/spr8086.h -P ${blit}/assemble.cmake)

set(draw_drivers ${pc_drivers})
string(REPLACE DRIVER ERASER erase_drivers "${draw_drivers}")
foreach(name draw erase)
  add_executable(realmode_${name}_test ${name}_test.c)
  target_link_libraries(realmode_${name}_test PRIVATE rig_pc PkgConfig::CHECK)
  add_test(NAME realmode.${name} COMMAND realmode_${name}_test ${${name}_drivers}
           WORKING_DIRECTORY ${pc_programs})
endforeach()
