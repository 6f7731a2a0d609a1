file(GLOB sources CONFIGURE_DEPENDS *.c */*.c */*/*.c)
file(GLOB_RECURSE format_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/formats/*.c)

# Carries files inside the program, as a list that write/embedded.h declares.
function(embed list)
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/write/embed.cmake)
  add_custom_command(OUTPUT ${list}.c DEPENDS ${script} ${ARGN} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DLIST=${list} "-DFILES=${ARGN}" -DOUTPUT=${list}.c -P ${script})
  target_sources(libsprc PRIVATE ${list}.c)
endfunction()

add_library(libsprc STATIC ${sources} ${format_sources})
file(GLOB runtime CONFIGURE_DEPENDS blit/*/*.*)
list(FILTER runtime EXCLUDE REGEX "/\\.[^/]*$|~$|/relocate/[^/]*$")
embed(runtime_files ${runtime})
file(GLOB page CONFIGURE_DEPENDS write/preview/*.html write/preview/*.css write/preview/*.js)
embed(page_files ${page})
set_target_properties(libsprc PROPERTIES OUTPUT_NAME sprc POSITION_INDEPENDENT_CODE ON
                      C_VISIBILITY_PRESET hidden)
target_include_directories(libsprc PUBLIC . ${PROJECT_SOURCE_DIR}/formats)
# The blitter's files ship in one folder, so they include each other by their bare names.
file(GLOB blitter_headers CONFIGURE_DEPENDS blit/*/*.h)
list(TRANSFORM blitter_headers REPLACE "/[^/]*$" "" OUTPUT_VARIABLE blitter_folders)
target_include_directories(libsprc PUBLIC ${blitter_folders})
target_compile_definitions(libsprc PRIVATE SPRC_VERSION="${PROJECT_VERSION}")
target_link_libraries(libsprc PUBLIC PNG::PNG GIF::GIF ZLIB::ZLIB PkgConfig::CJSON Threads::Threads)
target_link_libraries(libsprc PUBLIC PkgConfig::DEFLATE PkgConfig::EXPAT PkgConfig::ZSTD PkgConfig::LZ4 m)

if(SPRC_IMAGEQUANT)
  pkg_check_modules(IMAGEQUANT REQUIRED IMPORTED_TARGET imagequant)
  find_package(OpenMP REQUIRED) # only to keep that library on one thread
  target_compile_definitions(libsprc PUBLIC SPRC_IMAGEQUANT)
  target_link_libraries(libsprc PUBLIC PkgConfig::IMAGEQUANT ${OpenMP_C_LIBRARIES})
endif()

# What is installed: the same objects, showing only sprc.h's names, so that none meets a user's.
add_library(libsprc_shared SHARED $<TARGET_OBJECTS:libsprc>)
target_link_libraries(libsprc_shared PRIVATE libsprc)
set_target_properties(libsprc_shared PROPERTIES OUTPUT_NAME sprc LINKER_LANGUAGE C
  VERSION ${PROJECT_VERSION} SOVERSION 0.1) # the oldest release whose programs it serves

# The blitter ships its assembler as bytes, so only those who change it need the assemblers.
add_custom_target(assemble ${CMAKE_COMMAND} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/x86
                           -P ${CMAKE_CURRENT_SOURCE_DIR}/blit/assemble.cmake
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/blit/relocate/relocate.sh ${CMAKE_CURRENT_BINARY_DIR}/relocate)
