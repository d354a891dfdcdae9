#include <bit>

#include "core/acoustics/signals/sound_file.h"
#include "core/base/files.h"
#include "core/formats/model_file.h"
#include "tests/support/scenes.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

namespace earshot::test {

class CutFilesTest : public QObject {
    Q_OBJECT

    static std::string soundRefusal(const std::string& bytes) {
        writeFile(scratchPath("tried.wav"), bytes);
        return refusalOf([] { readRecording(scratchPath("tried.wav")); });
    }

    static std::string modelRefusal(const std::string& bytes) {
        return refusalOf([&bytes] { parseModel(bytes, ".stl", "model.zip", 100); });
    }

    static std::string binaryStl(std::string title, int facets) {
        title.resize(80, ' ');
        std::string bytes = title + static_cast<char>(facets) + std::string(3, '\0');
        for (int i = 0; i < facets; ++i) {
            const auto facet =
                std::bit_cast<std::array<char, 48>>(std::array<float, 12>{0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0});
            bytes += std::string(facet.begin(), facet.end()) + std::string(2, '\0');
        }
        return bytes;
    }

private slots:
    static void aCutWavIsRefused() {
        for (const SoundFormat format :
             {SoundFormat::Wav8, SoundFormat::Wav16, SoundFormat::Wav24, SoundFormat::WavFloat, SoundFormat::Aiff}) {
            const std::string whole = readBytes(writeSound("whole", record(sine(520, 0.5), 1), format), 1);
            QCOMPARE(soundRefusal(whole), "accepted");
            for (const Index length : {whole.size() - 1, whole.size() / 2, Index{200}}) {
                VERIFY_HOLDS(soundRefusal(whole.substr(0, length)), "cut short");
            }
        }
    }

    static void aWavWithOtherChunksOrOfUnknownLengthIsWhole() {
        std::string bytes = readBytes(writeSound("whole.wav", record(sine(520, 0.5), 1)), 1);
        QCOMPARE(soundRefusal(bytes + "TAG" + std::string(125, ' ')), "accepted");
        // A chunk of odd length is padded.
        bytes.insert(bytes.find("data"), std::string("JUNK\3\0\0\0abc\0", 12));
        QCOMPARE(soundRefusal(bytes), "accepted");
        VERIFY_HOLDS(soundRefusal(bytes.substr(0, 9000)), "cut short");
        QCOMPARE(soundRefusal(bytes.replace(bytes.find("data") + 4, 4, 4, '\xFF')), "accepted");
    }

    static void aCutStlIsRefusedAtAnyLength() {
        const std::string facet =
            "facet normal 0 0 1\r\nouter loop\r\nvertex 0 0 0\r\nvertex 1 0 0\r\nvertex 0 1 "
            "0\r\nendloop\r\nendfacet\r\n";
        const std::string text = "solid wall\r\n" + facet + facet + "endsolid";
        for (const std::string& whole : {text, binaryStl("a wall", 3), binaryStl("solid wall", 3)}) {
            QCOMPARE(modelRefusal(whole), "accepted");
            for (Index length = 1; length < whole.size(); ++length) {
                VERIFY_HOLDS(modelRefusal(whole.substr(0, length)), "STL file that is damaged or cut short");
            }
        }
        QCOMPARE(modelRefusal(text + " wall\r\n\r\n"), "accepted");
        writeFile(scratchPath("second.STL"), text + "\nsolid door\n" + facet);
        VERIFY_HOLDS(refusalOf([] { loadModel(scratchPath("second.STL")); }), "cut short");
    }
};

EARSHOT_TEST(CutFilesTest);

}  // namespace earshot::test

#include "cut_files_test.moc"
