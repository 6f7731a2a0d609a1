mkdir -p art/a art/b/c && for to in art art/a art/b/c; do cp hero.png $to/walk.png; done
sprc build -q art/a/walk.png art/b/c/walk.png art/walk.png hero.png -o a.spr --depfile a.d && cat a.d
sprc info a.spr | awk '/walk|hero/ { print $1 }'
(cd art/a && sprc build -q walk.png ../b/./c/walk.png "$PWD/../walk.png" ../../hero.png -o a.spr) && cmp a.spr art/a/a.spr
cp hero.png hero.bmp && sprc build -q hero.png hero.bmp -o a.spr && sprc info a.spr | awk '/hero/ { print $1 }'
sprc build hero.png art/../hero.png -o a.spr
echo '{"tile": 8, "maps": ["art/walk.png", "art/a/walk.png"]}' >maps.json && sprc build -q maps.json -o a.spr && sprc info a.spr --json | grep -o '"name": "[a-z_]*walk"'
