# It builds a sprc of its own, so a sanitized run would only repeat the plain one.
if(NOT SPRC_SANITIZE)
  add_test(NAME install/packages
           COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/packages.sh ${PROJECT_SOURCE_DIR}
                   $<BOOL:${SPRC_IMAGEQUANT}>)
endif()

# Compiled here so that the project's warnings and lint see it.
add_library(install_client OBJECT client.c)
target_include_directories(install_client PRIVATE ${PROJECT_SOURCE_DIR}/lib)
