// A screen is a function that lists its rows, top to bottom, and acts on the key if the cursor is
// on one. It is called again, with no key, to show what came of that.
#ifndef SHELL_MENU_H
#define SHELL_MENU_H

#include <stdbool.h>

enum { MENU_ROWS = 13, MENU_TEXT = 48, MENU_HINT = 256 }; // as many as fit

typedef enum {
    MENU_NONE,
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_YES,
    MENU_DONE, // as yes, but it also finishes a name
    MENU_BACK,
} MenuKey;

typedef enum { LOOK_LIST, LOOK_WIDE, LOOK_TITLE, LOOK_NAME, LOOK_OPENING, LOOK_ENDING } Look;

typedef struct {
    char label[MENU_TEXT], value[MENU_TEXT], second[MENU_TEXT];
    bool dim;    // it cannot be chosen
    bool lit;    // it stands out, like the one at the cursor
    bool arrows; // left and right change it
    int gauge;   // of how many bars, in place of the value; or 0
    int filled;
} MenuRow;

typedef struct {
    MenuKey key;
    int cursor, top; // `top` is the first row in view
    int count;       // of rows, in view or not
    Look look;
    const char *heading;
    char hint[MENU_HINT]; // of the row at the cursor
    MenuRow rows[MENU_ROWS];
    MenuRow unseen;
    MenuRow *last; // added, for the screen to add to
} Menu;

// Keeps the cursor and the view.
void menu_begin(Menu *menu, MenuKey key);

// Adds a row, and returns whether the cursor is on it.
bool menu_row(Menu *menu, const char *label, const char *value, const char *hint);

// Returns whether it was chosen.
bool menu_item(Menu *menu, const char *label, const char *hint);
bool menu_item_if(Menu *menu, bool possible, const char *label, const char *hint);

// Steps `number` round from 0 to `count` - 1, and returns whether it did.
bool menu_choice(Menu *menu, const char *label, const char *value, const char *hint, int *number,
                 int count);

// Moves the cursor for up and down, and keeps it in view.
void menu_end(Menu *menu);

#endif
