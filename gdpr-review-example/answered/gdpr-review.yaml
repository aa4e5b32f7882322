# Ladle's configuration once its review is finished. Every answer is invented, those about the vendors too.
format_version: 1
regime: uk
own_domains: [ladle.example]
excludes: [answered]

controller:
  name: Ladle Cookery School Ltd
  contact: privacy@ladle.example, or 1 Example Street, Exampleton
  representative: Not applicable
  dpo: None appointed
  joint_controllers: None
  privacy_notice: https://ladle.example/privacy

answers: {public_authority: no, children_likely: no}

defaults:
  owner: Head of operations
  security:
    - Staff sign in with a second factor, and see only what their job needs
    - Data is encrypted in transit and at rest
    - Backups are made daily and tested twice a year

notice:
  about: Ladle runs cookery classes and an online gift shop. This notice is for our students, our customers and anyone who is sent one of our gifts.
  other_sources: From the person who buys you a gift, who gives us your name, address and phone number
  cookie_choices: Choose "Cookie settings" at the foot of any page to give or withdraw your consent.

activities:
  accounts:
    purpose: Giving you an account and signing you in
    basis: contract
    retention: Until you close your account, or 3 years after you last signed in
  service:
    name: Class bookings
    purpose: Booking you on to a class and cooking safely for you
    people: Students
    basis: contract
    special_condition: Explicit consent (Article 9(2)(a))
    retention: 1 year after the class
  orders:
    purpose: Delivering gifts to the people whom buyers name
    people: People who buy or are sent a gift
    basis: legitimate interests
    interest: Delivering a gift to someone who is not our customer
    retention: 6 months after delivery
  service-messages:
    purpose: Confirming your booking and reminding you of your class
    people: Students
    basis: contract
    retention: 30 days after the message is sent
  ai-features:
    name: Menu planning
    purpose: Planning menus around students' allergies
    people: Students
    basis: consent
    special_condition: Explicit consent (Article 9(2)(a))
    retention: 30 days after the menu is planned
  payments:
    purpose: Taking your payment and keeping our accounts
    basis: [contract, legal obligation]
    retention: 6 years after the end of the financial year
  marketing:
    purpose: Sending you our newsletter
    basis: consent
    retention: Until you unsubscribe
  analytics:
    purpose: Counting visits, to see which pages are useful
    basis: consent
    retention: 14 months after the visit
  operations:
    purpose: Finding and fixing faults
    basis: legitimate interests
    interest: Keeping our website working
    retention: 90 days
    trigger: The day of the fault

stores:
  User: {who: Students}

services:
  example-hosting:
    name: Example Hosting
    purpose: Hosting our website and database
    kind: hosting
    outside_code: yes
    holds: all
    entity: Example Hosting Ltd
    role: processor
    countries: [GB]
    agreement: Signed in January 2026
  parcelwing.io:
    name: Parcelwing
    purpose: Delivering parcels
    kind: shipping
    entity: Parcelwing Ltd
    role: processor
    countries: [GB]
    agreement: Signed in January 2026
  amazon-s3:
    entity: The company named in the agreement
    role: processor
    countries: [DE]
    agreement: Signed in January 2026
  google-analytics:
    entity: The company named in the agreement
    role: processor
    countries: [US]
    agreement: Signed in January 2026
    safeguard: Standard contractual clauses with the UK Addendum
  mailchimp:
    entity: The company named in the agreement
    role: processor
    countries: [US]
    agreement: Signed in January 2026
    safeguard: Standard contractual clauses with the UK Addendum
  openai:
    entity: The company named in the agreement
    role: processor
    countries: [US]
    agreement: Signed in January 2026
    safeguard: Standard contractual clauses with the UK Addendum
    trains: no
  sentry:
    entity: The company named in the agreement
    role: processor
    countries: [US]
    agreement: Signed in January 2026
    safeguard: Standard contractual clauses with the UK Addendum
  stripe:
    entity: The company named in the agreement
    role: mixed
    countries: [US]
    agreement: Signed in January 2026
    safeguard: Standard contractual clauses with the UK Addendum
  twilio:
    entity: The company named in the agreement
    role: processor
    countries: [US]
    agreement: Signed in January 2026
    safeguard: Standard contractual clauses with the UK Addendum

cookies:
  lastCourse: {purpose: Remembering the class that you last looked at, duration: Until you clear it, necessary: no}
  _ga: {duration: 2 years, necessary: no}
  _ga_*: {duration: 2 years, necessary: no}
  _gat*: {duration: 1 minute, necessary: no}
  __utm*: {duration: 2 years, necessary: no}
  connect.sid: {purpose: Keeping you signed in, duration: session, necessary: yes}
  _gid: {duration: 1 day, necessary: no}

approved: {by: "Sam Example, director", on: 2026-01-15, next_review: 2027-01-15}
