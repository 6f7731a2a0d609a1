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

list(APPEND in_rig CC=${CMAKE_C_COMPILER})
set(compilers bcc gcc16)
if(watcom)
  list(APPEND compilers watcom-small watcom-large watcom-32)
endif()
foreach(compiler IN LISTS compilers)
  add_script_test(pose/dos.${compiler} dos.sh ${compiler} ${art}/hero.png)
  set_tests_properties(pose/dos.${compiler} PROPERTIES LABELS "objects;dos")
endforeach()
