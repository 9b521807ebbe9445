#include "core/range.h"

#include "core/actor.h"

static uint8_t chosen;

void range_load(PlayLevel level) {
    level.enemies[0] =
        (PlayEnemy){"target", play_format("ARM %d\n IDLE", RANGE_TOUCH_DAMAGE),
                    play_format("'hp': %d, 'traits': ['stay', 'heavy']", RANGE_TOUGHNESS)};
    // A wave that never comes makes it kind 1.
    level.waves = play_format("{'at': 60000, 'enemy': 'target'}%s%s", level.waves ? "," : "",
                              level.waves ? level.waves : "");
    SET_WORD(level.start.weapons, WEAPONS_ALL);
    play_level(&level);
}

void range_choose(uint8_t choice) {
    chosen = choice;
}

void range_begin(int x, int y, uint8_t choice) {
    play_restart();
    play_put(&SHIP, x, y);
    range_choose(choice);
    range_ticks(SWITCH_TICKS, 0);
}

Actor *range_target(int x, int y, int width, int height) {
    Spawn spawn = {.kind = 1};
    SET_WORD(spawn.x, PLACE(x));
    SET_WORD(spawn.y, PLACE(y));
    Actor *target = actor_enter(&spawn);
    PLAY_ASSERT(target, "there is no slot for a target");
    target->half_width = (uint8_t)(width / 2);
    target->half_height = (uint8_t)(height / 2);
    actor_note_box(target);
    return target;
}

void range_push(Actor *actor, int vx, int vy) {
    SET_WORD(actor->vx, PLACE(vx));
    SET_WORD(actor->vy, PLACE(vy));
}

void range_ticks(int count, uint8_t pad) {
    for (int i = 0; i < count; i++)
        game_tick(pad, chosen);
    PLAY_ASSERT(state.outcome != OUTCOME_FAULT, "a script is at fault");
}

void range_fire(int count) {
    for (int i = 0; i < count; i++) {
        state.player.reload = 2;
        range_ticks(1, PAD_FIRE);
    }
}

int range_harm(const Actor *target) {
    return RANGE_TOUGHNESS - WORD(target->toughness);
}

int range_pieces(Mark pieces[DROP_LIMIT]) {
    int count = 0;
    for (int slot = 0; slot < MARK_LIMIT; slot++)
        if (state.weapon.marks[slot].top != MARK_FREE)
            pieces[count++] = state.weapon.marks[slot];
    for (int column = 0; column < DROP_LIMIT; column++) {
        int top = state.weapon.drops[column] * TILE_SIZE, left = column * TILE_SIZE;
        if (top < FIELD_HEIGHT)
            pieces[count++] = (Mark){.top = (uint8_t)top,
                                     .bottom = (uint8_t)(top + TILE_SIZE - 1),
                                     .left = (uint8_t)left,
                                     .right = (uint8_t)(left + TILE_SIZE - 1)};
    }
    return count;
}
