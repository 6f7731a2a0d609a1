sprc build -q hero.png --cell 4x3 -o hero.spr
sprc check hero.spr hero.png --cell 4x3
sprc check hero.spr hero.png
cp edited.png hero.png && sprc check hero.spr hero.png --cell 4x3
