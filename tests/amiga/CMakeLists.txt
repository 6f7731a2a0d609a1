# The Amiga's routines and samples, in MAME. See README.md.
foreach(planes 1 2 3 4 5)
  add_script_test(amiga.planes${planes} bobs.sh ${planes} 1)
endforeach()
add_script_test(amiga.stored bobs.sh 2 16)
add_script_test(amiga.sample sample.sh amiga bobs)
add_script_test(amiga.channels channels.sh)
add_script_test(amiga.kinds kinds.sh)
add_script_test(amiga.sprites sample.sh amiga-sprites sprites)
