//! The page, as text and in a browser.

mod browser;
mod map;
mod support;
mod words;
