//! Keeps the imports as docs/architecture.md describes them: downward, and never in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// A module's path from the crate's root, such as `["tui", "app"]`.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// Each module outside the tests, with the paths that its `use` lines start with.
fn imports() -> Imports {
    let mut imports = Imports::new();
    read_module(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new(), &mut imports);
    imports.remove(&Module::new());
    imports
}

fn read_module(source: &Path, module: Module, imports: &mut Imports) {
    let path = module.iter().fold(source.to_owned(), |path, name| path.join(name));
    let files = [path.join("mod.rs"), path.join("lib.rs"), path.with_extension("rs")];
    let text = files.iter().find_map(|file| std::fs::read_to_string(file).ok()).unwrap();
    let mut used = BTreeSet::new();
    let mut for_tests = false;
    // Indented lines belong to inline modules, which are all tests.
    for line in text.lines().filter(|line| !line.starts_with(' ')) {
        let item = line
            .strip_prefix("pub")
            .map_or(line, |rest| rest.split_once(") ").map_or(rest.trim(), |(_, item)| item));
        if let Some(name) =
            item.strip_prefix("mod ").and_then(|name| name.strip_suffix(';')).filter(|_| !for_tests)
        {
            read_module(source, [module.clone(), vec![name.to_owned()]].concat(), imports);
        } else if let Some(path) = item.strip_prefix("use ").filter(|_| !for_tests) {
            used.extend(resolve(&module, path));
        }
        for_tests = line == "#[cfg(test)]" || for_tests && line.starts_with('#');
    }
    imports.insert(module, used);
}

/// The paths within this crate that a `use` names, as far as its first line shows.
fn resolve(module: &Module, path: &str) -> Vec<Module> {
    let (start, group) = path.split_once("::{").unwrap_or((path, ""));
    let mut names = start.trim_end_matches(';').split("::").peekable();
    let mut resolved = match names.peek() {
        Some(&"crate") => Module::new(),
        Some(&"super") => module.clone(),
        _ => return Vec::new(),
    };
    for name in names.filter(|&name| name != "crate") {
        if name == "super" { drop(resolved.pop()) } else { resolved.push(name.to_owned()) }
    }
    let members = group.split([',', '}', ';']).map(str::trim).filter(|name| !name.is_empty());
    let paths: Vec<Module> =
        members.map(|name| [resolved.clone(), vec![name.to_owned()]].concat()).collect();
    if paths.is_empty() { vec![resolved] } else { paths }
}

#[test]
fn a_module_uses_only_lower_floors() {
    let mut floors = BTreeMap::new();
    for row in include_str!("../../docs/architecture.md").lines() {
        let fields: Vec<&str> = row.split('|').map(str::trim).collect();
        if let [_, floor, modules, ..] = fields[..]
            && let Ok(floor) = floor.parse::<u8>()
        {
            floors.extend(modules.split(", ").map(|name| (name.trim_matches('`'), floor)));
        }
    }
    for (module, used) in imports() {
        for path in used.iter().filter(|path| path[0] != module[0]) {
            assert!(
                floors[path[0].as_str()] < floors[module[0].as_str()],
                "{module:?} uses {path:?}"
            );
        }
    }
}

#[test]
fn no_imports_run_in_a_circle() {
    let imports = imports();
    // Where two paths part, the one branch uses the other. A use of a parent's item stays as it is.
    let mut edges = Imports::new();
    for (module, path) in
        imports.iter().flat_map(|(module, used)| used.iter().map(move |path| (module, path)))
    {
        let shared = module.iter().zip(path).take_while(|(a, b)| a == b).count();
        let (Some(from), Some(to)) = (module.get(..=shared), path.get(..=shared)) else { continue };
        assert!(imports.contains_key(to), "{module:?} uses {path:?}, an item of its own parent");
        edges.entry(from.to_vec()).or_default().insert(to.to_vec());
    }
    assert!(edges.len() > 100, "the imports were not read");
    // Peeling off whatever uses nothing that is left leaves only circles.
    while let Some(leaf) = edges
        .iter()
        .find(|(_, used)| used.iter().all(|to| !edges.contains_key(to)))
        .map(|(from, _)| from.clone())
    {
        edges.remove(&leaf);
    }
    assert!(edges.is_empty(), "these are in, or use, a circle: {:?}", edges.keys());
}

#[test]
fn the_techniques_folder_holds_a_file_for_each_technique_and_nothing_else() {
    let is_in_a_family =
        |module: &Module| module.len() == 4 && module[..2] == ["logic", "techniques"];
    let files = imports().into_keys().filter(is_in_a_family).map(|it| it[3].replace('_', "-"));
    let ids = ninefold::Technique::ALL.iter().map(|technique| technique.id().to_owned());
    assert_eq!(files.collect::<BTreeSet<_>>(), ids.collect());
}
