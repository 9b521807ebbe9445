#include "cli/rom.h"

#include <stdlib.h>
#include <string.h>

#include "app/file.h"
#include "cli/engine.h"
#include "cli/symbols.h"
#include "content/arena.h"
#include "content/rom.h"

enum { DEMO_TICKS = 25 * TICKS_PER_SECOND };

// C's names are those with a leading underscore.
static bool write_symbols(const char *path, Report *report) {
    int count;
    const Symbol *symbols = symbols_all(&count);
    char *text = arena_must(malloc(engine_noi_size));
    size_t size = 0;
    for (int n = 0; n < count; n++) {
        if (symbols[n].name[0] == '_')
            size += (size_t)snprintf(text + size, engine_noi_size - size, "%s %04X\n",
                                     symbols[n].name + 1, symbols[n].value);
    }
    bool written = file_write(path, text, size, report);
    free(text);
    return written;
}

static bool write_files(RomPlan *plan, const Options *options, Report *report) {
    plan->engine = engine_rom;
    plan->engine_size = engine_rom_size;
    size_t size;
    uint8_t *image = rom_build(plan, &size, report);
    bool written = image && file_write(options->output, image, size, report);
    free(image);
    return written && (!options->symbols || write_symbols(options->symbols, report));
}

// The cartridge cannot tell when a replay diverges, so it is played through here first.
static bool write_replay(Session *session, const Options *options) {
    while (session_is_running(session)) {
        if (!session_tick(session, (Input){0}))
            return false;
    }
    RomPlan plan = {
        .mod = session->mod,
        .stages = &session->stage,
        .stage_count = 1,
        .demos = {{0, session->playback.start, session->playback.inputs, session->playback.ticks}},
        .demo_count = 1,
        .replay = options->setup.replay,
    };
    return stage_load_art(&session->stage, session->mod, session->report) &&
           write_files(&plan, options, session->report);
}

static bool record_demo(Session *session, RomPlan *plan, Input inputs[DEMO_TICKS]) {
    RomDemo *demo = &plan->demos[plan->demo_count];
    *demo = (RomDemo){plan->demo_count++, session->setup.start, inputs, 0};
    if (!session_start(session, demo->stage + 1, &demo->start))
        return false;
    while (demo->ticks < DEMO_TICKS && session_is_running(session)) {
        if (!session_tick(session, (Input){0}))
            return false;
        inputs[demo->ticks++] = state.input;
    }
    return true;
}

static bool write_game(Session *session, const Options *options) {
    Mod *mod = session->mod;
    Report *report = session->report;
    if (!rom_can_list(mod, report))
        return false;
    Stage *stages = arena_must(calloc(CONTENTS_STAGES, sizeof *stages));
    RomPlan plan = {.mod = mod, .stages = stages, .stage_count = mod_level_count(mod)};
    bool done = true;
    for (int n = 0; n < plan.stage_count; n++)
        done &=
            stage_load(&stages[n], mod, n + 1, report) && stage_load_art(&stages[n], mod, report);
    Input inputs[CONTENTS_DEMOS][DEMO_TICKS];
    for (int n = 0; done && n < plan.stage_count && n < CONTENTS_DEMOS; n++)
        done = record_demo(session, &plan, inputs[n]);
    done = done && write_files(&plan, options, report);
    for (int n = 0; n < plan.stage_count; n++)
        stage_free(&stages[n]);
    free(stages);
    return done;
}

Status rom_run(const Options *options, Report *report) {
    if (!file_check_writable(options->output, report) ||
        (options->symbols && !file_check_writable(options->symbols, report)))
        return STATUS_FAILED;
    Setup setup = options->setup;
    setup.autopilot = !setup.replay;
    setup.skill = PILOT_HUMAN;
    Session session;
    Status status = session_open(&session, &setup, report);
    if (status == STATUS_DONE && !(setup.replay ? write_replay : write_game)(&session, options))
        status = STATUS_FAILED;
    session_close(&session);
    return status;
}
