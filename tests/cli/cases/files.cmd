sprc build missing.png missing.json -o a.h
mkdir folder && sprc build folder -o a.h
echo GIF89a >a.gif && : >empty.png && sprc build a.gif empty.png -o a.h
dd if=hero.png of=short.png bs=60 count=1 2>/dev/null && sprc build short.png -o a.h
sprc build hero.png -o a.h -o nowhere/a.c
sprc build hero.png -o a.h --depfile hero.png
test ! -e a.h
