# The shaders that come with the game are compiled into it, as C strings.
shader_rows = []
foreach name : ['sharp', 'monitor', 'tv']
  text = import('fs').read(meson.project_source_root() / 'shaders' / name + '.glsl')
  text = text.replace('\r', '').replace('\\', '\\\\').replace('"', '\\"').replace('\n', '\\n')
  shader_rows += '{"' + name + '", "' + text + '"}'
endforeach
built_in_shaders = configure_file(
  input: 'built_in.c.in', output: 'built_in.c', configuration: {'ROWS': ', '.join(shader_rows)},
)

window_needs = [present, sdl]
window = declare_dependency(
  link_with: static_library(
    'window', built_in_shaders,
    'gl.c', 'layout.c', 'painter_gl.c', 'painter_sdl.c', 'shader.c', 'stretch.c', 'window.c',
    c_args: '-Wno-overlength-strings', dependencies: window_needs,
  ),
  dependencies: window_needs,
)
