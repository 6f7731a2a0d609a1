sprc build rainbow.png --palette hero.png -o a.h 2>errors
grep -c error: errors
tail -n 2 errors
