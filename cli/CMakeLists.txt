file(GLOB sources CONFIGURE_DEPENDS *.c)

add_executable(sprc ${sources})
set_target_properties(sprc PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(sprc PRIVATE libsprc)
