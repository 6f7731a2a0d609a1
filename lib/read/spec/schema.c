/*
 * A JSON Schema of the spec, from the tables that its readers use. It judges each value's shape;
 * what depends on the art, the target or another key is left to the build.
 */
#include "base/limits.h"
#include "model/target_key.h"
#include "read/spec/keys.h"
#include "read/spec/members.h"

/* The pieces of JSON here have ' for ". */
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
    [SPEC_RECTS] = LIST_OF(REF("rect")),
    [SPEC_VARIANTS] = NAMED(NAMED(EITHER(REF("text") ",{'type':'integer'}"))),
    [SPEC_CHARS] = EITHER(REF("text") "," LIST_OF(EITHER(REF("text") ",{'type':'integer'}"))),
    [SPEC_ADVANCE] = EITHER("{'type':'integer'},{'enum':['auto']}," LIST_OF("{'type':'integer'}")),
    [SPEC_SPRITE_PALETTES] = LIST_OF(LIST_OF(EITHER(REF("text") ",{'type':'integer'}"))),
    [SPEC_CUT] = EITHER("{'enum':['free','grid']}," LIST_OF(REF("rect")) ","
                        NAMED(LIST_OF(REF("rect")))),
    [SPEC_BOXES] = NAMED(FOR_FRAMES(REF("rect"))),
    [SPEC_POINTS] = NAMED(FOR_FRAMES(REF("point"))),
    [SPEC_ANIMATIONS] = NAMED(REF("animation")),
    [SPEC_COMPOSE] = LIST_OF("{'type':'array','items':" REF("part") "}"),
};
/* clang-format on */

static void add_words(Buffer *out, const char *const *words)
{
    buffer_text(out, "{'enum':[");
    for (size_t i = 0; words[i]; i++)
        buffer_printf(out, is_number(words[i]) ? "%s%s" : "%s'%s'", i ? "," : "", words[i]);
    buffer_text(out, "]}");
}

static void add_key_form(Buffer *out, KeyId id)
{
    const KeyFacts key = key_facts(id);
    const int least = key.least, most = key.most;
    switch (key.form) {
    case FORM_NUMBER:
        buffer_printf(out, WHOLE, least, most);
        break;
    case FORM_PAIR:
        buffer_printf(out, PAIR_OF(WHOLE), least, most);
        break;
    case FORM_NUMBER_OR_PAIR:
        buffer_printf(out, EITHER(WHOLE "," PAIR_OF(WHOLE)), least, most, least, most);
        break;
    case FORM_HALF_PAIR:
        buffer_printf(out, PAIR_OF("{'type':'number','multipleOf':0.5,'minimum':%d,'maximum':%d}"),
                      least, most);
        break;
    case FORM_SWITCH:
        buffer_text(out, "{'type':'boolean'}");
        break;
    case FORM_WORD:
        add_words(out, key.words);
        break;
    case FORM_NAME:
        buffer_text(out, EITHER(REF("text") ",{'type':'number'}"));
        break;
    case FORM_BITS:
        buffer_printf(out, "{'enum':[%d,%d]}", least, most);
        break;
    case FORM_RANGE:
        buffer_printf(out, EITHER(WHOLE ",{'type':'string','pattern':'^[0-9]+(-[0-9]+)?$'}"), least,
                      most);
        break;
    case FORM_TRANSPARENT:
        buffer_printf(out, EITHER(WHOLE ",{'type':'string','pattern':'^(none|#[0-9a-fA-F]{6})$'}"),
                      least, most);
        break;
    case FORM_OTHER:
        buffer_text(out, nested_forms[id] ? nested_forms[id] : "{}");
        break;
    }
}

/* Validators ignore whatever stands beside a $ref, so that goes one level down. */
static void add_property(Buffer *out, const char *name, const char *help, const char *form)
{
    buffer_printf(out, "'%s':{'description':'", name);
    for (; *help; help++) {
        if (*help == '\'' || *help == '"' || *help == '\\')
            buffer_printf(out, "\\u%04x", (unsigned)*help);
        else
            buffer_u8(out, (uint8_t)*help);
    }
    buffer_printf(out, "','allOf':[" REF("%s") "]}", form);
}

static const char OBJECT[] = "'type':'object','additionalProperties':false,'properties':{";

static void define_object(Buffer *out, const char *name, const Member *members)
{
    Buffer required = {.arena = out->arena};
    buffer_printf(out, "'%s':{%s", name, OBJECT);
    for (const Member *member = members; member->name; member++) {
        buffer_text(out, member == members ? "" : ",");
        add_property(out, member->name, member->help, member->form);
        if (member->required)
            buffer_printf(&required, "%s'%s'", required.size ? "," : "", member->name);
    }
    buffer_printf(out, "},'required':[%s]},", buffer_string(&required));
}

static void add_keys(Buffer *out, bool top_level)
{
    const char *comma = OBJECT;
    for (KeyId id = 0; id < SPEC_KEY_COUNT && key_name(id); id++) {
        if (!top_level && key_is_bank_wide(id))
            continue;
        buffer_text(out, comma);
        add_property(out, key_name(id), key_facts(id).help, key_name(id));
        comma = ",";
    }
}

static void add_definitions(Buffer *out)
{
    for (KeyId id = 0; id < SPEC_KEY_COUNT && key_name(id); id++) {
        buffer_printf(out, "'%s':", key_name(id));
        add_key_form(out, id);
        buffer_text(out, ",");
    }
    for (size_t i = 0; i < COUNT_OF(fixed_definitions); i++)
        buffer_printf(out, "'%s':%s,", fixed_definitions[i].name, fixed_definitions[i].json);
    buffer_printf(out, "'frame':" WHOLE ",'ms':" WHOLE ",'point':" PAIR_OF(WHOLE) ",'play':", 0,
                  MAX_FRAMES - 1, 1, MAX_MS, -MAX_REACH, MAX_REACH);
    add_words(out, play_words);
    buffer_text(out, ",");
    define_object(out, "animation", animation_members);
    define_object(out, "step", step_members);
    define_object(out, "part", part_members);
    buffer_text(out, "'sprites':{'type':'object','minProperties':1,'additionalProperties':{");
    add_keys(out, false);
    buffer_text(out, "}}}");
}

static void delete_tree(void *tree)
{
    cJSON_Delete(tree);
}

const char *spec_schema(Work *work)
{
    Buffer out = {.arena = work->arena};
    buffer_text(&out, "{'$schema':'http://json-schema.org/draft-07/schema#','title':'sprc spec',"
                      "'required':['sprites'],");
    add_keys(&out, true);
    buffer_text(&out, ",");
    add_property(&out, "sprites", "the sprites, by name", "sprites");
    buffer_text(&out, ",");
    add_property(&out, "$schema", "where an editor finds this schema", "text");
    buffer_text(&out, "},'definitions':{");
    add_definitions(&out);
    buffer_text(&out, "}}");
    for (size_t i = 0; i < out.size; i++)
        out.data[i] = out.data[i] == '\'' ? '"' : out.data[i];

    void **tree = arena_add_cleanup(work->arena, delete_tree),
         **text = arena_add_cleanup(work->arena, cJSON_free);
    *tree = cJSON_Parse(buffer_string(&out));
    *text = cJSON_Print(*tree);
    if (!*text)
        arena_fail(work->arena);
    return arena_printf(work->arena, "%s\n", (const char *)*text);
}
