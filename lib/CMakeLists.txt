file(GLOB sources CONFIGURE_DEPENDS *.c */*.c)
file(GLOB_RECURSE format_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/formats/*.c)

add_library(libsprc STATIC ${sources} ${format_sources})
set_target_properties(libsprc PROPERTIES OUTPUT_NAME sprc PUBLIC_HEADER sprc.h)
target_include_directories(libsprc PUBLIC . ${PROJECT_SOURCE_DIR}/formats)
target_compile_definitions(libsprc PRIVATE SPRC_VERSION="${PROJECT_VERSION}")
target_link_libraries(libsprc PUBLIC PNG::PNG PkgConfig::CJSON Threads::Threads)
