# Compiled sprites under libx86emu, and lib/cpu against it and against NASM.
foreach(cases contract timing)
  add_custom_command(
    OUTPUT ${cases}.bin
    COMMAND ${NASM} -f bin -o ${cases}.bin ${CMAKE_CURRENT_SOURCE_DIR}/${cases}.asm
    DEPENDS ${cases}.asm)
endforeach()

# The other code generators' tests use it too.
add_library(code_support STATIC support.c)
target_include_directories(code_support PUBLIC .)
target_link_libraries(code_support PUBLIC rig_runner ${X86EMU})

add_check_suites(contract.bin timing.bin)
target_compile_definitions(code8086_test PRIVATE CASES="${CMAKE_CURRENT_BINARY_DIR}/")
target_link_libraries(code8086_test PRIVATE code_support)
