// sid TUNE pal|ntsc: runs a tune until SID register 0 is set, and prints the four words after it.
// libsidplayfp has no picture, but its VIC takes cycles from the CPU as the real one does.
#include <sidplayfp/SidConfig.h>
#include <sidplayfp/SidTune.h>
#include <sidplayfp/builders/residfp.h>
#include <sidplayfp/sidplayfp.h>

#include <cstdio>
#include <cstring>

int main(int argc, char **argv)
{
    enum { SAMPLES_A_SECOND = 8000, MAX_SECONDS = 120 };
    if (argc != 3)
        return 2;
    ReSIDfpBuilder chip("sid");
    chip.create(1);
    SidTune tune(argv[1]);
    tune.selectSong(0);
    SidConfig config;
    config.sidEmulation = &chip;
    config.frequency = SAMPLES_A_SECOND;
    config.powerOnDelay = 0;
    config.defaultC64Model = std::strcmp(argv[2], "pal") == 0 ? SidConfig::PAL : SidConfig::NTSC;
    sidplayfp machine;
    if (!machine.config(config) || !machine.load(&tune)) {
        (void)std::fprintf(stderr, "%s: %s\n", machine.error(), tune.statusString());
        return 1;
    }
    uint8_t registers[32] = {};
    for (int second = 0; second < MAX_SECONDS && registers[0] == 0; second++) {
        short sound[SAMPLES_A_SECOND];
        machine.play(sound, SAMPLES_A_SECOND);
        machine.getSidStatus(0, registers);
    }
    for (int at = 1; at < 9; at += 2)
        std::printf("%d ", registers[at] + 256 * registers[at + 1]);
    std::printf("\n");
    return registers[0] == 0 ? 1 : 0;
}
