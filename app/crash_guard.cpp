#include "app/crash_guard.h"

#include <csignal>

#include <unistd.h>

#include "app/command.h"
#include "core/export/result_json.h"

namespace earshot {
namespace {

/// What to print on a crash. It is prepared in advance, because a signal handler must not allocate.
struct CrashMessage {
    std::string output;
    std::string errors;
    /// An alternate stack for the handler, because the crash may be a stack overflow.
    std::array<char, 65536> stack;
};

CrashMessage& crashMessage() {
    static CrashMessage message{};
    return message;
}

void printCrashMessageAndExit(int /*signal*/) {
    const CrashMessage& message = crashMessage();
    std::ignore = ::write(STDOUT_FILENO, message.output.data(), message.output.size());
    std::ignore = ::write(STDERR_FILENO, message.errors.data(), message.errors.size());
    ::_exit(kExitBadInput);
}

}  // namespace

void reportCrashesAs(const Problems& problems, bool as_json) {
    CrashMessage& message = crashMessage();
    message.output = as_json ? problemsJson(problems) : "";
    message.errors = printable(toText(problems.all().front())) + '\n';
    const stack_t stack{.ss_sp = message.stack.data(), .ss_flags = 0, .ss_size = message.stack.size()};
    ::sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_handler = printCrashMessageAndExit;
    action.sa_flags = SA_ONSTACK;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) {
        ::sigaction(signal, &action, nullptr);
    }
}

}  // namespace earshot
