// The player's options, and their file.
#ifndef SHELL_SETTINGS_H
#define SHELL_SETTINGS_H

#include "app/controls.h"
#include "shell/store.h"
#include "window/shader.h"

#define SETTINGS_SWITCH "off", "on"
#define SETTINGS_VOLUME "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"
enum { SETTINGS_LOUDEST = 10 };

// X(constant, key in the file, label, hint, first value, values...)
#define SETTINGS(X)                                                                                \
    X(DISPLAY, "display", "DISPLAY", "The video hardware that the game is shown on.", 0, "modern", \
      "pc98", "msx1", "msx2")                                                                      \
    X(SCALING, "scaling", "SCALING", "As large as fits, or a whole multiple.", 0, "fit",           \
      "integer")                                                                                   \
    X(FULLSCREEN, "fullscreen", "FULLSCREEN", "F11 does this at any time.", 0, SETTINGS_SWITCH)    \
    X(MUSIC, "music", "MUSIC", "How loud the tunes are.", SETTINGS_LOUDEST, SETTINGS_VOLUME)       \
    X(EFFECTS, "effects", "EFFECTS", "How loud shots and explosions are.", SETTINGS_LOUDEST,       \
      SETTINGS_VOLUME)                                                                             \
    X(SHAKE, "shake", "SHAKE", "Blasts shake the modern display.", 1, SETTINGS_SWITCH)             \
    X(FLASHES, "flashes", "FLASHES", "Blasts light up the whole of the modern display.", 1,        \
      SETTINGS_SWITCH)                                                                             \
    X(FLICKER, "flicker", "MSX FLICKER", "Off, the MSX displays show every sprite on a line.", 1,  \
      SETTINGS_SWITCH)                                                                             \
    X(AUTOFIRE, "autofire", "AUTOFIRE", "The ship fires unless you hold fire. Marks a score A.",   \
      0, SETTINGS_SWITCH)                                                                          \
    X(SPEED, "speed", "GAME SPEED", "In percent. Less than 100 marks a score S.", 5, "50", "60",   \
      "70", "80", "90", "100")                                                                     \
    X(RUMBLE, "rumble", "RUMBLE", "Hits and blasts shake the pad.", 1, SETTINGS_SWITCH)            \
    X(DEAD_ZONE, "dead_zone", "DEAD ZONE", "How far the stick leans before it counts.",            \
      DEAD_ZONE_MEDIUM, "small", "medium", "large")                                                \
    X(DIFFICULTY, "difficulty", "DIFFICULTY",                                                      \
      "How many ships you have, and how fast bullets fly.", NORMAL, "easy", "normal", "hard",      \
      "expert")

#define SETTING_CONSTANT(constant, ...) SETTING_##constant,
typedef enum { SETTINGS(SETTING_CONSTANT) SETTING_COUNT } Setting;

typedef struct {
    const char *key, *label, *hint;
    int first, count;
    const char *const *words;
} SettingRow;
extern const SettingRow settings_table[SETTING_COUNT];

enum { PLAYER_LETTERS = 6 };

typedef struct {
    int values[SETTING_COUNT]; // each a number among its words
    ShaderId shader;           // "" for each display's own
    char name[PLAYER_LETTERS + 1];
    int codes[DEVICES][ACTION_COUNT];
} Choices;

typedef struct {
    Store store;
    Choices now;
    Choices saved; // or given for this once. Only what differs from these is written
} Settings;

void settings_open(Settings *settings, Report *report);
void settings_save(Settings *settings, Report *report);
void settings_close(Settings *settings);

int settings_speed(const Settings *settings); // in percent

// Whether it is text that a score could have for a name.
bool settings_is_name(const cJSON *value);
#define PLAYER_ALPHABET " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"

#endif
