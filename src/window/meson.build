window_needs = [present, sdl]
window = declare_dependency(
  link_with: static_library('window', 'window.c', dependencies: window_needs),
  dependencies: window_needs,
)
