//! Messages: qna.
