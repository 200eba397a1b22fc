//! Receives what the user hands over: an input, a page, or a request from the browser.
//! `page` then reads a page's samples and limits.

mod batches;
mod input_copy;
pub mod page;
pub mod read_page;
pub mod server;

pub use batches::Batches;
pub use input_copy::InputCopy;
