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

core_sources = files('readout.c', 'state.c')
foreach bank, part : core_parts
  core_sources += part
endforeach
core = declare_dependency(
  link_with: static_library('core', core_sources, include_directories: sources),
  include_directories: sources,
)
