panel_needs = [present, sdl]
panel = declare_dependency(
  link_with: static_library(
    'panel', 'font.c', 'paper.c', 'notice.c', 'panel.c', 'gallery.c', 'inspector.c',
    'inspector_boxes.c', 'inspector_planes.c', 'inspector_script.c', 'inspector_shot.c',
    'inspector_sprites.c',
    dependencies: panel_needs,
  ),
  dependencies: panel_needs,
)
