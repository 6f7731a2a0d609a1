# What the tests in MAME share. See README.md.
add_executable(rig_judge judge.c)
target_link_libraries(rig_judge PRIVATE PNG::PNG)
