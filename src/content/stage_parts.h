// The steps of loading a stage that the catalogue also takes.
#ifndef CONTENT_STAGE_PARTS_H
#define CONTENT_STAGE_PARTS_H

#include "content/level.h"
#include "content/stage.h"

// Fails if the report then has more than `before` problems. The level must give its weapons.
bool stage_compile(Stage *stage, Level *level, int number, Arena *arena, Report *report,
                   int before);

// Loads all of a sprite's frames, as they would be in that level.
bool stage_art_load_alone(const Level *level, const Sprite *sprite, Drawing *strip,
                          Palette *palette, Report *report);

#endif
