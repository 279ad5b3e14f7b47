#include "termcover/report/output_folder.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <random>
#include <stdexcept>

#include "publish/manifest.hpp"
#include "publish/open_file.hpp"
#include "publish/running_checksum.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

namespace fs = std::filesystem;

// In the lock file, this byte guards the published files. A live run also holds the byte that its stage is
// named after, which tells its stage from one that a killed run left.
constexpr long published_byte = 0;

class Turn {
public:
    explicit Turn(const OpenFile& locks) : locks_(locks) { locks_.lock(published_byte, true); }
    Turn(const Turn&) = delete;
    ~Turn() { locks_.unlock(published_byte); }

private:
    const OpenFile& locks_;
};

using Moves = std::vector<std::pair<fs::path, fs::path>>;

/// Folders are made first, so that the renames follow each other within microseconds. If one fails, the
/// earlier ones are undone, but for those that replaced a file: undoing them would leave neither version.
void move_together(const Moves& moves, const fs::path& folder) {
    for (const auto& move : moves) {
        fs::create_directories(move.second.parent_path());
    }
    std::vector<bool> replaces;
    for (std::size_t done = 0; done < moves.size(); ++done) {
        std::error_code failure;
        replaces.push_back(fs::exists(moves[done].second, failure));
        fs::rename(moves[done].first, moves[done].second, failure);
        if (failure) {
            std::error_code ignored;
            for (std::size_t undo = done; undo-- > 0;) {
                if (!replaces[undo]) {
                    fs::rename(moves[undo].second, moves[undo].first, ignored);
                }
            }
            throw std::system_error(failure, "cannot write " + folder.string());
        }
    }
}

InputError unusable(const fs::path& path, const std::string& reason) {
    return InputError(path, reason + " choose another output folder").advise("out");
}

InputError unwritable(const fs::path& folder, const std::error_code& cause) {
    return unusable(folder, "the results cannot be written here (" + cause.message() + ");");
}

/// `is_owned` says that the file was already found to be termcover's, so that it need not be read again.
void check_free(const fs::path& folder, const Manifest& earlier, const std::string& name,
                bool is_owned = false) {
    for (fs::path part = fs::path(name).parent_path(); !part.empty(); part = part.parent_path()) {
        if (exists(symlink_status(folder / part)) && !is_directory(folder / part)) {
            throw unusable(folder / part, "the results need a folder of this name; move the file, or");
        }
    }
    if (const fs::path parent = (folder / name).parent_path();
        access(parent.c_str(), W_OK) != 0 && errno != ENOENT) {
        throw unwritable(parent, {errno, std::generic_category()});
    }
    if (!is_owned && exists(symlink_status(folder / name)) && !earlier.owns(folder, name)) {
        throw unusable(folder / name,
                       "termcover did not write this file, or it was changed since, and the results would "
                       "replace it; move it, or");
    }
}

}  // namespace

struct OutputFolder::State {
    fs::path folder;
    OpenFile locks;
    Manifest staged;
    Manifest at_opening;
    fs::path stage;
    std::mutex staging;

    State(const fs::path& path, Manifest empty)
        : folder(path),
          locks(path / private_folder / "lock", O_RDWR | O_CREAT, path),
          staged(std::move(empty)) {}

    ~State() {
        std::error_code ignored;
        fs::remove_all(stage, ignored);
    }

    void make_stage() {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder / private_folder)) {
            const long byte = std::strtol(entry.path().filename().c_str(), nullptr, 10);
            if (byte > published_byte && locks.has_locks() && locks.lock(byte, false)) {
                std::error_code ignored;
                fs::remove_all(entry.path(), ignored);
                locks.unlock(byte);
            }
        }
        long byte = 0;
        do {
            byte = 1 + std::random_device()() % (1 << 30);
        } while (!locks.lock(byte, false));
        stage = folder / private_folder / std::to_string(byte);
        fs::create_directory(stage);
    }

    Manifest earlier_results() const {
        Manifest earlier = read_manifest(folder);
        const bool alike = earlier.marker == staged.marker && earlier.kind == staged.kind;
        if (!alike && earlier.owns(folder, earlier.marker)) {
            throw unusable(folder, "this folder holds the results of another termcover command;");
        }
        return earlier;
    }

    fs::path stage_manifest(const Manifest& manifest, const std::string& name) const {
        OpenFile file(stage / name, O_WRONLY | O_CREAT | O_TRUNC, folder);
        file.write(manifest.text());
        file.close();
        return stage / name;
    }

    /// Moves the `leaving` files out and the staged ones in: the marker goes first and comes last.
    void exchange(Manifest earlier, const std::set<std::string>& leaving, const Manifest& outcome) const {
        Moves moves;
        for (const std::string& name : leaving) {
            moves.emplace(name == earlier.marker ? moves.begin() : moves.end(), folder / name,
                          stage / "old" / name);
        }
        const std::size_t first_arrival = moves.size();
        for (const auto& file : staged.files) {
            const std::string& name = file.first;
            check_free(folder, earlier, name, leaving.contains(name));
            moves.emplace(name == staged.marker ? moves.end() : moves.begin() + first_arrival,
                          stage / "new" / name, folder / name);
        }
        // Until all is done the manifest owns the files of both runs, so that a kill leaves no stranger.
        earlier.marker = staged.marker;
        earlier.kind = staged.kind;
        earlier.files.insert(staged.files.begin(), staged.files.end());
        const fs::path manifest = folder / private_folder / "manifest";
        moves.emplace_back(stage_manifest(outcome, "after"), manifest);
        fs::rename(stage_manifest(earlier, "during"), manifest);
        move_together(moves, folder);
    }
};

OutputFolder::OutputFolder(const fs::path& folder, std::string marker, const std::vector<fs::path>& inputs,
                           std::string kind) try {
    fs::create_directories(folder / private_folder);
    state_ = std::make_unique<State>(folder, Manifest{std::move(marker), std::move(kind)});
    const Turn turn(state_->locks);
    state_->make_stage();
    state_->at_opening = state_->earlier_results();
    check_free(folder, state_->at_opening, state_->staged.marker);
    for (const fs::path& input : inputs) {
        std::error_code unreadable;
        if (state_->at_opening.owns(folder, fs::relative(input, folder, unreadable))) {
            throw unusable(input, "this input is an earlier result, which this run would replace;");
        }
    }
} catch (const std::system_error& error) {
    if (error.code() == std::errc::no_space_on_device || error.code().value() == EDQUOT) {
        throw std::system_error(error.code(), "cannot write " + folder.string());
    }
    throw unwritable(folder, error.code());
}

OutputFolder::~OutputFolder() = default;

const fs::path& OutputFolder::path() const {
    return state_->folder;
}

void OutputFolder::reserve(const std::vector<std::string>& names) const {
    const Turn turn(state_->locks);
    const Manifest earlier = read_manifest(path());
    for (const std::string& name : names) {
        check_free(path(), earlier, name);
    }
}

void OutputFolder::write(const std::string& name, std::string_view content) {
    stream(name, [content](const Sink& sink) { sink(content); });
}

void OutputFolder::stream(const std::string& name, const std::function<void(const Sink&)>& produce) {
    if (!is_result_name(name)) {
        throw std::invalid_argument("not a name for a result file: " + name);
    }
    const fs::path staged = state_->stage / "new" / name;
    fs::create_directories(staged.parent_path());
    OpenFile file(staged, O_WRONLY | O_CREAT | O_EXCL, path() / name);
    RunningChecksum checksum;
    produce([&](std::string_view bytes) {
        file.write(bytes);
        checksum.add(bytes);
    });
    file.close();
    const std::scoped_lock guard(state_->staging);
    state_->staged.files.emplace(name, checksum.text());
}

void OutputFolder::publish() {
    if (!exists(state_->stage / "new" / state_->staged.marker)) {
        throw std::logic_error(state_->staged.marker + " was not staged");
    }
    const Turn turn(state_->locks);
    const Manifest earlier = state_->earlier_results();
    std::set<std::string> leaving;
    for (const auto& file : earlier.files) {
        if (earlier.owns(path(), file.first)) {
            leaving.insert(file.first);
        }
    }
    state_->exchange(earlier, leaving, state_->staged);
    for (const std::string& name : leaving) {
        std::error_code not_empty;
        for (fs::path part = fs::path(name).parent_path(); !part.empty(); part = part.parent_path()) {
            if (is_directory(symlink_status(path() / part))) {
                fs::remove(path() / part, not_empty);
            }
        }
    }
}

void OutputFolder::amend() {
    const Turn turn(state_->locks);
    const Manifest earlier = read_manifest(path());
    if (earlier != state_->at_opening || !earlier.owns(path(), state_->staged.marker)) {
        throw InputError(path(), "this folder no longer holds the run that was read; try again");
    }
    Manifest outcome = earlier;
    for (const auto& file : state_->staged.files) {
        std::erase_if(outcome.files, [&file](const auto& old) { return old.first == file.first; });
        outcome.files.insert(file);
    }
    state_->exchange(earlier, {}, outcome);
}

}  // namespace termcover
