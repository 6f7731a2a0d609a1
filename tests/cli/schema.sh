#!/bin/sh
# An independent validator, given the schema, must judge specs as sprc does: schema.sh SPRC
# shellcheck source=tests/cli/setup.sh
. "$(dirname "$0")/setup.sh"
sprc schema >schema.json
validate-json "$here/../../samples/art/game.json" schema.json

judge() {
    printf '{%s "sprites": {"b": {"image": "hero.png"}, "a": {%s}}}' "${3-}" "$2" >game.json
    by_sprc=good by_schema=good
    sprc build game.json -q -o a.spr 2>log || by_sprc=bad
    validate-json game.json schema.json >>log 2>&1 || by_schema=bad
    [ "$by_sprc $by_schema" = "$1 $1" ] || fail "$2: sprc $by_sprc, schema $by_schema: $(cat log)"
}

while read -r verdict keys; do
    judge "$verdict" "\"image\": [\"hero.png\"], $keys"
done <<'END'
good "cell": [4, 3], "margin": 0, "axis": [1.5, 0], "transparent": "#ff0000", "trim": false
good "rects": [[0, 0, 4, 3], [4, 0, 4, 3]], "points": {"p": [[1, 1], null], "q": {"0-1": [1, 1]}}
good "boxes": {"b": [0, 0, 1, 1]}, "mirror": "xy", "format": "code", "cpu": 8086
good "animations": {"a": {"frames": [0, "0-0, 0", {"frame": 0, "ms": 5}], "next": "a"}}
good "cell": [4, 3], "origin": [[1, 1], null], "slices": "boxes"
good "mask": [4, 0], "mask-solid": "opaque", "origin": {"0": [1, 1]}
bad "origin": [[1, 1, 1]]
bad "mask": [4]
bad "layers": [1]
bad "separator": "none"
bad "cel": [4, 3]
bad "cell": [4, 0]
bad "axis": [0.25, 0]
bad "target": "vga"
bad "mirror": "z"
bad "trim": "no"
bad "transparent": "#ff00"
bad "rects": [[0, 0, 4]]
bad "boxes": {"b": [0, 0, 0, 1]}
bad "points": {"p": {"first": [1, 1]}}
bad "animations": {"a": {"ms": 5}}
bad "animations": {"a": {"frames": "0..1"}}
bad "animations": {"a": {"frames": 0, "play": "bounce"}}
bad "animations": {"a": {"frames": [{"frame": 0, "time": 5}]}}
END
judge good '"compose": [[{"sprite": "b", "frame": 0, "at": [1, 2], "flip": "", "name": "n"}], []]'
judge bad '"compose": [{"sprite": "b"}]'
judge bad '"compose": [[{"sprite": "b", "flop": "x"}]]'
judge good '"image": "hero.png"' '"reserve": "8-15", "target": "modex",'
judge bad '"image": "hero.png"' '"reserve": [8, 15],'
judge bad '"image": "hero.png"' '"palette-bits": 7,'
judge good '"image": "hero.png"' '"maps": {"m": {"image": "hero.png", "tile": [4, 3]}},'
judge good '"image": "hero.png"' '"maps": ["hero.png"], "tile": 4,'
judge bad '"image": "hero.png"' '"maps": {"m": {"tile": 4}},'
judge bad '"image": "hero.png"' '"maps": [],'
judge bad '"image": "hero.png", "tile": 4'
