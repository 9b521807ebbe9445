#include "window/layout.h"

#include "window/window.h"

SDL_Point layout_frame(const Display *display) {
    return (SDL_Point){display->width + 2 * display->border_width,
                       display->height + 2 * display->border_height};
}

static SDL_Rect fit(int64_t across, int64_t down, SDL_Point area) {
    int width = (int)SDL_min(area.x, (area.y * across + down / 2) / down);
    int height = (int)SDL_min(area.y, (area.x * down + across / 2) / across);
    return (SDL_Rect){.w = SDL_max(width, 1), .h = SDL_max(height, 1)};
}

SDL_Rect layout_picture(const Display *display, SDL_Point area, bool whole) {
    SDL_Point frame = layout_frame(display);
    int across = frame.x * display->pixel_width, down = frame.y * display->pixel_height;
    SDL_Rect place = fit(across, down, area);
    if (whole && place.h >= frame.y)
        place = fit(across, down, (SDL_Point){area.x, place.h / frame.y * frame.y});
    place.x = (area.x - place.w) / 2;
    place.y = (area.y - place.h) / 2;
    return place;
}

SDL_Rect layout_overlay(SDL_Point overlay, SDL_Point area) {
    int times = SDL_min(area.x / WINDOW_OVERLAY_WIDTH, area.y / WINDOW_OVERLAY_HEIGHT);
    times = SDL_max(times, 1);
    SDL_Point room = {SDL_min(area.x, overlay.x * times), SDL_min(area.y, overlay.y * times)};
    SDL_Rect place = fit(overlay.x, overlay.y, room);
    place.x = (area.x - place.w) / 2;
    return place;
}
