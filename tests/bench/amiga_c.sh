#!/bin/sh
# amiga_c.sh FOLDER: the cycles of each call from assembler and from C. See README.md.
. "$(dirname "$0")/../rig/amiga.sh"

cp "$samples/amiga-sprites/figures.png" .
sed 's/"hero": {/& "boxes": {"body": [6, 4, 12, 28]},/' "$samples/amiga-sprites/figures.json" >art.json
"$SPRC" build -q art.json --format mask --planes 5 -o bob.h -o bob.c
"$SPRC" build -q art.json --format hardware -o fig.h -o fig.c
compile -O2 -c bob.c fig.c "$here/guest/amiga_c.c"
assemble "$here/guest/amiga_c.s" -o assembler.o
link_c amiga_c.o
boot

printf '%-22s %9s %9s %9s %6s\n' "" assembler C more ratio
# The first time is that of the probe's own orders.
awk 'BEGIN { calls = split("play,tick,save,draw,restore,put,build,box,collide,set 32 colours", call, ",") }
     NR == 1 { orders = $1; next }
     NR <= 1 + calls { own[NR - 1] = $1 - orders; next }
     { n = NR - 1 - calls; c = $1 - orders
       printf "%-22s %9d %9d %9d %6.2f\n", call[n], own[n], c, c - own[n], c / own[n] }' cycles
