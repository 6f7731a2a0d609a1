# Banks that every later version must open. They are never regenerated; see frozen.sh.
foreach(version v1 v2)
  foreach(target vga modex cga ega spectrum bbc amiga nes c64)
    add_test(NAME banks/${version}-${target} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/frozen.sh
             $<TARGET_FILE:sprc> ${CMAKE_CURRENT_SOURCE_DIR}/${version}/${target}.spr)
  endforeach()
endforeach()
