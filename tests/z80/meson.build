if not sdcc.found()
  subdir_done()
endif
z80ex = cc.find_library('z80ex', required: get_option('z80'))
if not z80ex.found()
  subdir_done()
endif

z80_arguments = [
  '-DENGINE_ROM="@0@"'.format(engine_rom.full_path()),
  '-DENGINE_SYMBOLS="@0@"'.format(engine_linked[1].full_path()),
  '-DENGINE_MAP="@0@"'.format(engine_linked[2].full_path()),
  '-DSTRESS_LEVEL="@0@"'.format(meson.current_source_dir() / 'stress' / 'stress.json'),
]
machine = declare_dependency(
  link_with: static_library(
    'machine', 'machine.c', 'profile.c', 'symbols.c',
    c_args: z80_arguments, include_directories: test_includes, dependencies: z80ex,
  ),
  compile_args: test_arguments + z80_arguments,
  include_directories: test_includes,
  dependencies: [z80ex, chips, content],
)

foreach name, parts : {'image': [], 'twin': ['twin.c', 'scribe.c']}
  program = executable(
    'test_' + name, 'test_' + name + '.c', parts,
    dependencies: [suite, play, machine, present, pilot],
  )
  test('z80 ' + name, program, depends: engine_rom, timeout: 600)
endforeach

# Being exact, the benchmark is a test too.
bench_z80 = executable('bench_z80', 'bench_z80.c', dependencies: [machine, pilot])
benchmark('z80', bench_z80, depends: engine_rom)
test('z80 budget', bench_z80, depends: engine_rom, timeout: 300)
