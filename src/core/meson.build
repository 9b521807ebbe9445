core_parts = {
  'FIXED': files(
    'actor.c', 'game.c', 'hit.c', 'maths.c', 'motion.c', 'ops_arithmetic.c', 'ops_classic.c',
    'ops_combat.c', 'ops_flow.c', 'ops_level.c', 'ops_motion.c', 'pack.c', 'player.c',
    'terrain.c', 'variables.c', 'vm.c', 'vulcan.c', 'waves.c',
  ),
  'TURNS': files('turns.c'),
  'BULLETS': files('bullets.c'),
  'WEAPONS': files(
    'marks.c', 'weapon.c', 'weapons/bulwark.c', 'weapons/fan.c', 'weapons/hail.c',
    'weapons/hound.c', 'weapons/lance.c', 'weapons/moon.c', 'weapons/pillar.c', 'weapons/roller.c',
    'weapons/tempest.c', 'weapons/tide.c', 'weapons/torch.c', 'weapons/wake.c',
  ),
  'SPRITES': files('props.c'),
  'DEPTH': files('course.c', 'depth.c', 'flights.c'),
}
z80_code += core_parts

# The host compiles these as one file, so that operands and cells are read without a call.
core_together = files(
  'bullets.c', 'maths.c', 'ops_arithmetic.c', 'ops_classic.c', 'ops_combat.c', 'ops_flow.c',
  'ops_level.c', 'ops_motion.c', 'pack.c', 'terrain.c', 'variables.c', 'vm.c',
)
# Its loops are too short to pay for vectors, or for the padding that aligns them. Copying their
# tails saves jumps.
core_arguments = cc.get_supported_arguments(
  '-fno-tree-vectorize', '-falign-loops=1', '-falign-jumps=1', '-ftracer',
)
core_sources = files('readout.c', 'state.c')
foreach bank, part : core_parts
  foreach file : part
    if file not in core_together
      core_sources += file
    endif
  endforeach
endforeach
core_unit = static_library(
  'core_together', core_together, include_directories: sources, pic: false,
  # Without the warning, two files' statics of one name would silently become one.
  c_args: [core_arguments, '-Wredundant-decls'],
  override_options: ['unity=on', 'unity_size=100'],
)
core = declare_dependency(
  link_with: static_library(
    'core', core_sources, link_whole: core_unit, include_directories: sources, pic: false,
    c_args: core_arguments,
  ),
  include_directories: sources,
)
