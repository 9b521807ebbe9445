#include "shell/run.h"

#include "content/mod.h"
#include "core/readout.h"
#include "shell/screens.h"

enum { DEMO_TICKS = 50 * TICKS_PER_SECOND, DEMO_STAGES = 3 };

const char *run_game(const Shell *shell) {
    const Session *session = shell->loop.flow.session;
    const char *name = session->mod->played->name;
    // A mod that borrows the base game's name does not get its records.
    if (session->path && (!name || !*name || SDL_strcasecmp(name, session->mod->base.name) == 0))
        return session->path;
    return name;
}

Progress run_progress(const Shell *shell) {
    Progress progress = records_progress(&shell->records, run_game(shell));
    int levels = mod_level_count(shell->loop.flow.session->mod);
    progress.reached = SDL_min(progress.reached, levels);
    progress.level = SDL_min(progress.level, levels);
    return progress;
}

Setup run_setup(const Shell *shell) {
    Setup setup = shell->given;
    setup.start.difficulty = (uint8_t)shell->settings->now.values[SETTING_DIFFICULTY];
    return setup;
}

static void file_attempt(Shell *shell) {
    const Session *session = shell->loop.flow.session;
    if (!shell->filed && shell->kind != RUN_DEMO && !session->setup.replay &&
        session->recording.ticks)
        shelf_add(&session->recording, session->stage.number, shell->troubles);
    shell->filed = true;
}

static bool restart(Shell *shell, RunKind kind, const Setup *setup) {
    Flow *flow = &shell->loop.flow;
    file_attempt(shell);
    if (!flow_restart(flow, setup))
        return false;
    shell->kind = kind;
    shell->assists = 0;
    shell->filed = false;
    shell->loop.stale = true;
    flow->demo = kind == RUN_DEMO;
    flow->concludes = kind == RUN_CAMPAIGN;
    ScoreTable table = records_scores(&shell->records, run_game(shell), state.difficulty);
    flow->top_score = (uint32_t)table.places[0].points;
    return true;
}

bool run_start(Shell *shell, RunKind kind, const Setup *setup) {
    if (!restart(shell, kind, setup))
        return false;
    notice_settle(&shell->loop.flow.notice);
    shell_show(shell, NULL);
    settings_save(shell->settings, shell->troubles);
    return true;
}

void run_campaign(Shell *shell, int level, Start start, int assists) {
    Setup setup = shell->given;
    setup.level = level;
    setup.start = start;
    if (run_start(shell, RUN_CAMPAIGN, &setup))
        shell->assists = assists;
}

void run_replay(Shell *shell, const char *path) {
    Setup setup = shell->given;
    SDL_strlcpy(shell->replay, path, sizeof shell->replay);
    setup.replay = shell->replay;
    if (run_start(shell, RUN_FREE, &setup))
        shell->loop.flow.bar_ticks = 5 * TICKS_PER_SECOND;
}

void run_retry(Shell *shell) {
    file_attempt(shell);
    flow_retry(&shell->loop.flow);
    shell_show(shell, NULL);
}

bool run_demo(Shell *shell, int level) {
    Setup setup = shell->given;
    setup.level = level;
    setup.start.difficulty = NORMAL;
    setup.autopilot = true;
    setup.skill = PILOT_HUMAN;
    return restart(shell, RUN_DEMO, &setup);
}

void run_title(Shell *shell) {
    if (run_demo(shell, 1))
        shell_show(shell, screen_title);
    else
        shell->closing = true;
}

// It gives away no stage beyond the first few that the player has not seen.
static void follow_demo(Shell *shell) {
    const Flow *flow = &shell->loop.flow;
    if (flow->phase != FLOW_ENDED && readout_tick() < DEMO_TICKS)
        return;
    int shown = SDL_min(SDL_max(run_progress(shell).reached, DEMO_STAGES),
                        mod_level_count(flow->session->mod));
    // One that a script stops is left standing, with its complaint.
    if (state.outcome != OUTCOME_FAULT && !run_demo(shell, flow->session->stage.number % shown + 1))
        shell->closing = !run_demo(shell, 1);
    shell->idle = 0;
}

static void save_progress(Shell *shell, Progress progress) {
    records_set_progress(&shell->records, run_game(shell), progress, shell->troubles);
}

static void note_assists(Shell *shell) {
    Flow *flow = &shell->loop.flow;
    if (flow->rewound)
        shell->assists |= ASSIST_REWIND;
    flow->rewound = false;
    if (shell_speed(shell) < 100)
        shell->assists |= ASSIST_SPEED;
    if (controls.autofire && flow->phase == FLOW_PLAYING)
        shell->assists |= ASSIST_AUTOFIRE;
}

void run_follow(Shell *shell) {
    Flow *flow = &shell->loop.flow;
    if (shell->kind == RUN_DEMO) {
        shell->closing |= flow_is_over(flow);
        if (!shell->closing)
            follow_demo(shell);
        return;
    }
    note_assists(shell);
    bool ended = flow->phase == FLOW_ENDED || flow_is_over(flow);
    if (ended && !shell->filed && shell->kind == RUN_CAMPAIGN && flow_has_next_level(flow)) {
        int next = flow->session->stage.number + 1;
        Progress progress = {next, next, flow->session->start, shell->assists};
        campaign_carry(&progress.start);
        save_progress(shell, progress);
    }
    if (ended)
        file_attempt(shell);
    else if (flow->phase == FLOW_PLAYING)
        shell->filed = false;
    if (!flow_is_over(flow) || shell->closing)
        return;
    shell->closing = !shell->given.title;
    if (shell->closing)
        return;
    if (flow->session->report->count)
        flow_complain(flow, "That had to stop:");
    run_title(shell);
}

bool run_has_concluded(const Shell *shell) {
    const Flow *flow = &shell->loop.flow;
    return shell->kind == RUN_CAMPAIGN && flow->phase == FLOW_ENDED && !shell->depth &&
           state.outcome != OUTCOME_FAULT && !flow_has_next_level(flow);
}

void run_conclude(Shell *shell) {
    const Session *session = shell->loop.flow.session;
    int stage = session->stage.number;
    bool won = state.outcome == OUTCOME_CLEARED;
    Start afresh = shell->given.start;
    afresh.difficulty = state.difficulty;
    if (won || stage > 1) // a lost first stage does not cost the run that was saved
        save_progress(shell, (Progress){stage, won ? 0 : stage, afresh, 0});
    shell->score = (HighScore){.points = (int)readout_score(),
                               .stage = won ? STAGE_ALL : stage,
                               .assists = shell->assists};
    SDL_strlcpy(shell->score.name, shell->settings->now.name, sizeof shell->score.name);
    ScoreTable table = records_scores(&shell->records, run_game(shell), state.difficulty);
    shell->place = records_place(&table, shell->score.points);
    shell->scoring = shell->place < SCORE_PLACES;
}

void run_enter_score(Shell *shell) {
    if (run_has_concluded(shell))
        run_conclude(shell);
    if (shell->scoring)
        records_add_score(&shell->records, run_game(shell), state.difficulty, shell->score,
                          shell->troubles);
    shell->scoring = false;
}
