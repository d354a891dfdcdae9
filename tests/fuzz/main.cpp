#include <cstdlib>

#include "tests/fuzz/targets.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread.
    static const char* const parser = std::getenv("EARSHOT_FUZZ_PARSER");
    earshot::test::fuzzParser(parser != nullptr ? parser : "wkt", {bytes, size});
    return 0;
}
