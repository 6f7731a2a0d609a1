# What several kinds of test share. See README.md.
foreach(tool judge noise)
  add_executable(rig_${tool} ${tool}.c)
  target_link_libraries(rig_${tool} PRIVATE PNG::PNG)
endforeach()

add_library(rig_runner STATIC runner.c)
target_include_directories(rig_runner PUBLIC .)
target_link_libraries(rig_runner PUBLIC libsprc PkgConfig::CHECK)

add_subdirectory(pc)
