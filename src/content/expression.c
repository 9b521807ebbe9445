#include "content/expression.h"

#include <SDL_stdinc.h>
#include <stdarg.h>
#include <string.h>

#include "content/instruction.h"
#include "content/utf8.h"

#define TRAIT_ROW(constant, bit, name, meaning) {name, constant},
#define WEAPON_ROW(name, title, traits, touch) {#name, WEAPON_##name},
#define EVENT_ROW(constant, name) {name, constant},
static const struct {
    const char *name;
    int number;
} built_ins[] = {{"right", ANGLE_RIGHT},
                 {"down", ANGLE_DOWN},
                 {"left", ANGLE_LEFT},
                 {"up", ANGLE_UP},
                 {"pad_up", PAD_UP},
                 {"pad_down", PAD_DOWN},
                 {"pad_left", PAD_LEFT},
                 {"pad_right", PAD_RIGHT},
                 {"pad_slow", PAD_SLOW},
                 {"pad_fire", PAD_FIRE},
                 {"easy", EASY},
                 {"normal", NORMAL},
                 {"hard", HARD},
                 {"expert", EXPERT},
                 {"vulcan", WEAPON_VULCAN},

                 TRAITS(TRAIT_ROW) EVENTS(EVENT_ROW) WEAPONS(WEAPON_ROW)};

static const Sprite no_sprite = {.is.name = "none", .frames = 1};

bool expression_fail(const Site *site, const char *format, ...) {
    char cause[768];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return listing_fail(site->listing, site->at, "%s %s: %s", site->word, site->operand, cause);
}

static Value plain(Amount amount) {
    Value value = {.variable = EXPRESSION_NO_VARIABLE};
    for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++)
        value.amounts[difficulty] = amount;
    return value;
}

// By hand, because strtod also takes exponents, and the locale's decimal mark.
static bool read_number(const Site *site, const char *word, Value *value) {
    static const char digits[] = "0123456789abcdef";
    bool hex = SDL_strncasecmp(word, "0x", 2) == 0, point = false;
    double number = 0, scale = 1;
    int count = 0, base = hex ? 16 : 10;
    const char *at = hex ? word + 2 : word;
    for (; *at; at++) {
        const char *digit = memchr(digits, SDL_tolower((unsigned char)*at), (size_t)base);
        if (digit) {
            number = number * base + (double)(digit - digits);
            scale *= point ? base : 1;
            count++;
        } else if (*at == '.' && !point && !hex) {
            point = true;
        } else {
            break;
        }
    }
    if (*at || !count)
        return expression_fail(site, "\"%s\" is not a number; write one like 12, 0x0C or 1.5",
                               word);
    *value = plain((Amount){.number = number / scale});
    return true;
}

static bool read_constant(const Site *site, Constant *constant, Value *value) {
    if (constant->progress == CONSTANT_READING)
        return expression_fail(site, "\"%s\" is defined by way of itself", constant->name);
    if (constant->progress == CONSTANT_UNREAD) {
        if (site->depth == CONSTANT_DEPTH_LIMIT)
            return expression_fail(site, "constants are nested more than %d deep",
                                   CONSTANT_DEPTH_LIMIT);
        Site own = {site->listing, site->roster, constant->at,   constant->name,
                    "EQU",         false,        site->depth + 1};
        constant->progress = CONSTANT_READING;
        Value *read = arena_alloc(site->listing->arena, sizeof *read);
        constant->value = expression_read(&own, constant->text, read) ? read : NULL;
        constant->progress = CONSTANT_READ;
    }
    if (constant->value)
        *value = *constant->value;
    return constant->value != NULL;
}

static bool read_sprite(const Site *site, const Sprite *sprite, Value *value) {
    int first = sprite->is.sound ? roster_sprite(site->roster, sprite) : ROSTER_FAILED;
    *value = plain((Amount){first, sprite, first});
    return first != ROSTER_FAILED;
}

static bool refuse_name(const Site *site, const char *name) {
    if (site->listing->incomplete)
        return false;
    if (names_find(&site->listing->labels, name))
        return expression_fail(site, "\"%s\" is a label, not a number or a variable", name);
    if (utf8_is_wide_digit(utf8_next(&(const char *){name})))
        return expression_fail(site, "\"%s\" has full-width digits; use plain ones", name);
    Hint hint = {.word = name};
    if (!report_is_full(site->listing->report)) {
        names_offer_all(&hint, &site->listing->constants);
        definitions_offer(&hint, site->roster->definitions, SPRITES);
        for (int variable = 0; variable < VARIABLE_COUNT; variable++)
            names_offer(&hint, instruction_variable_name(variable));
        for (int i = 0; i < LENGTH_OF(built_ins); i++)
            names_offer(&hint, built_ins[i].name);
    }
    return expression_fail(site, "there is no variable, constant or sprite \"%s\"%s", name,
                           hint.text);
}

static bool read_name(const Site *site, const char *name, Value *value) {
    Constant *constant = names_find(&site->listing->constants, name);
    if (constant)
        return read_constant(site, constant, value);
    if (SDL_strcasecmp(name, no_sprite.is.name) == 0) {
        *value = plain((Amount){PATTERN_NONE, &no_sprite, PATTERN_NONE});
        return true;
    }
    const Sprite *sprite = definitions_find(site->roster->definitions, SPRITES, name);
    if (sprite && site->wants_sprite)
        return read_sprite(site, sprite, value);
    for (int variable = 0; variable < VARIABLE_COUNT; variable++) {
        if (utf8_same(name, instruction_variable_name(variable))) {
            *value = (Value){.variable = variable};
            return true;
        }
    }
    for (int i = 0; i < LENGTH_OF(built_ins); i++) {
        if (utf8_same(name, built_ins[i].name)) {
            *value = plain((Amount){.number = built_ins[i].number});
            return true;
        }
    }
    return sprite ? read_sprite(site, sprite, value) : refuse_name(site, name);
}

static bool read_term(const Site *site, const char **text, Value *value) {
    char word[NAME_LIMIT + 1];
    size_t size = listing_word_size(*text);
    if (!size && !**text)
        return expression_fail(site, "a number or a name is missing");
    if (!size)
        return expression_fail(site, "expected a number or a name, not \"%.40s\"", *text);
    if (size > NAME_LIMIT)
        return expression_fail(site, "a name must have 1 to %d bytes", NAME_LIMIT);
    memcpy(word, *text, size);
    word[size] = '\0';
    *text += size + strspn(*text + size, " \t");
    bool numeric = SDL_isdigit((unsigned char)*word) || *word == '.';
    return numeric ? read_number(site, word, value) : read_name(site, word, value);
}

static void add(Amount *sum, const Amount *term, int sign) {
    sum->number += sign * term->number;
    if (term->sprite) { // the distance between two frames is a plain number
        sum->sprite = sign > 0 ? term->sprite : NULL;
        sum->first = term->first;
    }
}

static bool read_sum(const Site *site, const char *text, Value *sum) {
    // A sprite's name may hold a hyphen or a space.
    if (site->wants_sprite && text[listing_word_size(text)] &&
        definitions_find(site->roster->definitions, SPRITES, text))
        return read_name(site, text, sum);

    *sum = plain((Amount){0});
    for (bool first = true; first || *text; first = false) {
        if (!first && *text != '+' && *text != '-')
            return expression_fail(site, "expected a comma, + or - before \"%.40s\"", text);
        int sign = 1;
        for (; *text && strchr("+- \t", *text); text++)
            sign = *text == '-' ? -sign : sign;
        Value term = {0};
        if (!read_term(site, &text, &term))
            return false;
        if (term.variable != EXPRESSION_NO_VARIABLE) {
            *sum = term;
            return (first && sign > 0 && !*text) ||
                   expression_fail(site, "a variable must stand alone; use ADD, SUB or NEG on it");
        }
        for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++)
            add(&sum->amounts[difficulty], &term.amounts[difficulty], sign);
    }
    return true;
}

bool expression_read(const Site *site, char *text, Value *value) {
    int parts = 1;
    for (const char *at = text; *at; at++)
        parts += *at == '/';
    if (parts == 1)
        return read_sum(site, text, value);
    if (parts != DIFFICULTIES)
        return expression_fail(site, "slashes give easy/normal/hard/expert: %d values, not %d",
                               DIFFICULTIES, parts);
    value->variable = EXPRESSION_NO_VARIABLE;
    for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
        Value part = {0};
        if (!read_sum(site, listing_cut(&text, '/'), &part))
            return false;
        if (part.variable != EXPRESSION_NO_VARIABLE)
            return expression_fail(site, "a value for one difficulty cannot be a variable");
        value->amounts[difficulty] = part.amounts[difficulty];
    }
    return true;
}

void expression_check_constants(const Listing *listing, Roster *roster) {
    bool rehearsing = roster->rehearsing;
    roster->rehearsing = true; // a sprite that only an unused constant names stays out of the level
    for (int i = 0; i < listing->constants.all.count; i++) {
        Constant *constant = listing->constants.all.items[i].value;
        Site site = {listing, roster, constant->at, constant->name, "EQU", false, 0};
        read_constant(&site, constant, &(Value){0});
    }
    roster->rehearsing = rehearsing;
}
