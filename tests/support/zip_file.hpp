#pragma once

#include <zip.h>

#include <filesystem>
#include <map>
#include <string>

namespace termcover::testing {

/// Packs the parts under their names, and returns `file`.
inline std::filesystem::path write_zip(std::filesystem::path file,
                                       const std::map<std::string, std::string>& parts) {
    zip_t* archive = zip_open(file.c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, text] : parts) {
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, text.data(), text.size(), 0), 0);
    }
    zip_close(archive);
    return file;
}

}  // namespace termcover::testing
