#include "content/stage.h"

#include <stdlib.h>

#include "content/linker.h"
#include "content/mod.h"
#include "content/stage_parts.h"
#include "content/tuning.h"
#include "core/opcodes.h"

static void settle_theme(Level *level, Arena *arena, Report *report) {
    const Theme *theme = theme_default(&level->definitions, level->view);
    if (!level->theme && !theme) {
        report_add(report, "%s: names no theme, and the base game has none", level->file);
        return;
    }
    if (!level->theme)
        level->theme = theme->is.name;
    theme =
        definitions_need(&level->definitions, THEMES, level->theme, level->file, ":theme", report);
    if (theme && theme_view(theme) != level->view)
        report_add(report, "%s:theme: \"%s\" is a theme for the %s view", level->file, level->theme,
                   level->view == VIEW_SIDE ? "depth" : "side");
    else if (level->has_map)
        mosaic_settle(&level->mosaic, &level->landscape, report);
    else if (theme && level->view == VIEW_SIDE &&
             (theme = theme_for_terrain(theme, &level->definitions)))
        landscape_settle(&level->landscape, theme, arena, report);
}

bool stage_compile(Stage *stage, Level *level, int number, Arena *arena, Report *report,
                   int before) {
    *stage = (Stage){.number = number};
    settle_theme(level, arena, report);
    PackHeader header = {.view = (uint8_t)level->view};
    SET_WORD(header.weapons, level->weapons);
    definitions_rules(&level->definitions, header.rules, level->file, report);
    tuning_gather(&level->definitions, header.tunings, level->file, report);
    Cast cast;
    cast_gather(&cast, level, arena, report);
    Schedule schedule;
    schedule_plan(&schedule, level, &cast, header.rules[NORMAL].scroll_speed);
    if (report->count > before || !linker_run(stage, level, &cast, &schedule, &header)) {
        stage_free(stage);
        return false;
    }
    stage->name = arena_format(&stage->notes->arena, "%s", level->name);
    return true;
}

bool stage_load(Stage *stage, Mod *mod, int number, Report *report) {
    *stage = (Stage){0};
    if (number < 1 || number > mod_level_count(mod)) {
        report_add(report, "%s: there is no level %d; the last is %d", mod->file, number,
                   mod_level_count(mod));
        return false;
    }
    Arena arena = {0};
    int before = report->count;
    Level level = *mod_read_level(mod, number, report);
    if (level.weapons == UNSET)
        level.weapons = mod_weapons_by(mod, number);
    bool loaded = stage_compile(stage, &level, number, &arena, report, before);
    arena_free(&arena);
    return loaded;
}

const char *stage_kind_name(const Stage *stage, uint8_t kind) {
    return kind < stage->notes->kinds.count ? stage->notes->kinds.items[kind] : "?";
}

const LineNote *stage_line(const Stage *stage, int bank, int offset) {
    const Notes *notes = stage->notes;
    int address = bank * PACK_BANK_SIZE + offset % PACK_BANK_SIZE;
    const LineNote *line = NULL;
    for (int i = 0; i < notes->lines.count && notes->lines.items[i].address <= address; i++)
        line = &notes->lines.items[i];
    return line;
}

void stage_report_fault(const Stage *stage, Report *report) {
    char cause[128];
    switch (state.fault.cause) {
    case FAULT_RUNAWAY:
        snprintf(cause, sizeof cause,
                 "the script loops without a WAIT or CEND: over %d jumps in one tick", JUMP_LIMIT);
        break;
    case FAULT_CALL_DEPTH:
        snprintf(cause, sizeof cause, "CALL is nested more than %d deep", CALL_LIMIT);
        break;
    case FAULT_RETURN:
        snprintf(cause, sizeof cause, "RET without a CALL");
        break;
    default:
        snprintf(cause, sizeof cause, "the bytecode has an unknown instruction");
    }
    const Notes *notes = stage->notes;
    const LineNote *line = stage_line(stage, state.fault.at.bank, WORD(state.fault.at.offset));
    if (line)
        report_add(report, "%s:%d: %s", notes->files.items[line->file].shown, line->line, cause);
    else
        report_add(report, "%s: %s", stage->name, cause);
}

void stage_free(Stage *stage) {
    stage_free_art(stage);
    if (stage->notes)
        arena_free(&stage->notes->arena);
    free(stage->notes);
    free(stage->pack);
    *stage = (Stage){0};
}
