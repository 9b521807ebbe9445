import_sources = files()
import_needs = []
