// bin/termcover of the portable archive. It is linked statically, so it starts on any Linux, and it runs the
// real program with the archive's own loader, C library and other libraries.

#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>

static char* inside(const char* root, const char* name) {
    char* path = NULL;
    return asprintf(&path, "%s/%s", root, name) < 0 ? NULL : path;
}

int main(int argc, char** argv) {
    // The kernel passes the path that was executed, so this needs no /proc.
    char* self = realpath((const char*)getauxval(AT_EXECFN), NULL);
    if (self != NULL) {
        const char* root = dirname(dirname(strdup(self)));
        char* loader[] = {inside(root, "lib/ld-linux-x86-64.so.2"),
                          "--inhibit-cache",
                          "--library-path",
                          "$ORIGIN/../lib",
                          "--argv0",
                          self,
                          inside(root, "libexec/termcover")};
        const size_t count = sizeof loader / sizeof *loader;
        char** arguments = calloc(count + argc, sizeof *arguments);
        memcpy(arguments, loader, sizeof loader);
        memcpy(arguments + count, argv + 1, argc * sizeof *argv);
        setenv("FONTCONFIG_FILE", inside(root, "share/fonts/fonts.conf"), 1);
        execv(arguments[0], arguments);
    }
    perror("termcover: cannot start; keep bin/termcover in its archive's folder, and link to it");
    return EXIT_FAILURE;
}
