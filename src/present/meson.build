present_needs = [core, msx, chips, content, libm]

subdir('modern')
subdir('msx2')

present = declare_dependency(
  link_with: static_library(
    'present',
    'display.c', 'hud.c', 'msx1.c', 'pc98.c', 'pc98_debris.c', 'pc98_field.c', 'pc98_hud.c',
    'pc98_finale.c', 'pc98_sketch.c', 'pc98_special.c', 'pc98_sprite.c',
    'pc98_vulcan.c',
    'fm.c', 'speaker.c', 'fade.c', modern_sources, msx2_sources,
    dependencies: present_needs,
  ),
  dependencies: present_needs,
)
