//! The package and the classes of a Java file, which tell what to name it and what to call.

use super::super::harness::pattern;

/// A name in any script, or any other single character.
const TOKEN: &str = r"[\w$\x{80}-\x{10FFFF}]+|\S";
const JUDGES_OBJECT: &str = "new Solution()";

#[derive(Default)]
pub(super) struct Outline {
    pub package: Option<String>,
    public_class: Option<String>,
    /// Those with a `main`, as the machine names them: `Outer$Inner`.
    startable: Vec<String>,
    /// Each method that returns an `int`, and the expression that makes an object of its class.
    methods: Vec<(String, String)>,
}

#[derive(Clone, Copy)]
struct Class<'a> {
    name: &'a str,
    is_static: bool,
}

/// Such as `new Outer.Nested()` or `new Outer().new Inner()`, for the last of these classes.
fn creation(classes: &[Class]) -> String {
    match classes {
        [outer @ .., inner] if !outer.is_empty() && !inner.is_static => {
            format!("{}.new {}()", creation(outer), inner.name)
        }
        _ => format!("new {}()", names(classes).join(".")),
    }
}

fn names<'a>(classes: &[Class<'a>]) -> Vec<&'a str> {
    classes.iter().map(|it| it.name).collect()
}

impl Outline {
    /// `code` has no comments or strings.
    pub fn of(code: &str) -> Self {
        let token = pattern(TOKEN);
        let tokens: Vec<&str> = token.find_iter(code).map(|it| it.as_str()).collect();
        let mut outline = Self::default();
        // For each open brace, the class that it opens, if any.
        let mut open: Vec<Option<Class>> = Vec::new();
        let mut declared = None;
        let mut is_public = false;
        for at in 0..tokens.len() {
            match tokens[at..] {
                ["package", ref rest @ ..] if open.is_empty() => {
                    outline.package = rest.split(|&token| token == ";").next().map(<[_]>::concat);
                }
                ["public", ..] if open.is_empty() => is_public = true,
                ["class" | "interface" | "enum" | "record", name, ..]
                    if name.starts_with(|c: char| c.is_alphabetic() || "_$".contains(c)) =>
                {
                    let mut modifiers = tokens[..at]
                        .iter()
                        .rev()
                        .take_while(|it| !";{}".contains(**it));
                    let is_static = modifiers.any(|&it| it == "static");
                    declared = Some(Class { name, is_static });
                    if is_public {
                        outline.public_class = Some(name.into());
                        is_public = false;
                    }
                }
                ["{", ..] => open.push(declared.take()),
                ["}", ..] => drop(open.pop()),
                ["void", "main", "(", ..] => {
                    let classes: Vec<Class> = open.iter().flatten().copied().collect();
                    outline.startable.push(names(&classes).join("$"));
                }
                ["int", name, "(", ..] => {
                    let classes: Vec<Class> = open.iter().flatten().copied().collect();
                    outline.methods.push((name.into(), creation(&classes)));
                }
                _ => {}
            }
        }
        outline
    }

    pub fn file_name(&self) -> String {
        format!("{}.java", self.public_class.as_deref().unwrap_or("Main"))
    }

    pub fn main_class(&self) -> Option<String> {
        let named = |name: &str| self.startable.iter().find(|class| *class == name);
        let class = named("Main")
            .or_else(|| named(self.public_class.as_deref()?))
            .or(self.startable.first())?;
        Some(self.in_package(class))
    }

    /// The judge wants `Solution`, but people rename or nest it to keep many in one folder.
    pub fn object_with(&self, method: &str) -> &str {
        let having = self.methods.iter().filter(|(name, _)| name == method);
        let objects = having.map(|(_, object)| object.as_str());
        let likeliest = objects.min_by_key(|&it| it != JUDGES_OBJECT);
        likeliest.unwrap_or(JUDGES_OBJECT)
    }

    pub fn in_package(&self, class: &str) -> String {
        match &self.package {
            Some(package) => format!("{package}.{class}"),
            None => class.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::harness::bare_code;
    use super::*;

    #[test]
    fn a_bare_solution_is_called_whatever_its_class_is_named() {
        for (source, object) in [
            ("class 미로 { int solution(int[][] m) {} }", "new 미로()"),
            (
                "class A { static int x; class B { int solution() {} } }",
                "new A().new B()",
            ),
            (
                "class A { static final class B { int solution() {} } }",
                "new A.B()",
            ),
            (
                "class Old { int solution() {} } class Solution { int solution() {} }",
                "new Solution()",
            ),
            ("class Solution { long solution() {} }", "new Solution()"),
        ] {
            assert_eq!(Outline::of(source).object_with("solution"), object);
        }
    }

    #[test]
    fn the_file_and_the_class_to_start_are_found_whatever_their_names() {
        for (source, file, class) in [
            ("class A { void main() {} }", "Main.java", Some("A")),
            (
                "package a . b; /* public class X { */ class P { char c = '{'; }
                 public final class 달 { String s = \"}\\\"\"; static void main(String[] a) {} }",
                "달.java",
                Some("a.b.달"),
            ),
            (
                "public class O { public static class I { static void main(String[] a) {} } }",
                "O.java",
                Some("O$I"),
            ),
            ("class Solution { // void main(\n }", "Main.java", None),
        ] {
            let outline = Outline::of(&bare_code(source));
            assert_eq!(outline.file_name(), file);
            assert_eq!(outline.main_class().as_deref(), class);
        }
    }
}
