sprc preview hero.png -o hero.gif
sprc preview hero.png -o hero.png
sprc build -q hero.png -o hero.spr
sprc preview hero.spr --target modex -o sheet.png
sprc preview hero.spr hero.png -o sheet.png
sprc preview hero.spr -o sheet.png -o page.html && ls sheet.png page.html
