# Which services, keys and signs bring each overlay into play.

# By a service's kind: what it does on the device when it runs in the browser. `statistical` kinds may fall under a
# statistics exception. `embedded` kinds count only when a page embeds the service and it is known to set cookies.
# `always` kinds work nowhere but on the device, whichever file calls them. Other kinds raise no flag.
device_kinds:
  analytics: {confidence: HIGH, statistical: true}
  experiments: {confidence: MEDIUM, statistical: true}
  session-replay: {confidence: HIGH, always: true}
  advertising: {confidence: HIGH}
  affiliate: {confidence: MEDIUM}
  tag-manager: {confidence: MEDIUM}
  marketing: {confidence: MEDIUM}
  enrichment: {confidence: MEDIUM}
  crm: {confidence: LOW}
  support: {confidence: LOW}
  media: {confidence: LOW, embedded: true}
  social: {confidence: LOW, embedded: true}
# Kinds whose libraries can also be told to record sessions.
replay_kinds: [monitoring, logging, analytics, session-replay]
# Kinds whose cookies usually serve what the person asked for.
necessary_kinds: [payments, identity, consent, captcha, fraud, cdn, hosting]
# Kinds that carry messages to people, and the one that exists for campaigns.
message_kinds: [email, sms, push, marketing]
campaign_kinds: [marketing]
# Kinds that host the application's own stores or only answer a request, so that erasure has nothing to ask of them.
passing_kinds: [hosting, database, jobs, cdn, fonts, maps, geolocation, captcha, data]
consent_kinds: [consent]
generative_kinds: [ai]

# The likely purpose of the application's own cookies and storage keys. The first that matches wins.
purposes:
  - {purpose: Remembering a choice about cookies, consent: exempt, words: [consent, cookieconsent, gdpr, cookie policy, cookies policy, cookie notice]}
  - {purpose: Security, consent: exempt, words: [csrf, xsrf, csrftoken, nonce, captcha, verifier, oauth state]}
  - {purpose: Experiments, consent: needed, words: [ab, variant, experiment, experiments, split test]}
  - {purpose: Marketing attribution, consent: needed, words: [utm, gclid, fbclid, campaign, affiliate, referral, referrer, attribution]}
  - {purpose: Recognising or measuring visitors, consent: needed, words: [analytics, tracking, visitor id, anonymous id, anon id, fingerprint]}
  - {purpose: Signing in, consent: exempt, words: [session, sessionid, phpsessid, sid, token, jwt, auth, login, logged in, authenticated]}
  - {purpose: Keeping a basket, consent: exempt, words: [cart, basket, checkout]}
  - purpose: Remembering preferences
    consent: preference
    words: [theme, dark, locale, lang, language, currency, timezone, time zone, time format, tz, sidebar, layout, sort, preference, preferences, dismissed,
      collapsed, seen, hide, show, banner, tab, mode]

# `plain` stands for the label in the exported documents.
security:
  - {sign: password-hashing, label: Password hashing, elements: [password]}
  - {sign: encryption, label: Encryption of some values by the application}
  - {sign: storage-encryption, label: Encryption at rest in the infrastructure's configuration, plain: Encryption at rest}
  - {sign: second-factor, label: Two-factor authentication or passkeys, elements: [password, auth_secret]}
  - {sign: rate-limiting, label: Rate limiting}
  - {sign: firewall, label: A web application firewall}
  - {sign: malware-scan, label: Scanning for malware}
  - {sign: backups, label: Backups in the infrastructure's configuration, plain: Backups}
encrypted_columns: Field encryption

# Data whose leak does most harm, beside Article 9 and 10 data; and data whose leak does least.
grave: [password, auth_secret, payment_card, bank_account, national_id, tax_id]
slight: [ip, user_agent, username, region, device_id, behaviour, preference]
# A table that holds only these is left out of the retention and erasure checks.
not_enough_for_a_store: [user_id, auth_secret, preference]
# What is worth a flag in an address, beside Article 9 and 10 data.
in_urls: [name, email, phone, address, birth_date, national_id, password, auth_secret, ip, coordinates, payment_card, bank_account, tax_id, income]

# DPIA screening. The lists were seen only in excerpts, so every result asks for them to be verified. Criteria with one
# `number` (the EDPB's) count once. `alone` is the confidence with which a criterion raises the question by itself.
dpia:
  - {label: special category or criminal offence data, number: 4, alone: LOW, met_by: sensitive-data,
     uk: "Article 35(3)(b) if on a large scale; EDPB criterion 4", eu: "Article 35(3)(b) if on a large scale; EDPB criterion 4"}
  - {label: biometric or genetic data, number: 4, alone: LOW, met_by: {elements: [biometric, genetic]},
     uk: "ICO list, with another criterion", eu: EDPB criterion 4}
  - {label: highly personal data (finances or precise location), number: 4, met_by: {elements: [income, bank_account, coordinates]},
     uk: EDPB criterion 4, eu: EDPB criterion 4}
  - {label: automated decisions with a significant effect, number: 2, alone: MEDIUM, met_by: decisions,
     uk: "ICO list (denial of service); EDPB criteria 2 and 9", eu: EDPB criteria 2 and 9}
  - {label: evaluation or scoring of people, number: 1, met_by: {sign: scoring}, uk: EDPB criterion 1, eu: EDPB criterion 1}
  - {label: innovative technology (AI), number: 8, met_by: {kinds: [ai, speech]},
     uk: "ICO list, with another criterion; EDPB criterion 8", eu: EDPB criterion 8}
  - {label: tracking of behaviour, number: 3, met_by: {kinds: [session-replay, advertising]},
     uk: "ICO list, with another criterion; EDPB criterion 3", eu: EDPB criterion 3}
  - {label: matching data from other sources, number: 6, alone: LOW, met_by: {kinds: [enrichment]},
     uk: "ICO list; EDPB criterion 6", eu: EDPB criterion 6}
  - {label: children or other vulnerable people, number: 7, met_by: vulnerable-people,
     uk: "ICO list, where they are targeted; EDPB criterion 7", eu: EDPB criterion 7}
  - {label: people who are known to be vulnerable, number: 7, alone: LOW, met_by: vulnerable-stores,
     uk: "ICO list, where they are targeted; EDPB criterion 7", eu: EDPB criterion 7}

# How a privacy notice may mention an element, beside its label. Elements that are not here are not compared.
notice:
  name: [name, names]
  username: [username, user name, account information]
  email: [email, e mail, emails, contact details, contact information]
  phone: [phone, telephone, mobile, contact details, contact information]
  address: [postal, postcode, home address, billing address, shipping address, delivery address, your address, contact details]
  birth_date: [birth, birthday, age]
  age: [age, birth]
  gender: [gender, sex]
  national_id: [passport, national insurance, social security, identity document, identification]
  ip: [ip, internet protocol]
  coordinates: [location, geolocation, gps]
  device_id: [device]
  user_agent: [browser, user agent, device]
  payment_card: [card, payment, billing]
  bank_account: [bank, financial, payment]
  tax_id: [tax, vat]
  income: [income, salary, financial]
  transaction: [transaction, transactions, purchase, purchases, order, orders, payment, billing, financial]
  photo: [photo, photos, photograph, picture, image, images, avatar]
  file: [file, files, document, documents, upload, uploads, content]
  message: [message, messages, content, comments, communications, correspondence, feedback]
  behaviour: [usage, activity, analytics, behavior, how you use]
  employment: [job, employer, occupation, professional]
  education: [qualifications, school]
  social_profile: [social]
  health: [health, medical]
  ethnicity: [ethnic, race, racial]
  religion: [religious, beliefs]
  trade_union: [union]
  sexual_orientation: [sexual]
  biometric: [biometric, biometrics]
  genetic: [genetic]
  political_opinion: [political]
  criminal_record: [criminal, convictions, offences]
