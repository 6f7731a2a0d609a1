#!/bin/sh
# sheet.sh FOLDER COMPILER FORMATS SHEET.PNG WxH [MIRROR [LEAST]]
#
# Takes a sheet through sprc into DOS programs, and has the judge compare their screens with the
# PNG. Where the compiler has no room for the whole sheet, it becomes several banks. The first goes
# through every kind of output, and must have LEAST bytes; the others are blobs.
#
# With $MODEX set to "LINES PAGES WIDTH HEIGHT" it runs in Mode X, where a shot is four times the
# size: so it takes only the first bank, of up to four frames, as a header and as a blob.
#
# $CPU, if set, is the spec's "cpu". $SPRC and $JUDGE are the two programs. Give whole paths.
. "$(dirname "$0")/../rig/dos.sh"

compiler=$2 formats=$3 sheet=$4 w=${5%x*} h=${5#*x} mirror=${6:-xy} least=${7:-0}
dos_setup "$compiler"

# A PNG's width and height are bytes 16 to 23.
set -- $(od -An -j16 -N8 -tu1 "$sheet")
columns=$((($3 * 256 + $4) / w))
frames=$((columns * (($7 * 256 + $8) / h)))

plan() {
    write_plan "$here/sheet.awk" -v image="$sheet" -v columns="$columns" -v w="$w" -v h="$h" \
        -v first="$first" -v count="$count" -v format="$format" -v mirror="$mirror" \
        -v modex="${MODEX-}" -v cpu="${CPU-}"
}

# Lowers $count until that many frames fit.
fit() {
    [ $((first + count)) -le "$frames" ] || count=$((frames - first))
    while :; do
        plan
        quietly "$SPRC" build -q art.json -o ART.SPR
        bytes=$(($(wc -c <ART.SPR)))
        [ "$bytes" -gt "$dos_room" ] || break
        [ "$count" -gt 1 ] || fail "one frame takes $bytes bytes, too many for $compiler"
        count=$((count * dos_room / bytes))
        [ "$count" -gt 0 ] || count=1
    done
}

player() {
    dos_build PLAYER "$dos/guest/player.c" ${MODEX:+-DMODEX} "$@"
}

output_header() {
    quietly "$SPRC" build -q art.json -o art.h
    player
}

output_source() {
    quietly "$SPRC" build -q art.json -o art.h -o art.c
    player art.c
}

output_split() {
    quietly "$SPRC" build -q art.json -o art.h -o art.c --split
    player art*.c
}

output_nasm() {
    quietly "$SPRC" build -q art.json -o art.h -o art.asm
    if [ "$bytes" -lt 65536 ]; then
        player "$dos/guest/linked.asm" -DLINKED_BYTES="$bytes"
    else # too much for a segment
        quietly nasm -f bin art.asm -o ART.SPR
        player -DBLOB_BYTES="$bytes"
    fi
}

output_blob() {
    quietly "$SPRC" build -q art.json -o art.h -o ART.SPR
    player -DBLOB_BYTES="$bytes"
}

cases=
for format in $formats; do
    first=0 count=$frames outputs="header source split nasm blob"
    [ -z "${MODEX-}" ] || count=4 outputs="header blob"
    while [ "$first" -lt "$frames" ]; do
        fit
        [ "$first" -gt 0 ] || [ "$bytes" -ge "$least" ] || fail "$format: only $bytes bytes"
        for output in $outputs; do
            case=$format/$first/$output
            cases="$cases $case"
            (
                work_in "$case"
                plan
                "output_$output"
            )
            dos_queue "$case" PLAYER
        done
        first=$((first + count)) outputs=blob
        [ -z "${MODEX-}" ] || break
    done
done

dos_run 120
for case in $cases; do
    printf '%s: ' "$case"
    dos_said "$case" "no error"
    "$JUDGE" "$sheet" "$case/plan" "$case/SHOTS.BIN"
    rm "$case/SHOTS.BIN"
done
