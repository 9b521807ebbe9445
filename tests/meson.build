check = dependency('check', required: get_option('tests'), include_type: 'system')
if not check.found()
  subdir_done()
endif

# Each test file defines suite_add_tests() and becomes a program of its own.
subdir('support')
subdir('core')
subdir('chips')
subdir('content')
subdir('present')
subdir('msx')
subdir('sound')
subdir('stage')
subdir('pilot')
subdir('cli')
subdir('z80')
subdir('cart')
