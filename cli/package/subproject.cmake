# sprc inside a game's build. The program is always a build of its own, by the host's compiler, so
# the game's toolchain and flags never reach it, and none of its settings reach the game.
include(ExternalProject)
include(${CMAKE_CURRENT_LIST_DIR}/sprites.cmake)

set(SPRC_HOST_OPTIONS "" CACHE STRING "CMake options for the host's build of sprc, as a list")

set(host ${CMAKE_CURRENT_BINARY_DIR}/host)
set(program ${host}/sprc)
if(CMAKE_HOST_WIN32)
  string(APPEND program .exe)
endif()
string(REPLACE " Multi-Config" "" generator "${CMAKE_GENERATOR}")

# These describe the game's machine.
set(variables CC CFLAGS LDFLAGS CMAKE_TOOLCHAIN_FILE PKG_CONFIG PKG_CONFIG_LIBDIR
              PKG_CONFIG_SYSROOT_DIR)
list(TRANSFORM variables PREPEND --unset=)
set(host_cmake ${CMAKE_COMMAND} -E env ${variables} ${CMAKE_COMMAND})

ExternalProject_Add(sprc_host
  SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}
  BINARY_DIR ${host}
  CONFIGURE_COMMAND ${host_cmake} -G ${generator} ${SPRC_HOST_OPTIONS} <SOURCE_DIR>
  BUILD_COMMAND ${host_cmake} --build . --target sprc
  BUILD_ALWAYS ON
  BUILD_BYPRODUCTS ${program}
  INSTALL_COMMAND ""
  EXCLUDE_FROM_ALL ON)

_sprc_add_targets(${program} ${CMAKE_CURRENT_SOURCE_DIR}/lib/blit)
add_dependencies(sprc::sprc sprc_host)
