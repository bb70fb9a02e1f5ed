//! Runs the built program through pipes, with a data folder of its own.

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// `oraksil`, in an English locale, keeping its records in `home`.
pub fn command(home: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oraksil"));
    command.args(arguments).env_clear().env("LANG", "en_US.UTF-8").env("ORAKSIL_HOME", home);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(home: &Path, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = command(home, arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may rightly stop before it has read everything.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}
