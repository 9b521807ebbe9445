flight_audit = declare_dependency(
  link_with: static_library('flight_audit', 'flight_audit.c', dependencies: [audit, present]),
  dependencies: [audit, present],
)
test(
  'thunderhead', executable('test_thunderhead', 'test_thunderhead.c', dependencies: flight_audit),
  suite: 'stage', timeout: 300,
)
