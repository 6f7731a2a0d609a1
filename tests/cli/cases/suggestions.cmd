mkdir Art && cp hero.png Art/Knight.PNG && cp hero.png twice.png.png && : >robot.h
sprc build HERO.png edited.pcx rainbwo.png art/knight.png twice.png robot.png -o a.h
echo '{"sprites": {"a": {"image": "knight.png"}, "b": {"image": "game.png"}}}' >Art/game.json && sprc build Art/game.json -o a.h
sprc build game.json -o a.h
sprc build hero.png --target VGA -o a.h
sprc build hero.png --format spns --wacth -o a.h
sprc build hero.png --format spns --header idz -o a.h
sprc build hero.png --palette VGA -o a.h
