# The NES's and the C64's map copiers, in MAME. See README.md.
foreach(machine nes c64)
  add_script_test(backgrounds.${machine} ${machine}.sh)
endforeach()
