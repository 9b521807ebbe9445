// The album: all the music and effects of a cartridge, stored once, in banks like a pack's. Bank 0
// opens with an AlbumHeader. A tune lies within one bank, and the effects within the first.
//
// The compiler has worked out lengths, envelopes and repeats, so there are no commands to
// interpret, and no note costs the driver more than another.
#ifndef MSX_ALBUM_H
#define MSX_ALBUM_H

#include "cart/mapper.h"
#include "core/state.h"

// The tunes that belong to no level. X(constant, name in JSON)
#define COMMON_TUNES(X)            \
    X(TUNE_NONE, "none")           \
    X(TUNE_TITLE, "title")         \
    X(TUNE_CLEAR, "stage_clear")   \
    X(TUNE_GAME_OVER, "game_over") \
    X(TUNE_ENDING, "ending")

#define TUNE_CONSTANT(constant, name) constant,
enum { COMMON_TUNES(TUNE_CONSTANT) TUNE_FIRST_LEVEL };

enum {
    TUNES_PER_LEVEL = 8,    // its own and those that its scripts call for; a power of two
    ALBUM_LEVEL_LIMIT = 31, // a tune's number is a byte
    PITCHES = 92,           // o1c to o8g: a PSG goes little lower, and FM little higher
    BEND_ZERO = 8,
    EFFECT_COUNT = EVENT_COUNT + SPECIALS, // an effect for each event, then for each weapon
};

enum { TRACK_MELODY, TRACK_HARMONY, TRACK_BASS, TRACK_DRUMS, TRACKS };

// A tick of an effect or a drum.
typedef struct {
    Word period;
    uint8_t volume; // 0 leaves the channel to the music
    uint8_t noise;  // its period, or 0 for none; plus FRAME_NO_TONE
} Frame;
enum { FRAME_NO_TONE = 0x80, FRAME_NOISE = 0x1F };

// How an instrument plays at one volume.
typedef struct {
    uint8_t patch, volume; // for FM
    uint8_t ticks[];       // a volume, and in the high four bits BEND_ZERO + a change of period
} Envelope;

// All of a note but its pitch, with the rest that follows it.
typedef struct {
    Word ticks;     // the address of an Envelope's ticks or, for a drum, of Frames
    uint8_t length; // in ticks
    uint8_t quiet;  // the last so many are silent
} Style;

typedef struct {
    uint8_t pitch, style;
} Note;

// A track is a list of runs, which share their notes wherever the music repeats in any key.
typedef struct {
    uint8_t count; // a lone 0 ends the list
    uint8_t transpose;
    Word notes;
} NoteRun;

typedef struct {
    Word next, loop; // the addresses of runs
} Route;

typedef struct {
    Word styles;
    Route routes[TRACKS];
} Tune;

typedef struct {
    uint8_t length;
    uint8_t guard; // the least priority that can cut it short
    Word frames;
} Effect;

// What every bank opens with.
typedef struct {
    Word periods[PITCHES]; // less BEND_ZERO
} AlbumBank;

typedef struct {
    uint8_t bank;
    Word tune;
} TuneRef;

typedef struct {
    AlbumBank bank;
    uint8_t priorities[EFFECT_COUNT]; // 0 if there is no such effect
    Effect effects[EFFECT_COUNT];
    TuneRef tunes[TUNE_FIRST_LEVEL + ALBUM_LEVEL_LIMIT * TUNES_PER_LEVEL]; // as many as it has
} AlbumHeader;

// An address is where the cartridge sees a byte of the selected bank.
#ifdef __SDCC
#define album_window pack_window
#define album_select(bank) \
    (*(volatile uint8_t *)PACK_SELECT = (uint8_t)(mapper_album_base + (bank)))
#define ALBUM_AT(type, address) ((const type *)(address))
#else
extern const uint8_t *album_window;

// Makes `bytes` the album that the driver reads. Call sound_open next.
void album_insert(const uint8_t *bytes);
void album_select(uint8_t bank);
#define ALBUM_AT(type, address) ((const type *)(album_window + ((address)-PACK_WINDOW)))
#endif

#define ALBUM_BANK ((const AlbumBank *)album_window)
#define ALBUM_HEADER ((const AlbumHeader *)album_window) // while bank 0 is selected

#endif
