#include "cart/shell.h"

#include "cart/beat.h"
#include "cart/contents.h"
#include "cart/gate.h"
#include "cart/keys.h"
#include "cart/play.h"
#include "cart/title.h"
#include "core/campaign.h"
#include "msx/sound.h"

// A continue begins the stage again as a new game would.
static void play_campaign(void) {
    static Start fresh, start;
    fresh.difficulty = title_difficulty;
    SET_WORD(fresh.seed, CAMPAIGN_SEED);
    bytes_copy(&start, &fresh, sizeof start);
    picker_reset();
    contents_select(0);
    uint8_t stages = CONTENTS->stage_count;
    for (uint8_t stage = 0; stage < stages;) {
        play_stage(stage, &start);
        title_offer_score();
        if (state.outcome == OUTCOME_PLAYING || !play_result())
            return;
        bytes_copy(&start, &fresh, sizeof start);
        if (state.outcome == OUTCOME_CLEARED) {
            campaign_carry(&start);
            stage++;
        }
    }
    title_ending();
}

_Noreturn void shell_run(bool sixty_hertz) {
    beat_start(sixty_hertz);
    keys_start();
    contents_select(0);
    mapper_album_base = CONTENTS->album_bank;
    gate_sound(sound_open);
    title_difficulty = NORMAL;
    for (uint8_t demo = 0;;) {
        contents_select(0);
        if (demo == CONTENTS->demo_count)
            demo = 0;
        if (CONTENTS->only_replay)
            play_replay();
        else if (title_choose())
            play_campaign();
        else
            play_demo(demo++);
    }
}
