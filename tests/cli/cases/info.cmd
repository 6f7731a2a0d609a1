sprc build game.json -o game.spr
sprc info game.spr
sprc info game.spr --json
sprc unpack game.spr -o frames && ls frames
sprc info hero.png
dd if=game.spr of=short.spr bs=100 count=1 2>/dev/null && sprc info short.spr
