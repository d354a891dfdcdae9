set(CMAKE_AUTOMOC ON)

earshot_module(document PUBLIC core_import core_study Qt6::Gui PRIVATE Qt6::Pdf)
earshot_module(presentation PUBLIC core_import Qt6::Gui)
earshot_module(charts PUBLIC ui_presentation core_study Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
earshot_module(report PUBLIC ui_charts)
earshot_module(viewport PUBLIC ui_presentation Qt6::Widgets PRIVATE Qt6::3DCore Qt6::3DRender Qt6::3DExtras)
earshot_module(tools PUBLIC ui_document ui_presentation)
earshot_module(panels PUBLIC ui_document ui_report PRIVATE Qt6::Multimedia Qt6::Svg)
earshot_module(shell PUBLIC ui_panels ui_tools ui_viewport PRIVATE Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB shaders CONFIGURE_DEPENDS ${resources}/shaders/*)
file(GLOB looks CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/*.qss)
qt_add_resources(ui_viewport shaders PREFIX / BASE ${resources} FILES ${shaders})
qt_add_resources(ui_panels looks PREFIX / BASE ${resources} FILES ${looks})

set(scenes ${PROJECT_SOURCE_DIR}/scenes)
file(GLOB examples CONFIGURE_DEPENDS ${scenes}/*.json ${scenes}/sounds/*)
qt_add_resources(ui_shell examples PREFIX /examples BASE ${scenes} FILES ${examples})

foreach(target ui_viewport ui_panels ui_shell)
    target_precompile_headers(${target} PRIVATE <QApplication> <QBoxLayout> <QPainter> <QMatrix4x4> <filesystem> <thread>)
endforeach()
