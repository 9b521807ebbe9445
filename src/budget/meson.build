z80ex = cc.find_library('z80ex', required: get_option('z80').enabled())
if not z80ex.found()
  subdir_done()
endif

budget_needs = [app, embedded_engine, z80ex]
budget = declare_dependency(
  link_with: static_library(
    'budget', 'budget.c', 'machine.c', 'plot.c', 'profile.c', 'sight.c', 'summary.c',
    dependencies: budget_needs,
  ),
  dependencies: budget_needs,
)
