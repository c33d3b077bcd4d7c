use std::fs;
use std::path::PathBuf;

use clap::Args;
use leapers_judge::Problem;

use crate::export::write_file;
use crate::failure::Result;
use crate::options::natural;
use crate::streams::{note, while_trying_to};

/// Write a problem's tests as NAME.in and NAME.out
#[derive(Args)]
#[command(after_help = "\
Examples:
  leapers generate boj-7562 -o test")]
pub struct Generate {
    /// The problem's name, alias or .toml file
    problem: String,
    /// The folder, which is made if need be
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Draw other random tests
    #[arg(long, value_name = "N", value_parser = natural, default_value_t = 0)]
    seed: u64,
}

impl Generate {
    pub fn run(self) -> Result {
        let problem = Problem::find(&self.problem)?;
        let folder = &self.output;
        fs::create_dir_all(folder)
            .map_err(|error| while_trying_to("make", &folder.display().to_string(), error))?;
        let mut count = 0;
        for test in problem.tests(self.seed) {
            let test = test?;
            for (extension, text) in [("out", &test.output), ("in", &test.input)] {
                write_file(&folder.join(&test.name).with_extension(extension), |out| {
                    Ok(out.write_all(text.as_bytes())?)
                })?;
            }
            count += 1;
        }
        note(format_args!("wrote {count} tests"));
        Ok(())
    }
}
