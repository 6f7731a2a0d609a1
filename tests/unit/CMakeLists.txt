# Every *_test.c is a Check suite, named after its file. They share one program and support/.
file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_check_suites(${support})
target_include_directories(unit_test PRIVATE support)
target_link_libraries(unit_test PRIVATE ZLIB::ZLIB)
set_tests_properties(unit/scene unit/scene_level unit/overload PROPERTIES LABELS objects)
set_property(SOURCE sections_test.c PROPERTY COMPILE_DEFINITIONS SOURCE_DIR="${PROJECT_SOURCE_DIR}")
