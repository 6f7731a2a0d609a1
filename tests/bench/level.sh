#!/bin/sh
# level.sh FOLDER COMPILER: times the calls that read and draw a map in DOSBox. See README.md.
. "$(dirname "$0")/../rig/dos.sh"

dos_setup "$2"
# A screen of the 16 sample tiles, scattered. The third cell is the wall.
cat >field.tmx <<END
<map orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="all" tilewidth="16" tileheight="16" tilecount="16" columns="8">
  <image source="$samples/art/tiles.png"/>
  <tile id="8"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 </tileset>
 <layer name="ground" width="20" height="12"><data encoding="csv">
  $(awk 'BEGIN { for (i = 0; i < 240; i++) printf "%s%d", i ? "," : "", i * i * i % 61 % 16 + 1 }')
 </data></layer>
 <objectgroup name="things"><object id="1" name="door" x="8" y="8"/></objectgroup>
</map>
END
quietly "$SPRC" build -q field.tmx -o art.h
dos_build LEVEL "$here/guest/level.c"
dos_queue . LEVEL
dos_run 60 3000
tr -d '\r' <OUT.TXT
grep -q '^no error' OUT.TXT
