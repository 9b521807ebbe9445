#include <SDL.h>
#include <stdlib.h>

#include "window/gl.h"
#include "window/painter.h"
#include "window/shader.h"

// 0xAARRGGBB in the machine's own byte order.
#define PIXEL_FORMAT GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV

typedef struct {
    GLuint name;
    SDL_Point size;
} Texture;

static struct GlPainter {
    SDL_Window *window;
    SDL_GLContext context; // which takes all of the below with it
    Texture frame, overlay;
    GLuint built_in[SHADERS_BUILT_IN], from_file, unshaded;
    GLuint program; // in use
    int frame_count;
} painter;

static Texture make_texture(GLint enlarging) {
    Texture texture = {0};
    gl.GenTextures(1, &texture.name);
    gl.BindTexture(GL_TEXTURE_2D, texture.name);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, enlarging);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

static SDL_Window *open_gl(SDL_Rect bounds) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG); // for macOS
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    painter.window = painter_make_window(bounds, SDL_WINDOW_OPENGL);
    painter.context = painter.window ? SDL_GL_CreateContext(painter.window) : NULL;
    if (!painter.context || !gl_load())
        return NULL;
    SDL_GL_SetSwapInterval(1);

    GLuint vertices; // a core profile draws nothing without one, though it is empty
    gl.GenVertexArrays(1, &vertices);
    gl.BindVertexArray(vertices);
    gl.BlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    gl.ClearColor(0, 0, 0, 1);
    painter.frame = make_texture(GL_LINEAR);
    painter.overlay = make_texture(GL_NEAREST);
    // All now, so that changing the display never waits for the compiler.
    for (int i = 0; i < SHADERS_BUILT_IN; i++) {
        painter.built_in[i] = gl_compile(shaders_built_in[i].name, shaders_built_in[i].text);
        if (!painter.built_in[i])
            return NULL;
    }
    painter.unshaded = gl_compile("overlay", "uniform sampler2D frame; in vec2 uv; out vec4 colour;"
                                             "void main() { colour = texture(frame, uv); }");
    return painter.unshaded ? painter.window : NULL;
}

static void close_gl(void) {
    if (painter.context)
        SDL_GL_DeleteContext(painter.context);
    if (painter.window)
        SDL_DestroyWindow(painter.window);
    SDL_GL_ResetAttributes(); // or SDL's renderer would ask for 3.3 too
    painter = (struct GlPainter){0};
}

bool painter_gl_use(const char *id) {
    int built_in = shader_built_in(id);
    if (built_in >= 0) {
        painter.program = painter.built_in[built_in];
        return true;
    }
    char *text = shader_read(id);
    gl.DeleteProgram(painter.from_file);
    painter.program = painter.from_file = text ? gl_compile(id, text) : 0;
    free(text);
    return painter.program;
}

static SDL_Point area(void) {
    SDL_Point size;
    SDL_GL_GetDrawableSize(painter.window, &size.x, &size.y);
    return size;
}

static void bind_texture(Texture *texture, SDL_Point size, const uint32_t *pixels, bool fresh) {
    gl.BindTexture(GL_TEXTURE_2D, texture->name);
    if (size.x != texture->size.x || size.y != texture->size.y)
        gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, PIXEL_FORMAT, pixels);
    else if (fresh)
        gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.x, size.y, PIXEL_FORMAT, pixels);
    texture->size = size;
}

// OpenGL counts rows from the bottom.
static int bottom_of(SDL_Rect place, const Scene *scene) {
    return scene->area.y - place.y - place.h;
}

static void cover(SDL_Rect place, const Scene *scene) {
    gl.Viewport(place.x, bottom_of(place, scene), place.w, place.h);
    gl.DrawArrays(GL_TRIANGLES, 0, 3);
}

static void set_size(const char *uniform, int width, int height) {
    gl.Uniform2f(gl.GetUniformLocation(painter.program, uniform), (float)width, (float)height);
}

static bool paint(const Scene *scene) {
    gl.Clear(GL_COLOR_BUFFER_BIT);
    bind_texture(&painter.frame, scene->size, scene->pixels, scene->fresh);
    gl.UseProgram(painter.program);
    set_size("frame_size", scene->size.x, scene->size.y);
    set_size("output_size", scene->place.w, scene->place.h);
    gl.Uniform1i(gl.GetUniformLocation(painter.program, "frame_count"), painter.frame_count);
    cover(scene->place, scene);

    const WindowOverlay *overlay = scene->overlay;
    if (overlay) {
        bind_texture(&painter.overlay, (SDL_Point){overlay->width, overlay->height},
                     overlay->pixels, true);
        gl.UseProgram(painter.unshaded);
        gl.Enable(GL_BLEND);
        cover(scene->overlay_place, scene);
        gl.Disable(GL_BLEND);
    }
    return true;
}

static bool read_back(const Scene *scene, uint32_t *pixels) {
    SDL_Rect place = scene->place;
    for (int y = 0; y < place.h; y++)
        gl.ReadPixels(place.x, bottom_of(place, scene) + place.h - 1 - y, place.w, 1, PIXEL_FORMAT,
                      pixels + y * place.w);
    return true;
}

static void show(void) {
    SDL_GL_SwapWindow(painter.window);
    painter.frame_count = (painter.frame_count + 1) & 0xFFFFFF; // which a float holds exactly
}

const Painter painter_gl = {open_gl, close_gl, area, paint, read_back, show};
