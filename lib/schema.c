/*
 * A JSON Schema of the spec, from the tables that its readers use. It judges each value's shape;
 * what depends on the art, the target or another key is left to the build.
 */
#include "base/limits.h"
#include "base/text.h"
#include "model/target_key.h"
#include "read/spec/keys.h"

/* The JSON here has ' for ", which add_json puts right. */
#define REF(name) "{'$ref':'#/definitions/" name "'}"
#define LIST_OF(item) "{'type':'array','minItems':1,'items':" item "}"
#define NAMED(value) "{'type':'object','additionalProperties':" value "}"
#define EITHER(choices) "{'anyOf':[" choices "]}"
#define WHOLE "{'type':'integer','minimum':%d,'maximum':%d}"
#define PAIR_OF(item) "{'type':'array','minItems':2,'maxItems':2,'items':" item "}"
#define RANGES "'^ *[0-9]+ *(- *[0-9]+ *)?(, *[0-9]+ *(- *[0-9]+ *)?)*$'"

/* clang-format off */
#define FOR_FRAMES(shape) EITHER(shape "," LIST_OF(EITHER(shape ",{'type':'null'}")) \
    ",{'type':'object','additionalProperties':false,'patternProperties':{" RANGES ":" shape "}}")

static const struct {
    const char *name, *json;
} fixed_definitions[] = {
    {"text", "{'type':'string','minLength':1}"},
    {"frames", EITHER(REF("frame") ",{'type':'string','pattern':" RANGES "},"
                      "{'type':'string','pattern':'[^-0-9,. ]'}")}, /* a name in an atlas */
    {"map", EITHER(REF("text") "," REF("picture"))},
    {"events", NAMED(REF("frames"))},
    {"steps", EITHER(REF("frames") "," REF("step") ","
                     LIST_OF(EITHER(REF("frames") "," REF("step"))))},
    {"at", EITHER(REF("point") "," REF("text"))},
    {"flip", EITHER(REF("mirror") ",{'enum':['']}")},
    {"rect", "{'type':'array','minItems':4,'maxItems':4,'items':[{'type':'integer'},"
             "{'type':'integer'},{'type':'integer','minimum':1},{'type':'integer','minimum':1}]}"},
};

static const char *const nested_forms[SPEC_KEY_COUNT] = {
    [SPEC_IMAGE] = EITHER(REF("text") "," LIST_OF(REF("text"))),
    [SPEC_NAMED_COLOURS] = NAMED("{'type':'string','pattern':'^#[0-9a-fA-F]{6}$'}"),
    [SPEC_RECTS] = LIST_OF(REF("rect")),
    [SPEC_VARIANTS] = NAMED(EITHER(NAMED(EITHER(REF("text") ",{'type':'integer'}")) ","
                                   "{'type':'integer','minimum':0}")),
    [SPEC_CHARS] = EITHER(REF("text") "," LIST_OF(EITHER(REF("text") ",{'type':'integer'}"))),
    [SPEC_ADVANCE] = EITHER("{'type':'integer'},{'enum':['auto']}," LIST_OF("{'type':'integer'}")),
    [SPEC_SPRITE_PALETTES] = EITHER(REF("text") ","
                                    LIST_OF(LIST_OF(EITHER(REF("text") ",{'type':'integer'}")))),
    [SPEC_SPRITE_PALETTE] = FOR_FRAMES("{'type':['integer','null'],'minimum':0}"),
    [SPEC_CUT] = EITHER("{'enum':['free','grid']}," LIST_OF(REF("rect")) ","
                        NAMED(LIST_OF(REF("rect")))),
    [SPEC_BOXES] = NAMED(FOR_FRAMES(REF("rect"))),
    [SPEC_POINTS] = NAMED(FOR_FRAMES(REF("point"))),
    [SPEC_ANIMATIONS] = NAMED(REF("animation")),
    [SPEC_COMPOSE] = LIST_OF("{'type':'array','items':" REF("part") "}"),
    [SPEC_MAPS] = EITHER(LIST_OF(REF("map")) ",{'type':'object','minProperties':1,"
                         "'additionalProperties':" REF("map") "}"),
};
/* Each is a format for printf, which is given the key's least and most, twice. */
static const char *const simple_forms[FORM_COUNT] = {
    [FORM_NUMBER] = WHOLE,
    [FORM_POINTS] = FOR_FRAMES(REF("point")),
    [FORM_NUMBER_OR_PAIR] = EITHER(WHOLE "," PAIR_OF(WHOLE)),
    [FORM_HALF_PAIR] = PAIR_OF("{'type':'number','multipleOf':0.5,'minimum':%d,'maximum':%d}"),
    [FORM_SWITCH] = "{'type':'boolean'}",
    [FORM_NAME] = EITHER(REF("text") ",{'type':'number'}"),
    [FORM_NAMES] = EITHER(REF("text") "," LIST_OF(REF("text"))),
    [FORM_MASK] = EITHER(REF("text") "," PAIR_OF(WHOLE)),
    [FORM_BITS] = "{'enum':[%d,%d]}",
    [FORM_RANGE] = EITHER(WHOLE ",{'type':'string','pattern':'^[0-9]+(-[0-9]+)?$'}"),
};
/* clang-format on */

static void add_json(Buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);

static void add_json(Buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (const char *c = arena_vprintf(out->arena, format, arguments); *c; c++)
        buffer_u8(out, *c == '\'' ? '"' : (uint8_t)*c);
    va_end(arguments);
}

static void add_words(Buffer *out, const char *const *words)
{
    add_json(out, "{'enum':[");
    for (size_t i = 0; words[i]; i++)
        add_json(out, is_number(words[i]) ? "%s%s" : "%s'%s'", i ? "," : "", words[i]);
    buffer_text(out, "]}");
}

static void add_key_form(Buffer *out, KeyId id)
{
    const Key *key = key_at(id);
    const char *choices[MOST_CHOICES + 1] = {0};
    for (size_t i = 0; i < MOST_CHOICES; i++)
        choices[i] = sprc_choice(key->option.name, i);
    /* A CPU's name can be written as a number or as a string, so it stays free. */
    if (key->form == FORM_WORD || (key->form == FORM_NAME && *choices && id != SPEC_CPU))
        add_words(out, choices);
    else if (key->form == FORM_COLOUR)
        add_json(out, EITHER(WHOLE ",{'type':'string','pattern':'^(%s|#[0-9a-fA-F]{6})$'}"),
                 key->least, key->most, *key->words);
    else if (simple_forms[key->form])
        add_json(out, simple_forms[key->form], key->least, key->most, key->least, key->most);
    else
        add_json(out, "%s", nested_forms[id] ? nested_forms[id] : "{}");
}

/* Validators ignore whatever stands beside a $ref, so that goes one level down. */
static void add_property(Buffer *out, const char *name, const char *help, const char *form)
{
    add_json(out, "'%s':{'description':", name);
    buffer_text(out, json_quoted(out->arena, help));
    add_json(out, ",'allOf':[" REF("%s") "]}", form);
}

static const char OBJECT[] = "'type':'object','additionalProperties':false,'properties':{";

static void define_object(Buffer *out, const char *name, const Member *members)
{
    Buffer required = {.arena = out->arena};
    add_json(out, "'%s':{%s", name, OBJECT);
    for (const Member *member = members; member->name; member++) {
        buffer_text(out, member == members ? "" : ",");
        add_property(out, member->name, member->help, member->form);
        if (member->required)
            buffer_printf(&required, "%s'%s'", required.size ? "," : "", member->name);
    }
    add_json(out, "},'required':[%s]},", buffer_string(&required));
}

static void add_keys(Buffer *out, bool top_level)
{
    const char *comma = OBJECT;
    for (KeyId id = 0; id < SPEC_KEY_COUNT && key_name(id); id++) {
        if (!top_level && (key_at(id)->bank_wide || key_at(id)->of_maps))
            continue;
        add_json(out, "%s", comma);
        add_property(out, key_name(id), key_at(id)->option.help, key_name(id));
        comma = ",";
    }
}

static void add_definitions(Buffer *out)
{
    for (KeyId id = 0; id < SPEC_KEY_COUNT && key_name(id); id++) {
        add_json(out, "'%s':", key_name(id));
        add_key_form(out, id);
        buffer_text(out, ",");
    }
    for (size_t i = 0; i < COUNT_OF(fixed_definitions); i++)
        add_json(out, "'%s':%s,", fixed_definitions[i].name, fixed_definitions[i].json);
    add_json(out, "'frame':" WHOLE ",'ms':" WHOLE ",'point':" PAIR_OF(WHOLE) ",'play':", 0,
             MAX_FRAMES - 1, 1, MAX_MS, -MAX_REACH, MAX_REACH);
    add_words(out, play_words);
    buffer_text(out, ",");
    define_object(out, "animation", animation_members);
    define_object(out, "step", step_members);
    define_object(out, "part", part_members);
    define_object(out, "picture", picture_members);
    add_json(out, "'sprites':{'type':'object','additionalProperties':{");
    add_keys(out, false);
    buffer_text(out, "}}}");
}

const char *spec_schema(Work *work)
{
    Buffer out = {.arena = work->arena};
    add_json(&out, "{'$schema':'http://json-schema.org/draft-07/schema#','title':'sprc spec',"
                   "'anyOf':[{'required':['sprites'],'properties':{'sprites':{'minProperties':1}}},"
                   "{'required':['maps']}],");
    add_keys(&out, true);
    buffer_text(&out, ",");
    add_property(&out, "sprites", "the sprites, by name", "sprites");
    buffer_text(&out, ",");
    add_property(&out, "$schema", "where an editor finds this schema", "text");
    add_json(&out, "},'definitions':{");
    add_definitions(&out);
    buffer_text(&out, "}}");
    /* cJSON lays it out. */
    void **tree = json_tree_in(work->arena), **text = arena_add_cleanup(work->arena, cJSON_free);
    *tree = cJSON_Parse(buffer_string(&out));
    *text = cJSON_Print(*tree);
    if (!*text)
        arena_fail(work->arena);
    return arena_printf(work->arena, "%s\n", (const char *)*text);
}
