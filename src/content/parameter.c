#include "content/parameter.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

#include "content/instruction.h"
#include "content/listing.h"
#include "content/utf8.h"

static bool is_numeric(const Parameter *parameter) {
    return parameter->type == PARAMETER_NUMBER || parameter->type == PARAMETER_SPEED;
}

static const char *number_fault(const Parameter *parameter, double number, Arena *arena) {
    int least = (int)parameter->range[0], most = (int)parameter->range[1], eighths;
    char cause[INSTRUCTION_CAUSE_SIZE];
    if (parameter->type == PARAMETER_SPEED)
        return instruction_speed(number, (int)(parameter->range[0] * SPEED_ONE),
                                 (int)(parameter->range[1] * SPEED_ONE), &eighths, cause)
                   ? NULL
                   : arena_format(arena, "%s", cause);
    if (number != floor(number))
        return arena_format(arena, "must be a whole number, not %.15g", number);
    if (number < least || number > most)
        return arena_format(arena, "must be %d to %d, not %.15g", least, most, number);
    return NULL;
}

static const char *choice_fault(const Parameter *parameter, const char *word, Arena *arena) {
    Hint hint = {.word = word};
    const char *list = "";
    for (int i = 0; i < parameter->choices.count; i++)
        if (utf8_same(word, parameter->choices.items[i]))
            return NULL;
    for (int i = 0; i < parameter->choices.count; i++) {
        names_offer(&hint, parameter->choices.items[i]);
        list = arena_format(arena, "%s%s%s", list, i ? ", " : "", parameter->choices.items[i]);
    }
    return arena_format(arena, "\"%s\" is not one of %s%s", word, list, hint.text);
}

bool parameter_accepts(const Parameter *parameter, const Argument *argument, Arena *arena,
                       Report *report) {
    const char *fault = NULL;
    if (argument->refused)
        return false;
    if (is_numeric(parameter) == (argument->word != NULL))
        fault = argument->word ? "must be a number, not a string" : "must be a string";
    else if (parameter->type == PARAMETER_CHOICE)
        fault = choice_fault(parameter, argument->word, arena);
    for (int i = 0; is_numeric(parameter) && !fault && i < DIFFICULTIES; i++)
        fault = number_fault(parameter, argument->numbers[i], arena);
    if (fault)
        report_add(report, "%s: %s", argument->where, fault);
    return !fault;
}

static void read_numbers(const Json *json, int count, double *numbers) {
    if (json_is_array(json, count, count))
        for (Json item = json_first(json); item.item; json_next(&item))
            if (json_is_number(&item))
                numbers[item.index] = item.item->valuedouble;
}

static void read_argument(const Json *json, const JsonField *field, void *member) {
    Argument *argument = member;
    int before = json->report->count;
    if (cJSON_IsString(json->item))
        json_read_name(json, field, (void *)&argument->word);
    else if (cJSON_IsArray(json->item))
        read_numbers(json, DIFFICULTIES, argument->numbers);
    else if (!cJSON_IsNumber(json->item))
        json_fail(json, "must be a number, four of them, or a string");
    for (int i = 0; cJSON_IsNumber(json->item) && i < DIFFICULTIES; i++)
        argument->numbers[i] = json->item->valuedouble;
    argument->where = json_where(json);
    argument->refused = json->report->count > before;
}

static bool is_short_object(const Json *json) {
    return json_is_object(json) &&
           (cJSON_GetArraySize(json->item) <= PARAMETER_LIMIT ||
            json_fail(json, "has more than the limit of %d parameters", PARAMETER_LIMIT));
}

void parameter_read_arguments(const Json *json, const JsonField *field, void *member) {
    if (!is_short_object(json))
        return;
    for (Json entry = json_first(json); entry.item; json_next(&entry)) {
        Argument *argument = json_define(&entry, member, sizeof *argument);
        if (argument)
            read_argument(&entry, field, argument);
    }
}

// A script joins two of these with a dot.
static bool check_word(const Json *json, const char *word) {
    enum { WORD_LIMIT = NAME_LIMIT / 2 };
    size_t size = strlen(word);
    if (size && size <= WORD_LIMIT && listing_word_size(word) == size && !strchr(word, '.') &&
        !SDL_isdigit((unsigned char)*word))
        return true;
    return json_fail(json,
                     "a script must be able to write this: give 1 to %d letters, digits and "
                     "underscores, with no digit first",
                     WORD_LIMIT);
}

static void read_type(const Json *json, const JsonField *field, void *member) {
    static const char *const names[] = {"number", "speed", "choice", "enemy", "sprite", "tune"};
    (void)field;
    *(int *)member = json_choice(json, names, LENGTH_OF(names));
}

static void read_range(const Json *json, const JsonField *field, void *member) {
    (void)field;
    read_numbers(json, 2, member);
}

static void read_choices(const Json *json, const JsonField *field, void *member) {
    (void)field;
    Parameter *parameter = member;
    if (!json_is_array(json, 2, PARAMETER_LIMIT))
        return;
    for (Json item = json_first(json); item.item; json_next(&item)) {
        const char *word = json_string(&item);
        if (!word || !check_word(&item, word))
            continue;
        for (int i = 0; i < parameter->choices.count; i++)
            if (utf8_same(word, parameter->choices.items[i]))
                json_fail(&item, "duplicate choice");
        LIST_ADD(json->arena, parameter->choices) = arena_format(json->arena, "%s", word);
    }
}

// What is left out is all that a byte can hold.
static bool settle_range(const Json *json, Parameter *parameter) {
    Parameter widest = {parameter->type, .range = {INT8_MIN, UINT8_MAX}};
    if (parameter->type == PARAMETER_SPEED)
        widest.range[0] = -(widest.range[1] = (double)INT8_MAX / SPEED_ONE);
    if (isnan(parameter->range[0]))
        memcpy(parameter->range, widest.range, sizeof widest.range);
    for (int end = 0; end < 2; end++) {
        const char *fault = number_fault(&widest, parameter->range[end], json->arena);
        if (fault)
            return json_fail(json, "each end of \"range\" %s", fault);
    }
    return parameter->range[0] <= parameter->range[1] ||
           json_fail(json, "\"range\" must give the least value first");
}

static void read_parameter(const Json *json, Parameter *parameter) {
    static const JsonField fields[] = {
        {"type", read_type, .offset = offsetof(Parameter, type)},
        {"default", read_argument, offsetof(Parameter, standard), .required = true},
        {"range", read_range, .offset = offsetof(Parameter, range)},
        {"choices", read_choices, .offset = 0},
    };
    parameter->range[0] = NAN;
    if (!json_read_object(json, fields, LENGTH_OF(fields), parameter))
        return;
    if ((parameter->type == PARAMETER_CHOICE) != (parameter->choices.count > 0))
        json_fail(json, "\"choices\" and \"type\": \"choice\" go together");
    else if (!is_numeric(parameter) && !isnan(parameter->range[0]))
        json_fail(json, "only a number or a speed has a \"range\"");
    else if (!is_numeric(parameter) || settle_range(json, parameter))
        parameter_accepts(parameter, &parameter->standard, json->arena, json->report);
}

void parameter_read_all(const Json *json, const JsonField *field, void *member) {
    static const char *const taken[] = {"sprite", "hp", "view", "level", "none"};
    (void)field;
    if (!is_short_object(json))
        return;
    for (Json entry = json_first(json); entry.item; json_next(&entry)) {
        Parameter *parameter = json_define(&entry, member, sizeof *parameter);
        if (!parameter)
            continue;
        check_word(&entry, entry.item->string);
        for (int i = 0; i < LENGTH_OF(taken); i++)
            if (utf8_same(entry.item->string, taken[i]))
                json_fail(&entry, "every behaviour is given this name already; choose another");
        read_parameter(&entry, parameter);
    }
}
