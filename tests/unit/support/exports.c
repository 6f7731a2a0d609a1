#include "exports.h"

void save_json(const char *path, const char *json)
{
    char *copy = text("%s", json);
    for (char *c = copy; (c = strchr(c, '\''));)
        *c = '"';
    save_text(path, copy);
}

const char *played(const Built *built, int animation)
{
    const cJSON *info = info_at(built, text("sprites.0.animations.%d", animation)), *step;
    const char *said = text("%s %s ", cJSON_GetObjectItem(info, "name")->valuestring,
                            cJSON_GetObjectItem(info, "play")->valuestring);
    cJSON_ArrayForEach(step, cJSON_GetObjectItem(info, "steps")) said =
        text("%s%d", said, cJSON_GetObjectItem(step, "frame")->valueint);
    return said;
}

void save_labelled(const char *sheet, const char *labels, const char *meta)
{
    const Art art = art_of(sheet);
    save_art("a.png", art);
    const char *frames = "";
    for (int f = 0; f < art.width; f++) {
        const size_t length = strcspn(labels, "$|");
        frames = text("%s%s{'filename': '%.*s%s', 'frame': {'x': %d, 'y': 0, 'w': 1, 'h': %d},"
                      " 'duration': 50}",
                      frames, f ? ", " : "", (int)length, labels,
                      labels[length] == '$' ? ".aseprite" : "", f, art.height);
        labels = strchr(labels, '|') ? strchr(labels, '|') + 1 : labels;
    }
    save_json("a.json", text("{'frames': [%s], 'meta': {%s}}", frames, meta));
}

const char *all_shown(const Built *built)
{
    const char *said = "";
    for (const cJSON *animation = info_at(built, "sprites.0.animations")->child; animation;
         animation = animation->next) {
        said = text("%s%s%s=", said, *said ? " " : "",
                    cJSON_GetObjectItem(animation, "name")->valuestring);
        for (const cJSON *step = cJSON_GetObjectItem(animation, "steps")->child; step;
             step = step->next) {
            const unsigned frame = (unsigned)cJSON_GetObjectItem(step, "frame")->valueint;
            said = text("%s%d", said, drawn(built, frame, 0, (Rect){0, 0, 1, 1}).pixels[0]);
        }
    }
    return said;
}
