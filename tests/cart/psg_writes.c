// Prints "tick register value" for each write that the host's sound driver makes during a replay.
#include <inttypes.h>
#include <stdlib.h>

#include "app/session.h"
#include "content/music/builder.h"
#include "core/readout.h"
#include "msx/psg.h"
#include "msx/sound.h"

void psg_write(uint8_t number, uint8_t value) {
    if (readout_tick())
        printf("%" PRIu32 " %d %d\n", readout_tick(), number, value);
}

static bool play(Session *session, Album *album) {
    if (!builder_start(album, session->mod, 1, session->report) ||
        !builder_add(album, session->mod, &session->stage, session->report))
        return false;
    album_insert(album->bytes);
    sound_open();
    sound_begin_level(0);
    while (session_is_running(session)) {
        if (!session_tick(session, (Input){0}))
            return false;
        sound_hear();
        sound_step();
    }
    return true;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: psg_writes BASE-GAME REPLAY\n", stderr);
        return EXIT_FAILURE;
    }
    Report report = {0};
    Session session;
    Album album = {0};
    bool played = session_open(&session, &(Setup){.base = argv[1], .replay = argv[2]}, &report) ==
                      STATUS_DONE &&
                  play(&session, &album);
    if (report.text)
        fputs(report.text, stderr);
    builder_free(&album);
    session_close(&session);
    report_free(&report);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
