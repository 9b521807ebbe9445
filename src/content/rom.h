// Joins the engine, the title and some stages' packs into an ASCII8 cartridge.
#ifndef CONTENT_ROM_H
#define CONTENT_ROM_H

#include "cart/contents.h"
#include "content/stage.h"

typedef struct {
    int stage; // in the plan
    Start start;
    const Input *inputs;
    uint32_t ticks;
} RomDemo;

typedef struct {
    const uint8_t *engine;
    size_t engine_size;
    const Mod *mod;
    const Stage *stages; // with their art
    int stage_count;
    RomDemo demos[CONTENTS_DEMOS];
    int demo_count;
    const char *replay; // its file, if the cartridge is only to play the first demo
} RomPlan;

// Whether a cartridge can list all of the mod's levels. It is quick to ask before loading them.
bool rom_can_list(const Mod *mod, Report *report);

// Returns the image, for the caller to free, or NULL after saying which limits the plan is past.
uint8_t *rom_build(const RomPlan *plan, size_t *size, Report *report);

#endif
