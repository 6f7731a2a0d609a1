# What sprc writes for DOS's linkers, makes and file names.
add_executable(omf_linker linker.c)
list(APPEND in_rig LINKER=$<TARGET_FILE:omf_linker> JUDGE=$<TARGET_FILE:dos_judge>
                   CC=${CMAKE_C_COMPILER})

add_script_test(dostools.omf omf.sh)
add_script_test(dostools.split split.sh)

if(watcom)
  add_script_test(dostools.wmake wmake.sh)
  add_script_test(dostools.mismatch mismatch.sh)
  add_script_test(dostools.wasm.16 wasm.sh watcom-large 8086)
  add_script_test(dostools.wasm.32 wasm.sh watcom-32 386)
  add_script_test(dostools.draw.small draw.sh watcom-small 8086)
  add_script_test(dostools.draw.large draw.sh watcom-large 386-real)
  add_script_test(dostools.draw.32 draw.sh watcom-32 386)
endif()
