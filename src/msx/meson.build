msx = declare_dependency(dependencies: core)
