# Run at every build. It touches OUTPUT only when the commit has changed.
# `git archive` fills in the next line; in a checkout, git is asked.
set(commit "$Format:%h$")
if(commit MATCHES "Format")
  execute_process(COMMAND git --git-dir=${SOURCE}/.git rev-parse --short HEAD
    OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(commit STREQUAL "")
  set(commit unknown)
endif()
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT [[
#include "cli/version.hpp"

std::string termcover::version_line() {
    return "termcover @VERSION@ (commit @commit@)";
}
]])
