//! Tests of the whole interface, driven by keys.
