sprc build missing.png missing.json -o a.h
mkdir folder && sprc build folder -o a.h
echo 8BPS >a.psd && : >empty.png && sprc build a.psd empty.png -o a.h
dd if=hero.png of=short.png bs=60 count=1 2>/dev/null && sprc build short.png -o a.h
sprc build hero.png -o a.h -o nowhere/a.c
sprc build hero.png -o a.h --depfile hero.png
test ! -e a.h
