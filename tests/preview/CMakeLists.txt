# Both previews, as two headless browsers see them. README.md says how.
foreach(browser chromium firefox)
  foreach(suite drawing layout watch)
    set(name preview/${suite}-${browser})
    add_test(NAME ${name}
             COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/run.js $<TARGET_FILE:sprc> ${browser} ${suite})
    # Debian keeps its modules there, and a Node.js from elsewhere would not look.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT NODE_PATH=/usr/share/nodejs)
  endforeach()
endforeach()
