# The Spectrum's compiled sprites, under libz80ex.
find_library(Z80EX z80ex)

add_library(bare_spectrum STATIC spectrum.c)
target_include_directories(bare_spectrum PUBLIC .)
target_link_libraries(bare_spectrum PUBLIC libsprc ${Z80EX})

add_check_suites()
target_link_libraries(codez80_test PRIVATE bare_spectrum code_support)
