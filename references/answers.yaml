# How the words that a reviewer types are read, in gdpr-review.yaml and in a cell. Letter case and punctuation do not count.

# A confirmation or an approval is stale after this many months.
stale_after_months: 12

# A whole answer of one of these leaves the question open.
placeholders: [tbc, tbd, tba, todo, to do, unknown, not known, to confirm, to be confirmed, to be decided, to be determined,
  to follow, pending, not sure, unsure, don't know, xxx]

# So does one of these anywhere in a period, a condition or one of the controller's details, or one of `open_openings` at its start.
open_wording: [tbc, tbd, tba, todo, unknown, not known, to confirm, to be confirmed, to be decided, to be determined, to be agreed,
  to be defined, to be set, not sure, unsure, unclear, don't know, "yet", undecided, not decided, not agreed, not defined, not set,
  not determined, under discussion, awaiting]
open_openings: [ask, check with, pending, under review, proposed, draft, maybe, perhaps, probably, to follow, n/a]

# A text is read clause by clause. A clause is understood when each of its words is in this file, under its topic or in the next
# six lists. With a negation it is denied; with a hedge, open wording or a question mark it is not understood.
negations: ["no", not, none, never, neither, instead of, rather than, cannot, don't, doesn't, isn't, aren't, hasn't, haven't, won't,
  didn't, wasn't, formerly, previously, rejected, ruled out, stopped, ceased]
hedges: [except, excluding, outside, non, without, not only, maybe, perhaps, probably, possibly, pending, proposed, for now, if, unless]
clause_openers: [but, however, although, though, whereas, who, which, and we, and do not, and does not, and will not, and never]
fillers: [we, our, the, a, an, of, is, are, and, also, as, "yes"]
# Understood only in a clause that has a negation.
denial_fillers: [or, nor, but, there, do, does, was, were, would, be, been, any, longer, needed, required, apply, applies, applicable,
  valid, appropriate, considered]
joiners: [and]

# An agreement, a listing or a safeguard is in place when its answer has one of `in_place` or `instruments`, and all
# else in it is a filler, a date, a reference, a link or the name of the other party.
in_place: ["yes", "true", signed, countersigned, executed, accepted, agreed, in place, in force, on file, incorporated, dpa, msa,
  agreement, agreements, addendum, contract, contracts, terms, listed, certified, certification, active, verified, confirmed,
  participant, participates, participating, registered, covered, http, https, pdf, docx]
instruments: [scc, sccs, standard contractual clauses, standard clauses, model clauses, idta, international data transfer agreement,
  uk addendum, bcr, bcrs, binding corporate rules, article 46, art 46, article 49, art 49, derogation]
frameworks: [dpf, data privacy framework, uk extension, data bridge]
in_place_fillers: [in, "on", with, under, at, its, their, has been, have been, dated, since, see, ref, reference, version, v, data,
  processing, protection, transfer, standard, online, master, service, services, customer, business, enterprise, including, includes,
  incorporating, part, plus, module, annex, schedule, clause, section, list, checked, self, eu, uk, us, gdpr, st, nd, rd, th,
  january, february, march, april, may, june, july, august, september, october, november, december,
  jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec]
# A name may follow.
signatures: [signed by, countersigned by, accepted by, checked by, verified by, confirmed by, approved by, signed off by]
# A number follows.
number_labels: ["no", number]
# The same as `in_place`, for a DPIA.
assessed: [dpia, pia, "yes", signed, signed off, approved, completed, done, on file, http, https, pdf, docx]

# An answer says that there is none when each clause is a negation with nothing but fillers, or one of `nothing`.
nothing: [nobody, nil, n/a, na]
nothing_fillers: [one, has, have, appointed, designated, need, necessary, identified, dpo, data protection officer, representative,
  uk, eu, joint controller, joint controllers, other, others, source, sources]
# An appointment is still to be made when its answer has open wording or one of `awaited`, or a denial and then one of `owed`.
awaited: [to be appointed, being appointed, pending, vacant]
owed: [required, needed, must, should, will]

# `article` is the point of Article 6(1). The first of `names` is the one that the drafts use, and `plain` is for the public.
# `rights` are those that people have under it, beside access, rectification and restriction.
bases:
  consent: {article: a, names: [consent], plain: Your consent, rights: [erasure, portability, withdrawal of consent]}
  contract:
    article: b
    names: [contract, contractual necessity, contracts]
    plain: It is needed for our contract with you
    rights: [erasure, portability]
  legal_obligation: {article: c, names: [legal obligation, legal obligations], plain: The law requires it of us, rights: []}
  vital_interests:
    article: d
    names: [vital interests, vital interest]
    plain: It is needed to protect someone's life
    rights: [erasure]
  public_task:
    article: e
    names: [public task, public tasks, public interest, official authority]
    plain: It is needed for our public task
    rights: [objection]
  recognised_legitimate_interests:
    article: ea
    names: [recognised legitimate interests, recognised legitimate interest, recognized legitimate interests,
      recognized legitimate interest]
    plain: A recognised legitimate interest
    rights: [erasure, objection]
  legitimate_interests:
    article: f
    names: [legitimate interests, legitimate interest, li]
    plain: Our legitimate interests
    rights: [erasure, objection]
basis_fillers: [rely, relies, relied, "on", upon, for, with, under, performance, compliance, necessary, explicit, user,
  lawful, legal basis, basis, article, art, uk, eu, gdpr]
# A few words may follow, to say what the basis is for.
basis_scopes: [for]
# In a text that cites Article 9, these name its condition and no basis.
condition_names: [explicit consent]

# What is suggested to a public authority, in place of a contract or legitimate interests.
public_authority:
  - {basis: public_task, confidence: LOW, reason: a public authority usually relies on it for what it does in performing its tasks}
  - basis: legitimate_interests
    reason: only for what falls outside its tasks, as a public authority cannot rely on legitimate interests when performing them

# Beside the names in countries.yaml.
countries:
  US: [USA, U.S., U.S.A., United States of America, New Jersey, New Mexico, Georgia US, Georgia USA, Georgia United States,
    Vereinigte Staaten, États-Unis]
  GB: [U.K., Great Britain, Britain, England, Scotland, Wales, Northern Ireland]
  EU: [EEA, Europe, European Economic Area]
  AE: [UAE]
  AU: [New South Wales]
  CZ: [Czech Republic, Czechia]
  DE: [Deutschland]
  IE: [Republic of Ireland, Eire]
  KR: [South Korea, Republic of Korea, Korea]
  NL: [Holland]
  TR: [Turkey, Türkiye]
# Read as countries anywhere in a text, if they are in capitals. Any other code must stand in a list of codes.
country_initials: {US: US, UK: GB, EU: EU}
# Not read as a country by themselves. The country Georgia is written GE.
ambiguous_places: [Georgia, "NO", NA]
country_fillers: [in, to, only, data, hosted, stored, held, processed, transfer, transfers, transferred, servers, region, regions]
# Understood beside the name of their country.
cities:
  AU: [Sydney, Melbourne]
  BR: [São Paulo, Sao Paulo]
  CA: [Montreal, Toronto]
  CH: [Zurich, Geneva]
  DE: [Frankfurt, Berlin, Munich, Nuremberg]
  FI: [Helsinki]
  FR: [Paris]
  GB: [London, Cardiff, Manchester]
  IE: [Dublin]
  IN: [Mumbai, Bangalore, Hyderabad]
  JP: [Tokyo, Osaka]
  NL: [Amsterdam]
  SE: [Stockholm]
  US: [Virginia, Northern Virginia, Ohio, Oregon, California, Iowa, Texas, New York, San Francisco, Atlanta]
# A line under `Third countries` with one of these is about a provider's home, not about where the data is.
establishment: [established]

data_fillers: [data, details, information, records, record, personal, only, their, full, billing, contact, customer, staff, employee,
  collect, collected, hold, held, store, stored, process, processed, sent]
# How the lines of our own under `Categories of recipients` start, where they name nobody who is known to get data.
recipient_asides:
  unresolved: Addresses set at run time by
  declared: "Declared, use not seen:"
  nobody: No third party found in the code for this activity.
recipient_fillers: [data, with, to, by, only, share, shared, send, sent, use, used, processor, processors, controller, controllers,
  joint, independent, sub, ltd, limited, inc]

# Beside each element's id and its label in elements.yaml.
elements:
  email: [email, email address, e-mail address]
  phone: [telephone, phone number, mobile number]
  address: [home address, postcode]
  bank_account: [bank details, iban]
  payment_card: [card details]
  income: [salary]
  health: [medical, sickness, disability]
  national_id: [national insurance number, passport number]
  criminal_record: [criminal convictions, criminal offence]
  ip: [ip address]

# Other headings that a reviewer gives our columns. The heading without its brackets always counts.
headings:
  Controller name: [controller, name of controller, data controller]
  Controller contact details: [controller contact, contact details]
  Controller representative: [representative]
  Data protection officer: [dpo]
  Joint controllers: [joint controller, name and contact details of joint controller]
  Purpose of processing: [purpose, purposes, purposes of processing, purposes of the processing, processing purpose]
  Lawful basis (suggested): [legal basis, lawful basis for processing, article 6 basis, article 6 lawful basis,
    article 6 lawful basis for processing personal data]
  Special category condition: [article 9 condition, article 9 condition for processing special category data]
  Criminal offence condition: [article 10 condition]
  Categories of individuals: [individuals, people, data subjects, categories of data subjects]
  Categories of personal data: [personal data, data categories, categories of data]
  Categories of recipients: [recipients]
  Third countries: [countries, international transfers, transfers]
  Transfer safeguards: [safeguards]
  Retention schedule: [retention, retention period, retention periods]
  Security measures: [security, technical and organisational measures]
  Business function: [function, activity, processing activity]
  Privacy notice link: [privacy notice]
  Service: [vendor, recipient, provider, supplier]
  Data categories transferred: [data, data categories, personal data]
  Destination country/region: [destination, country, destination country]
  Contractual fallback if DPF not relied upon: [contractual fallback, safeguard]
  TRA required if contractual fallback used: [tra required, tra]

# What a sentence of a published notice must not hold, if it is to be taken as naming a recipient: it is about the reader's
# browser, or about someone else's site.
notice_asides: [browser, browsers, chrome, safari, firefox, internet explorer, follow us, link to, links to, app store]
# A sentence that opens with one of these speaks of the reader as far as its first comma.
notice_conditions: [if, where you, when you, for users, for customers, for residents]
# Shortly before a country, these make it something other than a destination.
notice_origins: [from, outside, except, excluding, non, live in, reside in, you are in, residents of]
notice_beyond: [outside]
# After a country, these make it part of the name of a law or a body.
notice_laws: [gdpr, law, laws, regulation, regulations, directive, data protection, data privacy, general data, privacy shield,
  standard contractual, model, addendum, extension, commission, residents, citizens, users, customers, representative, adequacy,
  approved, us, u s, uk]
# With a negation and one of `notice_beyond`, these make a sentence a promise that data stays in a region.
notice_transfers: [transfer, transferred, transfers, send, sent, store, stored, process, processed, share, shared, go, goes]
notice_exceptions: [unless, except, without, other than, if]
