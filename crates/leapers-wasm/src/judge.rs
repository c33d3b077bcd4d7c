//! The judge, with a worker in place of a process.

use std::ops::ControlFlow;
use std::time::Duration;

use js_sys::{Function, Promise};
use leapers::Error;
use leapers_judge::internal::{Aid, Ending, Job, Program, Ran, Running, Source, Tick};
use leapers_judge::{
    Counterexample, Judge, Locale, Numbering, Problem, Report, Stage, Verdict, say,
};
use serde::{Deserialize, Serialize};
use serde_json::json;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::boards::Ground;
use crate::json::{self, Result, beside};

/// The problems, with their statements and samples.
#[wasm_bindgen]
pub fn problems() -> JsValue {
    let about = |problem: &Problem| {
        json!({
            "name": problem.name(),
            "title": problem.title(),
            "statement": {"en": problem.statement(), "ko": problem.statement_in(Locale::Korean)},
            "sample": problem.sample(),
        })
    };
    json::write(&Problem::all().iter().map(about).collect::<Vec<_>>())
}

/// The name, the input and the output of each test.
#[wasm_bindgen]
pub fn tests(problem: &str) -> Result<JsValue> {
    let problem = Problem::find(problem)?;
    let tests = problem.tests(0).map(|test| test.map(|test| [test.name, test.input, test.output]));
    Ok(json::write(&tests.collect::<leapers::Result<Vec<_>>>()?))
}

/// The right output, and the first line from 0 on which `actual` is wrong, if it is.
#[wasm_bindgen]
pub fn compare(problem: &str, input: &str, actual: &str) -> Result<JsValue> {
    Ok(json::write(&Problem::find(problem)?.compare(input, actual).map_err(beside("input"))?))
}

/// A program that the page runs. The function takes a [`Task`], and promises a [`Done`] as JSON.
struct Worker<'a> {
    run: &'a Function,
    files: &'a [(String, String)],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Task<'a> {
    files: &'a [(String, String)],
    /// With none, the source is only compiled.
    input: Option<&'a str>,
    /// Files that also hold the input.
    input_names: &'a [String],
    seconds: f64,
    memory: u64,
    output: usize,
}

#[derive(Deserialize)]
struct Done {
    /// `finished`, `failed`, or the verdict of a limit.
    ending: String,
    seconds: f64,
    stdout: String,
    stderr: String,
}

impl Worker<'_> {
    async fn start(&self, task: Task<'_>) -> leapers::Result<Done> {
        let broken = |cause: JsValue| Error::from(std::io::Error::other(format!("{cause:?}")));
        let promise = self.run.call1(&JsValue::NULL, &json::write(&task)).map_err(broken)?;
        let done = JsFuture::from(Promise::from(promise)).await.map_err(broken)?;
        Ok(serde_json::from_str(&done.as_string().unwrap_or_default())
            .map_err(std::io::Error::from)?)
    }
}

impl Program for Worker<'_> {
    fn run<'a>(&'a mut self, Job { input, limits, aid }: Job<'a>, tick: Tick<'a>) -> Running<'a> {
        Box::pin(async move {
            let input_names = match aid {
                Aid::None => &[],
                Aid::Files(names) => names,
                Aid::Sanitizers => return Ok(None),
            };
            // This only reports the stage. The page stops the judge by ending its worker.
            let _ = tick();
            let (seconds, memory, output) =
                (limits.time.as_secs_f64(), limits.memory, limits.output);
            let task = Task {
                files: self.files,
                input: Some(input),
                input_names,
                seconds,
                memory,
                output,
            };
            let Done { ending, seconds, stdout, stderr } = self.start(task).await?;
            let limits = [Verdict::TimeLimit, Verdict::MemoryLimit, Verdict::OutputLimit];
            let ending = match limits.into_iter().find(|limit| limit.to_string() == ending) {
                Some(limit) => Ending::Past(limit),
                None if ending == "finished" => Ending::Finished,
                None => Ending::Failed(say!("ended-with-error")),
            };
            let time = Duration::try_from_secs_f64(seconds).unwrap_or_default();
            Ok(Some(Ran {
                ending,
                time,
                idle_time: Duration::ZERO,
                stdout: stdout.into(),
                stderr: stderr.into(),
            }))
        })
    }
}

/// Judges `code`, and gives the report with the scene of its counterexample. `report_stage` is told the
/// tests done and their number, or nothing once a failure is being shrunk.
#[wasm_bindgen]
pub async fn judge(
    problem: String,
    language: String,
    code: String,
    seconds: u32,
    run: Function,
    report_stage: Function,
) -> Result<JsValue> {
    let (problem, source) =
        (Problem::find(&problem)?, Source::new(code.as_bytes(), language.parse()?)?);
    let prepared = source.attempts(problem, true).remove(0);
    let mut worker = Worker { run: &run, files: &prepared.files };
    let (limit, memory) = (Duration::from_secs(seconds.into()), Judge::DEFAULT_MEMORY_LIMIT);
    let check = Task {
        files: worker.files,
        input: None,
        input_names: &[],
        seconds: 60.0,
        memory,
        output: 1 << 16,
    };
    let compiled = worker.start(check).await?;
    let mut hook = |stage| {
        let progress =
            if let Stage::Testing { done, total, .. } = stage { Some([done, total]) } else { None };
        let _ = report_stage.call1(&JsValue::NULL, &json::write(&progress));
        ControlFlow::Continue(())
    };
    let report: Report = match &*compiled.ending {
        "finished" => {
            Judge::new(problem)
                .with_time_limit(limit)
                .run_program(&mut worker, Some(&source), &mut hook)
                .await?
        }
        _ => Judge::compile_error(&source, &compiled.stderr),
    };
    let report = report.with_notes(prepared.notes);
    let said = |locale| {
        let Report { likely_mistake, notes, counterexample, .. } = report.clone().in_locale(locale);
        json!({"mistake": likely_mistake, "notes": notes, "caption": counterexample.and_then(|example| example.caption)})
    };
    let example = report.counterexample.as_ref();
    Ok(json::write(&json!({
        "report": report,
        "faultyLine": example.and_then(|example| example.line),
        "said": {"en": said(Locale::English), "ko": said(Locale::Korean)},
        "hasChessNames": problem.numbering() == Numbering::Chess,
        "scene": example.and_then(scene_of),
    })))
}

fn scene_of(example: &Counterexample) -> Option<serde_json::Value> {
    let asked = example.question.as_ref()?;
    let mut ground = Ground::of(&asked.board);
    (ground.from, ground.to) = (asked.from.to_string(), asked.to.to_string());
    let mut scene = json!(ground);
    // A piece with no name is written as its moves.
    let piece = asked.piece.to_string();
    let is_named = piece.parse().is_ok_and(|parsed: leapers::Piece| parsed == asked.piece);
    let moves: Vec<_> = asked.piece.moves().iter().map(ToString::to_string).collect();
    scene[if is_named { "piece" } else { "moves" }] =
        if is_named { piece } else { moves.join(" ") }.into();
    if let Some(limited) = &asked.limited {
        scene["limited"] = format!("{}:{}", limited.piece(), limited.uses()).into();
    }
    Some(scene)
}
