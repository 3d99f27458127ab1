// Holds a file for two seconds as a virus scanner does, so that it cannot be renamed or replaced.
// It prints a line once it has the file.

#include <stdio.h>
#include <windows.h>

int main(int count, char **arguments) {
    if (count != 2 || CreateFileA(arguments[1], GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0,
                                  NULL) == INVALID_HANDLE_VALUE) {
        return 1;
    }
    puts("held");
    fflush(stdout);
    Sleep(2000);
    return 0;
}
