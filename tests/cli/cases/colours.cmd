sprc build backdrop.png -o a.h
sprc build soft.png -o a.h
sprc build soft.png --alpha-threshold 128 --palette hero.png -o a.h
sprc build hero.png --palette soft.png -o a.h
sprc build rainbow.png -o a.h
sprc build hero.png --transparent-index 1 --format indexed -o a.spr
printf '0 0 0\n255 0\n' >rows.txt && sprc build hero.png --palette rows.txt -o a.spr
