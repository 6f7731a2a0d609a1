sprc build large.png --compress -q -o small.spr -o small.h
sprc build large.png -o plain.spr
grep FILE_BYTES small.h
test "$(wc -c <small.spr)" -lt "$(($(wc -c <plain.spr) / 4))"
sprc info small.spr | sed -n "1s/($(($(wc -c <small.spr))) /(its size /p"
sprc check -q small.spr large.png
sprc unpack small.spr -o small && sprc unpack plain.spr -o plain && cmp small/large_0.png plain/large_0.png
sprc preview small.spr -o small.png
head -c 500 small.spr >short.spr && sprc info short.spr
