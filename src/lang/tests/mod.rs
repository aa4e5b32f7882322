//! Each file of `samples/` is lowered and compared with its snapshot.

mod limits;
mod print;
mod properties;

use std::fs;
use std::path::Path;

use super::Lowered;
use crate::testing;

fn lower(name: &str, text: &str) -> Lowered {
    super::lower(&testing::file(name), text)
}

fn printed(lowered: &Lowered) -> String {
    let modules = lowered.module.iter().chain(&lowered.embedded).map(print::module);
    Vec::from_iter(lowered.gap.iter().map(|gap| format!("gap: {gap}")).chain(modules)).join("\n\n")
}

fn samples() -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lang/tests/samples");
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let entry = entry.unwrap();
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap().replace('\r', ""))
    };
    let mut samples = Vec::from_iter(fs::read_dir(folder).unwrap().map(read));
    samples.sort();
    samples
}

#[test]
fn samples_match_their_snapshots() {
    for (name, text) in samples() {
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name.as_str(), printed(&lower(&name, &text)));
        });
    }
}

#[test]
fn recent_syntax_is_no_gap() {
    for (name, text) in [
        ("a.ts", "interface A<in out T> { x: T }\ntype F<in T,\n  out U extends X> = (a: T) => U"),
        ("a.ts", "import defer * as a from 'a'; import source b from './b.wasm'; await import.defer('c')"),
        ("a.js", "import defer * as a from 'a'; export { b } from './b.json' with { type: 'json' };"),
        ("a.ts", "for (await using a of b) {}\nclass A { static accessor #b = 1 }"),
        ("a.ts", "interface A {\n  <T>(a: T): void\n  <T, U>(b: U): void\n}"),
        ("a.py", "class A[T = int]: pass\ndef f[T: int = bool, *U = *tuple[int, str], **P = [int]](a=1): pass"),
        ("a.py", "type A[T = str] = list[T]\nif a:\n    lazy import json\n    lazy from b import c"),
        ("a.py", "try:\n    a = t'{b!r} {c['d']}'\nexcept A, B:\n    pass"),
        ("a.php", "<?php (void) f(); exit(status: 1); $a = $b |> strlen(...); new A()->b();"),
        ("a.php", "<?php class A { function __construct(final public private(set) string $a, final int $b) {} }"),
        ("a.go", "package a\nvar b = new(f(1))"),
        ("A.java", "import module java.base;\nclass A extends B { A(Object o) { check(o); super(o); } }"),
        ("A.java", "class A { void f() { if (o instanceof a.P(int x)) {} switch (o) { case A _, B _ -> {} } } }"),
        ("a.kt", "context(a: A)\nfun f(b: B) = when (b) {\n  is C if b.d -> $$\"e\"\n  else -> 2\n}"),
    ] {
        assert_eq!(lower(name, text).gap, None, "{text}");
    }
}
