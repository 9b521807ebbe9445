#include "content/hud_art.h"

#include "content/vfs.h"

// The displays index these pictures by their sizes in the table.
static bool load(Picture *picture, const char *path, const Palette *palette, int width, int height,
                 Report *report) {
    if (!picture_load(picture, path, palette, report))
        return false;
    if (picture->width == width && picture->height == height)
        return true;
    Arena arena = {0};
    report_add(report, "%s: is %dx%d pixels, and must be %dx%d", vfs_show(&arena, path),
               picture->width, picture->height, width, height);
    arena_free(&arena);
    return false;
}

bool hud_art_load(HudArt *hud, const Palette *theme, Report *report) {
    *hud = (HudArt){0};
    bool loaded = true;
#define LOAD(member, file, palette, width, height) \
    loaded &= load(&hud->member, "base/art/hud/" file ".png", palette, width, height, report);
    HUD_PICTURES(LOAD)
    if (!loaded)
        hud_art_free(hud);
    return loaded;
}

void hud_art_free(HudArt *hud) {
#define FREE(member, file, palette, width, height) picture_free(&hud->member);
    HUD_PICTURES(FREE)
    *hud = (HudArt){0};
}
