test(
  'orchard', executable('test_orchard', 'test_orchard.c', dependencies: pacing),
  suite: 'stage', timeout: 300,
)
