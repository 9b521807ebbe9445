// Every enemy, sprite and tune that an open mod can use, for a gallery to show.
#ifndef CONTENT_CATALOGUE_H
#define CONTENT_CATALOGUE_H

#include "content/level.h"
#include "content/stage.h"

// An enemy, a sprite or a tune, in the setting of the first level that uses it.
typedef struct Exhibit {
    const char *name;
    bool own; // to the mod, and not the base game's
    int view;
    const struct Exhibit *sprite; // of an enemy: the first that it shows, or NULL
    int frames;                   // of a sprite
    const Wave *wave;             // of an enemy: its first, or NULL if only scripts bring it

    const void *definition;
    const Level *level; // or NULL if none uses it
    int number;         // for mod_level_definitions
} Exhibit;

typedef LIST(Exhibit) Exhibits;

// In each list the mod's come first, as they are written. The ships are not among the enemies.
typedef struct {
    Arena arena;
    Exhibits enemies, sprites, tunes;
} Catalogue;

// What has problems is left out. It is good while the mod is open.
void catalogue_read(Catalogue *catalogue, const Mod *mod);
void catalogue_free(Catalogue *catalogue);

// Loads a sprite's frames side by side, and the palette that they are in. The caller frees both
// pictures.
bool catalogue_load_sprite(const Mod *mod, const Exhibit *sprite, Drawing *strip, Palette *palette,
                           Report *report);

// Like stage_load, for a level in which only that enemy comes, again and again, and the player has
// every weapon. The stage's number may be one past the mod's last.
bool catalogue_load_trial(Stage *stage, const Mod *mod, const Exhibit *enemy, Report *report);

#endif
