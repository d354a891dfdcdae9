# One target a module, which is a folder with its subfolders. Sources are found by pattern, so a new file needs no edit here.

set(EARSHOT_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wnon-virtual-dtor -Wold-style-cast
    -Woverloaded-virtual -Wimplicit-fallthrough)

function(earshot_sources variable folder)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

function(earshot_compile_strictly target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    # Fused multiply-add would make results depend on the processor that the build was tuned for.
    target_compile_options(${target} PRIVATE ${EARSHOT_WARNINGS} -ffp-contract=off)
    # These let the compiler inline square roots and calls within a file, and change no result.
    target_compile_options(${target} PRIVATE -fno-math-errno -fno-semantic-interposition)
    if(EARSHOT_WARNINGS_AS_ERRORS)
        target_compile_options(${target} PRIVATE -Werror)
    endif()
endfunction()

function(earshot_configure target)
    earshot_compile_strictly(${target})
    # Sources that are compiled in batches are included files, of which GCC would take unnamed namespaces amiss.
    target_compile_options(${target} PRIVATE $<$<AND:$<BOOL:${CMAKE_UNITY_BUILD}>,$<CXX_COMPILER_ID:GNU>>:-Wno-subobject-linkage>)
    earshot_group_sources(${target})
endfunction()

# Most of the time of the compiler and of clang-tidy goes on headers, so both read many sources as one translation unit.
# The compiler takes up to EARSHOT_BATCH sources of one folder, and clang-tidy the whole folder. A lint unit is never
# built: it exists for its entry in compile_commands.json. The static analyser follows included .cpp files only from a
# file whose name holds "UnifiedSource".
set(EARSHOT_BATCH 25)
function(earshot_group_sources target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.(cpp|h)$")
    list(TRANSFORM sources REPLACE "/[^/]+$" "" OUTPUT_VARIABLE folders)
    list(REMOVE_DUPLICATES folders)
    set(units "")
    foreach(folder IN LISTS folders)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE name)
        string(MAKE_C_IDENTIFIER ${name} name)
        set(includes "")
        set(compiled "")
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH parent)
            if(parent STREQUAL folder)
                string(APPEND includes "#include \"${source}\"  // NOLINT(bugprone-suspicious-include)\n")
                list(APPEND compiled ${source})
            endif()
        endforeach()
        list(APPEND units ${CMAKE_BINARY_DIR}/lint/UnifiedSource-${name}.cpp)
        file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/lint/UnifiedSource-${name}.cpp CONTENT "${includes}" @ONLY)

        list(FILTER compiled INCLUDE REGEX "\\.cpp$")
        list(LENGTH compiled count)
        set(position 0)
        foreach(source IN LISTS compiled)
            math(EXPR batch "${position} * ((${count} - 1) / ${EARSHOT_BATCH} + 1) / ${count}")
            math(EXPR position "${position} + 1")
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name}_${batch})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP EARSHOT_LINT_UNITS "${units}")
    earshot_single_unit(${target}_lint ${target})
endfunction()

# Makes the object library <name> of a target's lint units, with that target's include folders and definitions.
function(earshot_single_unit name target)
    get_target_property(units ${target} EARSHOT_LINT_UNITS)
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${units})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF AUTOMOC OFF)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_include_directories(${name} SYSTEM PRIVATE
        $<FILTER:$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>,EXCLUDE,^${PROJECT_SOURCE_DIR}$>)
    target_compile_definitions(${name} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
endfunction()

# A target that the tests do not need is not built with them. Building tool_warnings has the compiler read it instead.
add_custom_target(tool_warnings)
function(earshot_check_warnings target)
    earshot_single_unit(${target}_warnings ${target})
    set_target_properties(${target}_warnings PROPERTIES EXPORT_COMPILE_COMMANDS OFF CXX_COMPILER_LAUNCHER "")
    earshot_compile_strictly(${target}_warnings)
    target_compile_options(${target}_warnings PRIVATE -fsyntax-only $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    add_dependencies(tool_warnings ${target}_warnings)
endfunction()

# earshot_module(<folder> [PUBLIC libraries...] [PRIVATE libraries...]) makes the library <parent>_<folder>.
function(earshot_module folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME parent)
    earshot_sources(sources ${folder})
    add_library(${parent}_${folder} STATIC ${sources})
    target_link_libraries(${parent}_${folder} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    earshot_configure(${parent}_${folder})
endfunction()
