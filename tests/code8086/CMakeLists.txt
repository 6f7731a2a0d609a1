# Compiled sprites under libx86emu, and lib/cpu against it and against NASM.
foreach(cases contract timing)
  add_custom_command(
    OUTPUT ${cases}.bin
    COMMAND ${NASM} -f bin -o ${cases}.bin ${CMAKE_CURRENT_SOURCE_DIR}/${cases}.asm
    DEPENDS ${cases}.asm)
endforeach()

add_executable(x86_test main.c support.c compile_test.c interpreter_test.c modex_test.c
                        timing_test.c contract.bin timing.bin)
target_compile_definitions(x86_test PRIVATE CASES="${CMAKE_CURRENT_BINARY_DIR}/")
target_link_libraries(x86_test PRIVATE libsprc PkgConfig::CHECK ${X86EMU})
add_test(NAME code8086 COMMAND x86_test)
