# For Open Watcom on Linux. In an empty folder: wmake -f GAME/makefile.wat GAME=... MODE=vga|modex
GAME = .
MODE = vga
SPRC = sprc
ART = $(GAME)/art
PC = $(GAME)/ibmpc.c $(GAME)/keyboard.c
SOURCES = $(GAME)/main.c $(GAME)/rules.c $(GAME)/level.c $(GAME)/$(MODE).c $(PC) cast.c
CC = wcl -q -bcl=dos -0 -ml -ox -s -wx -fr -i=. -i=blit -i=$(GAME)

# The banks are far data, so there is room for compiled sprites. A level must fit one array.
BUILD = $(SPRC) build -q --palette game.gpl --target $(MODE) $(PITCH_$(MODE))
PITCH_modex = --pitch 82
CAST = --budget 160000
LEVEL = --budget 60000

game: .symbolic
	$(SPRC) build -q $(ART)/cast.json $(ART)/title.json $(ART)/meadow.json $(ART)/vault.json -o game.gpl
	$(BUILD) $(ART)/cast.json $(CAST) -o cast.h -o cast.c
	$(BUILD) $(ART)/title.json -o TITLE.SPR
	$(BUILD) $(ART)/meadow.json $(LEVEL) -o meadow.h -o MEADOW.SPR
	$(BUILD) $(ART)/vault.json $(LEVEL) -o vault.h -o VAULT.SPR
	$(SPRC) runtime blit $(SOURCES) cast.h meadow.h vault.h --target $(MODE)
	$(CC) -k4096 -fe=GAME.EXE $(SOURCES) blit/*.c
