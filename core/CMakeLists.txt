earshot_module(base PUBLIC fmt::fmt Threads::Threads nlohmann_json::nlohmann_json PRIVATE TBB::tbb PkgConfig::Utf8Proc)
target_compile_definitions(core_base PRIVATE EARSHOT_VERSION="${PROJECT_VERSION}")
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.cpp *.h)
set(model_hash ${CMAKE_CURRENT_BINARY_DIR}/embedded/model_hash.inc)
add_custom_command(OUTPUT ${model_hash} DEPENDS ${core_sources} ${PROJECT_SOURCE_DIR}/cmake/ModelHash.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} -DOUTPUT=${model_hash}
            -P ${PROJECT_SOURCE_DIR}/cmake/ModelHash.cmake)
target_sources(core_base PRIVATE ${model_hash})
target_include_directories(core_base PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
set_source_files_properties(base/version.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
earshot_module(geometry PUBLIC core_base PRIVATE GEOS::geos_c)
earshot_module(formats PUBLIC core_geometry PRIVATE Eigen3::Eigen PkgConfig::Assimp PkgConfig::DxfLib PkgConfig::Zip
    PkgConfig::PugiXml ${XLSXWRITER_LIBRARY})
target_link_libraries(core_formats PRIVATE ${MuPdf_STATIC_LIBRARIES} ${HarfBuzz_LIBRARIES})
earshot_module(project PUBLIC core_geometry)
earshot_module(building PUBLIC core_project)
earshot_module(acoustics PUBLIC core_building PRIVATE core_formats PkgConfig::FFTW3 PkgConfig::SndFile hwy::hwy)
set_source_files_properties(acoustics/propagation/ray_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
earshot_module(fire PUBLIC core_building PRIVATE core_formats Eigen3::Eigen)
earshot_module(alarm_system PUBLIC core_building)
earshot_module(earthquake PUBLIC core_building)
earshot_module(navigation PUBLIC core_building)
earshot_module(occupants PUBLIC core_acoustics core_fire core_alarm_system core_earthquake core_navigation
    PRIVATE hwy::hwy)
set_source_files_properties(occupants/movement/force_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
earshot_module(simulation PUBLIC core_occupants)
earshot_module(assessment PUBLIC core_simulation PRIVATE Boost::headers)
earshot_module(import PUBLIC core_simulation core_formats PRIVATE Boost::headers)
earshot_module(export PUBLIC core_assessment core_import)

earshot_build_as(model core_base core_geometry core_formats core_building core_acoustics core_fire core_alarm_system
    core_earthquake core_navigation core_occupants core_simulation core_assessment core_import)
earshot_build_as(editing core_project core_export)

file(GLOB catalogue CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/catalogue/*.json)
earshot_embed(${CMAKE_CURRENT_BINARY_DIR}/embedded/catalogue_files.inc ${catalogue})
earshot_embed(${CMAKE_CURRENT_BINARY_DIR}/embedded/superseded_entries.inc ${PROJECT_SOURCE_DIR}/resources/superseded/0.1.0.json)
target_include_directories(core_project PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
target_include_directories(core_assessment PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
