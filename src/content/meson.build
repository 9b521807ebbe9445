content = declare_dependency(dependencies: core)
