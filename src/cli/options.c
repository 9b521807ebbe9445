#include "cli/options.h"

#include <SDL_stdinc.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "content/tuning.h"
#include "core/campaign.h"

enum {
    // The tasks that take it.
    PLAY = 1 << TASK_PLAY,
    SIM = 1 << TASK_SIM,
    ROM = 1 << TASK_ROM,
    CHECK = 1 << TASK_CHECK,
    GALLERY = 1 << TASK_GALLERY,
    BUDGET = 1 << TASK_BUDGET,
    ANY_TASK = (1 << TASKS) - 1,
    PLAYERS = PLAY | SIM | BUDGET,

    LIVE_ONLY = 1 << TASKS, // a replay settles it
    A_PATH = 2 << TASKS,
    BARE_TOO = 4 << TASKS, // its value may be left out, and so can only follow an equals sign
};

static const struct {
    const char *word, *command;
    const char *operand; // what the word must be followed by, or NULL
} tasks[TASKS] = {
    [TASK_PLAY] = {"", "fifthsprite", NULL},
    [TASK_SIM] = {"sim", "fifthsprite sim", NULL},
    [TASK_ROM] = {"rom", "fifthsprite rom", NULL},
    [TASK_CHECK] = {"check", "fifthsprite check", "PATH"},
    [TASK_NEW] = {"new", "fifthsprite new", "DIR"},
    [TASK_GALLERY] = {"gallery", "fifthsprite gallery", NULL},
    [TASK_BUDGET] = {"", "fifthsprite-budget", NULL},
};

// X(constant, name, value or NULL, traits, help)
#define OPTIONS(X)                                                                                 \
    X(DISPLAY, "display", "NAME", GALLERY | PLAY | SIM, "The video hardware to show the game on")  \
    X(SHADER, "shader", "NAME", GALLERY | PLAY, "sharp, monitor, tv, none, or a file of your own") \
    X(SCALING, "scaling", "HOW", GALLERY | PLAY, "How the picture fills the window (default fit)") \
    X(ALL_SPRITES, "all-sprites", NULL, GALLERY | PLAY | SIM,                                      \
      "Lift the MSX's limit, so that nothing flickers")                                            \
    X(MOD, "mod", "PATH", GALLERY | PLAYERS | ROM | A_PATH,                                        \
      "Play a mod: a folder, a zip or one level file")                                             \
    X(LEVEL, "level", "N", PLAYERS | LIVE_ONLY, "Start at this level (default 1)")                 \
    X(FROM, "from", "TICK", PLAY | SIM | LIVE_ONLY, "Start at this tick of the level's clock")     \
    X(ENEMY, "enemy", "NAME", PLAYERS | LIVE_ONLY, "Fight this enemy alone, in place of a level")  \
    X(DIFFICULTY, "difficulty", "NAME", GALLERY | PLAYERS | LIVE_ONLY,                             \
      "How hard the game is (default normal)")                                                     \
    X(SEED, "seed", "N", PLAYERS | LIVE_ONLY, "Seed the random numbers, 0 to 65535 (default 1)")   \
    X(LIVES, "lives", "N", PLAYERS | LIVE_ONLY, "Start with so many ships, 1 to 99")               \
    X(WEAPON, "weapon", "NAME", PLAYERS | LIVE_ONLY,                                               \
      "Start with this in hand; NAME:4 for full power")                                            \
    X(REPLAY, "replay", "FILE", PLAYERS | ROM | A_PATH, "Play back a recording")                   \
    X(RECORD, "record", "FILE", PLAY | SIM | A_PATH, "Write a recording")                          \
    X(HELP, "help", NULL, ANY_TASK, "Print this help")                                             \
    X(VERSION, "version", NULL, ANY_TASK, "Print the version")                                     \
    X(TICKS, "ticks", "N", SIM | BUDGET, "Stop after N ticks, 30 to a second (default: an hour)")  \
    X(HOLD, "hold", "BUTTONS", SIM | BUDGET | LIVE_ONLY, "Hold these throughout, as in up,fire")   \
    X(AUTOPILOT, "autopilot", "SKILL", SIM | BUDGET | LIVE_ONLY | BARE_TOO,                        \
      "Let the computer play (default best)")                                                      \
    X(TRACE, "trace", NULL, SIM, "Print a JSON line after each tick")                              \
    X(DUMP_STATE, "dump-state", "FILE", SIM | A_PATH, "Write the bytes of the last state")         \
    X(SCREENSHOT, "screenshot", "FILE", SIM | A_PATH, "Write the last frame as a PNG")             \
    X(OUTPUT, "output", "FILE", ROM | A_PATH, "The cartridge to write; -o for short")              \
    X(SYMBOLS, "symbols", "FILE", ROM | A_PATH, "Write the engine's addresses")                    \
    X(PLAY, "play", NULL, CHECK, "Have the autopilot try each level too")                          \
    X(PLOT, "plot", "FILE", BUDGET | A_PATH, "Draw every tick's cost as an SVG")

#define OPTION_CONSTANT(constant, name, value, traits, help) OPTION_##constant,
typedef enum { OPTIONS(OPTION_CONSTANT) OPTION_COUNT } Option;

#define OPTION_ROW(constant, name, value, traits, help) {name, value, traits, help},
static const struct {
    const char *name, *value;
    int traits;
    const char *help;
} table[OPTION_COUNT] = {OPTIONS(OPTION_ROW)};

static const char *const difficulties[DIFFICULTIES] = {
    [EASY] = "easy", [NORMAL] = "normal", [HARD] = "hard", [EXPERT] = "expert"};

static const char *const scalings[] = {"fit", "integer"};

static const char *const skills[PILOT_SKILLS] = {
    [PILOT_BEST] = "best", [PILOT_HUMAN] = "human", [PILOT_BLIND] = "blind"};

static const struct {
    const char *name;
    uint8_t bit;
} buttons[] = {{"up", PAD_UP},       {"down", PAD_DOWN}, {"left", PAD_LEFT},
               {"right", PAD_RIGHT}, {"fire", PAD_FIRE}, {"slow", PAD_SLOW}};

// The words that an option takes, by number; NULL after the last.
static const char *choice(Option option, size_t number) {
    switch (option) {
    case OPTION_DISPLAY:
        return number < DISPLAY_COUNT ? displays[number]->name : NULL;
    case OPTION_SCALING:
        return number < SDL_arraysize(scalings) ? scalings[number] : NULL;
    case OPTION_DIFFICULTY:
        return number < DIFFICULTIES ? difficulties[number] : NULL;
    case OPTION_AUTOPILOT:
        return number < PILOT_SKILLS ? skills[number] : NULL;
    case OPTION_WEAPON:
        return number <= SPECIALS ? tuning_weapon_names[number ? number : WEAPON_VULCAN] : NULL;
    case OPTION_HOLD:
        return number < SDL_arraysize(buttons) ? buttons[number].name : NULL;
    default:
        return NULL;
    }
}

typedef struct {
    char text[128];
} Choices;

static Choices list_choices(Option option) {
    Choices list = {""};
    for (size_t number = 0; choice(option, number); number++) {
        SDL_strlcat(list.text, number ? ", " : "", sizeof list.text);
        SDL_strlcat(list.text, choice(option, number), sizeof list.text);
    }
    return list;
}

enum { INDENT = 23, HELP_WIDTH = 80 };

static void print_choices(Option option) {
    int column = HELP_WIDTH;
    for (size_t number = 0; choice(option, number); number++) {
        const char *word = choice(option, number);
        if (column + (int)strlen(word) + 2 > HELP_WIDTH)
            column = printf("\n%*s ", INDENT, "") - 1;
        column += printf(" %s%s", word, choice(option, number + 1) ? "," : "");
    }
}

static Task first_taker(Option option) {
    Task task = TASK_PLAY;
    while (!(table[option].traits & 1 << task))
        task++;
    return task;
}

// The game's help lists each option once.
static void print_options(Task task) {
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (task == TASK_BUDGET ? !(table[option].traits & BUDGET) : first_taker(option) != task)
            continue;
        const char *value = table[option].value;
        int used = printf(table[option].traits & BARE_TOO ? "  --%s[=%s]" : "  --%s %s",
                          table[option].name, value ? value : "");
        printf("%*s%s", INDENT - used, "", table[option].help);
        print_choices(option);
        putchar('\n');
    }
}

static void print_budget_help(void) {
    puts("Usage: fifthsprite-budget [OPTION]...\n"
         "Play one level on an emulated MSX cartridge, and report what each tick costs.\n"
         "Without --hold or --replay, the autopilot plays.\n\n"
         "Options:");
    print_options(TASK_BUDGET);
    puts("\nExit codes: 0 it fits; 1 a tick overran, a hazard was hidden, or bad content;\n"
         "2 bad usage.");
}

void options_print_help(Task task) {
    if (task == TASK_BUDGET) {
        print_budget_help();
        return;
    }
    puts("Usage: fifthsprite [OPTION]...       Play in a window, or watch a replay\n"
         "       fifthsprite sim [OPTION]...   Run one level unseen and print JSON\n"
         "       fifthsprite rom -o FILE       Write an MSX cartridge\n"
         "       fifthsprite new DIR           Start a mod\n"
         "       fifthsprite gallery           Show every enemy, sprite and tune\n"
         "       fifthsprite check PATH        List all that is wrong with a mod\n\n"
         "Options:");
    print_options(TASK_PLAY);
    puts("\nOptions of sim:");
    print_options(TASK_SIM);
    puts("\nOptions of rom, besides --mod and --replay:");
    print_options(TASK_ROM);
    puts("\nOptions of check:");
    print_options(TASK_CHECK);
    puts("\nKeys: arrows move, Z or Space fires, Shift is slow, A and S change weapon,\n"
         "X swaps the last two, and held down picks weapon and power. Tab changes the\n"
         "display, R rewinds, Esc opens the menu, P pauses and Q then quits.\n"
         "F11 or Alt+Enter is fullscreen.\n"
         "F1 opens the inspector, F2 changes the shader, F3 the scaling and F4 the MSX's\n"
         "sprite limit. F12 saves a screenshot. Game pads work too.\n\n"
         "Exit codes: 0 done; 1 bad content, a file error or a replay that diverged;\n"
         "2 bad usage.");
}

typedef struct {
    const char *values[OPTION_COUNT]; // NULL if it is absent, and "" for a flag
    Task task;
    const char *operand;
    Report *report;
} Given;

// What getopt_long returns, with an option string that opens with "-:".
enum { GOT_WORD = 1, GOT_NO_VALUE = ':', GOT_UNKNOWN = '?', GOT_OPTION = 256 };

static void take_option(Given *given, Option option, const char *value) {
    const char *name = table[option].name;
    bool bare_too = table[option].traits & BARE_TOO;
    if (bare_too && !value)
        value = choice(option, 0);
    // An empty list of buttons is a list, but another option is never a value.
    bool missing = !value || strncmp(value, "--", 2) == 0 || (!*value && option != OPTION_HOLD);
    if (table[option].value && missing)
        report_add(given->report, "--%s needs a value: --%s%c%s", name, name, bare_too ? '=' : ' ',
                   table[option].value);
    else if (given->values[option])
        report_add(given->report, "--%s is given twice", name);
    else
        given->values[option] = value ? value : "";
}

static void take_word(Given *given, const char *word) {
    Task task = TASK_SIM;
    while (task < TASK_BUDGET && strcmp(word, tasks[task].word) != 0)
        task++;
    if (tasks[given->task].operand && !given->operand && *word)
        given->operand = word;
    else if (given->task != TASK_PLAY)
        report_add(given->report, "unexpected argument '%s'", word);
    else if (task < TASK_BUDGET)
        given->task = task;
    else
        report_add(given->report,
                   "unknown command '%s': use sim, rom, new, check, gallery, or none to play",
                   word);
}

static void gather(Given *given, int argc, char **argv) {
    struct option known[OPTION_COUNT + 1] = {{0}};
    for (int option = 0; option < OPTION_COUNT; option++) {
        int takes = !table[option].value              ? no_argument
                    : table[option].traits & BARE_TOO ? optional_argument
                                                      : required_argument;
        known[option] = (struct option){table[option].name, takes, NULL, GOT_OPTION + option};
    }
    while (given->report->count == 0 && optind < argc) {
        const char *argument = argv[optind];
        int got = getopt_long(argc, argv, "-:ho:", known, NULL);
        if (got == -1)
            break;
        if (got == GOT_WORD)
            take_word(given, optarg);
        else if (got == 'h')
            take_option(given, OPTION_HELP, NULL);
        else if (got == 'o' || (got == GOT_NO_VALUE && optopt == 'o'))
            take_option(given, OPTION_OUTPUT, got == 'o' ? optarg : NULL);
        else if (got == GOT_NO_VALUE)
            take_option(given, (Option)(optopt - GOT_OPTION), NULL);
        else if (got != GOT_UNKNOWN)
            take_option(given, (Option)(got - GOT_OPTION), optarg);
        else if (optopt >= GOT_OPTION)
            report_add(given->report, "--%s takes no value", table[optopt - GOT_OPTION].name);
        else
            report_add(given->report, "unknown option '%s'", argument);
    }
    while (given->report->count == 0 && optind < argc) // what follows "--"
        take_word(given, argv[optind++]);
}

static void check_agreement(const Given *given) {
    if (given->values[OPTION_HOLD] && given->values[OPTION_AUTOPILOT])
        report_add(given->report, "--hold cannot go with --autopilot, which has the controls");
    if (given->values[OPTION_FROM] && given->values[OPTION_RECORD])
        report_add(given->report, "--from cannot go with --record: a replay starts at the start");
    if (given->values[OPTION_ENEMY] && (given->values[OPTION_LEVEL] || given->values[OPTION_FROM]))
        report_add(given->report,
                   "--enemy cannot go with --level or --from: it has a level of its own");
    bool asks = given->values[OPTION_HELP] || given->values[OPTION_VERSION];
    if (given->task == TASK_ROM && !given->values[OPTION_OUTPUT] && !asks)
        report_add(given->report, "rom needs a file to write: -o FILE.rom");
    if (tasks[given->task].operand && !given->operand && !asks)
        report_add(given->report, "%s needs a path: %s %s", tasks[given->task].word,
                   tasks[given->task].command, tasks[given->task].operand);
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const char *name = table[option].name, *value = given->values[option];
        int traits = table[option].traits;
        if (!value)
            continue;
        if (!(traits & 1 << given->task) && given->task == TASK_PLAY)
            report_add(given->report, "--%s is an option of '%s'", name,
                       tasks[first_taker(option)].command);
        else if (!(traits & 1 << given->task))
            report_add(given->report, "--%s is not an option of '%s'", name,
                       tasks[given->task].command);
        else if (traits & LIVE_ONLY && given->values[OPTION_REPLAY])
            report_add(given->report, "--%s cannot go with --replay, which settles it", name);
        for (Option other = 0; other < option; other++)
            if (traits & table[other].traits & A_PATH && given->values[other] &&
                strcmp(given->values[other], value) == 0)
                report_add(given->report, "--%s and --%s name the same file", table[other].name,
                           name);
    }
}

static uint32_t read_number(const Given *given, Option option, long long least, long long most,
                            uint32_t otherwise) {
    const char *text = given->values[option];
    if (!text)
        return otherwise;
    char *end;
    long long number = strtoll(text, &end, 10);
    if (!*end && number >= least && number <= most)
        return (uint32_t)number;
    report_add(given->report, "--%s: '%s' is not a whole number from %lld to %lld",
               table[option].name, text, least, most);
    return otherwise;
}

static size_t read_choice(const Given *given, Option option, const char *word, size_t length) {
    for (size_t number = 0; choice(option, number); number++)
        if (strlen(choice(option, number)) == length &&
            SDL_strncasecmp(choice(option, number), word, length) == 0)
            return number;
    report_add(given->report, "--%s: '%.*s' is not one of %s", table[option].name, (int)length,
               word, list_choices(option).text);
    return 0;
}

static uint8_t read_buttons(const Given *given) {
    static const char separators[] = ", ";
    const char *word = given->values[OPTION_HOLD];
    uint8_t pad = 0;
    while (word && *(word += strspn(word, separators))) {
        size_t length = strcspn(word, separators);
        pad |= buttons[read_choice(given, OPTION_HOLD, word, length)].bit;
        word += length;
    }
    return pad;
}

static void read_weapon(const Given *given, Setup *setup) {
    const char *text = given->values[OPTION_WEAPON];
    if (!text)
        return;
    size_t length = strcspn(text, ":");
    size_t weapon = read_choice(given, OPTION_WEAPON, text, length);
    const char *power = text[length] ? text + length + 1 : "1";
    if (*power < '1' || *power > '0' + POWERS || power[1]) {
        report_add(given->report, "--weapon: the power '%s' is not from 1 to %d", power, POWERS);
        return;
    }
    setup->armed = true;
    setup->weapon = WEAPON_CHOICE((int)weapon, *power - '0');
    SET_WORD(setup->start.weapons, WEAPON_BIT(weapon) & WEAPONS_ALL);
}

static Setup read_setup(const Given *given) {
    Setup setup = {
        .base = BASE_GAME,
        .mod = given->values[OPTION_MOD],
        .replay = given->values[OPTION_REPLAY],
        .record = given->values[OPTION_RECORD],
        .level = (int)read_number(given, OPTION_LEVEL, 1, INT32_MAX, 1),
        .from = (int)read_number(given, OPTION_FROM, 0, SPAWN_NEVER - 1, 0),
        .enemy = given->values[OPTION_ENEMY],
        .gallery = given->task == TASK_GALLERY,
        .start.difficulty = NORMAL,
        .start.lives = (uint8_t)read_number(given, OPTION_LIVES, 1, 99, 0),
        .shader = given->values[OPTION_SHADER],
        .all_sprites = given->values[OPTION_ALL_SPRITES] != NULL,
    };
    SET_WORD(setup.start.seed, read_number(given, OPTION_SEED, 0, UINT16_MAX, CAMPAIGN_SEED));
    const char *name = given->values[OPTION_DIFFICULTY];
    if (name)
        setup.start.difficulty = (uint8_t)read_choice(given, OPTION_DIFFICULTY, name, strlen(name));
    name = given->values[OPTION_DISPLAY];
    if (name)
        setup.display = displays[read_choice(given, OPTION_DISPLAY, name, strlen(name))];
    name = given->values[OPTION_SCALING];
    setup.whole_scaling = name && read_choice(given, OPTION_SCALING, name, strlen(name));
    setup.difficulty_given = given->values[OPTION_DIFFICULTY] != NULL;
    setup.scaling_given = name != NULL;
    setup.title = given->task == TASK_PLAY;
    static const Option straight_to_play[] = {OPTION_LEVEL, OPTION_MOD,    OPTION_FROM,
                                              OPTION_ENEMY, OPTION_WEAPON, OPTION_RECORD,
                                              OPTION_REPLAY};
    for (size_t i = 0; i < SDL_arraysize(straight_to_play); i++)
        setup.title &= !given->values[straight_to_play[i]];
    name = given->values[OPTION_AUTOPILOT];
    setup.autopilot =
        name || (given->task == TASK_BUDGET && !given->values[OPTION_HOLD] && !setup.replay);
    if (name)
        setup.skill = (PilotSkill)read_choice(given, OPTION_AUTOPILOT, name, strlen(name));
    read_weapon(given, &setup);
    return setup;
}

bool options_parse(Options *options, Task task, int argc, char **argv, Report *report) {
    Given given = {.task = task, .report = report};
    gather(&given, argc, argv);
    if (report->count > 0)
        return false;
    check_agreement(&given);
    *options = (Options){
        .task = given.task,
        .help = given.values[OPTION_HELP] != NULL,
        .version = given.values[OPTION_VERSION] != NULL,
        .setup = read_setup(&given),
        .trace = given.values[OPTION_TRACE] != NULL,
        .dump_state = given.values[OPTION_DUMP_STATE],
        .screenshot = given.values[OPTION_SCREENSHOT],
        .output = given.values[OPTION_OUTPUT],
        .symbols = given.values[OPTION_SYMBOLS],
        .path = given.operand,
        .play = given.values[OPTION_PLAY] != NULL,
        .plot = given.values[OPTION_PLOT],
    };
    options->ticks = read_number(&given, OPTION_TICKS, 0, UINT32_MAX, REPLAY_TICK_LIMIT);
    options->hold = read_buttons(&given);
    return report->count == 0;
}
