// The sound driver: plays the album on a PSG.
//
// On the cartridge it is in BANK_SOUND, and mapper_album_base must be set. Any call may change the
// bank in the pack's window and the PSG's selected register, so none is for an interrupt handler,
// and no handler may select a register of its own.
#ifndef MSX_SOUND_H
#define MSX_SOUND_H

#include "msx/album.h"

// Starts with no tune and no effect.
void sound_open(void);

// Starts one of COMMON_TUNES.
void sound_play(uint8_t tune);

// Has sound_hear play the music of the album's n-th level, from 0, from its beginning.
void sound_begin_level(uint8_t level);

// Takes the events of a tick that counts, and its choice of music.
void sound_hear(void);

// Starts the effect of an event, as a menu may want to, unless a greater one is playing.
void sound_effect(uint8_t number);

// Moves on by a tick and writes the PSG. Call it 30 times a second, in a level or out of one.
void sound_step(void);

// Mutes the PSG until the next step, which goes on from the same place.
void sound_silence(void);

// What the last step played, for arranging it on another chip.
typedef struct {
    Word period;
    Style style; // what is left of the note, counting this tick
    NoteRun run; // likewise, but `notes` is already the next one's address
    Route route;
} Track;

typedef struct {
    Track tracks[TRACKS];
    uint8_t bank;
    Word styles;
    Frame drum, effect;
} Playing;

extern Playing sound_playing;

#endif
