#!/bin/sh
# scene_level.sh FOLDER COMPILER: a scene over a compiled map equals a full redraw on every frame.
. "$(dirname "$0")/../rig/dos.sh"

dos_large=yes dos_screens="vga modex"
dos_setup "$2"

# Where pointers reach past 64 KB, so do the tiles. With gcc -m16, one segment holds everything,
# which leaves no room for Mode X.
case $2 in
gcc16) side=4 tiles=12 dos_screens=vga ;;
bcc | flat) side=4 tiles=300 ;;
*) side=16 tiles=300 ;;
esac

# A column of tiles, of which each third has holes. Black stands for clear.
awk -v side=$side -v tiles=$tiles '
function number(value, bytes) {
    for (; bytes--; value = int(value / 256))
        printf "db %d\n", value % 256
}
BEGIN {
    print "db 66, 77"
    split(54 + side * side * tiles * 3 " 0 54 40 " side " " side * tiles " 1572865 0 0 0 0 0 0", head)
    for (i = 1; i <= 13; i++)
        number(head[i], 4)
    for (y = side * tiles - 1; y >= 0; y--)
        for (x = 0; x < side; x++) {
            picture = int(y / side)
            hole = picture % 3 == 2 && (x + y % side * 3 + picture) % 5 < 2
            shade = (x * 7 + y % side * (29 + int(picture / 200)) + picture * 101) % 200
            number(hole ? 0 : shade % 25 * 8 + int(shade / 25) * 8192 + 8388608, 3)
        }
}' >tiles.asm
quietly nasm -f bin tiles.asm -o tiles.bmp

# Every tile is on the ground, and the second is animated. Then come a hidden layer and two sparse ones.
awk -v side=$side -v tiles=$tiles '
function layer(name, attributes, odds,    i) {
    printf "<layer name=\"%s\" width=\"20\" height=\"15\" %s><data encoding=\"csv\">", name, attributes
    for (i = 0; i < 300; i++) {
        seed = (seed * 75 + 74) % 65537
        printf "%s%d", i ? "," : "", !odds ? i * 7 % tiles + 1 : seed % odds ? 0 : int(seed / 9) % 12 + 1
    }
    print "</data></layer>"
}
BEGIN {
    size = "tilewidth=\"" side "\" tileheight=\"" side "\""
    print "<map orientation=\"orthogonal\" width=\"20\" height=\"15\" " size " backgroundcolor=\"#804020\">"
    print "<tileset firstgid=\"1\" name=\"tiles\" " size "><image source=\"tiles.bmp\" trans=\"000000\"/>"
    print "<tile id=\"1\"><animation><frame tileid=\"1\" duration=\"30\"/>"
    print "<frame tileid=\"2\" duration=\"50\"/></animation></tile></tileset>"
    layer("ground", "", 0)
    layer("walls", "visible=\"0\"", 2)
    layer("things", "", 4)
    print "<objectgroup name=\"objects\"><object id=\"1\"/></objectgroup>"
    layer("roofs", "", 3)
    print "</map>"
}' >town.tmx

dos_queue_both_screens SCENE "$here/guest/town.c" <<END
{"maps": ["town.tmx"], "format": "indexed", "sprites": {
  "walker": {"image": "tiles.bmp", "transparent": "#000000", "rects": [[0, $side, $side, $((3 * side))]]}}}
END

dos_run 60
for target in $dos_screens; do
    dos_said "$target" "all frames agree"
done
