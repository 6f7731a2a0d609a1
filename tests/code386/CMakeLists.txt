# 32-bit compiled sprites: under libx86emu, in DOSBox, and as a native program.
add_custom_command(OUTPUT contract.bin DEPENDS contract.asm
                   COMMAND ${NASM} -f bin -o contract.bin ${CMAKE_CURRENT_SOURCE_DIR}/contract.asm)

add_library(greedy386 STATIC greedy.c)
target_include_directories(greedy386 PUBLIC .)
target_link_libraries(greedy386 PUBLIC libsprc)

add_check_suites(machine.c contract.bin)
target_compile_definitions(code386_test PRIVATE CASES="${CMAKE_CURRENT_BINARY_DIR}/")
target_link_libraries(code386_test PRIVATE greedy386 code_support)

function(add_program_test compiler target)
  add_script_test(code386.${target}.${compiler} programs.sh ${compiler} ${target})
endfunction()

add_program_test(bcc vga)
add_program_test(flat vga)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|i.86")
  add_program_test(linux vga)
endif()
if(watcom)
  add_program_test(watcom-large vga)
  add_program_test(watcom-32 vga)
  add_program_test(watcom-32 modex)
endif()
