//! The loop that runs a program in a desktop's window.

use anyhow::Result;

use super::process::StopRequest;
use super::timing::Pacer;
use super::window::Window;
use crate::platform::program::Program;

/// Goes on until the player quits, the window is closed or the process is asked to stop.
pub fn run(program: &mut impl Program) -> Result<()> {
    let stop = StopRequest::listen()?;
    let mut window = Window::open("Broodcall")?;
    let result = show_frames(program, &mut window, &stop);
    program.close();
    result
}

fn show_frames(program: &mut impl Program, window: &mut Window, stop: &StopRequest) -> Result<()> {
    let mut pacer = Pacer::start();
    let mut seconds = 0.0;
    while window.is_open() && !stop.has_come() {
        let Some(output) = program.frame(&window.take_input(), seconds)? else { break };
        let frames_per_second = output.frames_per_second;
        window.show(output)?;
        seconds = pacer.wait(frames_per_second);
    }
    Ok(())
}
