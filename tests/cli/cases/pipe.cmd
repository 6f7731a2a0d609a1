sprc build -q hero.png -o hero.spr && sprc build -q hero.png -o - --kind spr | cmp - hero.spr
sprc build -q hero.png -o hero.h && sprc build -q hero.png -o - --kind h | cmp - hero.h
sprc build -q hero.png -o game.c -o game.h && sprc build -q hero.png -o game.c -o -.h | cmp - game.h
sprc preview hero.png -o sheet.png && sprc preview hero.png -o - --kind png | cmp - sheet.png
sprc build -q hero.png -o a.spr -o a.h --depfile -
sprc build -q hero.png -o - --kind hex -o a.spr --depfile a.d >/dev/null && cat a.d
sprc build soft.png -o - --kind h
sprc build hero.png -o - --kind h -o missing/a.spr
sprc build hero.png -o -
sprc build hero.png -o - --kind gif
sprc build hero.png -o - --kind a.h
sprc build hero.png -o a.h --kind h
sprc build hero.png -o -.h -o a.spr --depfile -
sprc build hero.png -o -.h --depfile a.d
sprc build hero.png -o -.c --split
sprc build hero.png -o -.h --watch
sprc preview hero.png -o -.png -o -.html
sprc unpack hero.spr -o -
ls | grep -c '^-'
