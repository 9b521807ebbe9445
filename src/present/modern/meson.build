modern_sources = files()
