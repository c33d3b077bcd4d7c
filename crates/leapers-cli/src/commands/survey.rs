use clap::Args;
use leapers::{Extent, Square};

use crate::failure::Result;
use crate::options::{Common, TextOrJson};
use crate::output::print_line;
use crate::scene::Scene;

/// Print the components, diameter and radius of a piece on a finite board
#[derive(Args)]
#[command(after_help = "\
The diameter and the radius exist only if every open square reaches every other.

Examples:
  leapers survey
  leapers survey --board 200 --piece zebra --format json")]
pub struct Survey {
    /// How to print the answer
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
    #[command(flatten)]
    scene: Scene,
}

impl Survey {
    pub fn run(self, common: &Common) -> Result {
        let leapers::Survey { components, extent, .. } = self.scene.solver(common)?.survey()?;
        common.explain_as(
            "strongly connected components and eccentricity bounds",
            "Each field bounds how far every square is from its farthest one. Fields were computed, \
             up to symmetry, until no square could beat the widest or the most central one found.",
        );
        let pair = |square: Square| format!("[{square}]");
        print_line(match (self.format, extent) {
            (
                TextOrJson::Text,
                Some(Extent { diameter, farthest: (from, to), radius, centre, .. }),
            ) => {
                format!(
                    "components: 1\ndiameter: {diameter}, from {from} to {to}\nradius: {radius}, from {centre}"
                )
            }
            (TextOrJson::Text, None) => {
                format!("components: {components}\ndiameter: none\nradius: none")
            }
            (
                TextOrJson::Json,
                Some(Extent { diameter, farthest: (from, to), radius, centre, .. }),
            ) => {
                let witnesses = format!(
                    r#""farthest": [{},{}], "centre": {}"#,
                    pair(from),
                    pair(to),
                    pair(centre)
                );
                format!(
                    r#"{{"components": 1, "diameter": {diameter}, "radius": {radius}, {witnesses}}}"#
                )
            }
            (TextOrJson::Json, None) => {
                let absent =
                    r#""diameter": null, "radius": null, "farthest": null, "centre": null"#;
                format!(r#"{{"components": {components}, {absent}}}"#)
            }
        })
    }
}
