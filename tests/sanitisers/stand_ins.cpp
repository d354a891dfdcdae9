// Functions of the C library that the tests replace, under a sanitiser alone.

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
/// The OpenGL driver stays loaded, or LeakSanitizer would take what its variables hold for leaks, and
/// ThreadSanitizer would stop at the loss of a library that it passes over.
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}
#endif

#ifdef __SANITIZE_THREAD__
#include <cstdarg>

#include <sys/syscall.h>
#include <unistd.h>

/// QProcess starts a child in its parent's memory, which ThreadSanitizer cannot follow. This forks it, and gives
/// QProcess the descriptor that it asks for.
extern "C" int clone(int (*child)(void*), void* /*stack*/, int /*flags*/, void* token, ...) noexcept {
    const pid_t id = fork();
    if (id == 0) {
        _exit(child(token));
    }
    va_list more;
    va_start(more, token);
    *va_arg(more, int*) = static_cast<int>(syscall(SYS_pidfd_open, id, 0));
    va_end(more);
    return id;
}
#endif
