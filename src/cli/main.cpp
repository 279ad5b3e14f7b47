// The only file that knows the argument parser.

#include <malloc.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "cli/advice.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/version.hpp"
#include "config/run_config.hpp"
#include "run/supervisor.hpp"
#include "termcover/core/error.hpp"
#include "text/spelling.hpp"

namespace termcover {
namespace {

constexpr int exit_bad_input = 2;

struct CommonFlags {
    std::optional<std::size_t> threads;
    bool verbose = false;
    bool quiet = false;
};

void add_command(CLI::App& app, const Command& command, CommonFlags& common) {
    CLI::App& parser = *app.add_subcommand(command.name, command.summary);
    parser.footer(command.examples);
    for (const Flag& flag : command.flags) {
        const bool positional = !flag.name.starts_with('-');
        CLI::Option& option = *parser.add_option(flag.name, CLI::callback_t(), flag.help);
        option.required(flag.required)
            ->type_name(positional ? "" : flag.value.substr(0, flag.value.find("...")));
        if (flag.value.ends_with("...")) {
            option.expected(1, -1)->allow_extra_args();
        } else if (flag.value.empty() && !positional) {
            option.expected(0);
        } else if (!positional) {
            // The last value counts, so that a flag that an error advises can be added to the end of the
            // command.
            option.take_last();
        }
    }
    parser
        .add_option("--threads", common.threads, "Threads to use (default: the CPUs given to this process)")
        ->type_name("N")
        ->check(CLI::Range(1, max_threads).description(""));
    parser.add_flag("-v,--verbose", common.verbose, "Log the time of each stage");
    parser.add_flag("-q,--quiet", common.quiet, "Log only warnings and errors");
}

Arguments arguments_of(const Command& command, const CLI::App& parser) {
    Arguments arguments{command.flags};
    for (const Flag& flag : command.flags) {
        if (const CLI::Option* option = parser.get_option(flag.name); option->count() > 0) {
            arguments.given[flag.name] = option->reduced_results();
        }
    }
    return arguments;
}

/// Throws for a mistyped flag, and suggests the nearest one that the command has.
void refuse_unknown_flags(const CLI::App& parser) {
    for (const std::string& word : parser.remaining()) {
        if (word.starts_with("--")) {
            const CLI::Option* nearest =
                std::ranges::min(parser.get_options(), {}, [&](const CLI::Option* option) {
                    return edit_distance(word.substr(0, word.find('=')), option->get_name());
                });
            throw InputError("unknown flag " + word + "; did you mean " + nearest->get_name() + "?");
        }
    }
}

/// glibc hands freed memory back to the kernel early, and each job of a batch then pays for fresh pages.
void keep_freed_memory() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
    mallopt(M_TOP_PAD, 16 << 20);
#endif
}

int run_program(int argc, char** argv) {
    CLI::App app(
        "termcover finds one small set of annotation terms that explains the hits of all experiments.",
        "termcover");
    app.set_version_flag("--version", version_line());
    app.require_subcommand(0, 1)->footer("termcover COMMAND --help shows a command's flags and examples.");
    app.get_formatter()->column_width(32);
    CommonFlags common;
    const std::vector<Command> known = commands();
    for (const Command& command : known) {
        add_command(app, command, common);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() != 0 && !app.get_subcommands().empty()) {
            refuse_unknown_flags(*app.get_subcommands().front());
        }
        return app.exit(error) == 0 ? EXIT_SUCCESS : exit_bad_input;
    }
    if (app.get_subcommands().empty()) {
        std::cerr << app.help();
        return exit_bad_input;
    }
    const CLI::App& parser = *app.get_subcommands().front();
    const Command& command = *std::ranges::find(known, parser.get_name(), &Command::name);
    if (common.verbose || common.quiet) {
        open_console(common.verbose ? Verbosity::verbose : Verbosity::quiet);
    }
    log_detail("threads: " + std::to_string(common.threads.value_or(default_threads())));
    Arguments arguments = arguments_of(command, parser);
    arguments.threads = common.threads;
    try {
        with_threads(common.threads, [&] { command.run(arguments); });
    } catch (const InputError& error) {
        // An error in the settings themselves already shows which one to change.
        const bool in_settings = arguments.resolved->empty() && error.source() == arguments.one("CONFIG");
        log_error(in_settings ? error.what() : with_flag_advice(error, arguments));
        return exit_bad_input;
    }
    return EXIT_SUCCESS;
}

}  // namespace
}  // namespace termcover

int main(int argc, char** argv) {
    using namespace termcover;
    try {
        // Past a limit on file size, a write then fails like one to a full disk.
        std::signal(SIGXFSZ, SIG_IGN);
        keep_freed_memory();
        open_console(Verbosity::normal);
        return run_program(argc, argv);
    } catch (const InputError& error) {
        log_error(error.what());
        return exit_bad_input;
    } catch (const std::bad_alloc&) {
        log_error("out of memory");
    } catch (const std::exception& error) {
        log_error(error.what());
    }
    return EXIT_FAILURE;
}
