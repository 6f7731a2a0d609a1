# Both previews, as headless Chromium sees them. README.md says how.
set(run sh ${CMAKE_CURRENT_SOURCE_DIR}/browser.sh $<TARGET_FILE:sprc>)
add_test(NAME preview/vga COMMAND ${run} sprites 1 --target vga)
add_test(NAME preview/modex COMMAND ${run} sprites 4 --target modex)
add_test(NAME preview/modex-code COMMAND ${run} sprites 4 --target modex --format code)
add_test(NAME preview/maps COMMAND ${run} maps 1 --target modex)
