#pragma once

#include <memory>
#include <typeindex>
#include <vector>

#include "core/base/problem.h"

namespace earshot {

/// Caches the results of the models for one scene, each with the input that it was computed from. To "bake" is to
/// precompute such a result. A model is a struct of inputs with `operator==`, and a function `bake(const Input&,
/// Problems&)` that sees nothing else. An equal input must then give an equal result, so the input is the whole cache
/// key, and no list of dependencies can be wrong. An input holds an earlier model's result by its pointer.
class BakeCache {
public:
    /// Returns the result for an input, taken from this cache or from `earlier` if either has it, and computed
    /// otherwise. The result keeps its input alive, so it may refer into that input. The first call for an input adds
    /// the model's problems to `problems`.
    template <class Input>
    auto get(Input input, const BakeCache& earlier, Problems& problems) {
        using Output = decltype(bake(input, problems));
        struct Baked {
            explicit Baked(Input given) : input(std::move(given)), output(bake(input, problems)) {}
            Input input;
            Problems problems;
            Output output;
        };
        const auto find_in = [&input](const BakeCache& cache) -> std::shared_ptr<const Baked> {
            for (const auto& [type, entry] : cache.entries_) {
                if (type == typeid(Input) && static_cast<const Baked*>(entry.get())->input == input) {
                    return std::static_pointer_cast<const Baked>(entry);
                }
            }
            return nullptr;
        };
        std::shared_ptr<const Baked> baked = find_in(*this);
        if (!baked) {
            baked = find_in(earlier);
            baked = baked ? baked : std::make_shared<const Baked>(std::move(input));
            entries_.emplace_back(typeid(Input), baked);
            problems.append(baked->problems);
        }
        return std::shared_ptr<const Output>(baked, &baked->output);
    }

private:
    std::vector<std::pair<std::type_index, std::shared_ptr<const void>>> entries_;
};

}  // namespace earshot
