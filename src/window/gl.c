#include "window/gl.h"

#include <SDL.h>
#include <string.h>
#include <unistd.h>

#include "content/arena.h"
#include "window/shader.h"

enum { LOG_SIZE = 4096 };

Gl gl;

static bool look_up(void *member, const char *name) {
    void *function = SDL_GL_GetProcAddress(name);
    memcpy(member, &function, sizeof function); // ISO C has no cast for this
    if (!function)
        SDL_SetError("the driver has no %s", name);
    return function;
}

bool gl_load(void) {
#define LOOK_UP(name) look_up(&gl.name, "gl" #name) &&
    return GL_FUNCTIONS(LOOK_UP) true;
}

bool gl_lacks_a_card(void) {
    // The last is Windows' card, as its Linux subsystem sees it.
    return strcmp(SDL_GetPlatform(), "Linux") == 0 &&
           strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 && access("/dev/dri", F_OK) != 0 &&
           access("/dev/nvidiactl", F_OK) != 0 && access("/dev/dxg", F_OK) != 0;
}

const char *gl_software_rasteriser(void) {
    static const char *const names[] = {"llvmpipe",
                                        "softpipe",
                                        "SwiftShader",
                                        "Software Rasterizer",
                                        "Apple Software Renderer",
                                        "Microsoft Basic Render"};
    const char *renderer = (const char *)gl.GetString(GL_RENDERER);
    for (int i = 0; renderer && i < LENGTH_OF(names); i++) {
        if (strstr(renderer, names[i]))
            return names[i];
    }
    return NULL;
}

static bool attach(GLuint program, GLenum kind, const char *text, char log[LOG_SIZE]) {
    const char *parts[] = {strstr(text, "#version") ? "" : "#version 330 core\n#line 1\n", text};
    GLuint shader = gl.CreateShader(kind);
    gl.ShaderSource(shader, LENGTH_OF(parts), parts, NULL);
    gl.CompileShader(shader);
    GLint compiled = GL_FALSE;
    gl.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    gl.GetShaderInfoLog(shader, LOG_SIZE, NULL, log);
    gl.AttachShader(program, shader);
    gl.DeleteShader(shader); // once the program goes
    return compiled;
}

GLuint gl_compile(const char *id, const char *text) {
    // One triangle, twice as large as the viewport each way.
    static const char cover[] =
        "out vec2 uv;\n"
        "void main() {\n"
        "    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;\n"
        "    gl_Position = vec4(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0, 1);\n"
        "}\n";
    char log[LOG_SIZE] = "";
    GLuint program = gl.CreateProgram();
    GLint linked = GL_FALSE;
    if (attach(program, GL_VERTEX_SHADER, cover, log) &&
        attach(program, GL_FRAGMENT_SHADER, text, log)) {
        gl.LinkProgram(program);
        gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
        gl.GetProgramInfoLog(program, LOG_SIZE, NULL, log);
    }
    if (linked)
        return program;
    gl.DeleteProgram(program);
    shader_blame(id, log);
    return 0;
}
