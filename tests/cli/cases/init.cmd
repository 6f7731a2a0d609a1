sprc init backdrop.png soft.png
sprc init backdrop.png soft.png 2>/dev/null >game.json && sprc build -q game.json -o game.h
for n in 1 2 10; do cp hero.png walk$n.png; done && sprc init walk1.png walk10.png walk2.png
sprc init rainbow.png
sprc init hero.png missing.png
sprc init
cp hero.png hé.png && sprc init hé.png
