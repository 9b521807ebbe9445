#include "window/window.h"

#include <SDL.h>

#include "content/arena.h"

struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    const Display *display, *drawn;
    SDL_Rect place;
    SDL_Texture *native, *enlarged;
    uint32_t pixels[WINDOW_CANVAS_WIDTH * WINDOW_CANVAS_HEIGHT];
};

SDL_Rect window_fit(const Display *display, int width, int height) {
    int64_t across = display->width * display->pixel_width;
    int64_t down = display->height * display->pixel_height;
    int fit_width = (int)SDL_min(width, (height * across + down / 2) / down);
    int fit_height = (int)SDL_min(height, (width * down + across / 2) / across);
    return (SDL_Rect){(width - fit_width) / 2, (height - fit_height) / 2, SDL_max(fit_width, 1),
                      SDL_max(fit_height, 1)};
}

// Most of the desktop: a whole multiple of the default display, if it has room for two or more.
static SDL_Rect first_size(void) {
    const Display *display = displays[0];
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0)
        return (SDL_Rect){.w = display->width, .h = display->height};
    SDL_Rect size = window_fit(display, desktop.w * 9 / 10, desktop.h * 9 / 10);
    int times = size.h / display->height;
    return times >= 2 ? window_fit(display, size.w, times * display->height) : size;
}

// With no screen, SDL falls back on a driver that shows nothing and hears no keys.
static bool start_video(void) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    const char *driver = SDL_GetCurrentVideoDriver(), *asked = SDL_getenv("SDL_VIDEODRIVER");
    if ((asked && *asked) ||
        (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0))
        return true;
    SDL_SetError("no desktop was found");
    return false;
}

static bool start(Window *window, Report *report) {
    if (!start_video()) {
        report_add(report, "there is no video device (%s); 'fifthsprite sim' runs without one",
                   SDL_GetError());
        return false;
    }
    SDL_Rect size = first_size();
    window->handle =
        SDL_CreateWindow("Fifth Sprite", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w,
                         size.h, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->handle)
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!window->renderer) {
        report_add(report, "cannot open a window (%s); 'fifthsprite sim' runs without one",
                   SDL_GetError());
        return false;
    }
    SDL_StopTextInput(); // or an input method takes the letter keys
    return true;
}

Window *window_open(const Display *display, const char *shader, bool whole_scaling,
                    Report *report) {
    (void)display, (void)shader, (void)whole_scaling;
    Window *window = arena_must(calloc(1, sizeof *window));
    if (start(window, report))
        return window;
    window_close(window);
    return NULL;
}

static void window_drop_textures(Window *window) {
    if (window->native)
        SDL_DestroyTexture(window->native);
    if (window->enlarged)
        SDL_DestroyTexture(window->enlarged);
    window->native = window->enlarged = NULL;
}

void window_close(Window *window) {
    if (!window)
        return;
    window_drop_textures(window);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    free(window);
    SDL_Quit();
}

const char *window_toggle_fullscreen(Window *window) {
    bool was_full = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window->handle, was_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_ShowCursor(was_full ? SDL_ENABLE : SDL_DISABLE);
    return was_full ? "Window" : "Fullscreen";
}

const char *window_next_shader(Window *window) {
    (void)window;
    return "Shader: none";
}

const char *window_toggle_scaling(Window *window) {
    (void)window;
    return "Scaling: fit";
}

const char *window_take_notice(Window *window) {
    (void)window;
    return NULL;
}

SDL_Surface *window_capture(Window *window) {
    const Display *display = window->drawn;
    return SDL_CreateRGBSurfaceWithFormatFrom(window->pixels, display->width, display->height, 32,
                                              display->width * 4, SDL_PIXELFORMAT_RGB888);
}

int window_refresh_rate(const Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return mode.refresh_rate ? mode.refresh_rate : 60;
}

bool window_has_vsync(const Window *window) {
    (void)window;
    return false;
}

void window_handle(Window *window, const SDL_Event *event) {
    if (event->type == SDL_RENDER_DEVICE_RESET)
        window_drop_textures(window);
}

WindowCanvas window_canvas(Window *window, const Display *display) {
    window->drawn = display;
    return (WindowCanvas){window->pixels, display->width};
}

static SDL_Texture *make_texture(const Window *window, SDL_TextureAccess access, int width,
                                 int height, SDL_ScaleMode scaling) {
    SDL_Texture *texture =
        SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, (int)access, width, height);
    if (texture)
        SDL_SetTextureScaleMode(texture, scaling);
    return texture;
}

static int round_up(int size, int step) {
    return (size + step - 1) / step * step;
}

// Repeating pixels to a size that is no whole multiple makes some columns wider than others, and
// smoothing blurs them all. So pixels are repeated up to the next multiple, and that is smoothed
// down: only the seams blend.
static void make_textures(Window *window, const Display *display, SDL_Rect place) {
    window_drop_textures(window);
    window->display = display;
    window->place = place;
    window->native = make_texture(window, SDL_TEXTUREACCESS_STREAMING, display->width,
                                  display->height, SDL_ScaleModeNearest);
    int width = round_up(place.w, display->width), height = round_up(place.h, display->height);
    if (window->native && (width != place.w || height != place.h))
        window->enlarged =
            make_texture(window, SDL_TEXTUREACCESS_TARGET, width, height, SDL_ScaleModeLinear);
}

bool window_present(Window *window, const WindowOverlay *overlay, Report *report) {
    (void)overlay;
    const Display *display = window->drawn;
    SDL_Renderer *renderer = window->renderer;
    if (display != window->display) {
        char title[64];
        snprintf(title, sizeof title, "Fifth Sprite - %s", display->name);
        SDL_SetWindowTitle(window->handle, title);
    }
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    SDL_Rect place = window_fit(display, width, height);
    if (!window->native || display != window->display || !SDL_RectEquals(&place, &window->place))
        make_textures(window, display, place);

    if (SDL_UpdateTexture(window->native, NULL, window->pixels, display->width * 4) != 0) {
        report_add(report, "cannot draw in the window: %s", SDL_GetError());
        return false;
    }

    SDL_Texture *picture = window->native;
    if (window->enlarged && SDL_SetRenderTarget(renderer, window->enlarged) == 0) {
        SDL_RenderCopy(renderer, picture, NULL, NULL);
        SDL_SetRenderTarget(renderer, NULL);
        picture = window->enlarged;
    }
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, picture, NULL, &place);
    SDL_RenderPresent(renderer);
    return true;
}
