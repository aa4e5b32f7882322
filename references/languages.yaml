# How each language that is followed names its libraries.
#
# kinds       the kinds of file (files.yaml) that are written in it
# manifests   the files that list its dependencies; `*` is any run of characters
# ecosystem   its key among a service's `packages`; the language's own key is the one among `imports`
# imports_packages  an import is spelt as the package is, so `packages` need not be repeated under `imports`
# separators  what may follow a library's name in a longer path. `#` always starts its members
# package_parts  how many parts of a path name its package
# from_package  the replacements that turn a package's name into its likely import
# maker_part  which part of a name, counting from 1, may be its maker's; without it, any may be
# decorations  what packages put before or after that name to say that they are for the language

js:
  kinds: [java_script, type_script, tsx, component]
  manifests: [package.json]
  ecosystem: npm
  imports_packages: true
  ignores_case: false
  separators: /
  package_parts: 1
  from_package: {}
python:
  kinds: [python]
  manifests: [pyproject.toml, Pipfile, "*.txt"]
  ecosystem: pypi
  imports_packages: false
  ignores_case: false
  separators: .
  package_parts: 1
  from_package: {"-": _}
php:
  kinds: [php]
  manifests: [composer.json]
  ecosystem: composer
  imports_packages: false
  ignores_case: true
  separators: '\.:'
  package_parts: 1
  from_package: {/: '\', "-": ""}
go:
  kinds: [go]
  manifests: [go.mod]
  ecosystem: go
  imports_packages: true
  ignores_case: false
  separators: /
  package_parts: 3
  maker_part: 3
  decorations: [go-, -golang, -go]
  from_package: {}
ruby:
  kinds: [ruby]
  manifests: [Gemfile, "*.gemspec"]
  ecosystem: gem
  imports_packages: false
  ignores_case: false
  separators: .
  package_parts: 1
  decorations: [ruby-, -ruby, -rails]
  from_package: {"-": .}
java:
  kinds: [java, kotlin]
  manifests: [pom.xml, "*.gradle", "*.gradle.kts"]
  ecosystem: maven
  imports_packages: false
  ignores_case: false
  separators: .
  package_parts: 2
  maker_part: 2
  from_package: {":": .}
csharp:
  kinds: [c_sharp]
  manifests: ["*.csproj"]
  ecosystem: nuget
  imports_packages: true
  ignores_case: false
  separators: .
  package_parts: 1
  maker_part: 1
  from_package: {}
