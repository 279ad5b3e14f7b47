#include <fcntl.h>

#include <system_error>

#include "batch/batch_file.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "config/config_file.hpp"
#include "config/run_config.hpp"
#include "publish/open_file.hpp"
#include "starters.inc"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

void write_new_file(const std::filesystem::path& path, std::string_view content) {
    std::optional<OpenFile> file;
    try {
        file.emplace(path, O_WRONLY | O_CREAT | O_EXCL, path);
    } catch (const std::system_error& error) {
        throw InputError(
            path, "a new file cannot be made here (" + error.code().message() + "); give another name");
    }
    try {
        file->write(content);
        file->close();
    } catch (const std::system_error&) {
        remove(path);
        throw;
    }
}

template <class Options>
std::string schema_of(std::string_view title) {
    Options defaults;
    return config_schema(fields_of(defaults), title);
}

void init(const Arguments& arguments) {
    const bool batch = arguments.has("--batch");
    const bool schema = arguments.has("--schema");
    std::string content(batch ? batch_starter : run_starter);
    if (schema) {
        content = batch ? schema_of<BatchFile>("termcover batch") : schema_of<RunConfig>("termcover config");
    }
    const std::string file = arguments.one("FILE", schema ? "-" : batch ? "batch.json" : "config.json");
    if (file == "-") {
        return print_result(content);
    }
    write_new_file(file, content);
    log_info(schema ? "Wrote " + file
                    : "Wrote " + file + ". Name your files in it, then: termcover " +
                          (batch ? "batch " : "run ") + file);
}

}  // namespace

Command init_command() {
    return {"init",
            "Write a commented starter config",
            "Examples:\n"
            "  termcover init\n"
            "  termcover init --schema config.schema.json",
            {{"FILE", "FILE", "A new file, or - for standard output (default: config.json)"},
             {"--batch", "", "For `termcover batch` (default file: batch.json)"},
             {"--schema", "", "The JSON Schema, for editors (default file: -)"}},
            init};
}

}  // namespace termcover
