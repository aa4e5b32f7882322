//! The columns of the three tables, apart from whatever a reviewer has headed them.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! columns {
    ($($column:ident $key:literal $heading:literal,)*) => {
        /// Stored under the heading that we first gave it, so none can be reworded.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Column {
            $(#[serde(rename = $heading)] $column,)*
        }

        impl Column {
            pub fn heading(self) -> &'static str {
                match self { $(Column::$column => $heading,)* }
            }

            /// Its name in the templates.
            pub fn key(self) -> &'static str {
                match self { $(Column::$column => $key,)* }
            }
        }
    };
}

columns! {
    ControllerName "controller_name" "Controller name",
    ControllerContact "controller_contact_details" "Controller contact details",
    ControllerRepresentative "controller_representative" "Controller representative",
    Dpo "data_protection_officer" "Data protection officer",
    JointControllers "joint_controllers" "Joint controllers",
    Purpose "purpose_of_processing" "Purpose of processing",
    Basis "lawful_basis_suggested" "Lawful basis (suggested)",
    SpecialCondition "special_category_condition" "Special category condition",
    CriminalCondition "criminal_offence_condition" "Criminal offence condition",
    People "categories_of_individuals" "Categories of individuals",
    Data "categories_of_personal_data" "Categories of personal data",
    Recipients "categories_of_recipients" "Categories of recipients",
    Countries "third_countries" "Third countries",
    Safeguards "transfer_safeguards" "Transfer safeguards",
    Retention "retention_schedule" "Retention schedule",
    Security "security_measures" "Security measures",
    Function "business_function" "Business function",
    Source "source_of_the_data" "Source of the data",
    Storage "where_it_is_stored" "Where it is stored",
    Agreements "agreements_in_place" "Agreements in place",
    PrivacyNotice "privacy_notice_link" "Privacy notice link",
    Dpia "dpia_reference" "DPIA reference",
    Lia "lia_reference" "LIA reference",
    Rights "information_rights_process" "Information rights process",

    ProcessorName "processor_name" "Processor name",
    ProcessorContact "processor_contact_details" "Processor contact details",
    ProcessorRepresentative "processor_representative" "Processor representative",
    Controllers "controller_name_and_contact_details" "Controller name and contact details",
    Processing "categories_of_processing" "Categories of processing",
    SubProcessors "sub_processors" "Sub-processors",

    Service "service" "Service",
    ServicePurpose "purpose" "Purpose",
    DataTransferred "data_categories_transferred" "Data categories transferred",
    Destination "destination_country_region" "Destination country/region",
    Dpf "dpf_status_reviewer_to_verify" "DPF status (reviewer to verify)",
    Fallback "contractual_fallback_if_dpf_not_relied_upon" "Contractual fallback if DPF not relied upon",
    Tra "tra_required_if_contractual_fallback_used" "TRA required if contractual fallback used",
    Confidence "confidence" "Confidence",
    Notes "notes" "Notes",

    System "system" "System",
    SourceFiles "source_files" "Source files",
    NeedsReview "needs_review" "Needs review",
    RowId "row_id" "Row ID",
}

impl Column {
    /// The first 16 are the mandatory section.
    pub const ROPA: [Column; 25] = {
        use Column::*;
        [
            ControllerName,
            ControllerContact,
            ControllerRepresentative,
            Dpo,
            JointControllers,
            Purpose,
            Basis,
            SpecialCondition,
            CriminalCondition,
            People,
            Data,
            Recipients,
            Countries,
            Safeguards,
            Retention,
            Security,
            Function,
            Source,
            Storage,
            Agreements,
            PrivacyNotice,
            Dpia,
            Lia,
            Rights,
            SourceFiles,
        ]
    };

    /// The Article 30(2) record of a processor.
    pub const PROCESSOR: [Column; 11] = {
        use Column::*;
        [
            ProcessorName,
            ProcessorContact,
            ProcessorRepresentative,
            Dpo,
            Controllers,
            Processing,
            Countries,
            Safeguards,
            Security,
            SubProcessors,
            SourceFiles,
        ]
    };

    pub const REGISTER: [Column; 10] = {
        use Column::*;
        [Service, ServicePurpose, DataTransferred, Destination, Dpf, Fallback, Tra, Confidence, Notes, SourceFiles]
    };
}

impl fmt::Display for Column {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.heading())
    }
}

pub type Cells = BTreeMap<Column, String>;

/// A row of the ROPA, the processor's record or the transfer register.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TableRow {
    /// The activity's `Row ID`, or the service's id.
    pub id: String,
    /// What a person would call the row.
    pub function: String,
    /// The text that we generated. Empty in a row that the reviewer added to the table.
    pub cells: Cells,
    /// The cells as they stand, with the reviewer's edits; `None` once the reviewer has deleted the row.
    #[serde(default)]
    pub record: Option<Cells>,
    /// The edited cells that a decision was read from.
    #[serde(skip)]
    pub decisions: BTreeMap<Column, Configured>,
    /// What a cell would say but for a decision in another cell.
    #[serde(skip)]
    pub undecided: Cells,
    /// What a cell would say, had the reviewer not typed its text in the system's own workbook.
    #[serde(skip)]
    pub replaced: Cells,
    /// In each edited cell that yields no decision, the words that stood in the way.
    #[serde(skip)]
    pub unread: Cells,
    /// The ids of the rows whose contents the reviewer has moved here.
    #[serde(skip)]
    pub absorbs: Vec<String>,
}

impl TableRow {
    /// With all that may be written to a file put into that file's form.
    pub fn with_texts(&self, form: fn(&str) -> String) -> TableRow {
        let each = |cells: &Cells| cells.iter().map(|(column, text)| (*column, form(text))).collect();
        TableRow {
            cells: each(&self.cells),
            undecided: each(&self.undecided),
            unread: each(&self.unread),
            ..self.clone()
        }
    }
}

/// What `gdpr-review.yaml` says of a matter that a cell decides.
#[derive(Clone, Debug, PartialEq)]
pub enum Configured {
    Silent,
    Agrees(String),
    Disagrees(String),
}
