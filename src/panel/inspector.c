#include "panel/inspector.h"

#include <inttypes.h>

#include "chips/pc98_video.h"
#include "core/readout.h"
#include "panel/inspector_pages.h"

enum { PAGES = 5 };
static const char *const tabs[PAGES + 1] = {"PC-98 planes", "MSX sprites", "Hit boxes",
                                            "Depth shot", "Scripts"};
static const InspectorPage *const pages[PAGES] = {
    &inspector_planes, &inspector_sprites, &inspector_boxes, &inspector_shot, &inspector_script};

static struct {
    const Stage *stage;
    const Mod *mod;
    const Display *hardware; // that is open
    int page, choices[PAGES];
    bool paused;
    PanelKeys keys;
} now;

Paper inspector_scratch(int width, int height) {
    static uint32_t pixels[PC98_WIDTH * PC98_HEIGHT];
    return (Paper){pixels, PC98_WIDTH, width, height, 1};
}

const Display *inspector_on_pc98(int choice) {
    (void)choice;
    return &display_pc98;
}

Area inspector_zoomed(int x, int y, int width, int height) {
    return (Area){x * INSPECTOR_ZOOM, y * INSPECTOR_ZOOM, width * INSPECTOR_ZOOM,
                  height * INSPECTOR_ZOOM};
}

Paper inspector_field(Paper paper) {
    Paper scratch = inspector_scratch(FIELD_WIDTH * PICTURE_SCALE, FIELD_HEIGHT * PICTURE_SCALE);
    Area field = inspector_zoomed(0, 0, FIELD_WIDTH, FIELD_HEIGHT);
    display_pc98.scan(0, scratch.pixels, scratch.pitch);
    paper_stretch(paper, field, scratch);
    paper_wash(paper, field, PAPER_BLACK);
    return paper_part(paper, field);
}

Paper inspector_margin(Paper paper, int left) {
    left += PANEL_GAP;
    return paper_part(paper, (Area){left, 0, paper.width - left, paper.height});
}

Spot inspector_spot(const Actor *actor) {
    Word x = actor->x, y = actor->y;
    ADD_WORD(x, WORD(state.depth.camera_x));
    ADD_WORD(y, WORD(state.depth.camera_y));
    return (Spot){PLACE_UNITS(x), PLACE_UNITS(y)};
}

static void use_hardware(const Display *hardware) {
    if (hardware == now.hardware)
        return;
    if (now.hardware)
        now.hardware->close();
    now.hardware = hardware;
    if (hardware)
        hardware->open(now.stage);
}

static void inspector_open(const Stage *stage) {
    now.stage = stage;
}

static void inspector_draw(const Caption *caption) {
    use_hardware(pages[now.page]->hardware(now.choices[now.page]));
    now.hardware->draw(&(Caption){.top_score = caption->top_score});
}

static void inspector_scan(int frame, uint32_t *pixels, int pitch) {
    (void)frame;
    const InspectorPage *page = pages[now.page];
    char corner[48], keys[128];
    snprintf(corner, sizeof corner, "tick %" PRIu32 "  clock %d", readout_tick(),
             WORD(state.clock));
    if (now.paused)
        snprintf(keys, sizeof keys,
                 "Left, right: page   %s%s%s. (full stop): one tick   P: run   F1: close",
                 page->choosing ? "Up, down: " : "", page->choosing ? page->choosing : "",
                 page->choosing ? "   " : "");
    else
        snprintf(keys, sizeof keys, "Tab: page   P: pause   F1: close");
    page->show(&(Inspection){panel_begin(pixels, pitch, tabs, now.page, corner, keys), now.stage,
                             now.mod, now.choices[now.page]});
}

static void inspector_close(void) {
    use_hardware(NULL);
    inspector_script_close();
}

const Display *inspector_begin(const Display *behind, const Mod *mod) {
    static Display inspector = {
        .name = "inspector",
        .width = PANEL_WIDTH,
        .height = PANEL_HEIGHT,
        .pixel_width = 1,
        .pixel_height = 1,
        .open = inspector_open,
        .draw = inspector_draw,
        .scan = inspector_scan,
        .close = inspector_close,
    };
    inspector.psg = behind->psg;
    now.mod = mod;
    now.keys.held = UINT8_MAX; // what was steering the ship is no push
    return &inspector;
}

void inspector_turn_page(int by) {
    now.page = panel_move(now.page, by, PAGES);
}

void inspector_steer(uint8_t pad, bool paused) {
    uint8_t pushes = panel_pushes(&now.keys, pad);
    now.paused = paused;
    if (!paused)
        return;
    inspector_turn_page(!!(pushes & PAD_RIGHT) - !!(pushes & PAD_LEFT));
    now.choices[now.page] += !!(pushes & PAD_DOWN) - !!(pushes & PAD_UP);
}
