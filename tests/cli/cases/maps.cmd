sprc build hero.png --tile 4x3 -o a.spr
printf '<map width="2" height="1" tilewidth="4" tileheight="3">\n <tileset firstgid="1" name="t" tilewidth="4" tileheight="3"><image source="hero.png"/></tileset>\n <layer name="ground"><data encoding="csv">1,2147483650</data></layer>\n</map>\n' >m.tmx
sprc build m.tmx -o m.spr --depfile m.d && cat m.d
cp edited.png hero.png && sprc check m.spr m.tmx
sed 's/"ground"/"fog" opacity="0.5" parallaxx="2"/' m.tmx >fog.tmx && sprc build fog.tmx -o m.spr
sed 's/>1,/>9,/' m.tmx >past.tmx && sprc build past.tmx -o m.spr
head -n 2 m.tmx >cut.tmx && sprc build cut.tmx -o m.spr
