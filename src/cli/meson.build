embed = executable('embed', 'embed.c', native: true)
embedded = []
foreach name, file : {'engine_rom': engine[0], 'engine_noi': engine[1]}
  embedded += custom_target(
    input: file, output: name + '.c', command: [embed, '@INPUT@', name], capture: true,
  )
endforeach

embedded_engine = declare_dependency(
  link_with: static_library('engine', 'symbols.c', embedded, include_directories: sources),
)

launcher = declare_dependency(
  link_with: static_library(
    'launcher', 'launch.c', 'options.c',
    c_args: ['-DBASE_GAME="@0@"'.format(data_dir), '-DVERSION="@0@"'.format(meson.project_version())],
    dependencies: shell,
  ),
  dependencies: shell,
)

cli = declare_dependency(
  sources: files('main.c', 'check.c', 'new.c', 'rom.c', 'sim.c', 'trace.c'),
  dependencies: [launcher, embedded_engine, cjson, sdl_image],
)
