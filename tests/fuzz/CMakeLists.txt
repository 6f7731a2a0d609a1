add_executable(fuzz_replay fuzz.c replay.c)
target_link_libraries(fuzz_replay PRIVATE libsprc)

foreach(parser spec export aseprite pcx png palette bank blob)
  string(REPLACE blob bank folder ${parser})
  file(GLOB seeds CONFIGURE_DEPENDS seeds/${folder}/*)
  configure_file(a.png ${parser}/a.png COPYONLY)
  add_test(NAME fuzz/${parser} COMMAND fuzz_replay ${seeds}
           WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${parser})
  set_tests_properties(fuzz/${parser} PROPERTIES ENVIRONMENT SPRC_FUZZ=${parser} LABELS fuzz)
endforeach()

if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzz fuzz.c)
  target_link_libraries(fuzz PRIVATE libsprc -fsanitize=fuzzer)
endif()
