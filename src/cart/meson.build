sdcc = find_program('sdcc', required: get_option('z80'))
if not sdcc.found()
  subdir_done()
endif

# [area, its address for the linker, sources]. A bank's number stands above its window's address.
areas = [
  ['CODE', '0x4010', core_fixed + files('mapper.c')],
  ['TURNS', '0x28000', core_turns],
  ['BULLETS', '0x38000', core_bullets],
  ['WEAPONS', '0x48000', core_weapons],
  ['PRESENTER', '0x58000', msx_sources],
]

z80_arguments = [
  '-mz80', '--std-c11', '--opt-code-speed', '--Werror', '-I' + meson.project_source_root() / 'src',
  '-Wp-MMD,@DEPFILE@,-MT,@OUTPUT@', '-c', '@INPUT@', '-o', '@OUTPUT@',
]
z80_objects = [
  generator(
    find_program('sdasz80'), output: '@BASENAME@.rel', arguments: ['-lo', '@OUTPUT@', '@INPUT@'],
  ).process('start.s', 'ports.s'),
]
compile_z80 = generator(
  sdcc, output: '@BASENAME@.rel', depfile: '@BASENAME@.d',
  arguments: z80_arguments + ['@EXTRA_ARGS@'],
)
z80_objects += compile_z80.process(core_state, extra_args: ['--dataseg', 'STATE'])
placements = ['-Wl-b_STATE=0xC000', '--data-loc', '0xD000']
foreach area : areas
  z80_objects += compile_z80.process(area[2], extra_args: ['--codeseg', area[0]])
  placements += area[0] == 'CODE' ? ['--code-loc', area[1]] : '-Wl-b_@0@=@1@'.format(area[0], area[1])
endforeach

engine_linked = custom_target(
  input: z80_objects, output: ['engine.ihx', 'engine.noi', 'engine.map'],
  command: [sdcc, '-mz80', '--no-std-crt0', placements, '@INPUT@', '-o', '@OUTPUT0@'],
)
engine_flat = custom_target(
  input: engine_linked[0], output: 'engine.flat',
  command: [find_program('makebin'), '-s', '1048576', '@INPUT@', '@OUTPUT@'],
)
engine_rom = custom_target(
  input: engine_flat, output: 'engine.rom', build_by_default: true,
  command: [
    executable('fold', 'fold.c', include_directories: sources, native: true), '@INPUT@', '@OUTPUT@',
  ],
)
