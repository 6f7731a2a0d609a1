# Every *_test.c is a Check suite, named after its file. They share one program and support/.
file(GLOB suites CONFIGURE_DEPENDS *_test.c)
file(GLOB support CONFIGURE_DEPENDS support/*.c)

add_executable(unit_test ${suites} ${support})
target_include_directories(unit_test PRIVATE support)
target_link_libraries(unit_test PRIVATE libsprc PkgConfig::CHECK ZLIB::ZLIB)

foreach(suite IN LISTS suites)
  get_filename_component(suite ${suite} NAME_WE)
  string(REGEX REPLACE "_test$" "" name ${suite})
  add_test(NAME unit/${name} COMMAND unit_test)
  set_tests_properties(unit/${name} PROPERTIES ENVIRONMENT CK_RUN_SUITE=${suite})
endforeach()
set_tests_properties(unit/scene unit/overload PROPERTIES LABELS objects)
