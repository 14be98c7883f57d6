use crate::support::{PAIRS, Run, SINGLES, command, run};

const COMMANDS: [&str; 13] = [
    "solve",
    "steps",
    "show",
    "check",
    "hint",
    "play",
    "learn",
    "serve",
    "rate",
    "generate",
    "techniques",
    "completions",
    "man",
];

#[test]
fn wrong_usage_is_explained_in_both_languages() {
    let cases: &[&[&str]] = &[
        &["slove"],
        &[SINGLES],
        &["solve", "--explian"],
        &["solve", "--format"],
        &["solve", "--format", "jsno"],
        &["solve", "--format", "json", "--explain"],
        &["solve", "--steps", "--steps"],
        &["solve", "--techniques", "singles,xwnig"],
        &["solve", "--techniques", "magic"],
        &["solve", "--why", "a1"],
        &["solve", "--threads", "0"],
        &["check", "--limit", "many"],
        &["check", "--format", "html", SINGLES],
        &["show", "--unit", "b0"],
        &["hint", "--level", "5"],
        &["completions"],
    ];
    for (language, locale) in [("en", "C"), ("de", "de_AT.UTF-8")] {
        let report = |arguments: &&[&str]| {
            let mut sudoku = command(arguments);
            sudoku.env("LC_ALL", locale);
            let answer = Run::of(sudoku, "");
            assert_eq!((answer.code, &answer.stdout[..]), (2, ""));
            format!("$ sudoku {}\n{}", arguments.join(" "), answer.stderr)
        };
        insta::assert_snapshot!(
            format!("usage_{language}"),
            cases.iter().map(report).collect::<String>()
        );
    }
}

#[test]
fn the_flag_beats_the_locale_even_in_a_usage_error() {
    assert!(
        run(&["solve", "--bogus", "--lang=de"], "")
            .stderr
            .starts_with("Fehler: ")
    );
}

#[test]
fn a_technique_list_adds_and_leaves_out() {
    let status = |list| {
        run(
            &["solve", "--format", "json", "--techniques", list, PAIRS],
            "",
        )
        .json()["status"]
            .clone()
    };
    assert_eq!(status("singles,naked-pair"), "solved");
    assert_eq!(status("singles,naked-pair,-naked-pair"), "stuck");
    assert_eq!(status("-uniqueness"), "solved");
}

#[test]
fn colour_and_frames_follow_the_flags_and_the_locale() {
    let show = |flags: &[&str], locale| {
        let mut sudoku = command(&[&["show", SINGLES], flags].concat());
        sudoku.env("LC_ALL", locale).env("NO_COLOR", "1");
        Run::of(sudoku, "").stdout
    };
    assert!(!show(&[], "en_GB.utf8").is_ascii());
    assert!(show(&[], "C").is_ascii() && show(&["--ascii"], "C.UTF-8").is_ascii());
    assert!(
        show(&["--color", "always"], "C").contains('\u{1b}') && !show(&[], "C").contains('\u{1b}')
    );
}

#[test]
fn help_and_results_follow_one_rule_for_colour() {
    for (variable, flag, has_colour) in [
        ("CLICOLOR_FORCE", "auto", true),
        ("CLICOLOR_FORCE", "never", false),
        ("NO_COLOR", "always", true),
        ("NO_COLOR", "auto", false),
    ] {
        for last in [SINGLES, "--help"] {
            let mut sudoku = command(&["show", "--color", flag, last]);
            sudoku.env(variable, "1");
            let printed = Run::of(sudoku, "").stdout;
            assert_eq!(
                printed.contains('\u{1b}'),
                has_colour,
                "{variable} {flag} {last}"
            );
        }
    }
}

#[test]
fn help_manual_and_completions_cover_every_command() {
    let manual = run(&["man"], "").stdout;
    let scripts = ["bash", "zsh", "fish"].map(|shell| run(&["completions", shell], "").stdout);
    for name in COMMANDS {
        let help = run(&[name, "--help"], "").stdout;
        assert!(
            help.split_once("Examples:")
                .unwrap()
                .1
                .contains(&format!("sudoku {name}"))
        );
        assert!(manual.contains(&format!(".SS \"sudoku {name}\"")));
        assert!(scripts.iter().all(|script| script.contains(name)));
    }
}

#[test]
fn completions_offer_the_names_that_help_leaves_out() {
    let script = run(&["completions", "bash"], "").stdout;
    for (flag, name) in [
        ("--practice)", " x-wing "),
        ("--needs)", " x-wing "),
        ("--techniques)", " uniqueness "),
        ("--rules)", "diagonal windoku"),
        ("--level)", "1 2 3 4"),
    ] {
        let (_, case) = script.split_once(flag).unwrap();
        assert!(case.lines().nth(1).unwrap().contains(name), "{flag}");
    }
    assert!(!run(&["play", "--help"], "").stdout.contains("swordfish"));
}

#[test]
fn the_locale_beats_the_variable_language() {
    let mut sudoku = command(&["slove"]);
    sudoku.env("LANGUAGE", "de");
    assert!(Run::of(sudoku, "").stderr.starts_with("error: "));
}

#[test]
#[cfg(feature = "pictures")]
fn the_manual_page_credits_the_training_data() {
    let manual = run(&["man"], "").stdout;
    for credit in [
        "Wicht",
        "Kubiesa",
        "LeCun",
        "licenses/by/4.0",
        "CC BY\\-SA 3.0",
    ] {
        assert!(manual.contains(credit), "{credit}");
    }
}
