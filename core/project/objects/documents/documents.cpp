#include "core/project/objects/documents/documents.h"

#include "core/project/objects/common_fields.h"

namespace earshot {

const ValueType& ReportText::schema() {
    static const ValueType type = objectType<ReportText>(
        "report text",
        {
            field(&ReportText::scope, {.key = "scope",
                                       .label = "Scope",
                                       .help = "What the report covers, for whom, and what it leaves out."}),
            field(&ReportText::system, {.key = "system",
                                        .label = "System category",
                                        .help = "The category of the alarm system, and why it was chosen."}),
            field(&ReportText::strategy, {.key = "strategy",
                                          .label = "Evacuation strategy",
                                          .help = "Who moves, where to, and on which signal."}),
            field(&ReportText::criteria, {.key = "criteria",
                                          .label = "Acceptance criteria",
                                          .help = "Who agreed the criteria, and any others that apply."}),
            field(&ReportText::scenarios, {.key = "scenarios",
                                           .label = "Scenarios",
                                           .help = "Why these fires and occupancies are the reasonable worst cases."}),
            field(&ReportText::results, {.key = "results", .label = "Results", .help = "Your reading of the results."}),
            field(&ReportText::variations, {.key = "variations",
                                            .label = "Variations",
                                            .help = "Each departure from the rules, with its justification."}),
            field(&ReportText::conclusions, {.key = "conclusions",
                                             .label = "Conclusions",
                                             .help = "Your opinion, and what the owner must do for it to hold."}),
        });
    return type;
}

const ValueType& IssuedDevice::schema() {
    static const ValueType type = objectType<IssuedDevice>(
        "issued device",
        {
            field(&IssuedDevice::tag, {.key = "tag", .label = "Tag", .help = "The tag that it had."}),
            field(&IssuedDevice::storey, {.key = "storey", .label = "Storey", .help = "The storey that it was on."}),
            field(&IssuedDevice::at, {.key = "at",
                                      .label = "Position",
                                      .unit = "m",
                                      .range = kCoordinateRangeM,
                                      .help = "Its place in plan at that time."}),
            field(&IssuedDevice::settings, {.key = "settings",
                                            .label = "Settings",
                                            .help = "Its product, settings, zone and circuit at that time."}),
        });
    return type;
}

const ValueType& Revision::schema() {
    static const ValueType type = objectType<Revision>(
        "revision",
        {
            field(&Revision::name, {.key = "name", .label = "Revision", .required = true, .help = "Such as A or P01."}),
            field(&Revision::date,
                  {.key = "date", .label = "Date", .help = "The day of issue, as it is to be printed."}),
            field(&Revision::purpose,
                  {.key = "purpose", .label = "Purpose", .help = "What it was issued for, or what it changed."}),
            field(&Revision::author, {.key = "author", .label = "Prepared by", .help = "Who prepared this revision."}),
            field(&Revision::checker, {.key = "checker", .label = "Checked by", .help = "Who checked this revision."}),
            field(&Revision::design, {.key = "design", .label = "Design", .help = "The design that was issued."}),
            field(&Revision::scenario,
                  {.key = "scenario", .label = "Scenario", .help = "The scenario that it was issued with."}),
            field(&Revision::input_hash, {.key = "input_hash",
                                          .label = "Input hash",
                                          .help = "Of that design and scenario, by which a later edit is noticed."}),
            field(&Revision::text_hash, {.key = "text_hash",
                                         .label = "Text hash",
                                         .help = "That of the report's text and of the ticks on its checklist."}),
            field(&Revision::devices,
                  {.key = "devices",
                   .label = "Devices",
                   .help = "As they stood, from which the changes of the next revision are found."}),
        });
    return type;
}

const ValueType& LastTags::schema() {
    static const ValueType type = objectType<LastTags>(
        "last tags", {
                         field(&LastTags::alarm, {.key = "alarm",
                                                  .label = "Alarms",
                                                  .range = {0, 1e9},
                                                  .help = "The highest number that has followed A."}),
                         field(&LastTags::detector, {.key = "detector",
                                                     .label = "Detectors",
                                                     .range = {0, 1e9},
                                                     .help = "The highest number that has followed D."}),
                         field(&LastTags::call_point, {.key = "call_point",
                                                       .label = "Call points",
                                                       .range = {0, 1e9},
                                                       .help = "The highest number that has followed C."}),
                     });
    return type;
}

const ValueType& Documents::schema() {
    static const ValueType type = objectType<Documents>(
        "documents",
        {
            field(&Documents::client, {.key = "client", .label = "Client", .help = "Whom the documents are for."}),
            field(&Documents::address, {.key = "address", .label = "Address", .help = "Of the building."}),
            field(&Documents::reference, {.key = "reference",
                                          .label = "Reference",
                                          .help = "Your number for the job. It starts the number of each drawing."}),
            field(&Documents::organisation,
                  {.key = "organisation", .label = "Organisation", .help = "The practice that issues the documents."}),
            field(&Documents::author, {.key = "author", .label = "Prepared by", .help = "Who prepared the documents."}),
            field(&Documents::checker, {.key = "checker", .label = "Checked by", .help = "Who checks them."}),
            field(&Documents::approver, {.key = "approver", .label = "Approved by", .help = "Who approves them."}),
            field(&Documents::logo,
                  {.key = "logo", .label = "Logo", .help = "For the first page of the report, and the title block."}),
            field(&Documents::paper, {.key = "paper", .label = "Drawing size", .help = "The paper of the drawings."}),
            field(&Documents::symbols, {.key = "symbols",
                                        .label = "Symbols",
                                        .help = "Those of printed plans. By default they go with the rules."}),
            field(&Documents::text, {.key = "text",
                                     .label = "Text",
                                     .help = "Your own words for each section of the report. A new line starts a "
                                             "paragraph, and a dash a list."}),
            field(&Documents::confirmed,
                  {.key = "confirmed",
                   .label = "Confirmed",
                   .help = "The entries of the checklist of rule figures that have been ticked."}),
            field(&Documents::revisions, {.key = "revisions", .label = "Revisions", .help = "The oldest first."}),
            field(&Documents::last_tags, {.key = "last_tags",
                                          .label = "Last tags",
                                          .help = "Kept so that the tag of a deleted device is not given to another."}),
        });
    return type;
}

}  // namespace earshot
