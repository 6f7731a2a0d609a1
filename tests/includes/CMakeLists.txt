# The includes and headers for 8-bit CPUs and the 68000, through those machines' own tools.
add_executable(include_reader reader.c)

foreach(target spectrum bbc amiga)
  add_test(NAME includes/${target}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/assemble.sh $<TARGET_FILE:sprc>
                   $<TARGET_FILE:include_reader> ${target})
endforeach()

foreach(target spectrum bbc amiga nes c64)
  add_test(NAME includes/${target}-mismatch
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/mismatch.sh $<TARGET_FILE:sprc> ${target})
  add_test(NAME includes/${target}-tables
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tables.sh $<TARGET_FILE:sprc> ${CMAKE_C_COMPILER}
                   ${target})
endforeach()

foreach(target spectrum bbc amiga nes c64)
  add_test(NAME includes/${target}-routines
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/routines.sh $<TARGET_FILE:sprc> ${target})
endforeach()

add_test(NAME includes/relocated
         COMMAND ${PROJECT_SOURCE_DIR}/lib/blit/relocate/relocate.sh relocated --compare)

foreach(script dialects headers)
  add_test(NAME includes/${script}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh $<TARGET_FILE:sprc>)
endforeach()

add_executable(chip_reader chip_reader.c)
target_link_libraries(chip_reader PRIVATE libsprc)

foreach(target nes c64 amiga)
  add_test(NAME includes/${target}-chip
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/chips.sh $<TARGET_FILE:sprc>
                   $<TARGET_FILE:chip_reader> ${target})
endforeach()
