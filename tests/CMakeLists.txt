# A build for libFuzzer has no other tests, and so needs none of their libraries.
string(REGEX MATCH fuzzer-no-link for_libfuzzer "${CMAKE_C_FLAGS}")
if(for_libfuzzer)
  add_subdirectory(fuzz)
  return()
endif()

pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check)
find_library(X86EMU x86emu)
find_program(NASM nasm)
if(NOT NASM OR NOT X86EMU)
  message(FATAL_ERROR "The tests need nasm and libx86emu; tests/run installs them")
endif()

set(art ${PROJECT_SOURCE_DIR}/samples/art)
set(watcom "$ENV{WATCOM}")

# Where rig/pc builds its 16-bit programs, and the plain one from each compiler.
set(pc_programs ${CMAKE_CURRENT_BINARY_DIR}/rig/pc)
set(pc_drivers bcc/DRIVER.COM gcc16/DRIVER.COM)
if(watcom)
  list(APPEND pc_drivers watcom-small/DRIVER.EXE watcom-large/DRIVER.EXE)
endif()

# A script's environment: see rig/README.md. A folder can append to it.
set(in_rig ${CMAKE_COMMAND} -E env SPRC=$<TARGET_FILE:sprc> JUDGE=$<TARGET_FILE:rig_judge>
           NOISE=$<TARGET_FILE:rig_noise> WATCOM=${watcom})

# Runs a script of the current folder, with a new folder to work in and then the other arguments.
function(add_script_test name script)
  add_test(NAME ${name} COMMAND ${in_rig} ${CMAKE_CURRENT_SOURCE_DIR}/${script}
                                ${CMAKE_CURRENT_BINARY_DIR}/${name} ${ARGN})
endfunction()

# Builds the program FOLDER_test from these sources and each NAME_test.c of the current folder, which
# becomes the test FOLDER/NAME.
function(add_check_suites)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.c)
  add_executable(${folder}_test ${suites} ${ARGN})
  target_link_libraries(${folder}_test PRIVATE rig_runner)
  foreach(suite IN LISTS suites)
    string(REPLACE _test.c "" name ${suite})
    add_test(NAME ${folder}/${name} COMMAND ${folder}_test)
    set_tests_properties(${folder}/${name} PROPERTIES ENVIRONMENT CK_RUN_SUITE=${name}_test)
  endforeach()
endfunction()

# Each folder here is one kind of test, says how it is built, and gives its tests its name as a label.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
foreach(folder IN LISTS folders)
  get_filename_component(folder ${folder} DIRECTORY)
  add_subdirectory(${folder})
  set_property(DIRECTORY ${folder} APPEND PROPERTY LABELS ${folder})
endforeach()
