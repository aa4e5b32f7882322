# The look and wording of the workbook templates in assets/.
# After a change here: UPDATE_ASSETS=1 cargo test --lib layout

ropa:
  pages_wide: 7
  folded: 5
  bands:
    - {title: Mandatory under Article 30(1), columns: 16, dark: "#38761D", light: "#C6E0B4"}
    - {title: Useful additional information, columns: 9, dark: "#1F4E79", light: "#BDD7EE"}
    - &rescans {title: For rescans, columns: 2, dark: "#595959", light: "#D9D9D9"}

processor:
  pages_wide: 3
  folded: 4
  bands:
    - {title: Mandatory under Article 30(2), columns: 9, dark: "#38761D", light: "#C6E0B4"}
    - {title: Useful additional information, columns: 2, dark: "#1F4E79", light: "#BDD7EE"}
    - *rescans

folded_hint: "the + above shows the columns to the left"

# In characters. A scan widens a column whose text would not fit in Excel's tallest row.
widths:
  System: 20
  Controller name: 20
  Controller contact details: 22
  Controller representative: 18
  Data protection officer: 18
  Joint controllers: 24
  Purpose of processing: 46
  Lawful basis (suggested): 58
  Special category condition: 36
  Criminal offence condition: 30
  Categories of individuals: 32
  Categories of personal data: 62
  Categories of recipients: 62
  Third countries: 44
  Transfer safeguards: 46
  Retention schedule: 62
  Security measures: 54
  Business function: 28
  Source of the data: 56
  Where it is stored: 52
  Agreements in place: 44
  Privacy notice link: 22
  DPIA reference: 44
  LIA reference: 38
  Information rights process: 54
  Source files: 70
  Needs review: 50
  Row ID: 22
  Processor name: 22
  Processor contact details: 24
  Processor representative: 22
  Controller name and contact details: 34
  Categories of processing: 62
  Sub-processors: 62

instructions:
  - title: Reading the record
    rows:
      - - What this is
        - >-
          A draft record of processing activities (ROPA), made by reading source code. It has a row for each business
          function and purpose for which the code holds evidence. Add rows for whatever happens outside the code, such
          as staff records or paper files.
      - - Green columns (1 to 16)
        - >-
          The section for Article 30(1). Columns 7 to 9 (the lawful basis and the two conditions) are not
          Article 30(1) items; they stand here because they are decided together with the purpose. In the UK, where a
          condition needs an appropriate policy document, verify whether Schedule 1 of the Data Protection Act 2018
          (paragraph 41) makes the condition, the basis and retention mandatory here.
      - - Folded columns (1 to 5)
        - >-
          The controller's details are the same in every row, so they are folded away, and each row's purpose stays in view
          as you scroll. Click the + above column F to show them, and do so before you print a copy to sign.
      - - Blue columns (17 to 25)
        - Useful additional information. Article 30 does not require it.
      - - Grey columns
        - Used by rescans, as described below. You can hide them, but do not delete or change Row ID.
      - - Unknown values
        - >-
          Where code cannot give the answer, the cell asks you to confirm it. Something that was not found in the code
          may still exist elsewhere.
      - - Suggestions
        - A lawful basis is only suggested, until you decide it by typing it over the suggestion.
      - - Confidence
        - "HIGH: the code makes it explicit. MEDIUM: a strong signal from the context. LOW: a best guess, to be checked."
      - - Source files
        - Each is a file and a line number, for a developer to look up. findings.json has the full list.
  - title: Editing it
    rows:
      - - Edit freely
        - >-
          Overwrite any cell. Sort, filter, move columns, and add rows, columns, sheets, comments and colours. Save it
          as .xlsx under the same name. It can go out by e-mail and come back.
      - - Answer once
        - >-
          The next scan reads what you type. A purpose, basis, group of people, condition, period or country reaches the
          summary, the report and the cells that depend on it. The controller's details need typing in one row only.
          Answers can also be given in gdpr-review.yaml, which the command "gdpr-review init" writes.
      - - Your own rows
        - Leave Row ID empty, and give a purpose or a business function. A rescan does not touch them, and lists them in the other drafts.
      - - A signed-off copy
        - Copy the sheet and give the copy any name. Leave the name ROPA on the one that is to follow the code.
      - - Headings
        - Reword a heading, and the column goes on following the code. One that you delete stays deleted.
  - title: When the code is scanned again
    rows:
      - - Before the scan
        - Close the workbook. A dated copy of it is kept in the folder "previous" before it is rewritten.
      - - Cells that you left alone
        - They follow the code. New activities are added under the table.
      - - Cells that you edited
        - >-
          They stay as you wrote them. If the code has changed under one, or gdpr-review.yaml says otherwise, Needs review says how. Amend
          the cell if you need to, then delete the note: that accepts the cell as it stands.
      - - Rows that you deleted
        - They stay deleted, and changes.md mentions them with the Row ID to type into an empty row to bring one back.
      - - Rows whose code has gone
        - They are removed, unless you have worked on them. Then they stay, marked in Needs review.
      - - The hidden sheet
        - It holds each cell as generated, which is how a rescan recognises your edits. Leave it in place.

# What a record of several systems adds.
systems:
  band: {title: "", columns: 1, dark: "#1F4E79", light: "#BDD7EE"}
  instructions:
    title: A record of several systems
    rows:
      - - System
        - >-
          The first column says which system a row belongs to; filter on it to see one. The numbers and letters that are
          given for columns below do not count it. Source files are in that system's repository.
      - - Whom an edit is for
        - >-
          What you type in a row holds for its system alone, apart from the controller's details. To answer for a
          provider in every system, use transfer-register.csv or the organisation's gdpr-review.yaml.
      - - Bringing it up to date
        - Where these notes speak of a scan, run "gdpr-review combine" again.
