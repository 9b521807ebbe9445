# Grouped by where each goes in the cartridge: see src/cart/mapper.h.
core_fixed = files(
  'actor.c', 'game.c', 'hit.c', 'maths.c', 'motion.c', 'ops_arithmetic.c', 'ops_classic.c',
  'ops_combat.c', 'ops_flow.c', 'ops_level.c', 'ops_motion.c', 'pack.c', 'player.c',
  'terrain.c', 'variables.c', 'vm.c', 'waves.c',
)
core_state = files('state.c')
core_turns = files('turns.c')
core_bullets = files('bullets.c')
core_weapons = files('vulcan.c')

core = declare_dependency(
  link_with: static_library(
    'core', core_fixed, core_state, core_turns, core_bullets, core_weapons, 'readout.c',
    include_directories: sources,
  ),
  include_directories: sources,
)
