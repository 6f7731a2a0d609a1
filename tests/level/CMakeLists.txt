# sprlevel.h: seeded maps on the host, and then one map that has everything, in DOS too.
set(support ${PROJECT_SOURCE_DIR}/tests/unit/support)
add_check_suites(rummage.c ${support}/art.c ${support}/build.c ${support}/damage.c
                 ${support}/files.c ${support}/read_art.c)
target_include_directories(level_test PRIVATE ${support})
target_link_libraries(level_test PRIVATE ZLIB::ZLIB)

list(APPEND in_rig CC=${CMAKE_C_COMPILER})
set(compilers bcc gcc16)
if(watcom)
  list(APPEND compilers watcom-small watcom-large watcom-32)
endif()
foreach(compiler IN LISTS compilers)
  add_script_test(level/dos.${compiler} dos.sh ${compiler})
  set_tests_properties(level/dos.${compiler} PROPERTIES LABELS dos)
endforeach()
