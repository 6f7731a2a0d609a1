# Banks that every later version must open. They are never regenerated; see frozen.sh.
foreach(target vga modex cga ega spectrum bbc amiga nes c64)
  add_test(NAME banks/v1-${target} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/frozen.sh
           $<TARGET_FILE:sprc> ${CMAKE_CURRENT_SOURCE_DIR}/v1/${target}.spr)
endforeach()
