msx_parts = {
  'FIXED': files('screen.c'),
  'SPRITES': files('hud.c', 'names.c', 'pieces.c', 'sprites.c', 'table.c', 'vista.c'),
  'TILES': files('finale.c', 'fire.c', 'scenery.c', 'special.c'),
  'TURNS': files('vista_place.c'),
  'SOUND': files('sound.c'),
  'SHELL': files('picker.c'),
}
z80_code += msx_parts

msx_sources = files('album.c')
foreach bank, part : msx_parts
  msx_sources += part
endforeach
# Whoever links this supplies the ports of vdp.h, and of psg.h if it plays sound.
msx = declare_dependency(
  link_with: static_library('msx', msx_sources, include_directories: sources),
  dependencies: core,
)
