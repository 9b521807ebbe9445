subdir('import')

content_libraries = [core, msx_convert, sdl, sdl_image, cjson, physfs, zlib, libm] + import_needs

content = declare_dependency(
  link_with: static_library(
    'content',
    # Plumbing
    'arena.c', 'names.c', 'report.c', 'utf8.c', 'vfs.c', 'json.c', 'json_syntax.c', 'picture.c',
    'mount.c', 'zip.c', 'watch.c',
    # What the JSON says
    'mod.c', 'definitions.c', 'theme.c', 'tuning.c', 'level.c', 'landscape.c', import_sources,
    'behaviour.c', 'parameter.c', 'catalogue.c', 'drawing.c',
    # The assembler
    'instruction.c', 'listing.c', 'expression.c', 'assembler.c',
    # A level, compiled
    'roster.c', 'cast.c', 'schedule.c', 'linker.c',
    'stage.c', 'stage_art.c', 'stage_export.c', 'hud_art.c',
    # The album
    'music/sounds.c', 'music/tokens.c', 'music/part.c', 'music/score.c', 'music/engraver.c',
    'music/builder.c',
    # A whole mod, checked
    'review.c',
    # A cartridge
    'rom.c', 'rom_title.c',
    dependencies: content_libraries,
  ),
  dependencies: content_libraries,
)
