# Banks that every later version must open. They are never regenerated; see frozen.sh.
file(GLOB banks CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.spr)
foreach(bank IN LISTS banks)
  string(REGEX REPLACE "(.*)/(.*)\\.spr" "\\1-\\2" name ${bank})
  add_test(NAME banks/${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/frozen.sh
           $<TARGET_FILE:sprc> ${CMAKE_CURRENT_SOURCE_DIR}/${bank})
endforeach()
