file(GLOB sources CONFIGURE_DEPENDS *.c)

add_executable(sprc ${sources})
set_target_properties(sprc PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(sprc PRIVATE libsprc)
if(WIN32)
  enable_language(RC)
  configure_file(sprc.rc.in sprc.rc @ONLY)
  set(resources ${CMAKE_CURRENT_BINARY_DIR}/sprc.rc)
  set_property(SOURCE ${resources} PROPERTY OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/sprc.manifest)
  target_sources(sprc PRIVATE ${resources})
  target_link_options(sprc PRIVATE LINKER:--stack,8388608) # as much as other systems give
endif()

# The program makes its own schema and completions.
# A cross build can't run it, unless CMake knows an emulator.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  set(schema ${PROJECT_BINARY_DIR}/sprc.schema.json)
  add_custom_command(OUTPUT ${schema} DEPENDS sprc VERBATIM COMMAND sprc schema > ${schema})
  add_custom_target(schema ALL DEPENDS ${schema})
  install(FILES ${schema} DESTINATION ${CMAKE_INSTALL_DATADIR}/sprc)

  set(bash ${CMAKE_CURRENT_BINARY_DIR}/sprc.bash)
  set(zsh ${CMAKE_CURRENT_BINARY_DIR}/_sprc)
  add_custom_command(OUTPUT ${bash} ${zsh} DEPENDS sprc VERBATIM
    COMMAND sprc completion bash > ${bash} COMMAND sprc completion zsh > ${zsh})
  add_custom_target(completions ALL DEPENDS ${bash} ${zsh})
  install(FILES ${bash} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME sprc)
  install(FILES ${zsh} DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
endif()
