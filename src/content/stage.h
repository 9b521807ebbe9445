// A level made ready to play and to show: the only thing that the rest of the game asks of content.
#ifndef CONTENT_STAGE_H
#define CONTENT_STAGE_H

#include <stddef.h>

#include "content/art.h"
#include "content/hud_art.h"
#include "content/msx/excess.h"
#include "content/report.h"

// The base game, and at most one mod over it. One can be open at a time.
typedef struct Mod Mod;

// `base` is the base game's folder. `path` is a mod's folder or zip, a level file, or NULL for the
// base game's own levels. Returns NULL if it is unusable.
Mod *mod_open(const char *base, const char *path, Report *report);
int mod_level_count(const Mod *mod);
void mod_close(Mod *mod);

// What a level is besides its pack: the names of its kinds, sprites, tunes and theme, its terrain
// as written, and the source line of each instruction.
typedef struct Notes Notes;

typedef struct {
    char *name;
    int number;    // in its mod, from 1
    uint8_t *pack; // ready for pack_insert
    uint8_t banks;
    Notes *notes;
    Art art;                           // after stage_load_art
    HudArt hud;                        // likewise
    MsxExcess excess[MSX_LIMIT_COUNT]; // likewise
} Stage;

// Compiles the rules of level `number`, which is enough to play it unseen.
bool stage_load(Stage *stage, Mod *mod, int number, Report *report);

// Finds the stage's art by name, with stand-ins for what the mod lacks, and adds the MSX's banks to
// the pack. The pack may move.
bool stage_load_art(Stage *stage, Mod *mod, Report *report);

// Leaves the stage as it was before stage_load_art, but for the pack.
void stage_free_art(Stage *stage);

// The rules and notes as bytes for a replay to carry, and back. The caller frees the bytes.
uint8_t *stage_export(const Stage *stage, size_t *size);
bool stage_import(Stage *stage, const uint8_t *bytes, size_t size, const char *file,
                  Report *report);

const char *stage_kind_name(const Stage *stage, uint8_t kind);

// Names the file, line and cause of the script fault in `state`.
void stage_report_fault(const Stage *stage, Report *report);

// Safe on a stage that is all zeros or failed to load.
void stage_free(Stage *stage);

#endif
