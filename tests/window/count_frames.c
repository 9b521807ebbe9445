// Preloaded into the game by bench_window.py. It writes a byte to standard output for each frame,
// so that a game that saves CPU by dropping frames is found out.
#include <SDL_render.h>
#include <dlfcn.h>
#include <unistd.h>

void SDL_RenderPresent(SDL_Renderer *renderer) {
    static void (*present)(SDL_Renderer * renderer);
    if (!present)
        *(void **)&present = dlsym(RTLD_NEXT, "SDL_RenderPresent");
    present(renderer);
    if (write(STDOUT_FILENO, ".", 1) != 1)
        _exit(1);
}
