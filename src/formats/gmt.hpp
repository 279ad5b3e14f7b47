#pragma once

#include "terms/set_file.hpp"
#include "text/cells.hpp"
