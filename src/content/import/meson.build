import_sources = files('recording.c')
import_needs = [zlib]
