// What the player asks of the program, as against the ship.
#ifndef APP_COMMAND_H
#define APP_COMMAND_H

typedef enum {
    COMMAND_NONE,
    COMMAND_FIRE,  // a new press of it
    COMMAND_PAUSE, // or resume
    COMMAND_AWAY,  // the window lost the keyboard
    COMMAND_NEXT_DISPLAY,
    COMMAND_FULLSCREEN,
    COMMAND_QUIT, // ignored in play, where it may be a slip of the finger
    COMMAND_CLOSE,
} Command;

#endif
