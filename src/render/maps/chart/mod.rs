//! A level's plan as a page for its author: numbered, with its rooms, heights, things, graph and a legend.

mod contents;
mod heat;
mod legend;
mod marks;
mod page;

pub use heat::Heat;
pub use page::draw_chart;
