// The part of OpenGL 3.3 that the game calls. It is looked up at run time, so that the game starts
// on a machine that has none.
#ifndef WINDOW_GL_H
#define WINDOW_GL_H

#define GL_GLEXT_PROTOTYPES // for their types alone
#include <SDL_opengl.h>
#include <stdbool.h>

// clang-format off
#define GL_FUNCTIONS(X) \
    X(AttachShader) X(BindTexture) X(BindVertexArray) X(BlendFunc) X(Clear) X(ClearColor) \
    X(CompileShader) X(CreateProgram) X(CreateShader) X(DeleteProgram) X(DeleteShader) \
    X(Disable) X(DrawArrays) X(Enable) X(GenTextures) X(GenVertexArrays) X(GetProgramInfoLog) \
    X(GetProgramiv) X(GetShaderInfoLog) X(GetShaderiv) X(GetString) X(GetUniformLocation) \
    X(LinkProgram) X(ReadPixels) X(ShaderSource) X(TexImage2D) X(TexParameteri) X(TexSubImage2D) \
    X(Uniform1i) X(Uniform2f) X(UseProgram) X(Viewport)
// clang-format on

typedef struct {
#define GL_MEMBER(name) __typeof__(gl##name) *name; // NOLINT(bugprone-macro-parentheses)
    GL_FUNCTIONS(GL_MEMBER)
} Gl;

extern Gl gl;

// Fills `gl` for the current context. Failures here leave their cause in SDL_GetError.
bool gl_load(void);

// Whether the machine plainly has no graphics card. That is worth knowing without asking OpenGL:
// Mesa's CPU driver takes 65 MiB, and never gives them back.
bool gl_lacks_a_card(void);

// The name of the driver if it draws with the CPU; otherwise NULL.
const char *gl_software_rasteriser(void);

// Makes a program that covers the viewport with a fragment shader. Returns 0 on failure.
GLuint gl_compile(const char *id, const char *text);

#endif
