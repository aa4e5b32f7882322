//! Every stored format keeps opening. `tests/formats/` holds what each version wrote and a reviewer
//! then edited; those files are never changed, and a new version of a format gets a new folder.

use super::workbook::Book;
use super::*;
use crate::support::repository;

const STORED: [&str; 4] = ["findings.json", WORKBOOK, REGISTER, ".gdpr-review-state.json"];

fn shop_with(samples: &Path) -> Project {
    let project = shop();
    project.write("gdpr-review.yaml", fs::read(samples.join("gdpr-review.yaml")).unwrap());
    project.write("legal/annex.md", "# Sub-processors\n\n- Stripe\n");
    project
}

fn assert_opens_whole(samples: &Path) {
    let project = shop_with(samples);
    for name in STORED {
        project.write(&format!("gdpr-review/{name}"), fs::read(samples.join(name)).unwrap());
    }
    change_the_code(&project);
    project.scan();
    workbook::assert_review_is_kept(&project);
    register::assert_review_is_kept(&project);
    assert_has(&Book::open(&project).text("support", "Controller name"), &["Fernbank Ltd"]);
    assert_has(&project.read_output(REGISTER), &["Parcel Wing", "Ireland", "Listed as active"]);
    assert_has(&project.read_output("methodology.md"), &["Never deployed"]);
    assert_has(&project.read_output("changes.md"), &["**Zendesk** receives phone", "**Stripe** now receives phone"]);
}

#[test]
fn version_1_opens_whole() {
    assert_opens_whole(&repository().join("tests/formats/v1"));
}

#[test]
fn version_1_opens_in_a_folder_of_repositories() {
    let head = "7".repeat(40);
    let project = Project::new(&[
        ("shop/.git/HEAD", &head),
        ("shop/pay.js", PAY),
        ("shop/track.js", TRACK),
        ("hotel/.git/HEAD", &head),
        ("hotel/schema.sql", SCHEMA),
    ]);
    for name in STORED {
        project
            .write(&format!("gdpr-review/{name}"), fs::read(repository().join("tests/formats/v1").join(name)).unwrap());
    }
    project.scan();
    let book = Book::open(&project);
    let cells = ["Retention schedule", "Owner", "System"].map(|heading| book.text("shop/payments", heading));
    assert_eq!(cells, ["Six years – HMRC", "Finance", "shop"]);
    assert!(book.row("hotel/accounts").is_some());
    assert_eq!(["payments", "accounts", "shop/analytics"].map(|id| book.row(id)), [None; 3]);
}

/// Leaves today's samples in `target/tmp/formats`, to be frozen when a format gains a version.
#[test]
#[ignore = "needs LibreOffice"]
fn libreoffice_saves_samples_of_the_current_formats() {
    let project = shop_with(&repository().join("tests/formats/v1"));
    project.scan();
    Book::edit(&project, workbook::review);
    register::review(&project);
    // Scanned once more, so that the bases hold a conflict and a deleted row.
    project.write("pay.js", PAY.replace("email: user.email", "email: user.email, address: user.postcode"));
    project.scan();
    workbook::save_with_libreoffice(&project);

    let samples = Path::new(env!("CARGO_TARGET_TMPDIR")).join("formats");
    fs::create_dir_all(&samples).unwrap();
    for file in STORED.map(|name| project.output(name)).into_iter().chain([project.root().join("gdpr-review.yaml")]) {
        fs::copy(&file, samples.join(file.file_name().unwrap())).unwrap();
    }
    assert_opens_whole(&samples);
}
