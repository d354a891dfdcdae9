set(CMAKE_AUTOMOC ON)

earshot_module(widgets PUBLIC core_export Qt6::Widgets PRIVATE Qt6::Charts Qt6::Multimedia Qt6::Svg)
earshot_module(document PUBLIC ui_widgets PRIVATE Qt6::Pdf)
earshot_module(views PUBLIC ui_widgets PRIVATE Qt6::3DCore Qt6::3DRender Qt6::3DExtras)
earshot_module(forms PUBLIC ui_document)
earshot_module(report PUBLIC ui_views ui_document)
earshot_module(features PUBLIC ui_forms ui_report)
earshot_module(shell PUBLIC ui_features PRIVATE Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB shaders CONFIGURE_DEPENDS ${resources}/shaders/*)
file(GLOB looks CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/*.qss)
qt_add_resources(ui_views shaders PREFIX / BASE ${resources} FILES ${shaders})
qt_add_resources(ui_widgets looks PREFIX / BASE ${resources} FILES ${looks})

set(scenes ${PROJECT_SOURCE_DIR}/scenes)
file(GLOB examples CONFIGURE_DEPENDS ${scenes}/*.json ${scenes}/sounds/*)
qt_add_resources(ui_shell examples PREFIX /examples BASE ${scenes} FILES ${examples})

earshot_build_as(view ui_views)
earshot_build_as(window ui_widgets ui_document ui_forms ui_report ui_features ui_shell)
