project(
  'fifthsprite', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments(
    '-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla',
    '-Wformat=2', '-Wundef', '-Wwrite-strings',
  ),
  '-D_XOPEN_SOURCE=700', '-D_DARWIN_C_SOURCE',
  language: 'c',
)

sdl = dependency('sdl2', include_type: 'system')
sdl_image = dependency('SDL2_image', include_type: 'system')
# Without its compiler flags, among which its codecs put an _XOPEN_SOURCE of their own.
mixer = dependency('SDL2_mixer')
sdl_mixer = declare_dependency(
  compile_args: '-isystem' + mixer.get_variable(pkgconfig: 'includedir') / 'SDL2',
  dependencies: mixer.partial_dependency(link_args: true),
)
cjson = dependency('libcjson', include_type: 'system')
physfs = dependency('physfs', include_type: 'system')
zlib = dependency('zlib', include_type: 'system')
libm = cc.find_library('m', required: false)

sources = include_directories('src')
data_dir = meson.project_source_root() / 'data'

# What SDCC compiles too: dictionaries from a bank of src/cart/mapper.h, or FIXED, to its sources.
z80_code = []

subdir('src/core')
subdir('src/msx')
subdir('src/chips')
subdir('src/content/msx')
subdir('src/content')
subdir('src/present')
subdir('src/pilot')
subdir('src/window')
subdir('src/panel')
subdir('src/app')
subdir('src/shell')
subdir('src/cart')
subdir('src/cli')
subdir('src/budget')

# Here, so that they land at the top of the build folder.
fifthsprite = executable('fifthsprite', dependencies: cli)
if z80ex.found()
  budget_tool = executable('fifthsprite-budget', 'src/budget/main.c', dependencies: [budget, launcher])
endif

subdir('tests')
