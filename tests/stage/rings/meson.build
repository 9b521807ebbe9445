test(
  'rings', executable('test_rings', 'test_rings.c', dependencies: flight_audit),
  suite: 'stage', timeout: 300,
)
