# The BBC Micro's routines and sample, in MAME. See README.md.
foreach(mode 1 2 4 5)
    add_script_test(bbc.routines_${mode} routines.sh ${mode})
    add_script_test(bbc.sample_${mode} sample.sh ${mode})
endforeach()
