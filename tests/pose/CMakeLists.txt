# sprpose.h: against naive models on the host, and then in DOS against the host. See README.md.
file(GLOB suites CONFIGURE_DEPENDS *_test.c)
set(support ${PROJECT_SOURCE_DIR}/tests/unit/support)

add_executable(pose_test ${suites} figures.c ${support}/art.c ${support}/build.c ${support}/files.c
                         ${support}/main.c)
target_include_directories(pose_test PRIVATE ${support})
target_link_libraries(pose_test PRIVATE libsprc PkgConfig::CHECK ZLIB::ZLIB)

foreach(suite IN LISTS suites)
  get_filename_component(suite ${suite} NAME_WE)
  string(REGEX REPLACE "_test$" "" name ${suite})
  add_test(NAME pose/${name} COMMAND pose_test)
  set_tests_properties(pose/${name} PROPERTIES ENVIRONMENT CK_RUN_SUITE=${suite} LABELS objects)
endforeach()

set(compilers bcc gcc16)
if(NOT "$ENV{WATCOM}" STREQUAL "")
  set(watcom WATCOM=$ENV{WATCOM})
  list(APPEND compilers watcom-small watcom-large watcom-32)
endif()
foreach(compiler IN LISTS compilers)
  add_test(NAME pose/dos.${compiler}
           COMMAND ${CMAKE_COMMAND} -E env SPRC=$<TARGET_FILE:sprc> CC=${CMAKE_C_COMPILER} ${watcom}
                   ${CMAKE_CURRENT_SOURCE_DIR}/dos.sh ${CMAKE_CURRENT_BINARY_DIR}/${compiler}
                   ${compiler} ${PROJECT_SOURCE_DIR}/samples/art/hero.png)
  set_tests_properties(pose/dos.${compiler} PROPERTIES LABELS "objects;dos")
endforeach()
