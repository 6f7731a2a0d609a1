#include "read/spec/members.h"

const char *const play_words[] = {"loop", "once", "pingpong", NULL};

const Member animation_members[] = {
    {"frames", "steps", "the frames in turn, as in \"0-5\", or a list of steps", true},
    {"ms", "ms", "how long each step lasts, in milliseconds (default: 100)", false},
    {"play", "play", "what happens after the last step (default: loop, or once with next)", false},
    {"next", "text", "the animation that follows this one", false},
    {"events", "events", "named events, each with the frames that raise it", false},
    {0}};

const Member step_members[] = {
    {"frame", "frames", "the frame, or frames", true},
    {"ms", "ms", "how long each lasts, in milliseconds", false},
    {"event", "text", "what the game is told when the first of them begins", false},
    {0}};

const Member part_members[] = {
    {"sprite", "text", "the sprite that the part is taken from", true},
    {"frame", "frames", "which of its frames (default: 0)", false},
    {"at", "at", "where its origin lands: [x, y], or a named point of an earlier part", false},
    {"flip", "flip", "how it is mirrored", false},
    {"name", "text", "what later parts call it, as in \"body.hand\"", false},
    {0}};

bool json_members(Work *work, Json object, const Member *members)
{
    enum { MOST_MEMBERS = 16 };
    const char *names[MOST_MEMBERS + 1] = {0};
    for (size_t i = 0; i < MOST_MEMBERS && members[i].name; i++)
        names[i] = members[i].name;
    return json_keys(work, object, names);
}
