sprc build hero.png -o hero.h --target vesa
sprc build hero.png -o hero.h --format span
sprc build hero.png -o hero.h --format code --cpu 6502
sprc build hero.png -o hero.h --phases 4
sprc build hero.png -o hero.h --cell 3x3
sprc build hero.png -o hero.h --prefix a_prefix_that_is_far_too_long
sprc build hero.png -o data.h --prefix x -q
cp hero.png data.png && sprc build data.png -o data.h
sprc build hero.png hero.png -o hero.h
