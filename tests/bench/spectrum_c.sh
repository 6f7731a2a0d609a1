#!/bin/sh
# spectrum_c.sh FOLDER: the T-states of each call from assembler and from C. See README.md.
. "$(dirname "$0")/../rig/spectrum.sh"

for language in asm c; do
    link_in $language spectrum_c "$samples/spectrum-c/art"
    boot
    # The first time is that of the probe's own orders.
    awk 'NR == 1 { orders = $1; next } { print $1 - orders }' cycles >$language.cycles
done

printf '%-22s %9s %9s %9s %6s\n' "" assembler C more ratio
printf '%s\n' play tick "draw a composite" "draw code" save restore box point overlap \
    "collide, a hit" "collide, a miss" | paste - asm.cycles c.cycles |
    awk -F '\t' '{ printf "%-22s %9d %9d %9d %6.2f\n", $1, $2, $3, $3 - $2, $3 / $2 }'
