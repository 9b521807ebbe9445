app_needs = [content, pilot, present, panel, window, sdl, sdl_image, sdl_mixer, zlib]
app = declare_dependency(
  link_with: static_library(
    'app', 'ahead.c', 'loop.c',
    'audio.c', 'deck.c', 'file.c', 'flow.c', 'gamepads.c', 'keys.c',
    'pace.c', 'replay.c', 'screenshot.c', 'session.c', 'session_tick.c',
    'controls.c', 'flow_time.c', 'history.c',
    'flow_caption.c', 'mods_folder.c', 'seek.c', 'workshop.c',
    dependencies: app_needs,
  ),
  dependencies: app_needs,
)
