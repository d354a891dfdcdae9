#pragma once

#include <filesystem>

#include "core/base/json_text.h"
#include "core/project/objects/catalogue.h"
#include "core/project/schema/value.h"

namespace earshot {

/// The start of some JSON, for a message.
std::string excerptOf(const Json& json);

/// Reads the values of one file by their field tables. What cannot be read becomes an Unread entry of its object.
class ValueReader {
public:
    /// Relative paths start from `folder`.
    explicit ValueReader(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Gives the file's own catalogue, in which an alarm's `device` and a group's occupancy are looked for first.
    void useCatalogue(Catalogue own) { catalogue_ = std::move(own); }

    /// Reads into an object that has its defaults. `elsewhere` has any keys that the caller reads itself.
    void readObject(const Json& json, const Value& object, std::span<const std::string_view> elsewhere = {});

    /// Reads an object that need give only some of its keys, and gives those that it sets. Null sets a key's default.
    std::vector<std::string> readSomeKeys(const Json& json, const Value& object);

    /// Reads the value of one key. If it has the wrong form, `value` is left alone and `unread` says why.
    bool readKey(const Json& json, std::string_view key, const Value& value, std::vector<Unread>& unread);

private:
    bool read(const Json& json, const Value& value);
    bool readList(const Json& json, const Value& list);
    template <class Entry>
    std::optional<Entry> takeNamedEntry(std::vector<Unread>& unread, std::string_view key,
                                        std::vector<Entry> Catalogue::* list);
    void expandDevice(Alarm& alarm, const Json& json);

    std::filesystem::path folder_;
    /// A more exact cause, where read() has failed.
    std::string detail_;
    /// The installed entries join the file's own when a name first needs them.
    Catalogue catalogue_;
    bool has_installed_ = false;
};

}  // namespace earshot
