#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace earshot {

/// A 64-bit incremental hash that is the same on every platform. It is not cryptographic. Saved studies hold its
/// values, so the algorithm must never change.
class Hash {
public:
    /// Mixes a 64-bit value into the hash.
    Hash& addWord(std::uint64_t word) {
        // Each word goes through the SplitMix64 finaliser, so that neighbouring inputs give unrelated outputs.
        std::uint64_t mixed = (value_ ^ word) + 0x9E3779B97F4A7C15ULL;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9ULL;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBULL;
        value_ = mixed ^ (mixed >> 31U);
        return *this;
    }

    /// Mixes in the bit pattern of a number.
    Hash& addNumber(double number) { return addWord(std::bit_cast<std::uint64_t>(number)); }

    /// Mixes in the bytes of a text and its length.
    Hash& addText(std::string_view text) {
        for (const char letter : text) {
            addWord(static_cast<unsigned char>(letter));
        }
        return addWord(text.size());
    }

    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

}  // namespace earshot
