# The columns of the exported record, in order, and the headings that other workbooks give them in English, French and German.
#
# key          its name in templates/export/record.md
# part         organisation: the same for every activity; optional: left out when empty; asked: only where a template has it
# names        match a heading that holds one among other words
# bare_names   match only a whole heading
#
# Letter case, accents, a plural -s, numbering, words in brackets and `fillers` make no difference.

columns:
  - key: activity
    heading: Activity
    names: [processing activity, activity name, name of processing, process name, nom du traitement, activité de traitement,
      intitulé du traitement, Verarbeitungstätigkeit, Name der Verarbeitung, Bezeichnung der Verarbeitung]
    bare_names: [processing, process, traitement, activité, Verarbeitung, Tätigkeit, Bezeichnung, Verfahren]
  - key: function
    heading: Business function
    names: [business area, business process, Geschäftsprozess, Geschäftsbereich]
    bare_names: [function, fonction, fonction métier, Funktion]
  - key: owner
    heading: Owner
    names: [process owner, business owner, activity owner, information asset owner, responsible person, person responsible,
      Prozessverantwortlicher, Fachverantwortlicher]
    bare_names: [data owner, responsable interne, responsable métier, référent, Ansprechpartner]
  - key: purpose
    heading: Purpose of processing
    names: [purpose, why do we process, why do we use, finalité, Zweck, Zwecke, Verarbeitungszweck, Verarbeitungszwecke, Zweckbestimmung]
    bare_names: [why, why we process it, why we use it, reason for processing, objectif]
  - key: basis
    heading: Lawful basis
    names: [lawful basis, legal basis, lawful bases, legal bases, legal ground, article 6, art 6,
      article 6 lawful basis for processing personal data, base légale, base juridique, fondement juridique, Rechtsgrundlage,
      Rechtsgrundlagen]
    bare_names: [basis, lawfulness, licéité]
  - key: interest
    heading: Legitimate interests
    part: optional
    names: [legitimate interests for the processing]
    bare_names: [intérêt légitime, berechtigtes Interesse, berechtigte Interessen]
  - key: people
    heading: Categories of individuals
    names: [data subject, categories of people, whose data, personnes concernées, betroffene Personen, betroffener Personen,
      Betroffene, Betroffenen, Betroffenengruppen, Personengruppen]
    bare_names: [individuals, people, who is it about]
  - key: data
    heading: Categories of personal data
    names: [categories of personal data, categories of data, data categories, data category, types of data, types of personal data,
      data types, what data, what personal data, catégories de données, Datenkategorien, Datenarten, Kategorien personenbezogener Daten,
      Kategorien von Daten]
    bare_names: [personal data, data, data held, data collected, data processed, personal data held, personal data processed, données,
      données personnelles, données traitées, données collectées, données à caractère personnel, Daten, personenbezogene Daten]
  - key: special
    heading: Special category condition
    part: optional
    names: [article 9, art 9, article 9 condition for processing special category data,
      article 9 basis for processing special category data]
  - key: criminal
    heading: Criminal offence condition
    part: optional
    names: [article 10, art 10]
  # With the lawful basis, these four are what paragraph 41 of Schedule 1 to the Data Protection Act 2018 adds to a UK record.
  - key: schedule_1
    heading: Schedule 1 condition
    part: optional
    names: [schedule 1 condition]
  - key: policy
    heading: Appropriate policy document
    part: optional
    names: [link to retention and erasure policy document, link to appropriate policy document]
  - key: policy_followed
    heading: Retained and erased as that policy says
    part: optional
    names: [is personal data retained and erased in accordance with the policy document]
  - key: policy_reasons
    heading: Reasons for not following that policy
    part: optional
    names: [reasons for not adhering to policy document]
  - key: sensitive
    heading: Sensitive data
    part: asked
    names: [special category data, special categories, special categories of personal data, special categories of data,
      données sensibles, catégories particulières de données, besondere Kategorien, besondere Kategorien personenbezogener Daten]
  - key: source
    heading: Source of the data
    part: optional
    names: [source of the personal data, data source, origine des données, source des données, Herkunft, Datenquelle]
    bare_names: [source, origine, Quelle]
  - key: recipients
    heading: Categories of recipients
    names: [recipient, shared with, who do we share, disclosed to, destinataire, Empfänger, Empfängern, Empfängerkategorien]
    bare_names: [third parties, who receives it, who gets it]
  - key: processors
    heading: Processors
    part: asked
    names: []
    bare_names: [sub-processors, data processors, sous-traitants, Auftragsverarbeiter]
  - key: joint
    heading: Joint controllers
    names: [joint controller, name and contact details of joint controller, responsable conjoint, responsable conjoint du traitement,
      gemeinsam Verantwortliche, gemeinsam Verantwortlicher, gemeinsame Verantwortliche]
  - key: countries
    heading: Third countries
    names: [third country, third countries, international transfer, overseas transfer, transfers outside, transfers abroad,
      names of third countries or international organisations that personal data are transferred to, pays tiers, transferts hors,
      Drittland, Drittländer, Drittstaaten, Drittlandtransfer, Drittlandübermittlung, Drittlandsübermittlung]
    bare_names: [transfers, countries, country, pays, transferts, Länder]
  - key: safeguards
    heading: Transfer safeguards
    names: [safeguard, transfer mechanism, safeguards for international transfers, safeguards for transfers to third countries,
      safeguards for exceptional transfers of personal data to third countries or international organisations, garantie, Garantien]
  - key: retention
    heading: Retention schedule
    names: [retention, how long, time limits for erasure, storage period, kept for, durée de conservation, délai de conservation,
      délais prévus pour l'effacement, délai d'effacement, Löschfrist, Löschfristen, Aufbewahrungsfrist, Aufbewahrungsfristen,
      Aufbewahrungsdauer, Speicherdauer, Fristen für die Löschung]
    bare_names: [conservation, Löschung]
  - key: security
    heading: Security measures
    names: [security measures, technical and organisational measures, organisational and technical measures, security controls,
      mesures de sécurité, mesures techniques et organisationnelles, technische und organisatorische Maßnahmen,
      technischen und organisatorischen Maßnahmen, Sicherheitsmaßnahmen]
    bare_names: [security, TOM, how is it protected, sécurité, Sicherheit]
  - key: storage
    heading: Where it is stored
    part: optional
    names: [location of personal data, storage location, data location, where is it stored, lieu de stockage, Speicherort]
    bare_names: [location, hébergement]
  - key: agreements
    heading: Agreements in place
    part: optional
    names: [link to contract with processor, processor contract, data processing agreement, contrat de sous-traitance,
      Auftragsverarbeitungsvertrag]
    bare_names: [agreements, contracts, DPA, AVV]
  - key: notice
    heading: Privacy notice link
    part: optional
    names: [link to privacy notice, Datenschutzerklärung, politique de confidentialité]
    bare_names: [privacy notice]
  - key: dpia
    heading: DPIA reference
    part: optional
    names: [link to data protection impact assessment, link to DPIA]
  - key: dpia_needed
    heading: DPIA required
    part: asked
    names: [data protection impact assessment required, DPIA needed, AIPD requise, DSFA erforderlich]
    bare_names: [DPIA, AIPD, analyse d'impact, DSFA, Datenschutz-Folgenabschätzung]
  - key: lia
    heading: LIA reference
    part: optional
    names: [link to record of legitimate interests assessment, legitimate interests assessment]
  - key: rights_process
    heading: Information rights process
    part: optional
    names: []
  - key: rights
    heading: Rights available to individuals
    part: asked
    names: [data subject rights, droits des personnes, droits des personnes concernées, Betroffenenrechte]
    bare_names: [rights]
  - key: decisions
    heading: Automated decisions
    part: asked
    names: [automated decision, existence of automated decision-making including profiling, décision automatisée,
      automatisierte Entscheidung, automatisierte Entscheidungsfindung]

  - key: controller
    heading: Controller name
    part: organisation
    names: [name of controller, nom du responsable du traitement, Name des Verantwortlichen]
    bare_names: [controller, data controller, organisation, organisation name, responsable du traitement, Verantwortlicher]
  - key: contact
    heading: Controller contact details
    part: organisation
    names: [controller contact, coordonnées du responsable, Kontaktdaten des Verantwortlichen]
    bare_names: [contact details, name and contact details, coordonnées, Kontaktdaten]
  - key: representative
    heading: Controller representative
    part: organisation
    names: []
    bare_names: [representative, représentant, Vertreter]
  - key: dpo
    heading: Data protection officer
    part: organisation
    names: [data protection officer, délégué à la protection des données, Datenschutzbeauftragter, Datenschutzbeauftragte]
    bare_names: [DPO, DPD, DSB]
  - key: approved_by
    heading: Approved by
    part: organisation
    names: []
    bare_names: [approver, signed off by, approuvé par, validé par, freigegeben von, genehmigt von]
  - key: approved_on
    heading: Approved on
    part: organisation
    names: [date approved, approval date, date of approval, date d'approbation, Freigabedatum]
    bare_names: [last reviewed, last review]
  - key: next_review
    heading: Next review
    part: organisation
    names: [next review date, date of next review, prochaine révision, nächste Überprüfung]

fillers: [the, a, an, of, for, to, our, your, if, applicable, possible, de, des, du, d, la, le, les, l, pour, der, die, das, fur]
# Beside a column's name, one of these makes the heading about something else.
barriers: [link, policy, breach, date, code, id, ref, reference, number, count, owner, contact, review, reviewed, approved, progress,
  status, reason, risk, score, rating, cost, notes, comments, informed, consulted, lien, politique, violation, nombre, Datum, Nummer,
  Anzahl, Richtlinie]
# In a block of contact details, the label beside the cell for a name.
name_labels: [name, nom]
