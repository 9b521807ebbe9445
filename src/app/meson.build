app_needs = [content, pilot, present, window, sdl, sdl_image, sdl_mixer, zlib]
app = declare_dependency(
  link_with: static_library(
    'app', 'ahead.c', 'loop.c',
    'audio.c', 'deck.c', 'file.c', 'flow.c', 'gamepads.c', 'keys.c',
    'pace.c', 'play.c', 'replay.c', 'screenshot.c', 'session.c',
    dependencies: app_needs,
  ),
  dependencies: app_needs,
)
