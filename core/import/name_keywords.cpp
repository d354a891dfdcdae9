#include "core/import/name_keywords.h"

#include <ranges>

namespace earshot {
namespace {

/// Most layers that mention exits hold their signs, lights or routes. So every word must be one that says nothing else.
bool namesOnlyExits(const std::u32string& words) {
    constexpr std::u32string_view kAllowed =
        U" exit exits jps jupedsim evac fire emergency final main building area areas line lines a ";
    return std::ranges::all_of(std::views::split(words, U' '), [&kAllowed](const auto& word) {
        return word.empty() ||
               kAllowed.find(U' ' + std::u32string(word.begin(), word.end()) + U' ') != std::u32string::npos;
    });
}

}  // namespace

bool namesOutdoors(std::string_view name) {
    static const WordList outdoors(
        "roof.,rooftop,balcon,balkon,terrace,terrasse,terraza,terrazz,terras.,loggia,patio,porch,veranda,"
        "deck.,garden,yard.,courtyard,outdoor,"
        "dach.,dachfläche,garten.,innenhof,außenanlage,toit,toiture,jardin,cubierta,varanda,tetto,dak,"
        "балкон,кровля,терраса,阳台,屋面,屋上");
    return outdoors.isMentionedIn(normalisedWords(name));
}

bool namesLowWall(std::string_view name) {
    static const WordList low(
        "low.,half.,dwarf,pony,parapet,prht,brüstung,bruestung,attika,muret,acrotère,antepecho,bajo.,parapett,"
        "borstwering,парапет,女儿墙");
    return low.isMentionedIn(normalisedWords(name));
}

bool namesNoFloor(std::string_view name) {
    static const WordList floorless(
        "void.,open to below,shaft,luftraum,schacht,vide.,trémie,gaine.,hueco,vuoto,шахта,吹抜,上空");
    return floorless.isMentionedIn(normalisedWords(name));
}

std::string_view ownNameOfLayer(std::string_view name) {
    return name.substr(name.find_last_of("$|") + 1);
}

std::optional<LayerRole> layerRoleFromName(std::string_view name) {
    static const Glossary<LayerRole> roles{
        {LayerRole::Ignored,
         "dim,dimension,anno,text,note,tag,iden,label,symb,grid,axis,axes,hatch,patt,"
         "furn,fixt,case.,casework,chair,desk,table.,tables.,equip,eqpm,plumb,sanit,elec,light.,lights.,lighting,"
         "dashed,"
         "lite,lumin,ceil,clng,roof,beam,header,footer,footing,stem.,found,fndn,slab,demo.,demol,site.,"
         "projection,proyecc,tree,outdoor,title,border,defpoints,viewport,sign.,signs.,signage,rail,"
         "journey,waypoint,distribution,parameter,bemaß,bemass,schraff,möbel,moebel,"
         "einricht,achse,raster,dach,cota,cote,cotation,mobil,mueble,"
         "arred,quot,eje,meubel,размер,мебель,оси,标注,家具,轴,寸法"},
        {LayerRole::Stairs, "stair,strs,treppe,escalier,escalera,escada,лестни,楼梯"},
        {LayerRole::Floor, "walkable"},
        {LayerRole::Doors,
         "door,dr,tür,türen.,türe.,innentür,außentür,tuer,porte.,portes.,puerta,porta.,"
         "portas.,deur,dörr,"
         "dør,ovi,ovet,drzwi,dveře,kapı,двер,门,門,ドア,扉,문"},
        {LayerRole::Windows,
         "window,win,glaz,glass,fenster,fenêtre,vitr,ventana,janela,finestr,raam,ramen,"
         "fönster,vindu,ikkuna,okna,okno,pencere,окна,окно,витраж,窗,窓,창"},
        {LayerRole::Openings,
         "opening,opng,öffnung,oeffnung,ouverture,menuiserie,abertura,carpinter,"
         "esquadria,infiss,serrament,kozijn,проем,проём,建具"},
        {LayerRole::Walls,
         "wall,partition,prtn,obstacle,column,cols,wand,wände,waende,mauer,stütze,mur,"
         "cloison,poteau,muro,pared,tabique,pilar,alvenaria,muri,"
         "parete,pareti,tramezz,muur,muren,vägg,vegg,væg,seinä,ścian,stěn,zdi,zdivo,"
         "duvar,стен,перегород,колонн,墙,牆,壁,柱,벽"}};
    name = ownNameOfLayer(name);
    static const WordList overhead("ovhd");
    static const WordList glass("glass,glaz,vitr,porte fenêtre,fenstertür");
    static const WordList exits("exit.,exits.");
    const std::optional<LayerRole> role = roles.meaningOf(name);
    const std::u32string words = normalisedWords(name);
    if (role == LayerRole::Ignored) {
        return role;
    }
    if (role == LayerRole::Doors && std::ranges::count(roles.meaningsOf(name), LayerRole::Windows) > 0 &&
        !glass.isMentionedIn(words)) {
        return LayerRole::Openings;
    }
    if (role == LayerRole::Doors ? vehicleHintIn(name) != VehicleHint::None : !role && namesVehicleDoor(name)) {
        return LayerRole::VehicleDoors;
    }
    if (overhead.isMentionedIn(words)) {
        return LayerRole::Ignored;
    }
    if (!role && exits.isMentionedIn(words)) {
        return namesOnlyExits(words) ? LayerRole::Exits : LayerRole::Ignored;
    }
    return role;
}

VehicleHint vehicleHintIn(std::string_view name) {
    static const Glossary<VehicleHint> hints{
        {VehicleHint::None, "closer,overhead stop,overhead panel,roller latch,roller catch,wicket,schlupftür"},
        {VehicleHint::Kind,
         "overhead,ovhd,oh,ohd,roller.,rollerdoor,rolling.,roll up,rollup,coiling,shutter,sectional,up and "
         "over,gate.,gates.,"
         "tor,tore.,rolltor,rollgitter,sektional,schwingtor,kipptor,schiebetor,falttor,hubtor,garagentor,hallentor,"
         "industrietor,schnelllauftor,sectionnel,basculant,enroul,rideau métallique,portail,portón,portão,seccional,"
         "enrollable,sezional,serranda,saracinesca,roldeur,rolpoort,rolluik,kanteldeur,garageport,rullport,nosto ovi,"
         "brama.,vrata.,ворота,роллет,卷帘,卷闸,シャッター,셔터"},
        {VehicleHint::Place,
         "garage,garaje,garagem,garaż,dock,loading,vehic,truck,forklift,cargo,carport,hangar,laderampe,verlade,"
         "anlieferung,einfahrt,quai.,muelle,cochera,carrai,autotalli,гараж,车库,車庫,차고"}};
    return hints.meaningOf(name).value_or(VehicleHint::None);
}

bool namesVehicleDoor(std::string_view name) {
    static const WordList doors("door,dr,tür,porte,puerta,porta.,deur,dörr,dør,drzwi,двер,门,門,ドア");
    static const WordList sufficient(
        "ohd,shutter,gate.,gates.,tor,tore.,rolltor,rollgitter,sektionaltor,schwingtor,kipptor,schiebetor,falttor,"
        "hubtor,garagentor,hallentor,industrietor,schnelllauftor,rideau métallique,portail,portón,portão,serranda,"
        "saracinesca,rolpoort,rolluik,garageport,rullport,brama.,vrata.,ворота,シャッター,셔터");
    const std::u32string words = normalisedWords(name);
    return vehicleHintIn(name) != VehicleHint::None && (doors.isMentionedIn(words) || sufficient.isMentionedIn(words));
}

bool namesPedestrianDoor(std::string_view name) {
    static const WordList pedestrian(
        "double,dbl,pair.,entrance,exit.,escape,zweiflügel,doppel,eingang,ausgang,flucht,vantaux,entrée,sortie,doble,"
        "entrada,salida,dubbel");
    return pedestrian.isMentionedIn(normalisedWords(name));
}

bool namesRevolvingDoor(std::string_view name) {
    static const WordList revolving("revolving,turnstile,karussell,drehkreuz,tambour,giratori,girevole,tourniquet");
    return revolving.isMentionedIn(normalisedWords(name));
}

bool namesEscalator(std::string_view name) {
    static const WordList escalator(
        "escalator,rolltreppe,fahrtreppe,escalier mécanique,escalera mecánica,roltrap,эскалатор");
    return escalator.isMentionedIn(normalisedWords(name));
}

bool namesLift(std::string_view name) {
    static const WordList lift("elevator,lift.,aufzug,ascenseur,ascensor,elevador,лифт,电梯");
    return lift.isMentionedIn(normalisedWords(name));
}

bool namesRecess(std::string_view name) {
    static const WordList recess("recess.,niche,nische,nicho,nicchia,nis,ниша");
    return recess.isMentionedIn(normalisedWords(name));
}

bool namesDemolition(std::string_view name) {
    static const WordList demolition("demo.,demol,abbruch,rückbau,sloop,демонтаж");
    return demolition.isMentionedIn(normalisedWords(name));
}

bool namesClearWidth(std::string_view name) {
    static const WordList width("width,breite,weite,largeur,ancho,anchura,larghezza,largura,breedte,bredd,ширина");
    static const WordList clear(
        "clear.,clr,effective,egress,usable,net,lichte,durchgang,nutzbar,libre,utile,útil,passage,paso.,netta,vrije,"
        "fri,свету");
    static const WordList sufficient("clearwidth,clearopeningwidth,passage libre,paso libre,vrije doorgang,dagmaat");
    static const WordList other("required,min,minimum,mindest,rohbau,rough,structural,height,höhe,hauteur,hoogte");
    const std::u32string words = normalisedWords(name);
    return (sufficient.isMentionedIn(words) || (width.isMentionedIn(words) && clear.isMentionedIn(words))) &&
           !other.isMentionedIn(words);
}

bool namesLeafWidth(std::string_view name) {
    static const WordList leaf(
        "leaf width,leafwidth,door panel width,türblattbreite,flügelbreite,largeur vantail,largeur du vantail,ancho de "
        "hoja");
    return leaf.isMentionedIn(normalisedWords(name));
}

ImportedDeviceKind deviceKindFromName(std::string_view name, bool is_alarm) {
    // The order matters: a "sounder control module" is silent, but a "sounder beacon" sounds.
    static const Glossary<ImportedDeviceKind> kinds{
        {ImportedDeviceKind::Other,
         "panel,facp,module,modul.,relay,isolator,interface,controller,control unit,power supply,psu,annunciator,"
         "repeater,amplifier,junction,back box,backbox,bracket,zentrale,koppler,centrale,tableau,"
         "duct.,intruder,burglar,security,einbruch,intrusion,nurse,door bell,doorbell,door release,school bell,"
         "gas,co alarm,co detector,co sensor,carbon monoxide,silent,without sounder,no sounder"},
        {ImportedDeviceKind::CallPoint,
         "call point,callpoint,pull station,manual station,manual pull,pull box,break glass,breakglass,mcp,"
         "handfeuermelder,handmelder,druckknopfmelder,déclencheur manuel,pulsador,polsador,pulsante,ручной"},
        {ImportedDeviceKind::Detector,
         "smoke detector,smoke sensor,rauchmelder,détecteur de fumée,detector de humo,rookmelder,дымовой,烟感"},
        {ImportedDeviceKind::HeatDetector,
         "heat detector,wärmemelder,détecteur de chaleur,detector térmico,hittemelder"},
        {ImportedDeviceKind::Other, "button,push.,switch,taster"},
        {ImportedDeviceKind::Sounder,
         "sounder,siren,horn.,hornstrobe,alarm bell,fire bell,fire alarm speaker,voice alarm,smoke alarm,"
         "rauchwarnmelder,akustisch,diffuseur sonore,avertisseur sonore,slow whoop,syrena,сирена,звуков,警铃,声光"},
        {ImportedDeviceKind::Other,
         "strobe,beacon,flash,visual,vad,light,lamp,indicator,xenon,blitz,leuchte,optisch,lumineux,luminos,estrobo,"
         "flits,светов,heat,flame,detect,sensor,melder,détect,rivelatore,извещатель"},
        {ImportedDeviceKind::Sounder, "signalgeber,оповещатель"}};
    static const WordList sounding("bell.,bells.,gong.,klaxon,hooter,whistle,hupe,glocke,cloche,campana");
    if (const std::optional<ImportedDeviceKind> kind = kinds.meaningOf(name)) {
        return *kind;
    }
    return is_alarm && sounding.isMentionedIn(normalisedWords(name)) ? ImportedDeviceKind::Sounder
                                                                     : ImportedDeviceKind::Unknown;
}

bool namesNoRoomSmokeDetector(std::string_view name) {
    static const WordList others("heat,flame,thermal,thermi,wärme,flamme,chaleur,térmic,теплов");
    static const WordList smoke("smoke,multi,optical,rauch,fumée,humo,дым");
    static const WordList duct("duct.,kanal");
    const std::u32string words = normalisedWords(name);
    return duct.isMentionedIn(words) || (others.isMentionedIn(words) && !smoke.isMentionedIn(words));
}

}  // namespace earshot
