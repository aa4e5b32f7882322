# The rows that a ROPA can have, in the order in which they are written. A row appears only with evidence.
#
# id               the row's `Row ID`; never change one, as reviewers' edits are merged by it
# kinds            service kinds that always belong here
# browser_kinds    service kinds that belong here when a page loads them
# carriers         service kinds that work for any activity: each send goes where its path's words point, else here
# borrows          service kinds whose calls belong here, and not in their usual row, when their path points here
# usual_source     where the data comes from, when the code shows nothing else
# uses_carriers    a carrier's send can be placed here by its path
# words            in the name of a record, field, function or file; one or two words, in the singular
# words_beside_service  count only when a service of `kinds` is in use, as they have other meanings
# broad_words      count only when nothing else does, and only as a name's last word
# file_names       the whole name of a file or folder, as spelt
# elements         go here when no word decides
# in_own_words     how a row is worded for each group of stores. `purpose` is for a central store and its parts, and `broad_purpose`
#                  for a large group of those. `few` or `many` says what a group keeps, which is any other's purpose. `alike` names
#                  one whose stores share their first words, `others` those of no group, and `people` whom a store is about when
#                  the schema does not say
# is_second_hand   its `source` is not the people concerned, so Article 14 applies
# adults_only      its people are not children, even where the service's users are
# for_customers    a processor usually does this on its customers' behalf
# bases            the suggestion, then any credible alternative; `bases_with_device` replaces them
#                  when a service of the row needs consent to touch the device

- id: accounts
  function: Account management
  name: accounts and sign-in
  purpose: Creating accounts, signing people in and keeping their profiles
  individuals: Account holders
  usual_source: The account holders, or whoever creates their accounts
  kinds: [identity]
  uses_carriers: true
  words: [signup, sign up, signin, sign in, login, log in, register, registration, password, auth, nextauth, authentication,
    socialite, allauth, sso, saml, scim, webauthn, passkey, totp, mfa, two factor, verification token, verify code,
    verify email, email verification, magic link, onboarding, welcome, email change, change email]
  broad_words: [user, account, profile, member, membership, session, credential, token, api key, oauth, team, organisation,
    organization, workspace, preference, verification, authenticator, identity, admin]
  file_names: [passport]
  elements: [password, username]
  bases:
    - {basis: contract, confidence: MEDIUM, reason: an account is needed to give people the service that they signed up for}
    - {basis: legitimate_interests, reason: where the contract is with the person's employer}
  interest: giving a customer's staff access to the service

- id: invitations
  function: Account management
  name: invitations
  purpose: Inviting people to join or to see something
  individuals: People who are invited, and those who invite them
  source: The person who sends the invitation
  is_second_hand: true
  uses_carriers: true
  words: [invite, invitation, invited, invitee]
  bases:
    - {basis: legitimate_interests, confidence: MEDIUM, reason: the person invited has no contract with you yet}
  interest: letting users bring in the people whom they work with

- id: service
  function: Service delivery
  name: the core service
  purpose: Providing the application's core features
  in_own_words:
    function: "Service delivery: {name}"
    purpose: "Managing {name}, with their {parts}"
    broad_purpose: "Managing {name}, with related records such as {parts}"
    few: keeping {records}
    many: keeping records such as {records}
    alike: "{words} records"
    others: other records
    people: people named in {records}
  individuals: Users of the service
  usual_source: What people enter and do in the application
  carriers: [storage, search, realtime, calls, media, maps, geolocation, esignature, documents, forms, cms, data, translation]
  words: [bank account, service account]
  for_customers: true
  bases:
    - {basis: contract, confidence: LOW, reason: the data appears to be part of what users ask the service to do}
    - {basis: legitimate_interests, reason: "for people who are not party to the contract (a public authority would look to public task, Article 6(1)(e))"}
  interest: providing the service where it involves people other than the customer

- id: orders
  function: Service delivery
  name: orders and delivery
  purpose: Taking orders and delivering goods or post
  individuals: Customers and addressees
  kinds: [shipping, commerce]
  uses_carriers: true
  words: [shipping, shipment, parcel, courier, cart, basket, fulfilment, fulfillment, delivery address, order item, order line]
  words_beside_service: [order]
  for_customers: true
  bases:
    - {basis: contract, confidence: MEDIUM, reason: an order cannot be delivered without these details}
    - {basis: legitimate_interests, reason: where the addressee is not the buyer}
  interest: delivering to the person whom the buyer names

- id: integrations
  function: Service delivery
  name: integrations
  purpose: Exchanging data with other applications
  individuals: Users who connect another application, and people named in what is exchanged
  usual_source: The application's other activities, and the applications that it is connected to
  carriers: [chat, productivity, developer, social, automation, scheduling]
  words: [integration, webhook, connector]
  for_customers: true
  bases:
    - {basis: contract, confidence: LOW, reason: where the user chooses to connect the other application}
    - {basis: legitimate_interests, reason: where it serves your own staff}
  interest: keeping staff informed through the tools that they use

- id: page-content
  function: Service delivery
  name: third-party page content
  purpose: Showing fonts, scripts, maps or media that the browser fetches from third parties
  individuals: Visitors to the pages that load them
  source: The visitor's browser, which contacts each provider directly
  kinds: [cdn, fonts]
  browser_kinds: [media, maps, social, cms, data, developer]
  bases:
    - {basis: legitimate_interests, confidence: LOW, reason: "each provider sees the visitor's IP address, which serving the files yourself would avoid"}
    - {basis: consent, reason: where the content also tracks the visitor}
  interest: showing pages quickly and completely

- id: service-messages
  function: Service messages
  name: service messages
  purpose: Sending people messages and notifications about the service
  individuals: People who are sent messages
  usual_source: The application's other activities
  carriers: [email, sms, push]
  words: [notification, reminder, sms, smtp, mail host, email host, email server, mailer, sent email,
    email log, push subscription, push token, device token]
  for_customers: true
  bases:
    - {basis: contract, confidence: MEDIUM, reason: the messages appear to be part of the service and not promotion}
    - {basis: legitimate_interests, reason: for messages that are useful but not necessary to the contract}
  interest: keeping people informed about a service that concerns them

- id: ai-features
  function: AI features
  name: AI features
  purpose: Generating, analysing or searching content with AI models
  individuals: Users of the AI features, and people named in what is submitted
  usual_source: What people submit to the application
  kinds: [ai, vector-store, speech]
  words: [llm, embedding, chatbot, rag]
  words_beside_service: [ai, prompt, assistant, chat, completion, transcript, transcription]
  for_customers: true
  bases:
    - {basis: contract, confidence: LOW, reason: where the feature is something that the user asks for}
    - {basis: legitimate_interests, reason: "where it runs unasked, or on other people's data"}
  interest: improving the service with automated assistance

- id: payments
  function: Payments and subscription
  name: payments
  purpose: Taking payments and keeping billing records
  individuals: Paying customers and billing contacts
  usual_source: The person who pays, and any payment provider
  kinds: [payments, banking, accounting]
  uses_carriers: true
  words: [billing, invoice, checkout, payout, payee, payment, donation]
  words_beside_service: [subscription, order, transaction, refund, charge, purchase, receipt, bank account, customer, renewal]
  elements: [payment_card]
  bases:
    - {basis: contract, confidence: MEDIUM, reason: payment is needed to supply what the person is buying}
    - {basis: legal_obligation, reason: for records that tax and accounting law make you keep}

- id: support
  function: Customer support
  name: support
  purpose: Answering enquiries, feedback and requests for help
  individuals: People who get in touch
  usual_source: The people who get in touch
  kinds: [support]
  uses_carriers: true
  words: [support, helpdesk, enquiry, inquiry, contact us, contact form, contact message, contact request]
  words_beside_service: [ticket]
  broad_words: [feedback, satisfaction]
  file_names: [contact, feedback]
  bases:
    - {basis: legitimate_interests, confidence: MEDIUM, reason: people who get in touch expect an answer}
    - {basis: contract, reason: where support is part of what the customer pays for}
  interest: answering people who get in touch

- id: marketing
  function: Marketing and growth
  name: marketing
  purpose: Sending promotional messages and managing prospects
  individuals: Subscribers, prospects and customers
  usual_source: People who subscribe, and the application's other activities
  kinds: [marketing, crm, enrichment]
  uses_carriers: true
  words: [marketing, newsletter, mailing list, waitlist, promo, promotion, promotional, upsell, win back, winback, prospect]
  words_beside_service: [campaign, subscriber, lead]
  bases:
    - {basis: consent, confidence: MEDIUM, reason: promotional messages to individuals usually need it}
    - {basis: legitimate_interests, reason: "for business contacts, or existing customers who were offered an opt-out"}
  interest: promoting your own services

- id: advertising
  function: Marketing and growth
  name: advertising
  purpose: Measuring and targeting advertising and referrals
  individuals: Visitors and users
  kinds: [advertising, affiliate]
  words: [advertising, affiliate, retargeting]
  bases:
    - {basis: consent, confidence: MEDIUM, reason: people are followed across sites or matched to an advertiser's records}

- id: analytics
  function: Product analytics
  name: analytics
  purpose: Measuring how the application is used
  individuals: Visitors and users
  kinds: [analytics, session-replay, experiments, tag-manager]
  words: [analytics, telemetry, page view, pageview, click event, tracking event, ab test, ab variant]
  bases:
    - {basis: legitimate_interests, confidence: MEDIUM, reason: understanding use helps to improve the service}
    - {basis: consent, reason: where individuals are followed or profiled}
  bases_with_device:
    - {basis: consent, confidence: MEDIUM, reason: the tools run on the visitor's device}
    - {basis: legitimate_interests, reason: for measurement that needs no consent to touch the device}
  interest: understanding and improving the service

- id: security
  function: Security and fraud prevention
  name: security
  purpose: Preventing abuse and keeping a record of who did what
  individuals: Visitors and users
  usual_source: Recorded as people use the application
  kinds: [captcha, fraud]
  uses_carriers: true
  words: [audit, fraud, abuse, spam, captcha, rate limit, ratelimit, throttle, blocklist, blacklist, banned, lockout,
    login attempt, failed login, login history, login ip, access log, activity log, security event, security log]
  bases:
    - {basis: legitimate_interests, confidence: MEDIUM, reason: the service and its users need protecting from misuse}
  interest: keeping the service and its users secure

- id: moderation
  function: Security and fraud prevention
  name: content moderation
  purpose: Checking what people submit for abuse, spam and fraud
  individuals: People who submit content, and people named in it
  usual_source: What people submit to the application
  borrows: [ai]
  words: [moderation]
  bases:
    - {basis: legitimate_interests, confidence: MEDIUM, reason: the service and its users need protecting from harmful content}
  interest: keeping harmful content off the service

- id: identity-checks
  function: Security and fraud prevention
  name: identity checks
  purpose: Checking that people and their details are what they claim
  individuals: People whose identity or details are checked
  kinds: [verification]
  words: [kyc, aml, identity check, identity verification, background check]
  bases:
    - {basis: legitimate_interests, confidence: LOW, reason: checks guard against impersonation and false details}
    - {basis: legal_obligation, reason: where a law requires the check}
  interest: preventing impersonation and fraud

- id: operations
  function: Operations and monitoring
  name: logs and monitoring
  purpose: Finding faults through logs, error reports and alerts
  individuals: Anyone whose details reach a log or an error report
  source: Recorded by the application as it runs
  kinds: [monitoring, logging]
  carriers: [alerting]
  words: [logging, logger, error report, crash report]
  file_names: [log, logs, morgan]
  bases:
    - {basis: legitimate_interests, confidence: MEDIUM, reason: faults cannot be found and mended without some record of them}
  interest: keeping the service working

- id: hosting
  function: Operations and monitoring
  name: hosting
  purpose: Running the application on providers' infrastructure
  individuals: Everyone in the other rows whose data these providers host
  source: The application's other activities
  kinds: [hosting, database, jobs]
  for_customers: true
  bases:
    - {basis: contract, confidence: LOW, reason: "hosting is a means, so it follows the basis of each activity that it carries"}

- id: consent-records
  function: Compliance records
  name: consent records
  purpose: Recording people's consent and their objections
  individuals: People who give or refuse consent
  kinds: [consent]
  words: [consent record, consent log, cookie consent]
  broad_words: [consent, unsubscribe, suppression]
  bases:
    - {basis: legal_obligation, confidence: MEDIUM, reason: you must be able to show consent and to honour objections}

- id: staff
  function: Staff administration
  name: staff administration
  purpose: Keeping records of staff and their pay
  individuals: Staff
  adults_only: true
  kinds: [hr]
  uses_carriers: true
  words: [employee, payroll, payslip, timesheet, leave request]
  for_customers: true
  bases:
    - {basis: contract, confidence: LOW, reason: if these are your own staff and the records serve their employment}
    - {basis: legal_obligation, reason: for records that tax and employment law require}

- id: recruitment
  function: Staff administration
  name: recruitment
  purpose: Considering applications for jobs
  individuals: Job applicants
  adults_only: true
  uses_carriers: true
  words: [recruitment, vacancy, job application, job applicant]
  for_customers: true
  bases:
    - {basis: contract, confidence: LOW, reason: an application is a step towards a contract at the person's request}
    - {basis: legitimate_interests, reason: for assessing applicants and keeping them on file}
  interest: choosing suitable staff

- id: suppliers
  function: Supplier management
  name: supplier contacts
  purpose: Keeping in touch with suppliers
  individuals: Suppliers' staff, and sole traders
  adults_only: true
  broad_words: [supplier, supplier contact]
  bases:
    - {basis: legitimate_interests, confidence: MEDIUM, reason: the contract is usually with the business and not its contact}
    - {basis: contract, reason: for sole traders}
  interest: dealing with the businesses that supply you

# Also the pattern for each row that the reviewer defines.
- id: outside-code
  function: Other sharing
  name: sharing outside the code
  purpose: UNKNOWN - reviewer to confirm
  individuals: UNKNOWN - reviewer to confirm
