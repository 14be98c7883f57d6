//! The `sudoku` command.

fn main() -> std::process::ExitCode {
    sudoku::run_command_line()
}
