//! Messages: review.
