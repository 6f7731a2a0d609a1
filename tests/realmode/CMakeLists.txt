# The blitter's 16-bit assembler against its portable C, under libx86emu. See README.md.
set(blit ${PROJECT_SOURCE_DIR}/lib/blit)
add_test(NAME realmode/assembled
         COMMAND ${CMAKE_COMMAND} -DCOMPARE=ON -DWORK=${CMAKE_CURRENT_BINARY_DIR}/x86
                 -P ${blit}/assemble.cmake)

add_script_test(realmode/layout layout.sh)

add_check_suites(screens.c)
target_link_libraries(realmode_test PRIVATE rig_pc)
list(TRANSFORM pc_drivers REPLACE ".+" "\"${pc_programs}/\\0\"")
list(JOIN pc_drivers "," drivers)
string(REPLACE /DRIVER. /ERASER. erasers ${drivers})
set_property(SOURCE area_test.c draw_test.c screens.c
             PROPERTY COMPILE_DEFINITIONS DRIVER_PATHS=${drivers})
set_property(SOURCE erase_test.c PROPERTY COMPILE_DEFINITIONS DRIVER_PATHS=${erasers})
target_compile_definitions(realmode_test PRIVATE OLD_BANKS="${PROJECT_SOURCE_DIR}/tests/banks/v1")
set_property(SOURCE card_test.c PROPERTY COMPILE_DEFINITIONS DRIVER_PATHS=${drivers})
target_compile_definitions(realmode_test PRIVATE BANKS_BUILT="${CMAKE_CURRENT_BINARY_DIR}")

add_custom_command(OUTPUT 386.spr DEPENDS sprc
                   COMMAND sprc build -q ${art}/cursor.png --format code --cpu 386 --no-clip -o 386.spr)
target_sources(realmode_test PRIVATE 386.spr)

foreach(target vga modex)
  add_custom_command(OUTPUT ${target}_runs.spr DEPENDS sprc
                     COMMAND sprc build -q ${art}/explosion.png --target ${target} --cell 32x32
                             --count 3 -o ${target}_runs.spr)
  target_sources(realmode_test PRIVATE ${target}_runs.spr)
endforeach()

set(title ${PROJECT_SOURCE_DIR}/samples/dos-game/art/title.png)
foreach(format spans indexed)
  add_custom_command(OUTPUT ${format}_title.spr DEPENDS sprc ${title}
                     COMMAND sprc build -q ${title} --transparent none --format ${format} --no-erase
                             -o ${format}_title.spr)
  target_sources(realmode_test PRIVATE ${format}_title.spr)
endforeach()

# With two phases, frames snap.
foreach(card cga ega)
  set(hero ${PROJECT_SOURCE_DIR}/samples/dos-cga-ega/${card}/hero.png)
  add_custom_command(OUTPUT ${card}.spr DEPENDS sprc ${hero}
                     COMMAND sprc build -q ${hero} --target ${card} --cell 24x32 --origin 11,30
                             --mirror x --phases 2 -o ${card}.spr)
  target_sources(realmode_test PRIVATE ${card}.spr)
endforeach()
