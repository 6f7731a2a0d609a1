/* Which frames of a Spectrum bank are code. tests/codez80 runs the routines themselves. */
#include "test.h"

static const struct {
    int width, height;
    const char *format;
} sizes[] = {{249, 2, "'code'"}, {250, 2, "'mask'"}, {9, 192, "'code'"}, {9, 193, "'mask'"}};

TEST_EACH(a_frame_that_overhangs_the_screen_in_some_phase_is_a_mask, COUNT_OF(sizes))
{
    Art art = art_filled(sizes[turn].width, sizes[turn].height, 0xFFFFFF);
    *art_at(art, 1, 1) = CLEAR;
    save_true_colour("a.png", art);
    const Built *built = build(one_sprite("'target': 'spectrum', 'format': 'code'"));
    assert_info(built, "sprites.0.frames.0.phases.7.format", sizes[turn].format);
}
