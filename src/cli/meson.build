cli = declare_dependency(
  sources: files('main.c', 'options.c', 'sim.c', 'trace.c'),
  compile_args: [
    '-DBASE_GAME="@0@"'.format(data_dir),
    '-DVERSION="@0@"'.format(meson.project_version()),
  ],
  dependencies: [app, cjson, sdl_image],
)
