audit = declare_dependency(
  link_with: static_library('audit', 'audit.c', dependencies: [play, pilot]),
  dependencies: [play, pilot],
)

foreach name : ['campaign', 'causeway', 'foundry', 'reef', 'reef_cast']
  test(
    name, executable('test_' + name, 'test_' + name + '.c', dependencies: [audit, present]),
    suite: 'stage', timeout: 300,
  )
endforeach
benchmark(
  'campaign', executable('bench_campaign', 'bench_campaign.c', c_args: test_arguments, dependencies: [content, pilot]),
  timeout: 1800,
)
subdir('glacier')
subdir('thunderhead')
subdir('orchard')
subdir('rings')
subdir('engine')
