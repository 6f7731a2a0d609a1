# The program as its users run it. README.md explains the cases.
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(sprc $<TARGET_FILE:sprc>)

file(GLOB cases CONFIGURE_DEPENDS cases/*.cmd)
foreach(case IN LISTS cases)
  get_filename_component(case ${case} NAME_WE)
  add_test(NAME cli/${case} COMMAND sh ${here}/golden.sh ${sprc} ${case})
  list(APPEND regenerate COMMAND sh ${here}/golden.sh ${sprc} ${case} --regenerate)
endforeach()
add_custom_target(regenerate-cli ${regenerate} DEPENDS sprc VERBATIM)

add_test(NAME cli/generated COMMAND sh ${here}/generated.sh ${sprc} ${CMAKE_C_COMPILER})
add_test(NAME cli/depfile COMMAND sh ${here}/depfile.sh ${sprc})
foreach(script completion examples force killed ninja manual schema terminal watch)
  add_test(NAME cli/${script} COMMAND sh ${here}/${script}.sh ${sprc})
endforeach()
