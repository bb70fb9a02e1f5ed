//! Ten-pin bowling: scoring, leagues and statistics.
