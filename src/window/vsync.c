#include "window/vsync.h"

void vsync_count(Vsync *vsync, uint64_t now, int refresh_rate) {
    if (vsync->frames == VSYNC_SAMPLE) {
        uint64_t due = VSYNC_SAMPLE * 1000 / (uint64_t)refresh_rate;
        vsync->holds &= now - vsync->began >= due * 4 / 5;
        vsync->frames = 0;
    }
    if (!vsync->frames++)
        vsync->began = now;
}
