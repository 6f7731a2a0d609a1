# The C64's multiplexer and sample, in MAME and libsidplayfp. See README.md.
enable_language(CXX)
find_library(SIDPLAYFP sidplayfp REQUIRED)
add_executable(c64_sid sid.cpp)
target_link_libraries(c64_sid PRIVATE ${SIDPLAYFP})
list(APPEND in_rig SID=$<TARGET_FILE:c64_sid>)

foreach(name scenes sample deadlines)
  add_script_test(c64.${name} ${name}.sh)
endforeach()
