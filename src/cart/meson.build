# What `fifthsprite rom` puts in a cartridge: the banks of code, and their symbols.
engine = files('prebuilt/engine.rom', 'prebuilt/engine.noi')

sdcc = find_program('sdcc', required: get_option('z80'))
if not sdcc.found()
  subdir_done()
endif

z80_code += {
  'FIXED': files('gate.c', 'mapper.c'),
  'SHELL': files('beat.c', 'keys.c', 'play.c', 'scene.c', 'shell.c', 'title.c'),
}

# A generator can depend only on a target.
peephole = custom_target(input: 'z80.peep', output: 'z80.peep', command: ['cp', '@INPUT@', '@OUTPUT@'])
z80_arguments = [
  '-mz80', '--std-c11', '--opt-code-speed', '--Werror', '--max-allocs-per-node', '10000',
  '--disable-warning', '158', # that a constant which is negative as an int is cut to a byte
  '--peep-file', meson.current_source_dir() / 'z80.peep', '-I' + meson.project_source_root() / 'src',
  '-Wp-MMD,@DEPFILE@,-MT,@OUTPUT@', '-c', '@INPUT@', '-o', '@OUTPUT@',
]
z80_objects = [
  generator(
    find_program('sdasz80'), output: '@BASENAME@.rel', arguments: ['-lo', '@OUTPUT@', '@INPUT@'],
  ).process('start.s', 'ports.s'),
]
compile_z80 = generator(
  sdcc, output: '@BASENAME@.rel', depfile: '@BASENAME@.d',
  arguments: z80_arguments + ['@EXTRA_ARGS@'], depends: peephole,
)
placements = ['--data-loc', '0xD100', '--code-loc', '0x4010']
foreach parts : z80_code
  foreach bank, part : parts
    area = bank == 'FIXED' ? 'CODE' : bank
    z80_objects += compile_z80.process(part, extra_args: ['--codeseg', area])
    if bank != 'FIXED'
      # For the linker, a bank's number stands above its window's address.
      number = cc.compute_int(
        'BANK_' + bank, prefix: '#include "cart/mapper.h"', include_directories: sources,
      )
      placement = '-Wl-b_@0@=@1@'.format(area, number * 0x10000 + 0x8000)
      placements += placement in placements ? [] : placement
    endif
  endforeach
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
engine = [engine_rom, engine_linked[1]]
run_target('prebuilt', command: ['cp', engine, meson.current_source_dir() / 'prebuilt'])
