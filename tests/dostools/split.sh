#!/bin/sh
# split.sh FOLDER: the parts of --split keep to 8.3, and none is left to break a build of *.c.
. "$(dirname "$0")/../rig/common.sh"
work_in "$1"
export LC_ALL=C
"$NOISE" noise.png large 200
noise=$PWD/noise.png

# Each two frames make a part.
split() {
    frames=$1
    shift
    printf '{"sprites": {"a": {"image": "%s", "format": "indexed", "rects": [%s]}}}' \
        "$noise" "$(seq "$frames" | sed 's/.*/[&, 0, 160, 180]/' | paste -sd,)" >../art.json
    "$SPRC" build -q ../art.json --split "$@"
}

holds() {
    [ "$(ls)" = "$(printf '%s\n' $1 | sort)" ] || fail "expected $1, but the folder has $(echo *)"
}

# Every array is there, and only once.
links() {
    echo 'int main(void) { return 0; }' | quietly "$CC" ./*.c -x c - -o ../linked
}

echo "Names"
work_in names
for name in level01 level02 level10 level001 level010 enemies1 enemies2 sprite a long_name; do
    split 3 -o $name.c
done
[ "$(ls | wc -l)" -eq 30 ] || fail "parts are missing: $(echo *)"
ls sprite_2.c a_2.c long_name_2.c >/dev/null
! ls | grep -v '^long_name' | grep -vx '[a-z0-9_]\{1,8\}\.c' || fail "these are not 8.3"
links
work_in ../more
split 17 -o SPRITE.C
holds "SP8XR_10.C SPRITE.C $(seq 9 | sed 's/.*/SPRITE_&.C/' | paste -sd' ')"

echo "Two names with one hash"
work_in ../rivals
split 1 -o legs_050.c
! split 1 -o lemon808.c --force 2>../said || fail "one bank took another's part"
grep -q 'would both have a part' ../said || fail "$(cat ../said)"

"$SPRC" build -q ../art.json -o lemon808.c
[ "$(ls ./*_1.c | wc -l)" -eq 1 ] || fail "one bank removed another's part"
rm legs_050.c
split 1 -o lemon808.c
links

echo "Left-overs"
work_in ../left
split 9 -o level01.c
split 3 -o level02.c
rm lewje_2.c
cp lewje_3.c copy_3.c
echo 'int mine;' >lewje_4.c
sed -i.old 's/\r$//' lewje_5.c && rm ./*.old
split 1 -o level01.c --force
holds "copy_3.c lewje_1.c lewje_4.c lewjf_1.c lewjf_2.c level01.c level02.c"
rm copy_3.c lewje_4.c

# Release 0.3.0's parts had the whole stem, and no mark.
sed 2d lewje_1.c >level01_1.c
cp level01_1.c level01_7.c
echo 'int mine;' >level01_2.c
split 1 -o level01.c
holds "lewje_1.c lewjf_1.c lewjf_2.c level01.c level01_2.c level02.c"
links
"$SPRC" build -q ../art.json -o level02.c
holds "lewje_1.c level01.c level01_2.c level02.c"
links
