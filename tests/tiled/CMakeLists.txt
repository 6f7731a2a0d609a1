# Reading maps: the right values, the refusals, and then Tiled's own programs as the judge.
set(support ${PROJECT_SOURCE_DIR}/tests/unit/support)
add_check_suites(maps.c ${support}/art.c ${support}/build.c ${support}/damage.c ${support}/draw.c
                 ${support}/files.c ${support}/read_art.c)
target_include_directories(tiled_test PRIVATE ${support})
