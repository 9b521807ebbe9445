// Everything round the game: the title, the menus, and the runs that they start. It knows nothing
// of clocks, and of the window only what the options change.
#ifndef SHELL_SHELL_H
#define SHELL_SHELL_H

#include <limits.h>

#include "app/loop.h"
#include "panel/panel.h"
#include "shell/menu.h"
#include "shell/records.h"
#include "shell/shelf.h"
#include "window/window.h"

typedef struct Shell Shell;
typedef void Screen(Shell *shell, Menu *menu);

typedef enum {
    RUN_DEMO,     // behind the title
    RUN_CAMPAIGN, // which alone counts for scores and progress
    RUN_FREE,     // practice, a replay, the gallery, or what the command line asked for
} RunKind;

enum { SHELL_DEPTH = 4 }; // of menus within menus

struct Shell {
    Loop loop;
    Window *window;
    Setup given; // by the command line
    Settings *settings;
    Records records;
    Report *troubles; // with the player's files: shown, and never a reason to stop
    bool closing;

    RunKind kind;
    int assists;
    bool filed; // the attempt has ended, and its replay and progress have been seen to
    char replay[PATH_MAX];
    bool scoring; // this is yet to be put in the table:
    HighScore score;
    int place; // of that, once it has been

    struct Open {
        Screen *screen;
        int cursor, top;
    } stack[SHELL_DEPTH];
    int depth;
    Menu menu; // the uppermost
    int age;   // its ticks
    int idle;  // ticks since a press
    PanelKeys stick;
    Folder listing;       // of mods or replays
    Action binding;       // that waits for a press, or ACTION_COUNT
    char news[MENU_HINT]; // in place of the hint, until the next key
    int letter;           // of the name, at the cursor
    int table;            // the difficulty whose scores are shown
    struct {
        int stage, boss, arsenal, weapon, power;
        char name[MENU_TEXT];
    } practice;
};

// Reads the settings, and returns the setup to open the session and the window with: what the
// command line gave, and the stored choices for the rest. It points into the settings.
Setup shell_prepare(Settings *settings, const Setup *given, Report *troubles);

// All of these outlive it, and it must stay where it is.
void shell_open(Shell *shell, Session *session, Window *window, Audio *audio, Settings *settings,
                Report *troubles);
void shell_close(Shell *shell);

void shell_hear(Shell *shell, const SDL_Event *event);
void shell_command(Shell *shell, Command command);

// Runs the beat's ticks. Returns whether the picture may have changed.
bool shell_advance(Shell *shell, Beat beat);

int shell_speed(const Shell *shell); // of time, in percent

// For the screens.

void shell_push(Shell *shell, Screen *screen);
void shell_pop(Shell *shell);
void shell_show(Shell *shell, Screen *screen); // alone; or no menu, for NULL
bool shell_is_on(const Shell *shell, Screen *screen);
void shell_press(Shell *shell, MenuKey key);
bool shell_is_attracting(const Shell *shell); // the title has made way for the demo

// Makes the game follow settings that have been changed from `before`, and saves them.
void shell_apply(Shell *shell, const Choices *before);

#endif
