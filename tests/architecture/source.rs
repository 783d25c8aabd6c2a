//! Reading a crate's source: its modules, and the words and paths in each. Tests and comments are left out.

use std::collections::BTreeMap;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, Visibility};

/// The names that lead from the crate's root to a module, or to something in one.
pub type ItemPath = Vec<String>;

#[derive(Default)]
pub struct Module {
    pub file: String,
    /// Every token in order, with brackets as tokens of their own.
    pub words: Vec<String>,
    /// What its code uses, from the crate's root.
    pub uses: Vec<ItemPath>,
    /// What it passes on with `pub use`, from the crate's root.
    pub passes_on: Vec<ItemPath>,
}

pub struct Crate(pub BTreeMap<ItemPath, Module>);

impl Crate {
    /// The crate whose `main.rs` is in this folder of the repository.
    pub fn read(folder: &str) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        let mut files = Vec::new();
        list(&root, "", &mut files);
        Self::of(files.iter().map(|(file, text)| (file.as_str(), text.as_str())))
    }

    /// From the path and text of each file.
    pub fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let mut modules = BTreeMap::new();
        for (file, text) in files {
            let mut path: ItemPath = file.trim_end_matches(".rs").split('/').map(String::from).collect();
            path.pop_if(|last| last == "mod" || last == "main");
            let mut items = syn::parse_file(text).expect(file).items;
            items.retain(|item| !is_for_tests(item));
            let children: Vec<String> = items.iter().filter_map(declared_module).collect();
            for child in &children {
                modules.entry([path.as_slice(), std::slice::from_ref(child)].concat()).or_default();
            }
            modules.insert(path.clone(), Module::new(file, &path, &children, &items));
        }
        Self(modules)
    }

    /// The modules under these top-level ones.
    pub fn within<'a>(&'a self, layers: &'a [&str]) -> impl Iterator<Item = &'a Module> {
        let is_within = |path: &ItemPath| path.first().is_some_and(|layer| layers.contains(&layer.as_str()));
        self.0.iter().filter(move |(path, _)| is_within(path)).map(|(_, module)| module)
    }

    /// The modules that define what `path` names, following each `pub use`. A glob may have many.
    pub fn homes_of(&self, path: &[String]) -> Vec<ItemPath> {
        let depth = (0..=path.len()).rfind(|&depth| self.0.contains_key(&path[..depth])).unwrap_or(0);
        let home = path[..depth].to_vec();
        let (Some(module), Some(name)) = (self.0.get(&home), path.get(depth)) else { return vec![home] };
        let passed_on = module.passes_on.iter().filter(|passed| name == "*" || passed.last() == Some(name));
        let mut homes: Vec<ItemPath> = passed_on.flat_map(|passed| self.homes_of(passed)).collect();
        if homes.is_empty() || name == "*" {
            homes.push(home);
        }
        homes
    }
}

impl Module {
    fn new(file: &str, path: &[String], children: &[String], items: &[Item]) -> Self {
        let mut module = Self { file: file.to_owned(), ..Self::default() };
        let mut code = Vec::new();
        for item in items {
            let mut words = Vec::new();
            flatten(item.to_token_stream(), &mut words);
            let found =
                paths_in(&words).into_iter().filter_map(|found| from_the_root(&found, path, children));
            match item {
                Item::Use(import) if !matches!(import.vis, Visibility::Inherited) => {
                    module.passes_on.extend(found)
                }
                _ => module.uses.extend(found),
            }
            if !matches!(item, Item::Use(_)) {
                code.extend(words.iter().cloned());
            }
            module.words.extend(words);
        }
        // A `pub use` is an import too, if the file's own code has the name.
        let imported =
            module.passes_on.iter().filter(|passed| passed.last().is_some_and(|name| code.contains(name)));
        module.uses.extend(imported.cloned());
        module
    }

    /// Whether it has these words in a row, given with spaces between them.
    pub fn says(&self, phrase: &str) -> bool {
        let phrase: Vec<&str> = phrase.split(' ').collect();
        self.words.windows(phrase.len()).any(|words| words == phrase)
    }
}

fn list(folder: &Path, prefix: &str, files: &mut Vec<(String, String)>) {
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if ["bin", "tests", "tests.rs", "testing"].contains(&name.as_str()) {
            continue;
        }
        if entry.path().is_dir() {
            list(&entry.path(), &format!("{prefix}{name}/"), files);
        } else if name.ends_with(".rs") {
            files.push((format!("{prefix}{name}"), std::fs::read_to_string(entry.path()).unwrap()));
        }
    }
}

fn is_for_tests(item: &Item) -> bool {
    let Item::Mod(module) = item else { return false };
    module.attrs.iter().any(|attribute| attribute.meta.to_token_stream().to_string() == "cfg (test)")
}

fn declared_module(item: &Item) -> Option<String> {
    let Item::Mod(module) = item else { return None };
    module.content.is_none().then(|| module.ident.to_string())
}

/// `::` and a lifetime are one word each.
fn flatten(tokens: TokenStream, words: &mut Vec<String>) {
    for token in tokens {
        match (token, words.last_mut()) {
            (TokenTree::Group(group), _) => {
                let [open, close] = match group.delimiter() {
                    Delimiter::Brace => ["{", "}"],
                    Delimiter::Bracket => ["[", "]"],
                    Delimiter::Parenthesis | Delimiter::None => ["(", ")"],
                };
                words.push(open.to_owned());
                flatten(group.stream(), words);
                words.push(close.to_owned());
            }
            (TokenTree::Punct(mark), Some(last)) if last == ":" && mark.as_char() == ':' => last.push(':'),
            (TokenTree::Ident(name), Some(last)) if last == "'" => last.push_str(&name.to_string()),
            (token, _) => words.push(token.to_string()),
        }
    }
}

/// Every path of two names or more, as it is written. `a::{b, c}` is two.
fn paths_in(mut words: &[String]) -> Vec<ItemPath> {
    let mut paths = Vec::new();
    while let [first, second, rest @ ..] = words {
        words = match (first.as_str(), second.as_str()) {
            // The path in `pub(in path)` is not used.
            ("(", "in") => read_path(rest, Vec::new(), &mut Vec::new()),
            (_, "::") => read_path(words, Vec::new(), &mut paths),
            _ => &words[1..],
        };
    }
    paths
}

/// Reads the path that `words` begin with, and gives the words after it.
fn read_path<'a>(words: &'a [String], mut path: ItemPath, paths: &mut Vec<ItemPath>) -> &'a [String] {
    match words {
        [brace, rest @ ..] if brace == "{" && !path.is_empty() => {
            let mut rest = rest;
            while rest[0] != "}" {
                rest = match rest[0].as_str() {
                    "," => &rest[1..],
                    "as" => &rest[2..],
                    _ => read_path(rest, path.clone(), paths),
                };
            }
            &rest[1..]
        }
        [name, colons, rest @ ..] if colons == "::" => {
            path.push(name.clone());
            read_path(rest, path, paths)
        }
        [name, rest @ ..] => {
            path.push(name.clone());
            path.pop_if(|last| last == "self");
            paths.push(path);
            rest
        }
        [] => words,
    }
}

/// `None` for a path that is another crate's, or begins with a name that was imported.
fn from_the_root(path: &[String], module: &[String], children: &[String]) -> Option<ItemPath> {
    let supers = path.iter().take_while(|name| *name == "super").count();
    match path[0].as_str() {
        "crate" => Some(path[1..].to_vec()),
        "self" => Some([module, &path[1..]].concat()),
        "super" => Some([&module[..module.len().saturating_sub(supers)], &path[supers..]].concat()),
        _ => children.contains(&path[0]).then(|| [module, path].concat()),
    }
}
