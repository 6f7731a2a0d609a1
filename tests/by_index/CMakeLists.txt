# Art that is drawn by index, and in wide pixels, in MAME. See README.md.
foreach(machine nes c64)
  add_script_test(by_index.${machine} ${machine}.sh)
endforeach()
