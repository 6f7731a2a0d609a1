file(GLOB sources CONFIGURE_DEPENDS *.c)

add_executable(sprc ${sources})
set_target_properties(sprc PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(sprc PRIVATE libsprc)

# The program makes its own schema. A cross build can't run it, unless CMake knows an emulator.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  set(schema ${PROJECT_BINARY_DIR}/sprc.schema.json)
  add_custom_command(OUTPUT ${schema} DEPENDS sprc VERBATIM COMMAND sprc schema > ${schema})
  add_custom_target(schema ALL DEPENDS ${schema})
  install(FILES ${schema} DESTINATION ${CMAKE_INSTALL_DATADIR}/sprc)
endif()
