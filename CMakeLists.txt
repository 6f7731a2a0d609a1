cmake_minimum_required(VERSION 3.16)
project(sprc VERSION 0.1.0 DESCRIPTION "A sprite compiler" LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND PROJECT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

option(SPRC_IMAGEQUANT "Link libimagequant for --colours, which puts the program under the GPL" OFF)
option(SPRC_TESTS "Build the tests and benchmarks" OFF)
option(SPRC_WERROR "Treat warnings as errors" OFF)
option(SPRC_SANITIZE "Build with ASan and UBSan" OFF)

add_compile_options(-Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${SPRC_WERROR}>:-Werror>)
add_compile_definitions(_XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
if(SPRC_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=address,undefined)
endif()

include(GNUInstallDirs)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)

add_subdirectory(lib)
add_subdirectory(cli)

install(TARGETS sprc libsprc)
foreach(section 1 3 5)
  install(DIRECTORY man/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section}
          FILES_MATCHING PATTERN "*.${section}")
endforeach()

if(SPRC_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
