// The ways of getting a frame into the window. One painter is open at a time. Failures leave their
// cause in SDL_GetError.
#ifndef WINDOW_PAINTER_H
#define WINDOW_PAINTER_H

#include <SDL_video.h>

#include "window/window.h"

typedef struct {
    const uint32_t *pixels; // the frame, with its border
    SDL_Point size;
    bool fresh;                   // it has changed since it was last painted
    SDL_Point area;               // of the window
    SDL_Rect place;               // of the frame in that
    const WindowOverlay *overlay; // or NULL
    SDL_Rect overlay_place;
} Scene;

typedef struct {
    // Makes a hidden window. Close the painter whatever this returns; that destroys the window.
    SDL_Window *(*open)(SDL_Rect bounds);
    void (*close)(void);
    SDL_Point (*area)(void); // in pixels; asked before each painting
    bool (*paint)(const Scene *scene);
    // Reads what was painted at the scene's place, and not yet shown, as SDL_PIXELFORMAT_RGB888.
    bool (*read)(const Scene *scene, uint32_t *pixels);
    void (*show)(void);
} Painter;

extern const Painter painter_gl;  // OpenGL 3.3, through a shader
extern const Painter painter_sdl; // SDL's renderer, with the driver that it prefers
extern const Painter painter_sdl_without_gl;

// Chooses the shader for painter_gl. A file is read anew.
bool painter_gl_use(const char *id);

// Has painter_sdl's textures made anew, as they must be after the graphics device is reset.
void painter_sdl_drop_textures(void);

static inline SDL_Window *painter_make_window(SDL_Rect bounds, Uint32 flags) {
    return SDL_CreateWindow("Fifth Sprite", bounds.x, bounds.y, bounds.w, bounds.h,
                            flags | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE |
                                SDL_WINDOW_ALLOW_HIGHDPI);
}

#endif
