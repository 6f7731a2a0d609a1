# The NES's OAM builder and sample, in MAME. See README.md.
foreach(name oam code crowd sweep frames sample)
  add_script_test(nes.${name} ${name}.sh)
endforeach()
