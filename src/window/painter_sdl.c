#include <SDL.h>

#include "window/painter.h"
#include "window/stretch.h"

typedef struct {
    SDL_Texture *handle;
    SDL_Point size;
} Texture;

static struct SdlPainter {
    SDL_Window *window;
    SDL_Renderer *renderer; // which takes the textures with it
    bool accelerated;
    SDL_Surface *surface; // the window's, if it is not
    Texture frame, enlarged, overlay;
} painter;

static void drop_renderer(void) {
    if (painter.renderer)
        SDL_DestroyRenderer(painter.renderer);
    painter = (struct SdlPainter){.window = painter.window};
}

static SDL_Window *open_driver(int driver, SDL_Rect bounds) {
    painter.window = painter_make_window(bounds, 0);
    painter.renderer = painter.window ? SDL_CreateRenderer(painter.window, driver, 0) : NULL;
    SDL_RendererInfo info;
    if (!painter.renderer || SDL_GetRendererInfo(painter.renderer, &info) != 0)
        return NULL;
    painter.accelerated = info.flags & SDL_RENDERER_ACCELERATED;
    if (painter.accelerated)
        SDL_RenderSetVSync(painter.renderer, 1);
    else
        drop_renderer();
    return painter.window;
}

static SDL_Window *open_preferred(SDL_Rect bounds) {
    return open_driver(-1, bounds);
}

// That is Direct3D on Windows, Metal on macOS, and elsewhere the software renderer.
static SDL_Window *open_without_gl(SDL_Rect bounds) {
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"); // or even that goes through OpenGL
    int driver = 0;
    SDL_RendererInfo info;
    while (SDL_GetRenderDriverInfo(driver, &info) == 0 && SDL_strstr(info.name, "opengl"))
        driver++;
    return open_driver(SDL_GetHint(SDL_HINT_RENDER_DRIVER) ? -1 : driver, bounds);
}

static void close_sdl(void) {
    drop_renderer();
    if (painter.window)
        SDL_DestroyWindow(painter.window);
    painter.window = NULL;
}

// The software renderer is put on the window's surface here, and not by SDL, so that frames can be
// written straight to that. Resizing replaces the surface.
static void follow_surface(void) {
    SDL_Surface *surface = SDL_GetWindowSurface(painter.window);
    SDL_Rect viewport = {0};
    if (surface && surface == painter.surface && painter.renderer)
        SDL_RenderGetViewport(painter.renderer, &viewport);
    if (surface && viewport.w == surface->w && viewport.h == surface->h)
        return;
    drop_renderer();
    painter.surface = surface;
    painter.renderer = surface ? SDL_CreateSoftwareRenderer(surface) : NULL;
}

static SDL_Point area(void) {
    if (!painter.accelerated)
        follow_surface();
    SDL_Point size = {0};
    if (painter.renderer)
        SDL_GetRendererOutputSize(painter.renderer, &size.x, &size.y);
    return size;
}

static void drop(Texture *texture) {
    if (texture->handle)
        SDL_DestroyTexture(texture->handle);
    texture->handle = NULL;
}

void painter_sdl_drop_textures(void) {
    drop(&painter.frame);
    drop(&painter.enlarged);
    drop(&painter.overlay);
}

// Returns whether the texture had to be made anew.
static bool resize(Texture *texture, SDL_Point size, Uint32 format, SDL_TextureAccess access) {
    if (texture->handle && size.x == texture->size.x && size.y == texture->size.y)
        return false;
    drop(texture);
    *texture =
        (Texture){SDL_CreateTexture(painter.renderer, format, (int)access, size.x, size.y), size};
    return true;
}

static bool upload(Texture *texture, SDL_Point size, Uint32 format, const uint32_t *pixels,
                   bool fresh) {
    fresh |= resize(texture, size, format, SDL_TEXTUREACCESS_STREAMING);
    return texture->handle && (!fresh || SDL_UpdateTexture(texture->handle, NULL, pixels,
                                                           size.x * (int)sizeof *pixels) == 0);
}

static void copy(const Texture *texture, const SDL_Rect *place, bool smooth) {
    SDL_SetTextureScaleMode(texture->handle, smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_RenderCopy(painter.renderer, texture->handle, NULL, place);
}

static int round_up(int size, int step) {
    return (size + step - 1) / step * step;
}

// Repeating pixels to a size that is no whole multiple makes some columns wider than others, and
// smoothing blurs them all. So pixels are repeated up to the next multiple, and that is smoothed
// down: only the seams blend.
static bool paint_frame(const Scene *scene) {
    if (!upload(&painter.frame, scene->size, SDL_PIXELFORMAT_RGB888, scene->pixels, scene->fresh))
        return false;
    SDL_Rect place = scene->place;
    SDL_Point whole = {round_up(place.w, scene->size.x), round_up(place.h, scene->size.y)};
    bool seams = whole.x != place.w || whole.y != place.h;
    if (seams)
        resize(&painter.enlarged, whole, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET);
    if (seams && painter.enlarged.handle &&
        SDL_SetRenderTarget(painter.renderer, painter.enlarged.handle) == 0) {
        copy(&painter.frame, NULL, false);
        SDL_SetRenderTarget(painter.renderer, NULL);
        copy(&painter.enlarged, &place, true);
    } else {
        copy(&painter.frame, &place, false);
    }
    return true;
}

// Without a graphics card, going through textures costs several times as much as this.
static bool stretch_frame(const Scene *scene) {
    const SDL_Surface *surface = painter.surface;
    SDL_Point size = {scene->place.w, scene->place.h};
    if (!surface || surface->format->format != SDL_PIXELFORMAT_RGB888 ||
        !stretch_is_possible(scene->size, size))
        return false;
    drop(&painter.frame); // which would be out of date when the window shrinks
    int pitch = surface->pitch / (int)sizeof(uint32_t);
    stretch(scene->pixels, scene->size,
            (uint32_t *)surface->pixels + scene->place.y * pitch + scene->place.x, size, pitch);
    return true;
}

static void paint_bars(SDL_Rect place, SDL_Point size) {
    int right = place.x + place.w, bottom = place.y + place.h;
    const SDL_Rect bars[] = {{0, 0, size.x, place.y},
                             {0, bottom, size.x, size.y - bottom},
                             {0, place.y, place.x, place.h},
                             {right, place.y, size.x - right, place.h}};
    SDL_SetRenderDrawColor(painter.renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    for (size_t i = 0; i < SDL_arraysize(bars); i++) {
        if (!SDL_RectEmpty(&bars[i]))
            SDL_RenderFillRect(painter.renderer, &bars[i]);
    }
}

static bool paint(const Scene *scene) {
    if (!painter.renderer || !(stretch_frame(scene) || paint_frame(scene)))
        return false;
    paint_bars(scene->place, scene->area);
    const WindowOverlay *overlay = scene->overlay;
    if (!overlay)
        return true;
    if (!upload(&painter.overlay, (SDL_Point){overlay->width, overlay->height},
                SDL_PIXELFORMAT_ARGB8888, overlay->pixels, true))
        return false;
    SDL_SetTextureBlendMode(painter.overlay.handle, SDL_BLENDMODE_BLEND);
    copy(&painter.overlay, &scene->overlay_place, scene->overlay_place.w < overlay->width);
    return true;
}

static bool read_back(const Scene *scene, uint32_t *pixels) {
    return SDL_RenderReadPixels(painter.renderer, &scene->place, SDL_PIXELFORMAT_RGB888, pixels,
                                scene->place.w * (int)sizeof *pixels) == 0;
}

static void show(void) {
    if (painter.accelerated)
        SDL_RenderPresent(painter.renderer);
    else if (painter.renderer && SDL_RenderFlush(painter.renderer) == 0)
        SDL_UpdateWindowSurface(painter.window);
}

const Painter painter_sdl = {open_preferred, close_sdl, area, paint, read_back, show};
const Painter painter_sdl_without_gl = {open_without_gl, close_sdl, area, paint, read_back, show};
