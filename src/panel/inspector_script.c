// An actor's script, at the line where it will go on, and its variables.
#include <SDL_stdinc.h>
#include <string.h>

#include "content/mod.h"
#include "content/notes.h"
#include "content/vfs.h"
#include "panel/inspector_pages.h"

enum { CONTEXT = 7, LIST_WIDTH = 22 * PANEL_LETTER };

// The file last read.
static struct {
    Arena arena;
    const FileNote *file;
    const char *text; // or NULL
} source;

void inspector_script_close(void) {
    arena_free(&source.arena);
    source.file = NULL;
    source.text = NULL;
}

static void read_source(const Mod *mod, const FileNote *file) {
    inspector_script_close();
    source.file = file;
    if (!mod)
        return;
    // A replay's notes do not say whose a file is. The mod's comes first, as it does for INCLUDE.
    Arena *arena = &source.arena;
    Report unseen = {0};
    const char *base = arena_format(arena, "base/%s", file->inner);
    if (mod->top && strcmp(vfs_show(arena, base), file->shown) != 0) {
        int length = (int)strcspn(mod->top, "/");
        source.text = vfs_read_text(
            arena, arena_format(arena, "%.*s/%s", length, mod->top, file->inner), &unseen);
    }
    if (!source.text)
        source.text = vfs_read_text(arena, base, &unseen);
    report_free(&unseen);
}

static void show_source(Paper paper, const Inspection *inspection, const Actor *actor) {
    const LineNote *at = stage_line(inspection->stage, actor->bank, WORD(actor->pc));
    if (!at)
        return;
    const FileNote *file = &inspection->stage->notes->files.items[at->file];
    if (file != source.file)
        read_source(inspection->mod, file);
    paper_print(paper, 0, 0, PAPER_AMBER, "%s:%d", file->inner, at->line);
    paper_fill(paper, (Area){0, PANEL_LINE, paper.width, (2 * CONTEXT + 1) * PANEL_LINE + 4},
               PAPER_WELL);
    if (!source.text)
        paper_print(paper, PANEL_LETTER, 2 * PANEL_LINE, PAPER_DIM, "Its text is not at hand.");
    const char *text = source.text ? source.text : "";
    for (int line = 1; *text && line <= at->line + CONTEXT; line++) {
        int length = (int)strcspn(text, "\n"), y = (line - at->line + CONTEXT + 1) * PANEL_LINE + 4;
        if (line == at->line)
            paper_fill(paper, (Area){0, y - 4, paper.width, PANEL_LINE}, PAPER_RULE);
        if (line >= at->line - CONTEXT)
            paper_print(paper, 0, y, line == at->line ? PAPER_AMBER : PAPER_INK, "%4d %.*s", line,
                        length, text);
        text += length + (text[length] != '\0');
    }
}

static void show_group(Paper paper, int y, const char *name, const uint8_t *bytes) {
    int x = paper_print(paper, 0, y, PAPER_DIM, "%-6s", name);
    for (int n = 0; n < WORK_GROUP; n++)
        x = paper_print(paper, x, y, bytes[n] ? PAPER_INK : PAPER_RULE, "%4d", bytes[n]);
}

static void show_variables(Paper paper, const Actor *actor) {
    paper_print(paper, 0, 0, PAPER_INK, "x %d  y %d  vx %d  vy %d  depth %d  toughness %d",
                PLACE_UNITS(actor->x), PLACE_UNITS(actor->y), (int8_t)VELOCITY_SPEED(actor->vx),
                (int8_t)VELOCITY_SPEED(actor->vy), actor->depth, WORD(actor->toughness));
    paper_print(paper, 0, PANEL_LINE, PAPER_BLUE,
                actor->flags & ACTOR_SPENT ? "Exploding: it goes in %d"
                                           : "Ticks until that line runs: %d",
                (uint8_t)(actor->sleep - 1) + 1);
    const struct {
        const char *name;
        const uint8_t *bytes;
    } groups[] = {{"v1-8", &actor->work[WORK_VARIABLES]},
                  {"c1-8", &actor->work[WORK_COUNTERS]},
                  {"i1-8", &actor->work[WORK_INFO]},
                  {"g1-8", state.globals},
                  {"g9-16", &state.globals[WORK_GROUP]}};
    for (int n = 0; n < (int)SDL_arraysize(groups); n++)
        show_group(paper, (n + 2) * PANEL_LINE + 8, groups[n].name, groups[n].bytes);
}

// By slot, so that the choice stays with an actor as others come and go.
static const Actor *choose(int choice) {
    static int last, slot;
    for (int by = choice > last ? 1 : -1; last != choice; last += by) {
        for (int tries = 0; tries < ACTOR_LIMIT; tries++) {
            slot = panel_move(slot, by, ACTOR_LIMIT);
            if (state.actors[slot].flags)
                break;
        }
    }
    return state.actors[slot].flags ? &state.actors[slot] : &SHIP;
}

static void show(const Inspection *inspection) {
    Paper paper = inspection->paper,
          scratch = inspector_scratch(FIELD_WIDTH * PICTURE_SCALE, FIELD_HEIGHT * PICTURE_SCALE);
    const Actor *chosen = choose(inspection->choice);
    Area whole = {0, 0, scratch.width, scratch.height};
    display_pc98.scan(0, scratch.pixels, scratch.pitch);
    paper_stretch(paper, whole, scratch);
    Spot spot = inspector_spot(chosen);
    paper_frame(paper_part(paper, whole),
                (Area){spot.x * PICTURE_SCALE - 24, spot.y * PICTURE_SCALE - 24, 48, 48}, 2,
                PAPER_AMBER);
    for (int slot = 0, row = 0; slot < ACTOR_LIMIT; slot++) {
        const Actor *actor = &state.actors[slot];
        if (!actor->flags)
            continue;
        paper_print(paper, row / (ACTOR_LIMIT / 2) * LIST_WIDTH,
                    whole.height + PANEL_GAP + row % (ACTOR_LIMIT / 2) * PANEL_LINE,
                    actor == chosen ? PAPER_AMBER : PAPER_DIM, "%2d %.17s", slot,
                    stage_kind_name(inspection->stage, actor->kind));
        row++;
    }
    Paper right = inspector_margin(paper, whole.width);
    show_source(right, inspection, chosen);
    int top = (2 * CONTEXT + 2) * PANEL_LINE + PANEL_GAP;
    show_variables(paper_part(right, (Area){0, top, right.width, right.height - top}), chosen);
    paper_wrap(right, 0, top + 8 * PANEL_LINE, PAPER_DIM,
               "Every actor runs a script, the ship too. Between WAITs it sleeps and keeps its "
               "speed, which costs a Z80 next to nothing. "
               "All that it remembers is these bytes; the g's are shared by all.");
}

const InspectorPage inspector_script = {"actor", inspector_on_pc98, show};
