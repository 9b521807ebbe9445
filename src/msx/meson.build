msx_sources = files('hud.c', 'names.c', 'screen.c', 'sprites.c')

# Whoever links this supplies the ports of vdp.h.
msx = declare_dependency(
  link_with: static_library('msx', msx_sources, include_directories: sources),
  dependencies: core,
)
