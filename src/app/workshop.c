#include "app/workshop.h"

#include <SDL_stdinc.h>
#include <limits.h>

#include "app/mods_folder.h"
#include "content/watch.h"

enum { LOOK_PERIOD = TICKS_PER_SECOND / 6 };

static int ticks;
static int turn;              // in the mods folder: from 1, or 0 for the base game
static char wanted[PATH_MAX]; // a mod that would not load, to try again when it is saved

void workshop_open(void) {
    ticks = turn = 0;
    *wanted = '\0';
    watch_start();
}

void workshop_close(void) {
    watch_stop();
}

void workshop_greet(Flow *flow) {
    Folder mods = mods_folder_read();
    if (mods.paths.count && flow->phase == FLOW_CARD && !flow->session->path)
        notice_tell(&flow->notice, "M goes through the mods in your folder: it has %d",
                    mods.paths.count);
    arena_free(&mods.arena);
}

static bool change_to(Flow *flow, const char *path) {
    flow_command(flow, COMMAND_AWAY); // a pause, in which any problems can be read
    bool changed = flow_change_mod(flow, path);
    if (changed)
        *wanted = '\0';
    else if (path != wanted)
        SDL_strlcpy(wanted, path ? path : "", sizeof wanted);
    return changed;
}

void workshop_drop(Flow *flow, const char *path) {
    if (change_to(flow, path))
        notice_tell(&flow->notice, "Playing %s", flow->session->path);
}

void workshop_tick(Flow *flow) {
    const Session *session = flow->session;
    if (flow->phase == FLOW_PLAYING && *wanted) { // the player has moved on
        *wanted = '\0';
        notice_settle(&flow->notice);
    }
    ticks = (ticks + 1) % LOOK_PERIOD;
    if (ticks || !(*wanted || (session->path && !session->setup.replay)) || !watch_changed())
        return;
    if (*wanted)
        workshop_drop(flow, wanted);
    else if (flow_reload(flow))
        notice_tell(&flow->notice, "Reloaded at tick %d", session->moment.clock);
}

void workshop_next_mod(Flow *flow) {
    if (flow->phase == FLOW_PLAYING)
        return;
    Folder mods = mods_folder_read();
    turn = (turn + 1) % (mods.paths.count + 1);
    const char *path = turn ? mods.paths.items[turn - 1] : NULL;
    if (!mods.paths.count)
        notice_tell(&flow->notice, "Put mods in %s or drop one on the window", mods.folder);
    else if (change_to(flow, path))
        notice_tell(&flow->notice, "%s. M for the next",
                    path ? path + strlen(mods.folder) : "The base game");
    arena_free(&mods.arena);
}
