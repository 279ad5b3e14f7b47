#pragma once

#include "config/fields.hpp"
#include "termcover/study/load.hpp"

namespace termcover {

/// The keys of a study's inputs.
Fields fields_of(StudyFiles& files);

Value terms_value(TermSource& source);
Value ids_value(IdSource& source);
Value observed_value(ListSource& source);
Value background_value(ListSource& source);
Value hits_value(ListSource& source);
Value ranks_value(ListSource& source);
Value scores_value(ScoreSource& source);

// Keys that several kinds of input share.
Fields file_fields(std::filesystem::path& file, std::string& sheet);
Fields table_fields(ListSource& source);
Fields experiment_fields(std::string& name, std::string& group_column);
Field descriptions_field(std::optional<bool>& descriptions);

}  // namespace termcover
