msx_convert = declare_dependency(dependencies: core)
