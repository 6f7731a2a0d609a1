/* A spec's "named-colours", which a game gets as constants. */
#include "base/limits.h"
#include "read/spec/reader.h"

#include <string.h>

/* The specs of one bank may each name a colour that they all use. */
static bool is_named_already(const SpecReader *reader, Json member, Colour rgb)
{
    for (size_t i = 0; i < reader->model->named_colours.count; i++) {
        const NamedColour *known = &reader->model->named_colours.items[i];
        if (known->rgb == rgb && known->place.file != member.place.file &&
            strcmp(reader->colour_names->names.items[i]->written, member.node->string) == 0)
            return true;
    }
    return false;
}

void read_named_colours(SpecReader *reader, const Settings *top)
{
    Work *work = reader->work;
    const KeyValue *value = top->of[SPEC_NAMED_COLOURS];
    if (!value)
        return;
    if (!cJSON_IsObject(value->json.node)) {
        json_expected(work, value->json, "names and colours, as in {\"panel\": \"#203040\"}");
        return;
    }
    JSON_EACH (work, member, index, value->json) {
        Colour rgb;
        if (!colour_from_text(cJSON_GetStringValue(member.node), &rgb)) {
            json_expected(work, member, "\"#rrggbb\"");
            continue;
        }
        if (is_named_already(reader, member, rgb))
            continue;
        if (reader->model->named_colours.count == MAX_NAMED_COLOURS) {
            work_error(work, member.place, "this is past the limit of %d named colours in a bank",
                       MAX_NAMED_COLOURS);
            work_hint(work, "name fewer");
            return;
        }
        const Name *name =
            name_add(work, reader->colour_names, member.node->string, NULL, member.place);
        Sheet *sheet = sheet_of_colour(work, name->identifier, rgb);
        sheet->named_at = arena_copy(work->arena, &member.place, sizeof member.place);
        *LIST_ADD(work->arena, &reader->model->named_colours) = (NamedColour){
            .name = name->identifier,
            .place = member.place,
            .rgb = rgb,
            .rules = {.nearest = setting(top, SPEC_NEAREST, false), .stays_exact = true},
            .pixel = {.sheet = sheet, .rect = sheet_bounds(sheet)}};
    }
}
