cmake_minimum_required(VERSION 3.20)
project(game C)
enable_testing()

if(SPRC_URL)
  include(FetchContent)
  FetchContent_Declare(sprc GIT_REPOSITORY ${SPRC_URL} GIT_TAG tested)
  FetchContent_MakeAvailable(sprc)
else()
  find_package(sprc 0.1 REQUIRED CMAKE_FIND_ROOT_PATH_BOTH)
endif()

sprc_add_sprites(art INPUTS art.json OUTPUTS made/art.h made/art.c)
sprc_add_sprites(hero INPUTS hero.png OUTPUTS hero.h hero.spr OPTIONS --cell 24x32)

add_executable(game game.c)
target_link_libraries(game PRIVATE art hero sprc::blit)
