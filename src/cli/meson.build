embed = executable('embed', 'embed.c', native: true)
embedded = []
foreach name, file : {'engine_rom': engine[0], 'engine_noi': engine[1]}
  embedded += custom_target(
    input: file, output: name + '.c', command: [embed, '@INPUT@', name], capture: true,
  )
endforeach

cli = declare_dependency(
  sources: [files('main.c', 'options.c', 'rom.c', 'sim.c', 'trace.c'), embedded],
  compile_args: [
    '-DBASE_GAME="@0@"'.format(data_dir),
    '-DVERSION="@0@"'.format(meson.project_version()),
  ],
  dependencies: [app, cjson, sdl_image],
)
