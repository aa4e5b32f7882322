# Which files of a checkout are read, and as what. In names, `*` stands for any run of characters.

# By file name, in lower case. The first match wins, and names come before extensions.
names:
  - {kind: page, names: ["*.blade.php", "*.html.php"]}
  - {kind: env, names: [.env, ".env.*", ".env-*", ".env_*", "*.env", "*.env.*", env.example, env.sample, env.template, env.dist, .envrc, .flaskenv, .dev.vars, ".dev.vars.*"], unless_extension: true}
  - {kind: yaml, names: ["*.yml.erb", "*.yaml.erb"]}
  - {kind: toml, names: [pipfile]}
  - {kind: sql, names: ["*-schema.dump"]}
  - {kind: text, names: ["*requirements*.in", subprocessors, sub-processors, vendors, privacy, readme]}
  - kind: build
    unless_extension: true
    names: [gemfile, podfile, go.mod, mix.exs, package.swift, build.sbt, dockerfile, "dockerfile.*", "*.dockerfile", containerfile, procfile, caddyfile, crontab, .htaccess, _headers, _redirects]
  - {kind: json, names: [.firebaserc]}
  - {kind: xml, names: [packages.config, web.config, "web.*.config", app.config]}

extensions:
  java_script: [js, jsx, mjs, cjs, es6, jsm, gs, gjs]
  type_script: [ts, mts, cts, gts]
  tsx: [tsx]
  python: [py, pyw, wsgi, ipynb]
  php: [php, php3, php4, php5, php7, php8, phtml, inc, module, ctp]
  go: [go]
  ruby: [rb, rake, ru, jbuilder]
  java: [java]
  kotlin: [kt]
  c_sharp: [cs]
  component: [vue, svelte, astro]
  page: [html, htm, xhtml, twig, jinja, jinja2, j2, njk, nunjucks, ejs, eta, hbs, handlebars, mustache, liquid, tpl, latte, mako, erb, edge, djhtml, cshtml, gohtml, gotmpl, templ, heex, jsp, haml, slim, ftl, ftlh, vm, razor]
  pug: [pug, jade]
  stylesheet: [css, scss, sass, less, styl]
  sql: [sql, ddl, psql, pgsql, mysql, datasource]
  prisma: [prisma]
  graphql: [graphql, graphqls, gql]
  terraform: [tf, tfvars, tofu, hcl]
  json: [json, jsonc, json5]
  yaml: [yaml, yml]
  toml: [toml]
  xml: [xml, csproj, fsproj, props]
  csv: [csv, tsv]
  spreadsheet: [xlsx, xlsm, ods]
  word_processor: [docx, odt]
  markdown: [md, markdown, mdx]
  text: [txt, rst, adoc]
  build: [ini, cfg, conf, properties, gradle, kts, gemspec, bicep]

# A file whose name says nothing is known by its first line: `<?php`, or `#!` and one of these, without its version.
interpreters:
  java_script: [node, nodejs, zx]
  type_script: [deno, bun, ts-node, tsx]
  python: [python, pypy, uv, pipx]
  php: [php, php-cgi]
  ruby: [ruby]
other_interpreters:
  Perl: [perl]
  Shell: [sh, bash, dash, ksh, zsh, fish]

# `config.yml.dist` is read as `config.yml` would be.
sample_extensions: [dist, example, sample, template, tmpl, default]
# What such a file is when the rest of its name says nothing.
last_resorts: {page: [tmpl]}

not_analysed:
  Apex: [apex, trigger]
  ASP: [asp, aspx, ashx]
  Batch: [bat, cmd]
  C: [c]
  C++: [cpp, cc, cxx]
  Clojure: [clj, cljs, cljc]
  COBOL: [cbl, cob]
  CoffeeScript: [coffee]
  ColdFusion: [cfm, cfc]
  Crystal: [cr]
  Dart: [dart]
  Elixir: [ex, exs]
  Elm: [elm]
  Erlang: [erl]
  F#: [fs, fsx]
  Fortran: [f90]
  GDScript: [gd]
  Gleam: [gleam]
  Groovy: [groovy]
  Haskell: [hs]
  Haxe: [hx]
  Julia: [jl]
  Lisp: [lisp, rkt, scm]
  Lua: [lua]
  Nim: [nim]
  Objective-C: [m, mm]
  OCaml: [ml]
  Pascal: [pas]
  Perl: [pl, pm]
  PowerShell: [ps1, psm1]
  PureScript: [purs]
  R: [r, rmd, qmd]
  Rust: [rs]
  Scala: [scala]
  Shell: [sh, bash, zsh]
  Solidity: [sol]
  Swift: [swift]
  Tcl: [tcl]
  Visual Basic: [vb, vbs, vba, bas]
  Zig: [zig]

# Folders, with letter case as written.
folders:
  # They hold a file or a folder for each language. What also stands there under one of `english` is a translation of that.
  translations: [lang, language, languages, locale, locales, i18n, translations]
  english: [en, english, en_US, en-US, en_GB, en-GB]
  # These names mean one thing wherever they stand.
  always:
    dependencies: [node_modules, bower_components, jspm_packages, site-packages, __pypackages__, _vendor, vendored, .venv, .tox, .nox, .eggs, .yarn, .pnpm-store, .bundle, .terraform, .terragrunt-cache, PHPMailer, phpmailer, tcpdf, htmlpurifier, wp-includes, wp-admin]
    build_output: [__pycache__, .next, .nuxt, .output, .svelte-kit, .astro, .angular, .turbo, .vercel, .netlify, .serverless, .wrangler, .expo, .docusaurus, .parcel-cache, .cache, .gradle, .mypy_cache, .ruff_cache, .pytest_cache, .nyc_output, .aws-sam, cdk.out, htmlcov, storybook-static, "*.egg-info"]
    generated: [__generated__]
    tests: [__tests__, __test__, __mocks__, __fixtures__, __snapshots__, __stories__, .storybook, testdata, test-data, test_data, test-utils, test_utils, testutils, test-helpers, TestHelpers, DataFixtures, "unit?test*", "integration?test*", "functional?test*", "acceptance?test*", "test_*files", test_payloads, playwright-report,
      step_definitions, androidTest, testFixtures, commonTest, jvmTest, "*.Test", "*.Tests", "*.Tests.*", "*.*Tests", "*.Specs", "*.Benchmarks"]
  # An application may give these names to a route or a feature, so their surroundings decide.
  usually:
    dependencies: [vendor, vendors, venv, Pods, third_party, third-party, tinymce, ckeditor, ckeditor4, codemirror, mathjax, pdfjs, fontawesome, font-awesome]
    build_output: [build, dist, out]
    tests: [test, tests, Test, Tests, testing, spec, specs, fixture, fixtures, Fixture, Fixtures, mock, mocks, Mock, Mocks, stories, cypress, playwright, e2e, "e2e-*", "*-e2e", "e2e_*"]
  # Ordinary words, which are build output only if they hold what a tool leaves.
  tool_output:
    coverage: [lcov.info, lcov-report, "coverage*.json", "coverage*.xml", clover.xml, "cobertura*.xml", prettify.js, "coverage_html*.js", dashboard.html, .resultset.json, tmp]
    obj: [project.assets.json, Debug, Release]
    bin: [Debug, Release]
    target: [CACHEDIR.TAG, .rustc_info.json, classes, "maven-*", "scala-*", generated-sources, compiled, "*.jar", "*.war"]
  # The folders directly below one of these are named after parts of the product.
  features: [features, Features, modules, Modules, domains, Domain, packages, apps, services, Services, controllers, Controllers, functions, lambdas, handlers, jobs, workers]
  # Below one of these, a folder is written by hand.
  source: [src, app, apps, lib, server, api, pages, routes, views, templates, components, modules, features, controllers, services, docs, legal, compliance]
  # Below one of these, a folder's name is part of an address.
  routes: [pages, routes]
  # The names of test folders that could be such a part.
  route_words: [test, tests, testing, specs, fixtures, stories]
  # What these hold uses no test framework, so anywhere else they are read only if shipped code imports them.
  test_doubles: ["?ock", "?ocks", "?ixture", "?ixtures"]
  # An ordinary word too. Inside the sources it is read unless its code has a word of `made_up`.
  fixtures: ["?ixture", "?ixtures"]
  # Below one of these, third-party files are copied in to be served.
  assets: [public, static, assets, www, wwwroot, webroot, web, js, javascripts, css, media]
  # Other places where a copied library may stand beside the application's own code.
  shelves: [lib, libs, plugins, vendor, vendors, third_party, third-party, external]
  # Beside `src/main`, these are tests if they hold a folder for a JVM language.
  test_source_sets: ["*Test", "*Tests", "*-test", "test*", it, itest, gatling, jmh]

# Files that make their folder a page or an endpoint.
route_files: ["route.?s", "page.?sx", "page.js", "+page.*", "+server.*", urls.py, views.py, models.py, "*.controller.ts"]
# Files that make the folders below them parts of an address.
router_files: ["layout.?sx", layout.js]
# Files that make their folder the top of a project.
manifests: [package.json, composer.json, pyproject.toml, setup.py, Cargo.toml, go.mod, pom.xml, Gemfile, build.gradle, build.gradle.kts, "*.csproj"]
# No build writes these, so a folder that holds one is written by hand.
hand_written: ["*.py", "*.php", "*.tsx", "*.jsx", "*.vue", "*.svelte", "*.ts", "*.go", "*.rb", "*.cs", "*.kt", "*.java"]
# Files that only an installer puts in a folder.
installed: [autoload.php, modules.txt, vendor.txt]

# Files, with letter case as written.
files:
  tests: ["*.test.*", "*.spec.?s", "*.spec.?sx", "*.spec.m?s", "*.spec.c?s", "*.e2e.*", "*.e2e-spec.*", "*.cy.?s", "*.cy.?sx", "*.stories.*", "*.story.?sx", "*.mock.*", "*.mocks.*", "*.fixture.*", "*.fixtures.*", "*.test-d.ts", conftest.py, "*_test.go", "*_spec.rb", "*_mock.go", "mock_*.go", "*Cest.php", "*Mock.php", "services_*test.y*ml", "phpunit*.xml*", "behat.y*ml", "jest.config.*", "jest.setup.*", "vitest.config.*", "vitest.setup.*", "playwright.config.*", "cypress.config.*", "setupTests.*", mockServiceWorker.js, .env.test, .env.testing]
  temporary: ["*.tmp.*", "~$*"]
  lock_files: [package-lock.json, npm-shrinkwrap.json, pnpm-lock.yaml, packages.lock.json, "*.lock", "*.lock.hcl"]
  generated: ["*.generated.*", "*.gen.ts", "*_pb2.py", "*_pb2_grpc.py", "*_pb.js", "*_pb.ts", "*.pb.go", "*.pb.gw.go", "*_pb.rb", "*.g.cs", "*.g.i.cs", "*.Designer.cs", "*.designer.cs", "_ide_helper*.php", .phpstorm.meta.php, .pnp.cjs, .pnp.loader.mjs]

# A file with one of these names is a test only if its code, without the comments, has one of `test_marks`.
test_like: ["test_*.py", "*_test.py", "*_tests.py", tests.py, "*Test.php", "*TestCase.php", "*_test.rb", "*Test.java", "*Tests.java", "*IT.java", "*Test.kt", "*Tests.kt", "*Test.cs", "*Tests.cs"]
test_marks:
  anywhere: [pytest, unittest, django.test, "TestCase):", 'PHPUnit\', 'Codeception\', "extends TestCase", 'namespace Tests', "#[Test]",
    org.junit, org.testng, io.kotest, kotlin.test, "[Fact", "[Theory", "[TestMethod", "[TestFixture", test_helper, Minitest, "RSpec.", "::TestCase",
    "'vitest'", '"vitest"', "@jest/", "jest.", "@testing-library/", "@playwright/test", "node:test", "@storybook/", supertest, "'chai'", '"chai"',
    "'msw", '"msw', miragejs, gomock, testify/mock]
  made_up: [mock, mocks, mocked, fake, faker, stub, dummy, sample, example, seed, test, tests, testing, doe, lorem, foo]
  # In a .NET project file, they make the whole project one of tests.
  projects: [Microsoft.NET.Test.Sdk, "<IsTestProject>true"]
  opening: ["describe(", "it(", "test(", "expect(", "beforeEach(", "cy."]
  # A laboratory's code may have either of a pair.
  together: [[def test, assert], [function test, assert], ['\Tests', function test], ['\Tests', assert], ['\Tests', TestCase]]

# Said in a comment at the top of a generated source file, in lower case.
generated:
  # These are the only full account of a database, or of what sqlc's queries return.
  still_read: [schema.rb, "*_schema.rb", "*.sql.go", models.go]
  marks: ["@generated", "<auto-generated", "generated by the protocol buffer", file is auto-generated, file was auto-generated, file is automatically generated, file was automatically generated, file is autogenerated]
  # A warning will do too, beside a sentence that opens with an origin, after nothing but `subjects`.
  origins: [generated, autogenerated]
  subjects: [this, these, the, a, an, file, files, code, class, module, source, content, contents, types, it, s, is, are, was, were, has,
    have, been, auto, automatically, machine, warning, note, do, not, edit, modify]
  warnings: [do not edit, "don't edit", do not modify, "don't modify", do not change, do not make, overwritten, will be lost]

# Libraries that are often copied into a project: a script or stylesheet named after one of them,
# with or without a version, is not the application's.
libraries: [ace, alpine, angular, axios, backbone, bootstrap, bootstrap-datepicker, bootstrap-select, chart, chosen, ckeditor, clipboard, codemirror, d3, datatables, dropzone, font-awesome, fontawesome, foundation, fullcalendar, handlebars, highcharts, highlight, htmx, html5shiv, jquery, jquery-ui, knockout, leaflet, lodash, mathjax, modernizr, moment, moment-timezone, normalize, nouislider, pdf.worker, popper, prism, quill, react, react-dom, require, respond, select2, selectize, slick, summernote, sweetalert2, swagger-ui, swagger-ui-bundle, swiper, three, tinymce, tom-select, underscore, vue, zxcvbn]
