#include "content/tuning.h"

#define NAME_ROW(name, title, traits, touch) #name,
const char *const tuning_weapon_names[WEAPON_VULCAN + 1] = {"none", WEAPONS(NAME_ROW) "vulcan"};

#define RANGE_ROW(field, least, most) {#field, least, most, RULE_COUNT},
static const RuleRange ranges[TUNING_TOTAL] = {TUNING(RANGE_ROW)};

int tuning_read_weapon(const Json *json) {
    return json_choice(json, &tuning_weapon_names[1], SPECIALS) + 1;
}

static void read_number(const Json *json, const JsonField *field, void *member) {
    definitions_read_rule(json, &ranges[field->offset / sizeof(Rule)], member);
}

static void read_size(const Json *json, const JsonField *field, void *member) {
    definitions_read_rule(json, &(RuleRange){"size", 1, field->most, RULE_COUNT}, member);
}

#define NUMBER_ROW(field, least, most) \
    {#field, read_number, .offset = offsetof(Tuning, field) * sizeof(Rule)},
static void read_numbers(const Json *json, const JsonField *field, void *member) {
    JsonField fields[] = {TUNING(NUMBER_ROW)};
    fields[offsetof(Tuning, size)].read = read_size;
    fields[offsetof(Tuning, size)].most = field->most;
    json_read_object(json, fields, LENGTH_OF(fields), member);
}

#define WEAPON_ROW(name, title, traits, touch)                                        \
    {#name, read_numbers, .offset = (WEAPON_##name - 1) * sizeof(Rule[TUNING_TOTAL]), \
     .most = MOST_##name},
void definitions_read_tuning(const Json *json, const JsonField *field, void *member) {
    static const JsonField fields[] = {WEAPONS(WEAPON_ROW)};
    (void)field;
    json_read_object(json, fields, LENGTH_OF(fields), ((Definitions *)member)->tunings);
}

void tuning_gather(const Definitions *definitions, Tuning tunings[SPECIALS][POWERS],
                   const char *file, Report *report) {
    for (int weapon = 0; weapon < SPECIALS; weapon++) {
        for (int i = 0; i < TUNING_TOTAL; i++) {
            const Definitions *layer = definitions;
            while (layer && !layer->tunings[weapon][i].given)
                layer = layer->under;
            if (!layer)
                report_add(report, "%s:tuning.%s: nothing gives \"%s\"", file,
                           tuning_weapon_names[weapon + 1], ranges[i].key);
            for (int power = 0; layer && power < POWERS; power++)
                ((uint8_t *)&tunings[weapon][power])[i] = layer->tunings[weapon][i].values[power];
        }
    }
}
