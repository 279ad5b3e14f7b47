#pragma once

#include "termcover/table/table_reader.hpp"
#include "termcover/terms/terms.hpp"
#include "text/cells.hpp"
