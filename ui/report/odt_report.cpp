// Writes a report as an OpenDocument text file, with named styles, real tables and its figures as pictures.

#include <QXmlStreamWriter>

#include "core/base/version.h"
#include "core/formats/office/zip_archive.h"
#include "ui/report/report_content.h"
#include "ui/widgets/charts/picture_file.h"

namespace earshot {
namespace {

constexpr const char* kOdtMediaType = "application/vnd.oasis.opendocument.text";

using XmlAttributes = std::vector<std::pair<QString, QString>>;

QString pointsText(double length_px) {
    return QString::number(length_px * 72 / kDotsPerInch, 'f', 2) + "pt";
}

QString colourText(QRgb colour) {
    return QColor(colour).name();
}

/// One XML part of the file, or a fragment of one.
class OdtXml {
public:
    OdtXml& open(const QString& name, const XmlAttributes& attributes = {}) {
        writer_.writeStartElement(name);
        for (const auto& [key, value] : attributes) {
            writer_.writeAttribute(key, value);
        }
        return *this;
    }
    OdtXml& close() {
        writer_.writeEndElement();
        return *this;
    }
    OdtXml& empty(const QString& name, const XmlAttributes& attributes = {}) { return open(name, attributes).close(); }
    OdtXml& text(const QString& text) {
        writer_.writeCharacters(text);
        return *this;
    }
    /// Opens the root element of a part, with the namespaces.
    OdtXml& root(const QString& name) {
        writer_.writeStartDocument();
        open(name, {{"xmlns:xlink", "http://www.w3.org/1999/xlink"}, {"xmlns:dc", "http://purl.org/dc/elements/1.1/"}});
        for (const QString space : {"office", "style", "text", "table", "meta", "manifest"}) {
            writer_.writeAttribute("xmlns:" + space, "urn:oasis:names:tc:opendocument:xmlns:" + space + ":1.0");
        }
        for (const auto& [prefix, space] :
             XmlAttributes{{"draw", "drawing"}, {"fo", "xsl-fo-compatible"}, {"svg", "svg-compatible"}}) {
            writer_.writeAttribute("xmlns:" + prefix, "urn:oasis:names:tc:opendocument:xmlns:" + space + ":1.0");
        }
        writer_.writeAttribute(name.section(':', 0, 0) + ":version", "1.2");
        return *this;
    }
    /// Adds a fragment whose elements are all closed.
    OdtXml& insert(const OdtXml& fragment) {
        text({});
        xml_ += fragment.xml_;
        return *this;
    }
    std::string finish() {
        writer_.writeEndDocument();
        return xml_.toStdString();
    }

    /// Adds a style with one element of properties, and perhaps one of text properties.
    void style(const XmlAttributes& identity, const QString& kind, const XmlAttributes& properties,
               const XmlAttributes& of_text = {}) {
        open("style:style", identity).empty("style:" + kind + "-properties", properties);
        if (!of_text.empty()) {
            empty("style:text-properties", of_text);
        }
        close();
    }

private:
    QString xml_;
    QXmlStreamWriter writer_{&xml_};
};

XmlAttributes textPropertiesOf(const TextStyle& style) {
    return {{"fo:font-size", pointsText(style.size_px)},
            {"fo:color", colourText(style.text_colour)},
            {"fo:font-weight", style.is_bold ? "bold" : "normal"}};
}

/// A style that the engineer can change in one place.
struct NamedStyle {
    const char* name;
    TextStyle text;
    double above_px;
    double below_px;
};

const NamedStyle kBodyStyle{"Text_20_body", {}, 0, 6};
const NamedStyle kSectionStyle{"Heading_20_1", {.size_px = 17, .text_colour = kAccent, .is_bold = true}, 20, 6};
const NamedStyle kHeadingStyle{"Heading_20_2", {.size_px = 12, .is_bold = true}, 10, 4};
const NamedStyle kCaptionStyle{"Caption", {.size_px = 9, .text_colour = kMutedForeground}, 0, 6};
const NamedStyle kCellStyle{"Table_20_Contents", {.size_px = 10}, 0, 0};
const NamedStyle kColumnStyle{"Table_20_Heading", {.size_px = 9, .is_bold = true}, 0, 0};
const NamedStyle kFooterStyle{"Footer", {.size_px = 9, .text_colour = kMutedForeground}, 0, 0};

/// Visits a report's blocks in their order, and writes the body of the file and the styles that it needs.
class OdtBody {
public:
    explicit OdtBody(const ReportContent& report) : report_(report) {
        for (const auto& [name, background] :
             XmlAttributes{{"Cell", "transparent"}, {"Top", colourText(kBackground)}}) {
            automatic_.style({{"style:name", name}, {"style:family", "table-cell"}}, "table-cell",
                             {{"fo:padding", pointsText(3)},
                              {"fo:background-color", background},
                              {"fo:border-bottom", "0.5pt solid " + colourText(kDividerColour)}});
        }
        automatic_.style({{"style:name", "Table"}, {"style:family", "table"}}, "table",
                         {{"style:width", pointsText(ReportContent::widthPx())},
                          {"table:align", "margins"},
                          {"fo:margin-bottom", pointsText(10)}});
        automatic_.style({{"style:name", "Row"}, {"style:family", "table-row"}}, "table-row",
                         {{"fo:keep-together", "always"}});
    }

    void operator()(const block::Section& section) {
        starts_page_ = starts_page_ || std::isinf(section.room_px);
        heading(section.number + ' ' + section.title, kSectionStyle, "1");
    }
    void operator()(const block::Heading& block) { heading(block.title, kHeadingStyle, "2"); }

    void operator()(const block::Paragraph& block) {
        if (block.is_bullet) {
            body_.open("text:list", {{"text:style-name", "Bullets"}}).open("text:list-item");
        }
        paragraph(block.text, block.style.size_px == kCaptionStyle.text.size_px ? kCaptionStyle : kBodyStyle,
                  block.style);
        if (block.is_bullet) {
            body_.close().close();
        }
    }

    void operator()(const block::Conclusion& block) {
        const XmlAttributes box{{"fo:border-left", "2.25pt solid " + colourText(block.colour)},
                                {"fo:padding-left", pointsText(10)}};
        paragraph(block.topic, kCaptionStyle, kCaptionStyle.text, box);
        paragraph(block.headline, kBodyStyle, {.size_px = 14, .text_colour = block.colour, .is_bold = true}, box);
        paragraph(block.detail, kBodyStyle, {}, box);
    }

    void operator()(const block::Table& table) {
        const QString name = QString("Table%1").arg(++tables_);
        body_.open("table:table", {{"table:name", name}, {"table:style-name", "Table"}});
        for (Index i = 0; i < table.columns.size(); ++i) {
            const QString column = QString("%1.%2").arg(name).arg(i);
            automatic_.style({{"style:name", column}, {"style:family", "table-column"}}, "table-column",
                             {{"style:column-width", pointsText(ReportContent::widthPx() * table.shareOf(i))}});
            body_.empty("table:table-column", {{"table:style-name", column}});
        }
        if (table.hasHeadings()) {
            PageRow names;
            std::ranges::transform(table.columns, std::back_inserter(names.cells), &PageColumn::heading);
            body_.open("table:table-header-rows");
            tableRow(table, names, kColumnStyle, "Top");
            body_.close();
        }
        for (const PageRow& row : table.rows) {
            tableRow(table, row, kCellStyle, "Cell");
        }
        body_.close();
    }

    void operator()(const block::Figure& figure) {
        heading(figure.title, kHeadingStyle, "2");
        paragraph(figure.caption, kCaptionStyle, kCaptionStyle.text, {{"fo:keep-with-next", "always"}});
        const QSizeF size_px(ReportContent::widthPx(), figure.height_px);
        picture(figure.title, size_px, [&](QPainter& painter) { figure.paint(painter, {{}, size_px}); });
    }

    // A sheet has a page of its own size, so that its scale holds.
    void operator()(const block::Sheet& sheet) {
        if (std::ranges::count(sheet_sizes_px_, sheet.size_px) == 0) {
            sheet_sizes_px_.push_back(sheet.size_px);
        }
        next_page_ =
            QString("Sheet%1").arg(std::ranges::find(sheet_sizes_px_, sheet.size_px) - sheet_sizes_px_.begin());
        picture("Plan", {sheet.size_px.width(), sheet.size_px.height() - kSheetFootPx}, sheet.paint);
        next_page_ = "Standard";
    }

    void operator()(const block::Logo& logo) {
        picture("Logo", logo.size_px,
                [&logo](QPainter& painter) { painter.drawImage(QRectF({}, logo.size_px), logo.image); });
    }

    // A word processor adds the page numbers when it updates the table.
    void operator()(const block::Contents& /*contents*/) {
        body_.open("text:table-of-content", {{"text:name", "Contents"}})
            .empty("text:table-of-content-source", {{"text:outline-level", "1"}})
            .open("text:index-body");
        for (const ReportBlock& one : report_.blocks()) {
            if (const auto* section = std::get_if<block::Section>(&one)) {
                paragraph(section->number + ' ' + section->title, kBodyStyle, {});
            }
        }
        body_.close().close();
    }

    void operator()(const block::KeepTogether& keep) { starts_page_ = starts_page_ || std::isinf(keep.height_px); }

    std::vector<ZipEntry> entries() {
        OdtXml meta;
        meta.root("office:document-meta").open("office:meta");
        meta.open("meta:generator").text("Earshot " + QString::fromStdString(std::string(programVersion()))).close();
        meta.open("dc:title").text(report_.title());
        OdtXml content;
        content.root("office:document-content").open("office:automatic-styles").insert(automatic_).close();
        content.open("office:body").open("office:text").insert(body_);
        std::vector<ZipEntry> all{{"mimetype", kOdtMediaType, true},
                                  {"meta.xml", meta.finish(), true},
                                  {"content.xml", content.finish()},
                                  {"styles.xml", styles()}};
        std::ranges::move(pictures_, std::back_inserter(all));
        OdtXml manifest;
        manifest.root("manifest:manifest");
        for (const ZipEntry& entry : all) {
            const bool is_root = entry.name == "mimetype";
            const char* type = entry.name.ends_with(".png") ? "image/png" : "text/xml";
            manifest.empty("manifest:file-entry",
                           {{"manifest:full-path", is_root ? "/" : QString::fromStdString(entry.name)},
                            {"manifest:media-type", is_root ? kOdtMediaType : type}});
        }
        all.push_back({"META-INF/manifest.xml", manifest.finish()});
        return all;
    }

private:
    /// The strip at the foot of a sheet that is blank but for the footer.
    static constexpr double kSheetFootPx = 52;

    /// Returns the name of a style that differs from a named one only as it must.
    QString styleName(const NamedStyle& parent, const TextStyle& text, XmlAttributes layout) {
        XmlAttributes of_text = textPropertiesOf(text);
        std::erase_if(of_text, [usual = textPropertiesOf(parent.text)](const auto& property) {
            return std::ranges::count(usual, property) > 0;
        });
        if (text.side == Qt::AlignRight) {
            layout.emplace_back("fo:text-align", "end");
        }
        if (std::exchange(starts_page_, false) && next_page_.isEmpty()) {
            layout.emplace_back("fo:break-before", "page");
        }
        XmlAttributes identity{{"style:family", "paragraph"}, {"style:parent-style-name", parent.name}};
        if (!next_page_.isEmpty()) {
            identity.emplace_back("style:master-page-name", std::exchange(next_page_, {}));
        } else if (layout.empty() && of_text.empty()) {
            return parent.name;
        }
        const auto [known, is_new] =
            style_names_.try_emplace({identity, layout, of_text}, QString("P%1").arg(style_names_.size()));
        if (is_new) {
            identity.emplace_back("style:name", known->second);
            automatic_.style(identity, "paragraph", layout, of_text);
        }
        return known->second;
    }

    void heading(const QString& title, const NamedStyle& style, const QString& level) {
        body_.open("text:h", {{"text:style-name", styleName(style, style.text, {})}, {"text:outline-level", level}})
            .text(title)
            .close();
    }

    void paragraph(const QString& text, const NamedStyle& parent, const TextStyle& style,
                   const XmlAttributes& layout = {}) {
        for (const QString& line : text.split(QChar::LineSeparator)) {
            body_.open("text:p", {{"text:style-name", styleName(parent, style, layout)}}).text(line).close();
        }
    }

    void tableRow(const block::Table& table, const PageRow& row, const NamedStyle& style, const QString& cell_style) {
        body_.open("table:table-row", {{"table:style-name", "Row"}});
        for (Index i = 0; i < table.columns.size(); ++i) {
            TextStyle text = style.text;
            text.side = table.columns[i].is_number ? Qt::AlignRight : Qt::AlignLeft;
            text.text_colour = row.is_marked && table.columns[i].shows_mark ? kFailColour : kForeground;
            body_.open("table:table-cell", {{"table:style-name", cell_style}, {"office:value-type", "string"}});
            paragraph(row.cells[static_cast<qsizetype>(i)], style, text);
            body_.close();
        }
        body_.close();
    }

    void picture(const QString& title, QSizeF size_px, const std::function<void(QPainter&)>& paint) {
        const QString name = QString("Pictures/%1.png").arg(pictures_.size() + 1);
        if (pictures_.emplace_back(ZipEntry{name.toStdString(), pngOf(size_px, paint), true}).bytes.empty()) {
            throw InputError({"figure", title.toStdString()}, "There is not enough memory for it.");
        }
        body_.open("text:p", {{"text:style-name", styleName(kCellStyle, kCellStyle.text, {})}})
            .open("draw:frame", {{"draw:name", QString("Figure %1").arg(pictures_.size())},
                                 {"text:anchor-type", "as-char"},
                                 {"svg:width", pointsText(size_px.width())},
                                 {"svg:height", pointsText(size_px.height())}})
            .empty("draw:image", {{"xlink:href", name}, {"xlink:type", "simple"}})
            .open("svg:title")
            .text(title);
        body_.close().close().close();
    }

    static void addNamedStyles(OdtXml& xml) {
        for (const NamedStyle* style :
             {&kBodyStyle, &kSectionStyle, &kHeadingStyle, &kCaptionStyle, &kCellStyle, &kColumnStyle, &kFooterStyle}) {
            XmlAttributes of_text = textPropertiesOf(style->text);
            of_text.insert(of_text.end(), {{"fo:font-family", "Arial"}, {"style:font-family-generic", "swiss"}});
            xml.style({{"style:name", style->name},
                       {"style:display-name", QString(style->name).replace("_20_", " ")},
                       {"style:family", "paragraph"}},
                      "paragraph",
                      {{"fo:margin-top", pointsText(style->above_px)},
                       {"fo:margin-bottom", pointsText(style->below_px)},
                       {"fo:keep-with-next", style->above_px > 0 ? "always" : "auto"}},
                      of_text);
        }
        xml.open("text:list-style", {{"style:name", "Bullets"}})
            .open("text:list-level-style-bullet", {{"text:level", "1"}, {"text:bullet-char", "•"}})
            .empty("style:list-level-properties", {{"text:min-label-width", pointsText(14)}})
            .close()
            .close();
    }

    std::string styles() const {
        std::vector<std::pair<QString, QSizeF>> pages{{"Standard", report_.pageSizePx()}};
        for (const QSizeF size_px : sheet_sizes_px_) {
            pages.emplace_back(QString("Sheet%1").arg(pages.size() - 1), size_px);
        }
        OdtXml xml;
        xml.root("office:document-styles").open("office:styles");
        addNamedStyles(xml);
        xml.close().open("office:automatic-styles");
        for (const auto& [name, size_px] : pages) {
            const bool is_text = name == "Standard";
            const QString side = pointsText(is_text ? (size_px.width() - ReportContent::widthPx()) / 2 : 0);
            xml.open("style:page-layout", {{"style:name", name}})
                .empty("style:page-layout-properties",
                       {{"fo:page-width", pointsText(size_px.width())},
                        {"fo:page-height", pointsText(size_px.height())},
                        {"style:print-orientation", size_px.width() > size_px.height() ? "landscape" : "portrait"},
                        {"fo:margin-left", side},
                        {"fo:margin-right", side},
                        {"fo:margin-top", pointsText(is_text ? 64 : 0)},
                        {"fo:margin-bottom", pointsText(is_text ? 36 : 24)}})
                .open("style:footer-style")
                .empty("style:header-footer-properties", {{"fo:margin-top", pointsText(is_text ? 14 : 2)},
                                                          {"fo:margin-left", pointsText(is_text ? 0 : 48)}})
                .close()
                .close();
        }
        xml.close().open("office:master-styles");
        for (const auto& [name, size_px] : pages) {
            xml.open("style:master-page", {{"style:name", name}, {"style:page-layout-name", name}});
            xml.open("style:footer").open("text:p", {{"text:style-name", kFooterStyle.name}}).text("Page ");
            xml.empty("text:page-number").text(" of ").empty("text:page-count").text(" · " + report_.footer());
            xml.close().close().close();
        }
        return xml.finish();
    }

    const ReportContent& report_;
    OdtXml automatic_;
    OdtXml body_;
    std::map<std::array<XmlAttributes, 3>, QString> style_names_;
    std::vector<ZipEntry> pictures_;
    std::vector<QSizeF> sheet_sizes_px_;
    int tables_ = 0;
    /// What the next paragraph does: it starts a page, or a page of the style that is named.
    bool starts_page_ = false;
    QString next_page_;
};

}  // namespace

std::string odtOf(const ReportContent& report) {
    OdtBody body(report);
    for (const ReportBlock& one : report.blocks()) {
        std::visit(body, one);
    }
    try {
        return zipOf(body.entries());
    } catch (const FormatError& error) {
        throw InputError({"report"}, error.what());
    }
}

}  // namespace earshot
