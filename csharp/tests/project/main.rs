//! Which files make up a project, and what is said about those that cannot be used.

mod accepted;
mod damage;
mod files;
mod git;
mod msbuild;
mod pins;
mod support;
mod text;
