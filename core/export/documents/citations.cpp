#include "core/export/documents/citations.h"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

namespace earshot {
namespace {

/// A published work, by the name that the catalogue and the models' notes give it.
struct PublishedWork {
    std::string_view name;
    std::string_view reference;
};

constexpr std::array kPublishedWorks{
    PublishedWork{"BS 5839-1",
                  "BSI. BS 5839-1, Fire detection and fire alarm systems for buildings. Part 1: the code of practice "
                  "for systems in non-domestic premises."},
    PublishedWork{"BS 5839-8",
                  "BSI. BS 5839-8, Fire detection and fire alarm systems for buildings. Part 8: the code of practice "
                  "for voice alarm systems."},
    PublishedWork{"NFPA 72", "National Fire Protection Association. NFPA 72, National Fire Alarm and Signaling Code."},
    PublishedWork{"Approved Document B",
                  "HM Government. The Building Regulations 2010, Approved Document B: Fire safety. Volume 2: Buildings "
                  "other than dwellings."},
    PublishedWork{"International Building Code", "International Code Council. International Building Code."},
    PublishedWork{"ADA Standards", "US Department of Justice. 2010 ADA Standards for Accessible Design."},
    PublishedWork{"ISO 9613-1",
                  "ISO 9613-1:1993. Acoustics: Attenuation of sound during propagation outdoors. Part 1: Calculation "
                  "of the absorption of sound by the atmosphere."},
    PublishedWork{"ISO 389-7",
                  "ISO 389-7. Acoustics: Reference zero for the calibration of audiometric equipment. Part 7: "
                  "Reference threshold of hearing under free-field and diffuse-field listening conditions."},
    PublishedWork{
        "ISO 7029",
        "ISO 7029:2017. Acoustics: Statistical distribution of hearing thresholds related to age and gender."},
    PublishedWork{"ISO 7731",
                  "ISO 7731:2003. Ergonomics: Danger signals for public and work areas. Auditory danger signals."},
    PublishedWork{"ISO 13571",
                  "ISO 13571:2012. Life-threatening components of fire: Guidelines for the estimation of time to "
                  "compromised tenability in fires."},
    PublishedWork{"IEC 60268-16",
                  "IEC 60268-16. Sound system equipment. Part 16: Objective rating of speech intelligibility by speech "
                  "transmission index."},
    PublishedWork{"ANSI S3.5", "ANSI S3.5-1997. Methods for calculation of the speech intelligibility index."},
    PublishedWork{"IMO MSC.1/Circ.1533",
                  "International Maritime Organization (2016). MSC.1/Circ.1533, Revised guidelines on evacuation "
                  "analysis for new and existing passenger ships."},
    PublishedWork{"SFPE Handbook",
                  "Society of Fire Protection Engineers. SFPE Handbook of Fire Protection Engineering."},
    PublishedWork{"C/VM2",
                  "Ministry of Business, Innovation and Employment, New Zealand. Verification Method C/VM2: Framework "
                  "for fire safety design."},
    PublishedWork{
        "NHANES",
        "US National Center for Health Statistics. National Health and Nutrition Examination Survey: audiometry."},
    PublishedWork{"Bruck and Thomas",
                  "Bruck, D. and Thomas, I. R. (2009). Smoke alarms for sleeping adults who are hard-of-hearing: "
                  "comparison of auditory, visual, and tactile signals. Ear and Hearing 30(1), 73–80."},
    PublishedWork{"Lovreglio et al. 2019",
                  "Lovreglio, R., Kuligowski, E., Gwynne, S. and Boyce, K. (2019). A pre-evacuation database for use "
                  "in egress simulations. Fire Safety Journal 105, 107–128."},
    PublishedWork{"Boyce et al. 1999",
                  "Boyce, K. E., Shields, T. J. and Silcock, G. W. H. (1999). Toward the characterization of building "
                  "occupancies for fire safety engineering: capabilities of disabled people moving horizontally and on "
                  "an incline. Fire Technology 35(1), 51–67."},
    PublishedWork{
        "Fridolf et al. 2019",
        "Fridolf, K., Ronchi, E., Nilsson, D. and Frantzich, H. (2019). The representation of evacuation movement in "
        "smoke-filled underground transportation systems. Tunnelling and Underground Space Technology 90, 28–41."},
    PublishedWork{"Frantzich and Nilsson 2003",
                  "Frantzich, H. and Nilsson, D. (2003). Utrymning genom tät rök: beteende och förflyttning. Report "
                  "3126, Lund University."},
    PublishedWork{"Seyfried et al. 2005",
                  "Seyfried, A., Steffen, B., Klingsch, W. and Boltes, M. (2005). The fundamental diagram of "
                  "pedestrian movement revisited. Journal of Statistical Mechanics, P10002."},
    PublishedWork{"Weidmann 1992",
                  "Weidmann, U. (1992). Transporttechnik der Fussgänger. Schriftenreihe des IVT 90, ETH Zürich."},
    PublishedWork{"Kuligowski et al. 2015",
                  "Kuligowski, E. D., Peacock, R. D., Reneke, P. A. and others (2015). Movement on stairs during "
                  "building evacuations. NIST Technical Note 1839."},
    PublishedWork{"Hunt, Galea and Lawrence 2015",
                  "Hunt, A., Galea, E. R. and Lawrence, P. J. (2015). An analysis and numerical simulation of the "
                  "performance of trained hospital staff using movement assist devices to evacuate people with reduced "
                  "mobility. Fire and Materials 39(4), 407–429."},
    PublishedWork{"Alonso-Gutierrez and Ronchi 2016",
                  "Alonso-Gutierrez, V. and Ronchi, E. (2016). The simulation of assisted evacuation in hospitals. "
                  "Fire and Evacuation Modelling Technical Conference."},
    PublishedWork{"Klote's ELVAC",
                  "Klote, J. H. and Alvord, D. M. (1992). Routine for analysis of the people movement time for "
                  "elevator evacuation. NISTIR 4730."},
    PublishedWork{"Cony et al.",
                  "Cony, C. A., Bicho, A. L., Jung, C. R., Magalhães, L. P. and Musse, S. R. A perceptive model for "
                  "virtual agents in crowds."},
    PublishedWork{"Cherif and Chighoub",
                  "Cherif, F. and Chighoub, R. Crowd simulation influenced by agent's socio-psychological state."},
    PublishedWork{
        "Kuiper and Wenkstern",
        "Kuiper, D. M. and Wenkstern, R. Z. Virtual agent perception combination in multi agent based systems."},
};

/// Returns where a name ends in a text, with any year that follows its colon, or npos if the text lacks it.
Index endOfName(const std::string& text, std::string_view name) {
    constexpr std::string_view kDigits = "0123456789";
    const Index start = text.find(name);
    const Index end = start + name.size();
    if (start == std::string::npos || (end < text.size() && kDigits.find(text[end]) != std::string_view::npos)) {
        return std::string::npos;
    }
    const bool has_year =
        end + 1 < text.size() && text[end] == ':' && kDigits.find(text[end + 1]) != std::string_view::npos;
    return has_year ? std::min(text.find_first_not_of(kDigits, end + 1), text.size()) : end;
}

}  // namespace

// The catalogue, and every project's copy of it, marks such figures in these words.
std::string sourceAsIssued(std::string source) {
    for (const auto& [mark, issued] : {std::pair<std::string_view, std::string_view>{"from memory", "unconfirmed"},
                                       {"From memory", "Unconfirmed"}}) {
        for (Index at = source.find(mark); at != std::string::npos; at = source.find(mark, at)) {
            source.replace(at, mark.size(), issued);
        }
    }
    return source.empty() ? "No source is given." : source;
}

std::string Citations::cited(std::string text) {
    std::map<Index, Index> works_by_end;
    for (Index work = 0; work < kPublishedWorks.size(); ++work) {
        if (const Index end = endOfName(text, kPublishedWorks[work].name); end != std::string::npos) {
            works_by_end.emplace(end, work);
        }
    }
    const Index length = text.size();
    for (const auto& [end, work] : works_by_end) {
        const auto earlier = std::ranges::find(works_, work) - works_.begin();
        works_.insert(works_.end(), earlier == std::ssize(works_) ? 1 : 0, work);
        text.insert(end + text.size() - length, fmt::format(" [{}]", earlier + 1));
    }
    return text;
}

std::vector<std::string> Citations::references() const {
    std::vector<std::string> references(works_.size());
    std::ranges::transform(works_, references.begin(),
                           [](Index work) { return std::string(kPublishedWorks[work].reference); });
    return references;
}

}  // namespace earshot
