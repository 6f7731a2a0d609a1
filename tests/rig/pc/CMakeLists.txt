# A timed PC under libx86emu, and the 16-bit programs through which the host calls the blitter there.
add_library(rig_pc STATIC machine.c planes.c random_bank.c remote.c sketch.c)
target_include_directories(rig_pc PUBLIC .)
target_compile_definitions(rig_pc PUBLIC PC_PROGRAMS="${pc_programs}")
target_link_libraries(rig_pc PUBLIC libsprc ${X86EMU})

file(GLOB guest CONFIGURE_DEPENDS guest/*)
foreach(driver IN LISTS pc_drivers)
  get_filename_component(compiler ${driver} DIRECTORY)
  add_custom_command(OUTPUT ${driver}
                     COMMAND ${CMAKE_COMMAND} -E remove_directory ${compiler}
                     COMMAND ${CMAKE_COMMAND} -E env SPRC=$<TARGET_FILE:sprc> WATCOM=${watcom}
                             ${CMAKE_CURRENT_SOURCE_DIR}/../drivers.sh ${compiler} ${compiler}
                     DEPENDS sprc ../drivers.sh ../dos.sh ${guest})
endforeach()
add_custom_target(drivers16 DEPENDS ${pc_drivers})
add_dependencies(rig_pc drivers16)
