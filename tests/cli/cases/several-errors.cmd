sprc build game.json -o game.h
