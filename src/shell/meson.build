shell_needs = [app, cjson]
shell = declare_dependency(
  link_with: static_library(
    'shell', 'play.c', 'shell.c', 'shell_input.c', 'run.c',
    'store.c', 'settings.c', 'records.c', 'shelf.c',
    'menu.c', 'screens.c', 'screens_options.c', 'screens_records.c',
    'lettering.c', 'look.c', 'timeline.c',
    dependencies: shell_needs,
  ),
  dependencies: shell_needs,
)
