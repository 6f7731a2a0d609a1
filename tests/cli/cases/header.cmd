sprc build -q hero.png --cell 4x3 --format indexed -o hero.h && cat hero.h
sprc build -q hero.png --cell 4x3 --format indexed -o hero.h -o hero.spr && cat hero.h
