// Linked into a program, this runs it many times, each time in a fork. See server.rs.

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static long milliseconds(struct timeval time) {
    return time.tv_sec * 1000 + time.tv_usec / 1000;
}

// With this priority it runs before the program's own constructors, which may read the input.
__attribute__((constructor(101))) static void serve(void) {
    if (!getenv("JUDGE_WARM")) return;
    unsetenv("JUDGE_WARM");
    int files[] = {
        open("../in", O_RDONLY), open("../out", O_WRONLY), open("../err", O_WRONLY | O_APPEND)};
    char request;
    pid_t pid;
    while (read(0, &request, 1) == 1 && (pid = fork()) >= 0) {
        // Both sides do this, so that it is done before either goes on.
        setpgid(pid, pid);
        if (pid == 0) {
            for (int number = 0; number < 3; number++) {
                lseek(files[number], 0, SEEK_SET);
                dup2(files[number], number);
                close(files[number]);
            }
            return;
        }
        int status;
        struct rusage usage;
        dprintf(1, "%d\n", pid);
        if (wait4(pid, &status, 0, &usage) < 0) break;
        dprintf(1, "%d %ld\n", status, milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime));
    }
    _exit(0);
}
