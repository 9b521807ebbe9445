#include "app/file.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#define fsync _commit
#endif

static bool refuse(const char *path, Report *report) {
    report_add(report, "%s: cannot write: %s", path, strerror(errno));
    return false;
}

// Renaming over a device, a pipe or a link would replace it, so those are written in place.
static bool is_special(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

static bool may_overwrite(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT;
    errno = EISDIR;
    return !S_ISDIR(status.st_mode) && access(path, W_OK) == 0;
}

// Opens a new file beside `path`, and gives its name in `draft`.
static FILE *open_draft(const char *path, char draft[PATH_MAX]) {
    errno = ENAMETOOLONG;
    if (snprintf(draft, PATH_MAX, "%s.%ld.part", path, (long)getpid()) >= PATH_MAX)
        return NULL;
    return fopen(draft, "wbx");
}

// Unless the bytes are on the disk before the rename, a power cut can leave an empty file. What
// cannot be synchronised, such as a pipe, says EINVAL, or on macOS ENOTSUP.
static bool fill_and_close(FILE *file, const void *bytes, size_t size) {
    bool written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
                   (fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP);
    return fclose(file) == 0 && written;
}

bool file_check_writable(const char *path, Report *report) {
    if (!may_overwrite(path))
        return refuse(path, report);
    if (is_special(path))
        return true;
    char draft[PATH_MAX];
    FILE *file = open_draft(path, draft);
    if (!file)
        return refuse(path, report);
    fclose(file);
    remove(draft);
    return true;
}

bool file_write(const char *path, const void *bytes, size_t size, Report *report) {
    if (is_special(path)) {
        FILE *file = fopen(path, "wb");
        return (file && fill_and_close(file, bytes, size)) || refuse(path, report);
    }
    char draft[PATH_MAX];
    FILE *file = open_draft(path, draft);
    if (!file)
        return refuse(path, report);
    if (fill_and_close(file, bytes, size) && rename(draft, path) == 0)
        return true;
    refuse(path, report);
    remove(draft);
    return false;
}
