if not z80ex.found()
  subdir_done()
endif

stress_level = meson.current_source_dir() / 'stress' / 'stress.json'
stress_argument = '-DSTRESS_LEVEL="@0@"'.format(stress_level)

# Being exact, the benchmark is a test too.
bench_z80 = executable(
  'bench_z80', 'bench_z80.c', c_args: [test_arguments, stress_argument], dependencies: budget,
)
foreach part : ['stress', 'normal', 'expert', 'blunders']
  more = part == 'blunders' ? ['all', '21'] : []
  benchmark('z80 ' + part, bench_z80, args: [part, more], timeout: 900)
  test(part, bench_z80, args: part, suite: 'budget', timeout: 900)
endforeach

if not sdcc.found()
  subdir_done()
endif

z80_arguments = ['-DENGINE_MAP="@0@"'.format(engine_linked[2].full_path()), stress_argument]
machine = declare_dependency(
  link_with: static_library('machine', 'machine.c', dependencies: [suite, budget]),
  compile_args: test_arguments + z80_arguments,
  include_directories: test_includes,
  dependencies: budget,
)

foreach name, parts : {'course': [], 'image': [], 'twin': ['twin.c', 'scribe.c']}
  program = executable(
    'test_' + name, 'test_' + name + '.c', parts,
    dependencies: [suite, play, machine, present, pilot],
  )
  test('z80 ' + name, program, depends: engine_rom, timeout: 600)
endforeach

test(
  'z80 sound', executable('test_sound', 'test_sound.c', dependencies: [band, machine]),
  depends: engine_rom, timeout: 300,
)
