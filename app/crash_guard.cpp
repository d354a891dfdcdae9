#include "app/crash_guard.h"

#include <csignal>

#include <unistd.h>

#include "app/command.h"
#include "core/export/result_json.h"

namespace earshot {
namespace {

/// Made beforehand, since a signal's handler may not allocate.
struct LastWords {
    std::string output;
    std::string errors;
    /// The crash may be that the usual stack is full.
    std::array<char, 65536> stack;
};

LastWords& lastWords() {
    static LastWords words{};
    return words;
}

void sayLastWords(int /*signal*/) {
    const LastWords& words = lastWords();
    std::ignore = ::write(STDOUT_FILENO, words.output.data(), words.output.size());
    std::ignore = ::write(STDERR_FILENO, words.errors.data(), words.errors.size());
    ::_exit(kExitBadInput);
}

}  // namespace

void reportCrashesAs(const Problems& problems, bool as_json) {
    LastWords& words = lastWords();
    words.output = as_json ? problemsJson(problems) : "";
    words.errors = printable(toText(problems.all().front())) + '\n';
    const stack_t stack{.ss_sp = words.stack.data(), .ss_flags = 0, .ss_size = words.stack.size()};
    ::sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_handler = sayLastWords;
    action.sa_flags = SA_ONSTACK;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) {
        ::sigaction(signal, &action, nullptr);
    }
}

}  // namespace earshot
