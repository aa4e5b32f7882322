# What a name, string or line is a sign of. The lists are those of words.yaml.
#
#   on         where to look: function (or class), name, call (its whole chain), string, import, route (method and
#              path), file (its path), page (a line of markup), setting (a line of configuration)
#   says       lists that must all match; `phrases` is one more, written in place
#   either     lists of which one must match
#   only       every word must belong to one of those lists or to `filler`: deleteUser, but not deleteUserAvatar
#   unless     lists that must not match
#   near       a list that must match here, or in the enclosing function, class or file's name; `not_near` likewise
#   importing  a list that one of the file's imports must match

- {sign: erasure, on: [function, route], says: [erasing], either: [person, account], only: true, not_near: not-a-person}
- {sign: erasure, on: [route], says: [erasing, myself], only: true}
- sign: erasure
  on: [function, route]
  phrases: [right to be forgotten, forget me, erasure request(s), gdpr delete, gdpr erase, gdpr erasure, delete personal data,
    erase personal data, account deletion]

- {sign: export, on: [function, route], says: [exporting, oneself], only: true}
- {sign: export, on: [route], says: [exporting, own-settings], only: true}
- {sign: export, on: [route], says: [exporting, myself, export-format], only: true}
- {sign: export, on: [function, route], phrases: [download data], only: true, near: person}
- {sign: export, on: [function], phrases: [data export, export data], only: true, near: own-settings}
- sign: export
  on: [function, route, import]
  phrases: [dsar, subject access, data portability, personal data export, export personal data, gdpr export, download my data,
    export my data, export conversation(s), export chat(s), export history, user data export, export user data, export account data]
- {sign: export, on: [function], phrases: [data exporter], only: true}
- {sign: export, on: [page, string], not_near: legal-page, phrases: [download my data, export my data, download your personal data]}

- {sign: rectification, on: [function, route], says: [changing], either: [person, account], only: true, not_near: not-a-person,
   unless: [switching]}
- {sign: rectification, on: [route], says: [changing, myself], only: true}
- {sign: rectification, on: [function, route], says: [changing, details], either: [person, account], only: true}
- {sign: rectification, on: [function, route], phrases: [change email, edit profile, update profile]}

- {sign: retention, on: [function], says: [tidying], either: [aged, old-records], unless: [not-records]}
- {sign: retention, on: [function], phrases: [retention policy, prunable, enforce retention, apply retention]}
- {sign: retention, on: [name], phrases: [expire after seconds, mass prunable, time to live attribute]}
- {sign: retention, on: [string], phrases: [model prune, clearsessions, activitylog clean, prune expired]}
- {sign: retention, on: [setting], phrases: [retention in days, noncurrent version expiration, time to live specification]}

- sign: consent-tool
  on: [import, call, function, page]
  not_near: legal-page
  phrases: [cookie consent, cookieconsent, cookie banner, cookiebanner, cookies banner, consent banner, consent manager, consent modal,
    gdpr cookie, cookie law, cookielaw, cookiebot, onetrust, optanon, usercentrics, cookieyes, cookiefirst, didomi,
    osano, klaro, tarteaucitron, orestbida, cookiehub, axeptio, trustarc, c 15 t, tcfapi]
- {sign: consent-tool, on: [function, call], phrases: [cookie control, accept cookies, accept all cookies, reject cookies, analytics consent, tracking consent]}
- {sign: consent-tool, on: [page, string], not_near: legal-page, phrases: [accept all cookies, accept analytics cookies, accept additional cookies]}
- sign: consent-record
  on: [function, route]
  phrases: [record consent, save consent, store consent, withdraw consent, revoke consent, update consent, consent record(s), consent log,
    user consent(s), marketing consent]
- sign: refusal
  on: [page, string, name]
  not_near: legal-page
  phrases: [reject all cookies, reject cookies, decline cookies, reject analytics cookies, reject additional cookies, only necessary,
    necessary only, accept necessary, essential only, only essential, enable decline button]
- {sign: privacy-signal, on: [name, string, page], not_near: legal-page, phrases: [global privacy control, sec gpc]}
- {sign: consent-mode, on: [name, string, page], phrases: [ad storage, analytics storage, ad user data, ad personalization]}
- {sign: certified-consent, on: [name, string, import, page], phrases: [tcfapi, iabtcf, fundingchoicesmessages]}
- {sign: sale-opt-out, on: [page, string, route, function], phrases: [do not sell, your privacy choices, opt out of sale]}
- sign: tracking-opt-out
  on: [name, page, string]
  phrases: [opt out tracking, opt out capturing, opt user out, ga disable, analytics opt out, disable analytics]
- sign: session-replay
  on: [call]
  phrases: [replay integration, replay canvas integration, session replay plugin, start session replay, start session recording]
- {sign: session-replay, on: [call], says: [sentry], phrases: [replay]}
- {sign: session-replay, on: [import], phrases: [rrweb, session replay, session recorder, sentry replay], unless: [playback]}
- {sign: marketing-opt-in, on: [name], phrases: [marketing consent, marketing opt in, accepts marketing, newsletter opt in, double opt in]}
- {sign: unsubscribe, on: [route, page, string], not_near: legal-page, phrases: [unsubscribe]}
- {sign: unsubscribe, on: [function], says: [sending], phrases: [unsubscribe]}
- {sign: unsubscribe, on: [name], phrases: [unsubscribe url, unsubscribe link, unsubscribe token, list unsubscribe]}

- sign: marketing
  on: [function]
  says: [promotional]
  near: sending
  not_near: screen
  unless: [managing]
- sign: marketing
  on: [string]
  near: sending
  not_near: screen
  phrases: [we miss you, we missed you, special offer, limited time, discount code, promo code, upgrade now, upgrade to premium,
    upgrade to pro, exclusive offer, flash sale, come back and, left in your cart, left in your basket, don t miss out]

- sign: subscription
  on: [call, function, route]
  phrases: [subscription(s)]
  either: [billing]
- {sign: subscription, on: [name], phrases: [stripe subscription, new subscription, subscription plan, billing cycle, billing interval]}
- sign: cancellation
  on: [function, route, page, string, call]
  not_near: legal-page
  phrases: [cancel subscription, cancel your subscription, cancel my subscription, cancel plan, cancel membership, cancel contract,
    subscription cancel, subscriptions cancel, billing cancel, cancel at period end, hier kündigen, kuendigen, kündigen]
- {sign: cancellation, on: [call], phrases: [cancel], either: [recurring]}
- sign: withdrawal
  on: [function, route, page, string]
  not_near: legal-page
  phrases: [withdraw from contract, withdraw contract, contract withdrawal, withdrawal form, right of withdrawal, withdraw order,
    vertrag widerrufen, widerruf, arrependimento]
- sign: goods
  on: [name, route]
  phrases: [add to cart, add to basket, shipping method(s), shipping rate(s), shipping cost, delivery method]
- sign: payment-wording
  on: [page, string]
  phrases: [obligation to pay, pay now, buy now, order and pay, confirm and pay, zahlungspflichtig bestellen, kostenpflichtig bestellen]
- {sign: order-confirmation, on: [function, file], phrases: [order confirmation, order confirmed, purchase confirmation, order receipt]}
- {sign: guarantee-notice, on: [page, string], phrases: [legal guarantee, gesetzliche gewährleistung, garantie légale]}
- {sign: terms, on: [file, route], phrases: [terms of service, terms of use, terms and conditions, agb]}
- {sign: notice-link, on: [page, string, route], phrases: [privacy policy, privacy notice, privacy statement, datenschutzerklärung]}
- {sign: appeal, on: [function, route], phrases: [privacy appeal, appeal request, appeal decision]}

- sign: age-gate
  on: [function, name, route, import]
  phrases: [age gate, agegate, age verification, verify age, age verified, age check, age assurance, age confirmation, confirm age,
    is adult, is over 18, underage, under age, old enough]
- {sign: age-gate, on: [function, name, route], phrases: [over 18, over 16, over 13], unless: [occasion]}
- sign: age-gate
  on: [page, string]
  not_near: legal-page
  phrases: [must be 18, must be 16, must be 13, must be over 18, must be over 16, must be over 13, at least 18 years, at least 16 years,
    at least 13 years, i am over 18, i am over 16, i am 18, 18 or older, 18 or over, 18 years or older, 16 or older, 16 or over]
- {sign: parental-consent, on: [function, name, route], phrases: [parental consent, guardian consent, parent consent]}
- {sign: registration, on: [function, route], only: true, phrases: [sign up, signup, register, registration, join, create account],
   near: joining, unless: [getting]}
- {sign: registration, on: [route], only: true, phrases: [sign up, signup, register, registration, account(s) signup, user(s) register]}
- {sign: registration, on: [function, call], phrases: [sign up, signup, registered user controller, registers users, create user with email and password]}
- sign: game-feature
  on: [function, route]
  phrases: [leaderboard(s), streak(s), achievement(s), loot box, gamification, award badge(s), earn badge(s), daily reward(s)]
- sign: social-feature
  on: [function, route]
  phrases: [friend request(s), add friend, follow user, unfollow user, direct message(s), chat room(s), chatroom(s), news feed, like post]
- {sign: companion, on: [function, route, page], phrases: [ai companion, ai friend, virtual friend, companion chat, roleplay, ai girlfriend, ai boyfriend]}
- {sign: free-tier, on: [name, page], not_near: legal-page, phrases: [free tier, free plan, free forever]}
- sign: young-audience
  on: [page, string]
  not_near: legal-page
  phrases: [for teens, for teenagers, for kids, for young people, homework, gcse, gcses, high school students, your classmates]

- sign: training
  on: [call, function]
  phrases: [fine tuning, fine tune(s), finetune(s), finetuning, create training job, model customization job, tuning job(s), sft trainer,
    export training, training dataset, train model, retrain model]
- {sign: training, on: [call], importing: learning-library, phrases: [fit, partial fit, trainer]}
- sign: decision
  on: [function]
  near: decided-on
  phrases: [auto approve, auto reject, auto decline, auto ban, auto suspend, automated decision, automatic rejection]
- sign: scoring
  on: [function]
  phrases: [credit score, credit scoring, risk score, fraud score, lead score, lead scoring, trust score, score candidate(s),
    score applicant(s), rank candidates, rank applicants]

- sign: password-hashing
  on: [call]
  phrases: [bcrypt, bcryptjs, argon 2, password hash, hash password, make password, check password, password hasher, hashpw, encode password,
    crypt context]
- {sign: password-hashing, on: [import], phrases: [bcrypt, bcryptjs, argon 2, passlib, facades hash, password hasher]}
- {sign: password-hashing, on: [call], phrases: [scrypt, pbkdf 2], near: password}
- sign: encryption
  on: [call, import]
  phrases: [create cipheriv, fernet, encrypt string, openssl encrypt, secretbox, field encryption, encrypted field(s), mongoose encryption,
    ciphersweet, pgp sym encrypt]
- {sign: storage-encryption, on: [setting], phrases: [storage encrypted true, at rest encryption enabled true, sse algorithm]}
- {sign: second-factor, on: [import, function, route], phrases: [totp, pyotp, otplib, speakeasy, two factor, webauthn, simplewebauthn, 2 fa, passkey(s)]}
- {sign: rate-limiting, on: [import, function], phrases: [rate limit, ratelimit, rate limiter, throttle requests, throttler, flask limiter, slowapi]}
- sign: firewall
  on: [setting]
  phrases: [aws wafv 2 web acl, aws waf web acl, compute security policy, web application firewall policy, cloudflare ruleset]
- {sign: malware-scan, on: [import, function, setting], phrases: [clamav, clam av, clamd, clamscan, virus scan, virus scanner, malware protection]}
- {sign: backups, on: [setting], phrases: [backup retention period, aws backup plan, point in time recovery, backup configuration]}

- {sign: file-import, on: [function], says: [tabular-file, importing], unless: [exporting], not_near: invented-people}
- {sign: file-import, on: [call], phrases: [fgetcsv, dict reader, read csv, read excel, papa parse, csv foreach], not_near: invented-people}

- {sign: database, on: [import], says: [database]}
