// Compiles a mod's music and effects into an album (msx/album.h).
#ifndef CONTENT_MUSIC_BUILDER_H
#define CONTENT_MUSIC_BUILDER_H

#include "content/music/engraver.h"
#include "content/stage.h"

// What the desktop needs to know of a tune.
typedef struct {
    const char *recording; // a path, or NULL
    bool loops;            // that
    bool has_score;        // of its own; otherwise the album has a stand-in
    uint32_t print;        // of its score as compiled: the same for the same music in any album
} Cue;

// Starts as {0}.
typedef struct {
    uint8_t *bytes; // so many banks, ready for album_insert or a cartridge
    int banks;
    int size;        // the bytes in use
    Patches patches; // which a cartridge has no use for
    int levels;
    Cue cues[TUNE_FIRST_LEVEL + TUNES_PER_LEVEL]; // as far as the first level's
    Arena cue_arena;
    Arena arena;
    LIST(Plate) plates;
} Album;

// Compiles the effects and COMMON_TUNES, and leaves room for 1 to ALBUM_LEVEL_LIMIT levels.
bool builder_start(Album *album, const Mod *mod, int levels, Report *report);

// Adds the tunes of the next level, by name. The default stands in for one that the mod lacks. The
// bytes may move.
bool builder_add(Album *album, const Mod *mod, const Stage *stage, Report *report);

// Whether a score fits a bank by itself. Its FM sounds join the patches.
bool builder_fits(Patches *patches, const Score *score, const char *file, Report *report);

// Whether the chips would play the same from both. If so, they may exchange cues.
bool builder_same_sound(const Album *a, const Album *b);
void builder_swap_cues(Album *a, Album *b);

// Call it whatever the others return.
void builder_free(Album *album);

#endif
