#!/bin/sh
# Assembles each 8-bit machine's routines into TARGET/TARGET.rel: their bytes, with an expression
# wherever one depends on an address or an option. `sprc runtime` prints that for other assemblers.
#
#     relocate.sh FOLDER             rewrites those files, working in that folder
#     relocate.sh FOLDER --compare   fails if one is out of date
#
# ../README.md gives their lines, and what the sources must keep to.
set -eu
export LC_ALL=C
here=$(cd "$(dirname "$0")" && pwd)
blit=$here/..
mkdir -p "$1"
cd "$1"

# Prints `option NAME DEFAULT [LEAST MOST]` for each.
find_options() {
    cat "$@" | awk '
        $1 == ".ifndef" && $2 ~ /^SPR_/ { name = $2; getline; sub(/;.*/, ""); sub(/.*=/, ""); gsub(/ /, "")
                                          if (sub(/^\$/, "0x")) { command = "printf %d " $0; command | getline }
                                          names[++count] = name; usual[name] = $0 }
        match($0, /"SPR_[A-Z_]+ is [0-9]+ to [0-9]+"/) { split(substr($0, RSTART + 1, RLENGTH - 2), word, " ")
                                                         range[word[1]] = " " word[3] " " word[5] }
        END { for (i = 1; i <= count; i++) print "option " names[i] " " usual[names[i]] range[names[i]] }'
}

# list SOURCE [OPTION]: what ca65 makes of it, with each option at its least, or that one a step up.
# An option that has no range can't size anything, so it is left to the linker.
list() {
    awk -v raised="${2-}" 'NF == 5 { print $2 " = " $4 + ($2 == raised) }
        NF == 3 { print ".import" ($3 < 256 ? "zp " : " ") "option_" $2; print $2 " = option_" $2 }' options >probe.s
    echo ".include \"$1\"" >>probe.s
    ca65 -D SPR_RELOCATING -D SPR_MAPS -I "$blit/6502" -I "$blit/$target" probe.s -o probe.o
    od -An -v -tu1 probe.o | awk -f "$here/ca65.awk"
}

list_module() {
    echo "module $(basename "$1" .s) $(awk '$1 == ".ifdef" && $2 == "SPR_MAPS" { print $2 }' "$1")"
    list "$1" >least.txt
    awk 'NF == 5 { print $2, $4 }' options | while read -r option least; do
        echo "raised $option $least"
        list "$1" "$option"
    done >raised.txt
    awk -f "$here/fit.awk" least.txt raised.txt
}

# Prints a source that exports the constants and the structures' offsets of the public includes.
export_constants() {
    echo ".include \"spr$target.inc\""
    cat "$blit"/6502/spr6502.inc "$blit"/6502/sprmap.inc "$blit/$target/spr$target.inc" | awk '
        function export(name, value) { print ".export constant_" name ": abs = " value }
        $1 == ".ifndef" { getline; next }
        /^SPR_[A-Z_]+ *=/ { export($1, $1) }
        $1 == ".endstruct" { export(structure "_size", ".sizeof(" structure ")"); structure = "" }
        structure { export(structure "_" $1, structure "::" $1) }
        $1 == ".struct" { structure = $2 }'
}

list_6502() {
    find_options "$blit"/6502/* "$blit/$target"/*.s "$blit/$target"/*.inc | tee options
    export_constants >constants.s
    list constants.s | sed -n 's/^export constant_\([^ ]*\) - /constant \1 /p'
    # The calls from C serve only cc65, which comes with ca65.
    for source in $(grep -L '^\.ifdef SPR_CC65' "$blit"/6502/*.s "$blit/$target"/*.s); do
        list_module "$source"
    done
}

# pasmo has no objects. What changes when the routines move is part of an address.
list_z80() {
    for origin in 0 256 1; do
        printf ' org %d\n include "%s"\n' $origin "$1" >probe.asm
        pasmo -I "$blit/$target" probe.asm "$origin.bin" "$origin.sym"
        od -An -v -tu1 "$origin.bin" >"$origin.txt"
    done
    awk -f "$here/pasmo.awk" 0.sym 256.sym 0.txt 256.txt 1.txt
}

for target in bbc c64 nes spectrum; do
    case $target in
    spectrum) list_z80 sprzxc.asm ;;
    *) list_6502 ;;
    esac >listing.txt
    awk -f "$here/link.awk" listing.txt >"$target.rel"
    if [ -z "${2-}" ]; then
        cp "$target.rel" "$blit/$target/"
    elif ! cmp -s "$target.rel" "$blit/$target/$target.rel"; then
        echo "$target.rel differs from its sources: build the \`assemble\` target" >&2
        exit 1
    fi
done
