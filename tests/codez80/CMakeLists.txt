# The Spectrum's compiled sprites, under libz80ex.
find_library(Z80EX z80ex)

add_library(bare_spectrum STATIC spectrum.c)
target_include_directories(bare_spectrum PUBLIC .)
target_link_libraries(bare_spectrum PUBLIC libsprc ${Z80EX})

add_executable(z80_test z80_test.c ../code8086/support.c)
target_include_directories(z80_test PRIVATE ../code8086)
target_link_libraries(z80_test PRIVATE bare_spectrum PkgConfig::CHECK ${X86EMU})
add_test(NAME codez80 COMMAND z80_test)
