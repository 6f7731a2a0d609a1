#!/bin/sh
# A bank's routines must write what its views say, at each edge, from assembler and from C.
. "$(dirname "$0")/../rig/nes.sh"

# Pieces of the sample's sheet, from one entry up, and a blank one. Some lie wholly to one side of
# their origin. The copies take frames past 51 and 255, where finding a jump needs more bits.
cp "$sample/cast.png" .
copies=$(awk 'BEGIN { for (i = 0; i < 250; i++) printf "%s[%d, 48, 16, 16]", i ? ", " : "", i % 3 * 16 }')
cat >art.json <<END
{ "target": "nes", "image": "cast.png", "mirror": "xy", "sprites": {
    "bit": { "rects": [[4, 56, 4, 4], [4, 56, 4, 4], [2, 54, 12, 6]], "origin": [[0, 0], [0, 1], [3, 3]] },
    "slime": { "rects": [[0, 48, 16, 16], [16, 48, 16, 16], [32, 48, 16, 16], [48, 48, 16, 16]],
               "origin": [[8, 16], [-100, -90], [110, 120], [0, 0]] },
    "bat": { "rects": [[0, 32, 24, 16], [24, 32, 24, 16]], "origin": [12, 8] },
    "knight": { "rects": [[0, 0, 24, 32], [24, 0, 24, 20]], "origin": [12, 32] },
    "blank": { "rects": [[100, 50, 8, 8]] },
    "pair": { "mirror": "x", "compose": [
        [{ "sprite": "knight", "at": [-60, 0] }, { "sprite": "knight", "at": [60, 40] }],
        [{ "sprite": "bit", "at": [0, -120] }, { "sprite": "bit", "at": [0, 119] }]] },
    "copies": { "rects": [$copies], "origin": [8, 8] },
    "last": { "rects": [[48, 32, 24, 16]], "mirror": "x" } } }
END

# The order of queued objects is for the test `crowd`.
in_any_order() {
    awk -F ', ' '{ for (i = 1; i <= NF; i++) print NR, $i }' | sort
}

# check SPRC-OPTIONS SED-SCRIPT [CA65-OPTION...]
check() {
    "$SPRC" build -q art.json $1 -o art.inc -o art.chr
    shift
    for routine in fixed add; do
        [ $routine = fixed ] && compared=cat || compared=in_any_order
        awk -v routine=$routine -f "$here/pages.awk" -f "$here/code.awk" art.inc | $compared >expected
        play_large "$@" 2>said.txt
        shown_entries | $compared | diff expected -
    done
    echo "$(grep -c '^art_code' art.inc) routines, $(grep -c '^art_fits' art.inc) tests, $(grep -c '^object' steps.inc) objects"
}

check "--code-budget 16000" ""
[ ! -s said.txt ] && grep -q '^art_code48:' art.inc || fail "the pair of knights has no routine"
check "--code-budget 7000 --entry-height 16" "" -D SPR_CC65
grep -q '^art_code0:' art.inc && ! grep -q '^art_code48:' art.inc || fail "the budget took the wrong views"

# Here views have tests in place of routines, and in the second some have neither.
check "--code-budget 6300" ""
grep -q '^art_fits12:' art.inc || fail "the first slime has no test"
check "--code-budget 5600" "" -D SPR_CC65
grep -q '^art_fits12:' art.inc && ! grep -q '^art_code' art.inc || fail "tests did not come first"

check "--code-budget 0" "" -D SPR_CC65
! grep -q '^art_jumps' art.inc || fail "a budget of 0 has jumps"

# With OAM elsewhere the routines must not run, and the linker says what that costs.
check "--code-budget 7000" '/^ *PAGE:/s/0200,/0500,/' -D SPR_CC65
grep -q 'OAM segment is at' said.txt || fail "ld65 gave no warning"
