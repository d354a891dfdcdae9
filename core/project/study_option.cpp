#include "core/project/study_option.h"

#include "core/project/schema/table.h"

namespace earshot {

const ValueType& DesignOption::schema() {
    static const ValueType type = objectType<DesignOption>(
        "option",
        {
            field(&DesignOption::name,
                  {.key = "name", .label = "Name", .required = true, .help = "What a study's results call it."}),
            field(&DesignOption::changes,
                  {.key = "changes", .label = "Changes", .help = "As in `study --option`: KEY=VALUE; KEY=VALUE."}),
        });
    return type;
}

}  // namespace earshot
