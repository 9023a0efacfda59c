//! How each language's files refer to one another, and where they go to be built together.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use super::super::Unprepared;
use super::super::build::{Source, Workshop};
use super::super::diagnostics::OWN_FOLDER;
use super::super::harness::{bare_code, pattern};
use crate::words::say;

/// Writes the main file's companions, and returns what the compiler has to be told of them.
type Place = fn(&Workshop, &Source, &[Source]) -> Result<Vec<String>, Unprepared>;

#[derive(Clone, Copy)]
pub(in super::super) struct Linking {
    /// Only files of one family are built together.
    pub family: &'static str,
    /// The extensions of files that are only ever a part of a program.
    pub headers: &'static [&'static str],
    pub read: fn(&Source) -> Links,
    pub place: Place,
}

/// A file needs those that offer a name which it wants.
#[derive(Default)]
pub(in super::super) struct Links {
    /// A program can start in it.
    pub is_start: bool,
    /// It is a solution for a judge to call, with no `main`.
    pub is_bare: bool,
    pub offers: BTreeSet<String>,
    pub wants: BTreeSet<String>,
}

pub(super) const CLASSES: Linking = Linking {
    family: "Java",
    headers: &[],
    read: java_links,
    place: place_classes,
};

pub(super) const UNITS: Linking = Linking {
    family: "C",
    headers: &["h", "hpp", "hh", "hxx"],
    read: c_links,
    place: place_units,
};

pub(super) const PYTHON_MODULES: Linking = Linking {
    family: "Python",
    headers: &[],
    read: python_links,
    place: place_modules,
};

pub(super) const RUST_MODULES: Linking = Linking {
    family: "Rust",
    read: rust_links,
    ..PYTHON_MODULES
};

pub(super) const NODE_MODULES: Linking = Linking {
    family: "JavaScript",
    read: node_links,
    ..PYTHON_MODULES
};

const MAIN: &str = r"\bmain\s*\(";
const SOLUTION: &str = r"(?m)\bclass\s+Solution\b|^(?:int|def)\s+solution\s*\([^;{:]*[{:]";
const TYPE: &str = r"\b(?:class|interface|enum|record)\s+([^\s<({]+)";
const INCLUDE: &str = r#"(?m)^\s*#\s*include\s*"(?:[^"\n]*[/\\])?([^"\n]+)""#;
const FUNCTION: &str = r"(\w+)\s*\([^;(){}]*\)\s*(?:const\s*)?\{";
/// A line at the margin that calls something or reads the input.
const PYTHON_START: &str = r"(?m)^(?:if|for|while|try|with)\b|^[\w.]+\(|^\w.*\b(?:input|stdin)\b";
const PYTHON_IMPORT: &str = r"(?m)^\s*(?:from\s+(\S+)\s+)?import\s+(\([^)]*\)|[^#;\n]*)";
/// How many folders above a module's own an import may start from.
const MOST_LEVELS: usize = 4;

pub(super) fn captured(expression: &str, text: &str) -> BTreeSet<String> {
    let expression = pattern(expression);
    let found = expression.captures_iter(text);
    found.map(|it| it[1].to_string()).collect()
}

pub(super) fn identifiers(code: &str) -> BTreeSet<String> {
    let words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.map(String::from).collect()
}

/// The code without what stands inside braces.
pub(super) fn top_level(code: &str) -> String {
    let mut depth = 0;
    let is_outside = |&c: &char| {
        let was_outside = depth == 0;
        depth += i32::from(c == '{') - i32::from(c == '}');
        was_outside || depth == 0
    };
    code.chars().filter(is_outside).collect()
}

fn file_name(source: &Source) -> String {
    let name = source.path.file_name().unwrap_or_default();
    name.to_string_lossy().into()
}

fn java_links(source: &Source) -> Links {
    let code = bare_code(&source.text);
    let has_main = pattern(MAIN).is_match(&code);
    let is_bare = !has_main && pattern(SOLUTION).is_match(&code);
    let is_start = has_main || is_bare;
    let mut offers = captured(TYPE, &top_level(&code));
    // Another whole program's helper class is not for sharing.
    offers.retain(|name| !is_start || file_name(source) == format!("{name}.java"));
    let known = &captured(TYPE, &code) | &captured(r"import\s+java[\w.]*\.(\w+)", &code);
    Links {
        is_start,
        is_bare,
        offers,
        wants: &identifiers(&code) - &known,
    }
}

fn place_classes(
    workshop: &Workshop,
    _main: &Source,
    companions: &[Source],
) -> Result<Vec<String>, Unprepared> {
    let mut names = BTreeSet::new();
    for source in companions {
        let code = top_level(&bare_code(&source.text));
        let package = captured(r"\bpackage\s+([\w.]+)", &code).pop_first();
        let folder = package.map_or(String::new(), |it| it.replace('.', "/") + "/");
        // `javac` wants a public class in a file of its name, whatever it was handed in as.
        let public = captured(&format!(r"\bpublic\s[^{{;]*?{TYPE}"), &code).pop_first();
        let public = public.filter(|name| identifiers(name).contains(name));
        let file = public.map_or(file_name(source), |name| name + ".java");
        let name = format!("{OWN_FOLDER}/{folder}{file}");
        workshop.write(&name, &source.text)?;
        names.insert(name);
    }
    Ok(Vec::from_iter(names))
}

fn is_unit(source: &Source) -> bool {
    let extension = source.path.extension().unwrap_or_default();
    let is_header = |it: &&str| extension.eq_ignore_ascii_case(it);
    !UNITS.headers.iter().any(is_header)
}

fn c_links(source: &Source) -> Links {
    let code = bare_code(&source.text);
    let has_main = is_unit(source) && pattern(MAIN).is_match(&code);
    let is_bare = is_unit(source) && !has_main && pattern(SOLUTION).is_match(&code);
    let is_start = has_main || is_bare;
    let included = captured(INCLUDE, &source.text);
    let defined = captured(FUNCTION, &top_level(&code));
    // A header wants the units that include it, as they define what it declares.
    let unit_of = |header: &String| format!("unit of {header}");
    let mut offers = BTreeSet::from([file_name(source)]);
    let mut wants = &(&identifiers(&code) - &defined) | &included;
    if !is_unit(source) {
        wants.insert(unit_of(&file_name(source)));
    } else if !is_start {
        offers.extend(defined.into_iter().chain(included.iter().map(unit_of)));
    }
    Links {
        is_start,
        is_bare,
        offers,
        wants,
    }
}

/// The path from `folder` down to the file, if it is below.
fn below(folder: &Path, source: &Source) -> Option<PathBuf> {
    let rest = source.path.strip_prefix(folder).ok()?;
    let is_plain = |part| matches!(part, Component::Normal(_));
    rest.components().all(is_plain).then(|| rest.into())
}

/// Where each file goes, the main one first, so that they lie to one another as they did.
pub(super) fn places<'a>(main: &'a Source, companions: &'a [Source]) -> Vec<(PathBuf, &'a Source)> {
    let all = || [main].into_iter().chain(companions);
    let mut folders = main.path.ancestors().skip(1);
    let root = folders.find(|folder| all().all(|it| below(folder, it).is_some()));
    let place = |source| {
        let rest = root.and_then(|root| below(root, source));
        Path::new(OWN_FOLDER).join(rest.unwrap_or(file_name(source).into()))
    };
    all().map(|source| (place(source), source)).collect()
}

fn place_units(
    workshop: &Workshop,
    main: &Source,
    companions: &[Source],
) -> Result<Vec<String>, Unprepared> {
    let all = [main].into_iter().chain(companions);
    let included = BTreeSet::from_iter(all.flat_map(|it| captured(INCLUDE, &it.text)));
    let mut arguments = Vec::new();
    for (path, source) in places(main, companions) {
        workshop.write(&path.to_string_lossy(), &source.text)?;
        arguments.push(format!("-iquote{}", path.with_file_name("").display()));
        if source.path != main.path && is_unit(source) && !included.contains(&file_name(source)) {
            arguments.push(path.to_string_lossy().into());
        }
    }
    Ok(arguments)
}

/// `modules` are paths without an extension. The file `index` stands for its folder.
fn module_links(source: &Source, index: &str, modules: &[PathBuf]) -> Links {
    let key = |path: &Path| PathBuf::from_iter(path).to_string_lossy().into_owned();
    let own = source.path.with_extension("");
    let is_index = own.ends_with(index);
    let offered = own.parent().filter(|_| is_index).unwrap_or(&own);
    let mut wants = BTreeSet::new();
    for folder in own.ancestors().take(MOST_LEVELS + 2) {
        let packages = modules.iter().flat_map(|it| it.ancestors());
        let named = packages.filter(|it| !it.as_os_str().is_empty());
        wants.extend(named.map(|it| key(&folder.join(it))));
    }
    Links {
        is_start: false,
        is_bare: false,
        offers: BTreeSet::from([key(offered)]),
        wants,
    }
}

fn python_links(source: &Source) -> Links {
    let mut modules = Vec::new();
    for import in pattern(PYTHON_IMPORT).captures_iter(&source.text) {
        let package = import.get(1).map_or("", |it| it.as_str());
        let names = import[2].trim_matches(['(', ')']).split(',');
        for name in names.filter_map(|it| it.split_whitespace().next()) {
            let parts = package.split('.').chain(name.split('.'));
            modules.push(parts.filter(|it| !it.is_empty()).collect());
        }
    }
    let has_main = pattern(PYTHON_START).is_match(&source.text);
    let is_bare = !has_main && pattern(SOLUTION).is_match(&source.text);
    Links {
        is_start: has_main || is_bare,
        is_bare,
        ..module_links(source, "__init__", &modules)
    }
}

fn rust_links(source: &Source) -> Links {
    let names = captured(r"\bmod\s+(\w+)\s*;", &source.text);
    let modules: Vec<PathBuf> = names.into_iter().map(PathBuf::from).collect();
    Links {
        is_start: pattern(r"\bfn\s+main\b").is_match(&source.text),
        ..module_links(source, "mod", &modules)
    }
}

fn node_links(source: &Source) -> Links {
    let names = captured(
        r#"\brequire\s*\(\s*["']\./([^"']+?)(?:\.js)?["']"#,
        &source.text,
    );
    let modules: Vec<PathBuf> = names.into_iter().map(PathBuf::from).collect();
    Links {
        // A module that nothing requires cannot be told from a program.
        is_start: true,
        ..module_links(source, "index", &modules)
    }
}

/// Beside the main file's copy. An editor also lets an import start from the project's folder, so
/// each module is put where it would be found from there too.
fn place_modules(
    workshop: &Workshop,
    main: &Source,
    companions: &[Source],
) -> Result<Vec<String>, Unprepared> {
    let folders: Vec<&Path> = main
        .path
        .ancestors()
        .skip(1)
        .take(MOST_LEVELS + 1)
        .collect();
    // The copy is UTF-8, whatever a comment in it says.
    let coding = pattern(r"\A((?:.*\n)?[ \t]*#.*)coding");
    for folder in folders.into_iter().rev() {
        for source in companions {
            let Some(name) = below(folder, source) else {
                continue;
            };
            if name.with_extension("") == Path::new("Main") {
                let reason = say!(
                    "stress-module-named-main",
                    file = name.to_string_lossy().to_string()
                );
                return Err(Unprepared::UnlikeJudge(reason));
            }
            workshop.write(&name.to_string_lossy(), &coding.replace(&source.text, "$1"))?;
        }
    }
    Ok(Vec::new())
}
