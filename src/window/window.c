#include "window/window.h"

#include <SDL.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "content/arena.h"
#include "window/gl.h"
#include "window/layout.h"
#include "window/painter.h"
#include "window/shader.h"

enum { LINE_SIZE = 512, LEAST_WIDTH = 160, LEAST_HEIGHT = 100 };

struct Window {
    const Painter *painter;
    SDL_Window *handle; // the painter's; NULL if it did not open
    SDL_Rect bounds;    // on the desktop, when not fullscreen
    bool fullscreen, whole_scaling;
    bool painted; // since the painter opened
    int refresh_rate;

    ShaderId chosen; // by the player; "" leaves each display its own
    ShaderId first;  // what that began as, so that the player can come back to it
    bool no_gl, slow_gl;
    char line[LINE_SIZE], notice[LINE_SIZE];
    bool notice_waits;

    const Display *display;
    bool fresh;
    uint32_t pixels[WINDOW_CANVAS_WIDTH * WINDOW_CANVAS_HEIGHT];
};

__attribute__((format(printf, 2, 3))) static void give_notice(Window *window, const char *format,
                                                              ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(window->notice, sizeof window->notice, format, arguments);
    va_end(arguments);
    Report report = {0}; // which makes a file's name safe for a terminal
    report_add(&report, "%s", window->notice);
    fputs(report.text, stderr);
    report_free(&report);
    window->notice_waits = true;
}

const char *window_take_notice(Window *window) {
    bool waited = window->notice_waits;
    window->notice_waits = false;
    return waited ? window->notice : NULL;
}

static void note_monitor(Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    window->refresh_rate = mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

int window_refresh_rate(const Window *window) {
    return window->refresh_rate;
}

static void note_bounds(Window *window) {
    if (window->painted && !window->fullscreen) {
        Uint32 monitor = (Uint32)SDL_max(SDL_GetWindowDisplayIndex(window->handle), 0);
        window->bounds.x = window->bounds.y = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(monitor);
        SDL_GetWindowSize(window->handle, &window->bounds.w, &window->bounds.h);
    }
}

// A window is made for one graphics interface, so each painter gets a new one of the same size.
static bool use_painter(Window *window, const Painter *painter) {
    if (painter == window->painter && window->handle)
        return true;
    note_bounds(window);
    if (window->painter)
        window->painter->close();
    window->painter = painter;
    window->painted = false;
    window->handle = painter->open(window->bounds);
    return window->handle;
}

static void use_no_shader(Window *window, bool avoid_gl) {
    if (avoid_gl || !use_painter(window, &painter_sdl))
        use_painter(window, &painter_sdl_without_gl);
}

static const char *natural_shader(const Display *display) {
    return display->shader ? display->shader : shaders_built_in[0].name;
}

// What is not one of the game's displays, such as the inspector, is there to be read.
static const char *wanted_shader(const Window *window) {
    for (int i = 0; i < DISPLAY_COUNT; i++) {
        if (window->display == displays[i] && *window->chosen.text)
            return window->chosen.text;
    }
    return natural_shader(window->display);
}

static bool start_gl(Window *window) {
    if (use_painter(window, &painter_gl)) {
        window->slow_gl = gl_software_rasteriser();
        return true;
    }
    window->no_gl = true;
    give_notice(window, "No shaders: OpenGL 3.3 did not start (%s)", SDL_GetError());
    use_no_shader(window, false);
    return false;
}

static bool load_shader(Window *window, const char *id) {
    if (painter_gl_use(id))
        return true;
    give_notice(window, "No shader: %s", SDL_GetError());
    use_no_shader(window, window->slow_gl);
    return false;
}

// Returns whether the player got what they chose.
static bool apply_choice(Window *window) {
    if (strcmp(window->chosen.text, SHADER_NONE) == 0) {
        use_no_shader(window, true);
        return true;
    }
    return start_gl(window) && load_shader(window, wanted_shader(window));
}

// On the CPU a shader costs many times what the game does, so there it has to be asked for.
static void choose_first_shader(Window *window, const char *word) {
    bool named = word && *word;
    if (named || SDL_GetHint(SDL_HINT_RENDER_DRIVER)) {
        window->chosen = shader_find(named ? word : SHADER_NONE);
        apply_choice(window);
        return;
    }
    const char *cause = NULL;
    if (gl_lacks_a_card())
        cause = "no graphics card";
    else if (apply_choice(window))
        cause = gl_software_rasteriser();
    if (cause) {
        give_notice(window, "No shaders: OpenGL would run on the CPU (%s). F2 turns them on",
                    cause);
        window->chosen = shader_find(SHADER_NONE);
        apply_choice(window);
    }
}

const char *window_shader(const Window *window) {
    return window->chosen.text;
}

const char *window_next_shader(Window *window) {
    if (window->no_gl)
        return window->notice; // which is still why
    const char *natural = natural_shader(window->display);
    ShaderId next =
        shader_after(*window->chosen.text ? window->chosen.text : natural, window->first.text);
    bool own = strcmp(next.text, natural) == 0;
    window->chosen = own ? (ShaderId){""} : next;
    if (!apply_choice(window))
        return window_take_notice(window);
    SDL_snprintf(window->line, sizeof window->line, "Shader: %s%s", shader_label(next.text),
                 own ? " (each display's own)" : "");
    return window->line;
}

// With no screen, SDL falls back on a driver that shows nothing and hears no keys.
static bool start_video(void) {
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"); // or Windows stretches the picture
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    const char *driver = SDL_GetCurrentVideoDriver(), *asked = SDL_getenv("SDL_VIDEODRIVER");
    if ((asked && *asked) ||
        (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0))
        return true;
    SDL_SetError("no desktop was found");
    return false;
}

// Most of the desktop: a whole multiple of the frame, if there is room for two or more.
static SDL_Rect first_bounds(const Display *display) {
    SDL_Point frame = layout_frame(display), room = frame;
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) == 0)
        room = (SDL_Point){desktop.w * 9 / 10, desktop.h * 9 / 10};
    SDL_Rect bounds = layout_picture(display, room, true);
    if (bounds.h < 2 * frame.y)
        bounds = layout_picture(display, room, false);
    bounds.x = bounds.y = SDL_WINDOWPOS_CENTERED;
    return bounds;
}

static void set_title(const Window *window) {
    char title[64];
    snprintf(title, sizeof title, "Fifth Sprite - %s", window->display->name);
    SDL_SetWindowTitle(window->handle, title);
}

static void set_display(Window *window, const Display *display) {
    SDL_Point frame = layout_frame(display);
    SDL_assert_release(frame.x <= WINDOW_CANVAS_WIDTH && frame.y <= WINDOW_CANVAS_HEIGHT);
    SDL_memset4(window->pixels, 0xFF000000 | display->border, (size_t)frame.x * (size_t)frame.y);
    window->display = display;
}

Window *window_open(const Display *display, const char *shader, bool whole_scaling,
                    Report *report) {
    if (!start_video()) {
        report_add(report, "there is no video device (%s); 'fifthsprite sim' runs without one",
                   SDL_GetError());
        SDL_Quit();
        return NULL;
    }
    Window *window = arena_must(calloc(1, sizeof *window));
    window->bounds = first_bounds(display);
    window->whole_scaling = whole_scaling;
    set_display(window, display);
    choose_first_shader(window, shader);
    window->first = window->chosen;
    if (!window->handle) {
        report_add(report, "cannot open a window (%s); 'fifthsprite sim' runs without one",
                   SDL_GetError());
        window_close(window);
        return NULL;
    }
    note_monitor(window);
    SDL_StopTextInput(); // or an input method takes the letter keys
    return window;
}

void window_close(Window *window) {
    if (!window)
        return;
    window->painter->close();
    free(window);
    SDL_Quit();
}

void window_handle(Window *window, const SDL_Event *event) {
    if (event->type == SDL_WINDOWEVENT || event->type == SDL_DISPLAYEVENT)
        note_monitor(window);
    if (event->type == SDL_RENDER_DEVICE_RESET)
        painter_sdl_drop_textures();
}

WindowCanvas window_canvas(Window *window, const Display *display) {
    if (display != window->display) {
        set_display(window, display);
        set_title(window);
        if (window->painter == &painter_gl)
            load_shader(window, wanted_shader(window));
    }
    window->fresh = true;
    int pitch = layout_frame(display).x;
    return (WindowCanvas){window->pixels + display->border_height * pitch + display->border_width,
                          pitch};
}

static bool set_fullscreen(Window *window, bool fullscreen) {
    if (SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) !=
        0)
        return false;
    window->fullscreen = fullscreen;
    SDL_ShowCursor(fullscreen ? SDL_DISABLE : SDL_ENABLE);
    return true;
}

// Not before the first frame, so that a painter that was only tried never flashes up.
static void reveal(Window *window) {
    set_title(window);
    SDL_SetWindowMinimumSize(window->handle, LEAST_WIDTH, LEAST_HEIGHT);
    SDL_ShowWindow(window->handle);
    if (window->fullscreen)
        set_fullscreen(window, true);
    note_monitor(window);
}

static bool paint(Window *window, const WindowOverlay *overlay, Scene *scene) {
    if (!window->handle)
        return false;
    if (!window->painted)
        reveal(window);
    *scene = (Scene){.pixels = window->pixels,
                     .size = layout_frame(window->display),
                     .fresh = window->fresh,
                     .area = window->painter->area()};
    scene->place = layout_picture(window->display, scene->area, window->whole_scaling);
    if (overlay && overlay->width > 0 && overlay->height > 0) {
        scene->overlay = overlay;
        scene->overlay_place =
            layout_overlay((SDL_Point){overlay->width, overlay->height}, scene->area);
    }
    window->fresh = !window->painter->paint(scene);
    window->painted |= !window->fresh;
    return !window->fresh;
}

bool window_present(Window *window, const WindowOverlay *overlay, Report *report) {
    Scene scene;
    // A device that worked once is only lost for a while, as behind a lock screen.
    if (!paint(window, overlay, &scene) && !window->painted) {
        report_add(report, "cannot draw in the window: %s", SDL_GetError());
        return false;
    }
    window->painter->show();
    return true;
}

SDL_Surface *window_capture(Window *window) {
    Scene scene;
    if (!paint(window, NULL, &scene))
        return NULL;
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, scene.place.w, scene.place.h, 32, SDL_PIXELFORMAT_RGB888);
    if (picture && window->painter->read(&scene, picture->pixels))
        return picture;
    SDL_FreeSurface(picture);
    return NULL;
}

const char *window_toggle_fullscreen(Window *window) {
    note_bounds(window);
    if (set_fullscreen(window, !window->fullscreen))
        return window->fullscreen ? "Fullscreen" : "Window";
    SDL_snprintf(window->line, sizeof window->line, "No fullscreen: %s", SDL_GetError());
    return window->line;
}

const char *window_toggle_scaling(Window *window) {
    window->whole_scaling = !window->whole_scaling;
    return window->whole_scaling ? "Scaling: integer" : "Scaling: fit";
}
