sprc biuld hero.png
sprc build
sprc build hero.png
sprc build hero.png -o
sprc build hero.png -o hero.txt
sprc build hero.png -o hero.h --cel1 4x3
sprc build hero.png -o hero.h -z
sprc build hero.png -o hero.h --c 4
sprc build hero.png -o hero.h --split
sprc build hero.png -o hero.h --quiet=yes
sprc build hero.png -o hero.h --header all
sprc build hero.png -o hero.h -j 0
sprc build hero.png -o hero.h -j ''
sprc build hero.png -o hero.h --cell 0x16 --origin 1.5,2 --mirror z --transparent pink
sprc check hero.spr
sprc info a.spr b.spr
sprc unpack a.spr -o one -o two
test ! -e hero.h
