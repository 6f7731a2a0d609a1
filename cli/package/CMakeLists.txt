# What is installed. No file names the prefix, so the tree works wherever it is moved.
include(CMakePackageConfigHelpers)
set(here ${CMAKE_CURRENT_BINARY_DIR})

install(FILES ${PROJECT_SOURCE_DIR}/lib/sprc.h TYPE INCLUDE)
foreach(section 1 3 5 7)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/man/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section}
          FILES_MATCHING PATTERN "*.${section}")
endforeach()

file(READ ${PROJECT_SOURCE_DIR}/LICENSE terms)
if(SPRC_IMAGEQUANT)
  file(READ gpl-notice.txt notice)
  string(APPEND terms "${notice}")
endif()
file(WRITE ${here}/copyright "${terms}")
install(FILES ${here}/copyright ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC)

file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(sprc.pc.in sprc.pc @ONLY)
install(FILES ${here}/sprc.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The CMake package offers only the program and sources, so a game for any machine can use it.
# With the program, it is the component that windows/run installs.
set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/sprc)
set(blitter_folder ${CMAKE_INSTALL_DATADIR}/sprc/blit)
file(GLOB blitter CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/blit/*/*.[ch])
install(FILES ${blitter} DESTINATION ${blitter_folder} COMPONENT program)
configure_package_config_file(sprc-config.cmake.in ${here}/sprc-config.cmake
  INSTALL_DESTINATION ${package_folder} PATH_VARS CMAKE_INSTALL_BINDIR blitter_folder)
write_basic_package_version_file(${here}/sprc-config-version.cmake
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES sprites.cmake ${here}/sprc-config.cmake ${here}/sprc-config-version.cmake
        DESTINATION ${package_folder} COMPONENT program)

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "${PROJECT_SOURCE_DIR}/build[^/]*/")
set(CPACK_PACKAGE_VENDOR "The sprc authors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}" CACHE STRING "The .deb's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION "sprc compiles sprite sheets into data and machine code for machines
with no GPU, and checks them against the art. It comes with a C89 blitter.")
set(CPACK_RESOURCE_FILE_LICENSE ${here}/copyright)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
