//! Builds and runs a program that the page shows. A test that does so is marked as ignored, and is
//! named after the compiler that it needs: `npm test` runs those whose compiler is there.

use chessboard_page::ShownProgram;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Built {
    folder: PathBuf,
    command: Vec<String>,
    /// What the program's first lines say to type.
    pub own_input: String,
}

impl Built {
    /// `test` names the folder, which tests that run at once must not share.
    pub fn of(program: &ShownProgram, test: &str) -> Self {
        let folder =
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{test}-{}", program.code));
        _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(&program.file_name), &program.text).unwrap();
        let (file, binary) =
            (program.file_name.as_str(), folder.join("built").display().to_string());
        let (build, command): (&[&str], &[&str]) = match program.code {
            // With checks of ranges and of overflow.
            "pascal" => (&["fpc", "-Cro", "-obuilt", file], &[&binary]),
            "cpp" => (&["g++", "-std=c++11", "-Wall", "-Werror", "-o", "built", file], &[&binary]),
            // On so short a run, the optimising compiler only takes time.
            "java" => (
                &["javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "ascii", file],
                &["java", "Main"],
            ),
            _ => (&[], &["python3", file]),
        };
        let head = program
            .text
            .lines()
            .skip(1)
            .map_while(|line| line.strip_prefix("//").or(line.strip_prefix("# ")));
        let own_input = head.map(|line| format!("{}\n", line.trim())).collect();
        let built =
            Self { command: command.iter().map(|&word| word.into()).collect(), folder, own_input };
        if !build.is_empty() {
            built.output_of(build, "");
        }
        built
    }

    pub fn run(&self, input: &str) -> String {
        self.output_of(&self.command, input)
    }

    pub fn output_of(&self, command: &[impl AsRef<str>], input: &str) -> String {
        let mut child = Command::new(command[0].as_ref())
            .args(command[1..].iter().map(AsRef::as_ref))
            .current_dir(&self.folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // A program that reads nothing may have ended already.
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let [printed, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(output.status.success(), "in {}:\n{printed}{errors}", self.folder.display());
        printed.replace("\r\n", "\n")
    }
}
