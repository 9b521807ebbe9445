foreach name : ['behaviours', 'catalogue', 'pictures', 'recordings', 'tiled']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: [content_fixture, play, app]),
    suite: 'import', timeout: 300,
  )
endforeach

foreach name : ['examples', 'schema']
  # Through env, so that a missing Python fails these tests and not the game's build. Debian's is the
  # one for which its jsonschema is installed.
  test(
    name, find_program('env'), suite: 'import',
    args: ['/usr/bin/python3', '-B', '-m', 'unittest', 'test_' + name],
    env: {'FIFTHSPRITE': fifthsprite.full_path()},
    workdir: meson.current_source_dir(), depends: fifthsprite, timeout: 300,
  )
endforeach
