sprc build hero.png -o a.spr --json
sprc check a.spr hero.png --json
sprc build soft.png -o a.h --json
echo '{"sprites": [,]}' >bad.json; sprc build bad.json -o a.h --json
sprc build --nonsense --json
sprc biuld --json
sprc build hero.png --cell x -o a.h --json
sprc info "$(printf 'a"\\\n\303\251\377\355\240\200\342\202.spr')" --json
