// Preloaded into the game by bench_window.py. It writes a byte to standard output for each frame,
// so that a game that saves CPU by dropping frames is found out.
#include <SDL_video.h>
#include <dlfcn.h>
#include <unistd.h>

int SDL_UpdateWindowSurface(SDL_Window *window) {
    static int (*present)(SDL_Window * window);
    if (!present)
        *(void **)&present = dlsym(RTLD_NEXT, "SDL_UpdateWindowSurface");
    if (write(STDOUT_FILENO, ".", 1) != 1)
        _exit(1);
    return present(window);
}
