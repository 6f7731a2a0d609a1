printf '{\n  "sprites": {\n    "a": {"image": "hero.png"},\n  }\n}\n' >a.json && sprc build a.json -o a.h
printf '{\n  // the hero\n  "sprites": {}\n}\n' >a.json && sprc build a.json -o a.h
printf '{\n  "cell": 4\n  "sprites": {}\n}\n' >a.json && sprc build a.json -o a.h
printf '{sprites: {}}' >a.json && sprc build a.json -o a.h
printf '{"sprites": {"a": {"image": "art\\hero.png"}}}' >a.json && sprc build a.json -o a.h
printf '{"sprites": {' >a.json && sprc build a.json -o a.h
printf '\377\376{\0}\0' >a.json && sprc build a.json -o a.h
: >a.json && sprc build a.json -o a.h
