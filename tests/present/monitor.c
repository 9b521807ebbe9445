#include "present/monitor.h"

#include <string.h>

#include "msx/picker.h"
#include "present/msx.h"

const Display *monitor;
Screen monitor_frames[2];
Caption monitor_caption;
int monitor_scale;

static volatile int allocations;

// The linker sends the game's calls to these, where it can.
#ifdef COUNT_ALLOCATIONS
#define COUNTED(name, parameters, arguments)                  \
    void *real_##name parameters __asm__("__real_" #name);    \
    void *counted_##name parameters __asm__("__wrap_" #name); \
    void *counted_##name parameters {                         \
        allocations++;                                        \
        return real_##name arguments;                         \
    }
COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t count, size_t size), (count, size))
COUNTED(realloc, (void *old, size_t size), (old, size))
#endif

void monitor_open(int which) {
    static const Display *const ways[MONITORS] = {&display_pc98, &display_msx1, &display_msx2,
                                                  &display_msx1, &display_msx2};
    monitor_close();
    picker_reset();
    msx_lift_sprite_limit(which >= MSX1_LIFTED);
    monitor = ways[which];
    monitor_scale = which == PC98 ? PICTURE_SCALE : 1;
    allocations = 0;
    monitor->open(&play_stage);
#ifdef COUNT_ALLOCATIONS
    ck_assert(which != PC98 || allocations > 0); // so the count works
#endif
}

void monitor_close(void) {
    if (monitor)
        monitor->close();
    monitor = NULL;
}

void monitor_show(void) {
    State before = state;
    allocations = 0;
    monitor->draw(&monitor_caption);
    for (int frame = 0; frame < 2; frame++)
        monitor->scan(frame, (uint32_t *)monitor_frames[frame], MONITOR_WIDTH);
    PLAY_ASSERT(!allocations, "%s allocates", monitor->name);
    PLAY_ASSERT(memcmp(&before, &state, sizeof state) == 0, "%s changes the state", monitor->name);
}

int monitor_changes(Screen a, Screen b, int left, int top, int width, int height) {
    int count = 0;
    for (int y = top * monitor_scale; y < (top + height) * monitor_scale; y++)
        for (int x = left * monitor_scale; x < (left + width) * monitor_scale; x++)
            count += a[y][x] != b[y][x];
    return count;
}
