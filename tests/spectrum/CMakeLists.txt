# The Spectrum's routines and sample, in MAME. See README.md.
foreach(format mask code xor)
  add_script_test(spectrum.${format} sheet.sh ${format} 8 draw 0)
endforeach()
add_script_test(spectrum.or_snapped_in_back_buffer sheet.sh xor 2 or 1)
add_script_test(spectrum.logic logic.sh)
add_script_test(spectrum.sample sample.sh)
