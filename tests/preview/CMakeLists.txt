# Both previews, as headless Chromium sees them. README.md says how.
set(run sh ${CMAKE_CURRENT_SOURCE_DIR}/browser.sh $<TARGET_FILE:sprc>)
add_test(NAME preview/vga COMMAND ${run} 1 --target vga)
add_test(NAME preview/modex COMMAND ${run} 4 --target modex)
add_test(NAME preview/modex-code COMMAND ${run} 4 --target modex --format code)
