# The 6502's boxes, and its routines as C calls them. See README.md.
foreach(name boxes headers nes c64 bbc)
  add_script_test(cc65.${name} ${name}.sh)
endforeach()
