use super::*;

#[test]
fn only_an_answer_that_says_so_puts_a_thing_in_place() {
    let settled = "Signed in March 2025|Terms of May 2025|Listed as active|yes|DPA no. 12|IDTA|IDTA signed with Acme|\
        https://files.example/draft/7?no=1|DPA signed 2026-01-01, ref AB-12|Signed by Sam Jones on 3rd March|DPF certified";
    for text in settled.split('|') {
        assert!(says_in_place(text, &["Acme"]), "{text}");
    }
    let open = "None, not signed yet|Not certified|no|DPA requested|Signed?|n/a|Ask Sam|expired contract|Sam has it|\
        Contract under discussion|Delisted - was active until 2024|DPA unavailable on our plan|SCCs proposed|\
        SCCs being prepared|Removed from the active list|Privacy Shield certified|Certification ended|DPA, not signed|\
        DPA to be signed|DPA (TBC)|March 2025|Acme";
    for text in open.split('|') {
        assert!(!says_in_place(text, &["Acme"]), "{text}");
    }
    assert!(says_assessed("DPIA-7, signed off March 2026") && !says_assessed("DPIA-7 started"));
}

#[test]
fn a_basis_is_read_only_where_it_is_relied_on() {
    use Basis::*;
    let readings: [(&str, &[Basis]); 14] = [
        ("LEGITIMATE_INTERESTS", &[LegitimateInterests]),
        ("Art. 6 (1) (E) UK GDPR", &[PublicTask]),
        ("6.1.ea", &[RecognisedLegitimateInterests]),
        ("Article 6(1)(b) - performance of a contract", &[Contract]),
        ("Contract; legal obligation for invoices", &[Contract, LegalObligation]),
        ("Legitimate interests (not consent), as there is no contract", &[LegitimateInterests]),
        ("Public task; consent is not needed", &[PublicTask]),
        ("Consent: no. Contract: yes", &[Contract]),
        ("Consent was considered and rejected. Legitimate interests.", &[LegitimateInterests]),
        ("Legal obligation, Article 6(1)(c); Article 9(2)(a) explicit consent", &[LegalObligation]),
        ("Contract; explicit consent (Article 9(2)(a))", &[Contract]),
        ("Not consent or contract - legal obligation", &[LegalObligation]),
        ("Legitimate interests (consent would not be valid)", &[LegitimateInterests]),
        ("Public task; Art 6(1)(f) does not apply", &[PublicTask]),
    ];
    for (text, expected) in readings {
        assert_eq!(bases(text).as_deref(), Ok(expected), "{text}");
    }
    let unread = "Contract or consent|Consent, Article 6(1)(f)|Consent?|Ask whether consent is needed|Not: consent|\
        Section 58 of the Act|Contract (TBC)|Consent (no)|Consent: no, contract: yes|Consent for now|\
        We cannot rely on consent, contract or legitimate interests|Consent for marketing was dropped";
    for text in unread.split('|') {
        assert!(bases(text).is_err(), "{text}");
    }
    assert_eq!(bases("Legitimate interests (contract administration)").unwrap_err(), "contract administration");
}

#[test]
fn countries_are_read_only_from_a_text_that_is_wholly_understood() {
    let readings = [
        ("japan", "JP"),
        ("de, UK and NO", "DE GB NO"),
        ("Frankfurt, Germany (not the US)", "DE"),
        ("Northern Ireland; New Jersey", "GB US"),
        ("Papua New Guinea", "PG"),
        ("Jordan Labs: Germany, never India", "DE"),
        ("IE: Jordan Labs", "IE"),
    ];
    for (text, expected) in readings {
        assert_eq!(countries(text, &["Jordan Labs"]).map(|codes| codes.join(" ")).as_deref(), Ok(expected), "{text}");
    }
    let unread = "It is with us in Tokyo|No|Outside the EEA|Worldwide, including Ireland|EU and rest of world|\
        Ireland and Kosovo, Singapor|Ireland (US parent has no access)|Germany (moved from US in 2024)|Georgia|\
        Atlanta, Georgia|No, NA|Ireland; non-EEA|No transfer to the US, Canada or India|Ireland, Tokyo|None - UK only";
    for text in unread.split('|') {
        assert!(countries(text, &[]).is_err(), "{text}");
    }
}

#[test]
fn data_is_read_by_its_longest_name_and_never_from_a_denial() {
    use Element::*;
    let listed = elements("Names, e-mail addresses, IP address and bank details; no health data", "");
    assert_eq!(listed, Ok(vec![Name, Email, Ip, BankAccount]));
    let unread = "Health data is not collected|Criminal convictions: none|Health data (dropped in 2020)|\
        Not collected:\nHealth data";
    for text in unread.split('|') {
        assert!(elements(text, "").is_err(), "{text}");
    }
    assert_eq!(element("Date of birth"), Ok(BirthDate));
}

#[test]
fn a_recipient_is_never_read_from_a_denial() {
    let read = |text| recipients(text, &["Stripe", "OpenAI"], "");
    assert_eq!(read("Shared with OpenAI, not Stripe"), Ok(vec![1]));
    assert!(read("Data is never shared with Stripe").is_err() && read("None. We no longer use OpenAI").is_err());
}

#[test]
fn open_wording_is_found_within_a_text() {
    assert!(["Not decided yet", "Six years (TBC)", "Ask Sam"].into_iter().all(is_open));
    assert!(!["No longer than six years", "Until a pending claim ends"].into_iter().any(is_open));
}

#[test]
fn a_confirmation_lasts_a_year() {
    assert!(!is_stale("2025-01-15", "2026-01-15") && is_stale("2025-01-14", "2026-01-15"));
}

#[test]
fn only_a_whole_denial_says_that_there_is_none() {
    for text in
        ["None appointed", "N/A", "Not applicable.", "None (not required)", "We do not have a DPO", "No, not needed"]
    {
        assert!(says_none(text) && !is_awaited(text), "{text}");
    }
    for text in ["Not yet appointed", "Not appointed, required", "To be appointed", "None, but one is required"] {
        assert!(!says_none(text) && is_awaited(text), "{text}");
    }
    for text in ["No. 5 Chambers, Jane Roe", "Na Li", "Will Roe", "None Such Ltd", "None?", "Will Roe (not in the UK)"]
    {
        assert!(!says_none(text) && !is_awaited(text), "{text}");
    }
}
