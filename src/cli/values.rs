//! Flag values that several commands share: grades and technique ids.
