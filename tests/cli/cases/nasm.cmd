sprc build -q hero.png --cell 4x3 --format indexed -o hero.inc --depfile hero.d && cat hero.inc
cat hero.d
