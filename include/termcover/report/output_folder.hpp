#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace termcover {

/// A folder of results. Files are staged out of sight, and take their final names together in `publish`.
/// Wherever the marker file exists, termcover's other files beside it are whole and from the same run.
///
/// The subfolder .termcover records what termcover wrote. No other file is ever replaced or removed, nor one
/// that was edited since: a clash is an InputError. A failed write is a std::system_error.
class OutputFolder {
public:
    /// Appends bytes to a file.
    using Sink = std::function<void(std::string_view)>;

    /// Creates the folder and checks that it is usable, so do this before the long work. It is refused if
    /// one of `inputs` is an earlier result in it, or if it holds results with another marker or `kind`.
    explicit OutputFolder(const std::filesystem::path& folder, std::string marker = "result.json",
                          const std::vector<std::filesystem::path>& inputs = {}, std::string kind = {});
    /// Drops what was not published.
    ~OutputFolder();

    const std::filesystem::path& path() const;

    /// Refuses now, not after the work, if a file of the user's has one of these names.
    void reserve(const std::vector<std::string>& names) const;

    /// Stages a file, from any thread. `name` is relative, and may have subfolders: "figures/front.svg".
    void write(const std::string& name, std::string_view content);
    /// The same for a file that `produce` gives piece by piece.
    void stream(const std::string& name, const std::function<void(const Sink&)>& produce);

    /// Replaces the earlier results with the staged files, which must include the marker.
    void publish();
    /// Adds the staged files to the finished run that the folder held when it was opened, and keeps the rest.
    void amend();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace termcover
