# The Orchard's tests use this too.
pacing = declare_dependency(
  link_with: static_library('pacing', 'pacing.c', dependencies: audit),
  dependencies: audit,
)

test(
  'glacier', executable('test_glacier', 'test_glacier.c', dependencies: pacing),
  suite: 'stage', timeout: 300,
)
