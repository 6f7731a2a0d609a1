# What several kinds of test share. See README.md.
foreach(tool judge noise)
  add_executable(rig_${tool} ${tool}.c)
  target_link_libraries(rig_${tool} PRIVATE PNG::PNG)
endforeach()

add_subdirectory(pc)
