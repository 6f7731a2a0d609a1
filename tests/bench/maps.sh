#!/bin/sh
# maps.sh FOLDER nes|c64: prints the cycles of that machine's map copier. See README.md.
. "$(dirname "$0")/../rig/$2.sh"
. "$tests/backgrounds/setup.sh"

[ "$target" = c64 ] || measure_colours
build_levels -v across=2 -v down=2
cp "$here/guest/${target}_maps.s" steps.inc
if [ "$target" = nes ]; then play_nes 2 2; else play_c64; fi

# The plain loop must really show the map.
cat >baseline.awk <<'END'
BEGIN {
    make_levels(target == "nes" ? 2 : 1)
    if (target == "nes") plan("screen 256 240 0 0 1 1")
    expect("own", 0, 0, 0, 0, 320, 240)
    plan("shoot")
}
END
sed -n 's/^ *; Time: //p' steps.inc >names
write_plan baseline.awk -f "$backgrounds/level.awk" -v target="$target"
judge sheet.png >/dev/null

# A name that ends in a limit fails if its time is longer.
awk 'NR == FNR { name[NR] = $0; next }
FNR == 1 { orders = $1; next }
{
    print name[FNR - 1] ": " $1 - orders
    if (split(name[FNR - 1], parts, "at most ") == 2 && $1 - orders > parts[2] + 0) exit 1
}' names cycles
