//! Trials that differ from another in one respect.
