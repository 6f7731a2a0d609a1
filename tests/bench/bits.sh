#!/bin/sh
# bits.sh FOLDER [COMPILER-16 COMPILER-32]: times every call in DOSBox, as 16 and as 32 bits.
# See README.md.
. "$(dirname "$0")/../rig/dos.sh"

if [ -n "${WATCOM-}" ]; then
    narrow=${2:-watcom-small} wide=${3:-watcom-32}
else
    narrow=${2:-bcc} wide=${3:-flat}
fi

# build FOLDER COMPILER CPU...: queues the program for each target, with each CPU's banks.
build() (
    work_in "$1"
    folder=$1
    top=$drive drive=$PWD
    dos_setup "$2"
    shift 2
    for target in vga modex; do
        for cpu; do
            mkdir -p "$target/$cpu"
            for format in code spans indexed mask xor; do
                quietly "$SPRC" build -q "$here/bits.json" --target $target --cpu "$cpu" \
                    --format $format -o bank.spr
                mv bank.spr "$target/$cpu/$format"
            done
            (drive=$top && dos_queue "$folder/$target/$cpu" "\\$folder\\$target")
        done
        room=$(($(for bank in "$target"/*/*; do wc -c <"$bank"; done | sort -n | tail -n 1)))
        dos_build $target "$here/guest/bits.c" -DROOM=$room "-D$(echo $target | tr a-z A-Z)"
    done
)

build 16 "$narrow" 8086 386-real
build 32 "$wide" 386
dos_run 300 3000

for target in vga modex; do
    set -- 16/$target/8086/OUT.TXT 16/$target/386-real/OUT.TXT 32/$target/386/OUT.TXT
    for said; do
        tail -n 1 "$said" | grep -q '^no error' || fail "$PWD/$said: $(tail -n 1 "$said")"
    done
    paste -d '|' "$@" | tr -d '\r' | awk -F '|' -v title="$target: $narrow, $wide" '
        BEGIN { printf "%-36s %8s %8s %8s %7s %8s\n", title, 8086, "386-real", 386, "/ 8086", "/ real" }
        NF == 9 { printf "%-8s %-27s %8d %8d %8d %7.2f %8.2f\n", $1, $2, $3, $6, $9, $9 / $3, $9 / $6 }'
done
