//! Messages: settings.
