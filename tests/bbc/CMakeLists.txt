# The BBC Micro's routines and sample, in MAME. See README.md.
add_script_test(bbc.routines routines.sh)
add_script_test(bbc.sample sample.sh)
