# The words for personal data. Write them in lower case with spaces: `first name` also matches
# firstName, FIRST_NAMES and firstname. A term must be the end of a name, so `emailTemplate` is not
# an e-mail address; the longest term wins, so `ip address` is not a postal address.
#
# certain: personal unless it belongs to a machine.
# topic:   as certain, and also when a word of `details` follows it (`allergy_notes`, `has_disability`).
# usual:   personal unless it belongs to a machine or a thing.
# bare:    personal when it belongs to a person; a guess when nothing says whose it is.
# owned:   personal only when it belongs to a person.
terms:
  name:
    certain: [first name, last name, given name, family name, middle name, maiden name, surname, forename, fname, lname,
      name first, name last, birth name, preferred name, real name, name on card, cc owner, cardholder, card holder, account holder,
      next of kin, emergency contact, patronymic, vorname, nachname, familienname, geburtsname, prenom, prénom,
      nom de famille, apellido, voornaam, achternaam, cognome, sobrenome, nombre completo, nome completo]
    usual: [full name]
    bare: [name, display name]
    owned: [legal name, public name, sort name, other name, initials, nom, nombre, naam, nome]
  username:
    certain: [username, screen name, login name, gamertag, benutzername, gebruikersnaam, nom utilisateur]
    usual: [nickname]
    owned: [login, handle, nick, pseudo, alias]
  email:
    certain: [email, e mail, email address, e mail address, mail address, email addr, emailadres, email adresse,
      courriel, correo, correo electronico, posta elettronica]
    owned: [mail, email id]
  phone:
    certain: [phone, phone number, phone no, phone num, telephone, telephone number, tel number, tel no, mobile number,
      mobile no, mobile phone, cell phone, cell number, contact number, fax number, whatsapp number, msisdn, e 164, e 164 number, landline,
      telefon, telefonnummer, handynummer, téléphone, telefono, teléfono, telefoon, telefoonnummer, telefone, celular,
      cellulare, telemovel]
    bare: [tel, mobile, fax]
    owned: [cell, whatsapp]
  address:
    certain: [home address, postal address, mailing address, residential address, shipping address, delivery address,
      billing address, correspondence address]
    usual: [street, street address, street name, street number, street line, address line, house number, house name,
      flat number, apartment number, post code, postal code, zip code, po box, eircode, full address, formatted address,
      strasse, straße, hausnummer, plz, postleitzahl, anschrift, code postal, codigo postal, domicilio, calle, straat,
      huisnummer, indirizzo, endereco, endereço, logradouro, cep]
    bare: [address, adresse, adres, direccion]
    owned: [zip, addr, apartment, residence]
  region:
    certain: [nationality, citizenship, place of birth, birth place, country of birth, birth country, birth city,
      country of residence, hometown, geburtsort, wohnort, woonplaats, nationalite, nacionalidad]
    bare: [city, town, county, country, country code, country name, city name, province, stadt, ville, ciudad, cidade, citta]
    owned: [region, state or province, location, time zone, tz, locality, district, suburb, country id, city id]
  birth_date:
    certain: [date of birth, birth date, birthday, dob, birth year, year of birth, birth month, born on, born at,
      geburtsdatum, geburtstag, date de naissance, date naissance, fecha de nacimiento, fecha nacimiento, geboortedatum,
      data di nascita, data nascita, data de nascimento, data nascimento]
    owned: [born, birth]
  age:
    bare: [age, edad, leeftijd, idade]
    owned: [age range, age group, age band]
  gender:
    certain: [gender, gender identity, pronoun, geschlecht, geslacht, sexe, sexo, sesso]
    usual: [sex]
    owned: [salutation, honorific, civilite, anrede]
  national_id:
    certain: [national id, national id number, national identifier, national identity number, national insurance,
      national insurance number, ni number, nino, ssn, social security, social security number, social insurance number,
      passport number, passport no, passport id, driving licence, driving license, driver license, driver licence,
      driving licence number, driving license number, driver license number, driver licence number, id card number,
      identity card number, identity number, government id, nhs number, pps number, ppsn, aadhaar, aadhaar number, bsn,
      burgerservicenummer, dni, cpf, curp, pesel, personnummer, codice fiscale, personalausweisnummer,
      sozialversicherungsnummer, numero securite sociale]
    owned: [passport, personal number, id number, id card, licence number, license number, nin, nie]
  user_id:
    certain: [distinct id]
    bare: [uid]
    owned: [id, uuid, pk, external id]
  password:
    certain: [password, passwd, pwd hash, pass hash, passwort, kennwort, mot de passe, contrasena, contraseña, wachtwoord, senha]
    usual: [passcode]
    bare: [passphrase]
    owned: [pass, pwd, pw, pin]
  auth_secret:
    certain: [access token, refresh token, id token, session token, reset token, reset code, remember token,
      remember me token, verification token, verification code, verify token, verify code, confirmation token,
      activation token, activation code, activation key, registration token, login token, login code, magic token,
      magic link, password token, recovery token, recovery code, backup code, otp, otp code, otp secret, totp, totp secret,
      totp key, totp seed, otp seed, totp code, mfa secret, mfa code, two factor secret, two factor code, two factor token, 2 fa secret,
      2 fa code, tfa secret, one time password, one time code, security answer, reset link, reset url]
    usual: [personal access token, pat token, oauth token, oauth token secret, access token secret]
    bare: [auth token, jwt]
    owned: [token, secret, api token, api key, credential, passkey, auth key, jwt secret, token secret, session id, session key,
      confirmation code, confirmation key]
  ip:
    certain: [ip, ip address, ip addr, remote addr, remote address, forwarded for, ipv 4 address, ipv 6 address,
      ip adresse, adresse ip]
  coordinates:
    certain: [home location, gps location, gps position, last known location, live location]
    usual: [latitude, longitude, lat lng, lat lon, lat long, geolocation, gps, gps coordinates, geo coordinates,
      breitengrad, latitud, longitud]
    bare: [lat, lng, lon]
    owned: [coordinates, coords, geo, geohash, geo point]
  device_id:
    certain: [device id, device token, device identifier, device uuid, device fingerprint, browser fingerprint, push token,
      fcm token, apn token, advertising id, idfa, idfv, gaid, imei, udid, visitor id, anonymous id]
    usual: [mac address, push subscription]
    owned: [fingerprint]
  user_agent:
    certain: [user agent]
    bare: [ua]
    owned: [browser]
  payment_card:
    certain: [card number, card no, card num, credit card, credit card number, debit card, cc number, cc num, cc expires, cc expiry, cvv, cvc,
      card expiry, card expiration, card last 4, card last four, pm last four, kreditkarte, kartennummer]
    owned: [last 4, last four]
  bank_account:
    certain: [iban, sort code, routing number, bank account, bank account number, bank account no, bank details,
      kontonummer, bankverbindung, rekeningnummer]
    usual: [account number, account no, bic, swift code, bsb]
    owned: [bank, bank name]
  tax_id:
    certain: [tax id, tax number, taxpayer id, tax identification number, utr number, steuernummer, steuer id, nif]
    usual: [vat number, vat id, vat no, vat nr, utr, partita iva]
    owned: [tin, tax code]
  income:
    certain: [annual income, household income, monthly income, credit score, gehalt, salaire, salario, salaris, stipendio]
    usual: [salary, wage, gross pay, net pay, net worth, payslip]
    bare: [income]
    owned: [earnings, hourly rate, pay rate, pension, debt, savings, compensation]
  transaction:
    certain: [purchase history, order history, payment history, transaction history]
    owned: [balance, total spent, lifetime value]
  photo:
    certain: [profile picture, profile photo, profile image, profile pic, selfie, headshot, gravatar, profilbild]
    usual: [avatar]
    bare: [photo, foto]
    owned: [image, picture, img, portrait]
  file:
    certain: [uploaded file, voice recording, call recording, voicemail, curriculum vitae]
    bare: [attachment]
    owned: [file, document, upload, resume, cv, recording, audio, signature]
  message:
    certain: [personal message, custom message, private message, direct message, chat history, conversation history,
      cover letter, personal statement, about me, about you, user input, user query, user question, personalisation]
    usual: [biography, transcript]
    bare: [prompt, bio, feedback, comment]
    owned: [message, note, about, question, answer, reply]
  behaviour:
    certain: [browsing history, search history, watch history, viewing history, login history, clickstream]
  preference:
    certain: [notification preferences, email preferences, marketing preferences, communication preferences,
      contact preferences]
    owned: [preferences, prefs, interests, hobby]
  employment:
    certain: [occupation, employment status, employment history, work history, work experience, employee number,
      payroll number, beruf, arbeitgeber, employeur, beroep, profissao, professione]
    usual: [job title, job position, profession]
    owned: [employer, employer name, company, company name, designation, department, hire date, workplace]
  education:
    certain: [education level, student number, gpa, alma mater]
    owned: [education, school, university, degree, qualification, grade, graduation year]
  social_profile:
    certain: [twitter handle, twitter username, github username, instagram handle, telegram username, discord username,
      linkedin profile, facebook profile, social profile]
    bare: [facebook id, google id, github id, twitter id, discord id, linkedin id, apple id, linkedin url, social link]
    owned: [facebook, twitter, x, instagram, linkedin, github, gitlab, google, microsoft, apple, discord, telegram, skype,
      tiktok, youtube, twitch, steam, tumblr, mastodon, bluesky, blue sky, pinterest, snapchat, reddit, spotify, orcid]
  health:
    topic: [medical, diagnosis, diagnoses, allergy, allergic, medication, prescription, symptom, disability, illness,
      disease, injury, vaccination, vaccine, immunisation, immunization, pregnancy, pregnant, mental health,
      mental capacity, mental assessment, clinical, psychiatric, impairment, hiv, sickness, sick leave, smoker, smoking,
      menstrual, wheelchair, dietary, krankheit, allergie, behinderung, maladie, enfermedad, alergia, malattia]
    certain: [health condition, health record, health history, health note, health insurance, health insurance number,
      blood type, blood group, blood pressure, blood glucose, blood sugar, heart rate, bmi, body weight, body fat,
      icd code, icd 10, icd 10 code, lab result, treatment plan, care plan, care appointment, special needs, access needs,
      accessibility needs, chief complaint]
    bare: [health data]
    owned: [health, health status, health info, condition, treatment, therapy, weight, vitals]
  ethnicity:
    topic: [ethnicity, ethnic, racial, ethnie, etnia]
    owned: [race, caste, skin colour, skin color]
  religion:
    topic: [religion, religious, konfession, religione, religiao]
    certain: [place of worship]
    owned: [faith, belief, denomination]
  trade_union:
    topic: [trade union, union membership, labor union, labour union, gewerkschaft, vakbond]
    owned: [union member]
  sexual_orientation:
    topic: [sexual orientation, sexuality, sexual preference, sex life]
  biometric:
    topic: [biometric]
    certain: [biometric template, fingerprint template, fingerprint scan, fingerprint image, face template,
      face embedding, face encoding, face descriptor, face scan, faceprint, voiceprint, iris scan, retina scan, palm print]
  genetic:
    topic: [genetic, genotype, dna]
    owned: [genome]
  political_opinion:
    topic: [political, party affiliation, voting intention]
    owned: [politics]
  criminal_record:
    topic: [criminal, conviction, offence, offense, dbs check, dbs certificate, crb check, background check,
      police check, felony, parole, vorstrafe, casier judiciaire, antecedentes penales, strafblad]
    certain: [dbs number, dbs status, dbs result, arrest record]

# Names that are weaker evidence than their element usually is.
contextual: [name, display name, initials, nom, nombre, naam, nome]

# Words that mean personal data when read from, or written after, one of these owners:
# `ticket.body`, `commentText`, `card.number`.
contexts:
  - owners: [ticket, comment, chat, conversation, feedback, enquiry, inquiry, complaint, review, reply, note, testimonial,
      contact form, contact request, contact submission, support request, guestbook]
    words: {message: [message, body, content, text, comment, subject, note, question]}
  - owners: [ticket, complaint, enquiry, inquiry, support request]
    words: {message: [description, details]}
  - owners: [appointment, booking, reservation, order]
    words: {message: [note, comment]}
  - owners: [message, sms]
    words: {message: [body, content, text]}
  - owners: [form, form data, body, request, submission, contact, cleaned data]
    words: {message: [message, note]}
  - owners: [address, addr, shipping, billing, delivery, mailing, postal]
    words:
      address: [address, addr, line, zip, apartment, building, unit]
      region: [city, town, county, country, country code, state, province, region]
  - owners: [shipping, billing, billing details, delivery, shipping address, billing address, holder, signup, sign up,
      registration, invitation, invite, trait, identity]
    words: {name: [name]}
  - owners: [order, shipment, parcel, booking, invoice, checkout, home, work, permanent, pickup, dropoff]
    words: {address: [address, zip], region: [city, country]}
  - owners: [geo, geo ip, geolocation, ip, ip info, location]
    words: {region: [city, country, country code, region], coordinates: [lat, lng, lon]}
  - owners: [principal, authentication]
    words: {username: [name, get name]}
  - owners: [ua, user agent]
    words: {user_agent: [ua, browser, os]}
  - owners: [name]
    words: {name: [first, last, given, family, middle]}
  - owners: [phone, telephone]
    words: {phone: [number]}
  - owners: [coords, coordinates, position, gps, pickup, dropoff]
    words: {coordinates: [lat, lng, lon]}
  - owners: [card, cc, payment method]
    words: {payment_card: [number, pan, last 4, last four, exp month, exp year, expiry, expiry date, security code]}
  - owners: [bank, bank account, bank details]
    words: {bank_account: [number, account, account name]}
  - owners: [session, verification, reset, password reset, access token, refresh token, auth token, magic link, otp,
      two factor, totp, mfa, authenticator]
    words: {auth_secret: [token, secret]}
  - owners: [verification, password reset, otp, two factor, totp, mfa]
    words: {auth_secret: [code]}
  - owners: [to, recipient, caller, contact, user, customer]
    words: {phone: [mobile, tel]}
  - owners: [to, recipient, caller]
    words: {phone: [number]}
  - owners: [to, recipient, sender, reply to, cc, bcc]
    words: {email: [address, addr, mail], name: [name]}

# A name that ends in one of these is not the data that its last word suggests.
not_data: [welcome email, verification email, confirmation email, activation email, reset email, reminder email,
  invitation email, digest email, marketing email, transactional email, sent email, html email, text email, react email,
  rendered email, bulk email, from email, via email, with email, per email, forgot password, forgotten password,
  system prompt, system message, install prompt, deferred prompt, command prompt, i phone, smart phone, public key,
  user agent data, user agent parser, code comment, doc comment, user pool id, user group id, qualified name,
  sim card number, original name, shipping line, billing line, delivery line, last login, first login, concurrency token]

# Personal whatever they are read from, as they arrive in `$_SERVER` and `environ`.
request_headers: [remote addr, forwarded for, user agent, client ip, real ip, connecting ip]

# Nouns for a person. Plurals are implied.
people: [user, u, usr, customer, member, person, people, individual, human, profile, contact, subscriber, recipient, sender,
  author, owner, creator, admin, administrator, manager, moderator, employee, staff, employer contact, colleague, teammate,
  collaborator, contributor, volunteer, candidate, applicant, student, pupil, learner, teacher, tutor, instructor, mentor,
  mentee, coach, trainer, patient, doctor, physician, nurse, clinician, practitioner, therapist, carer, caregiver,
  guardian, spouse, kid, dependant, relative, mother, father, guest, visitor, viewer, attendee, participant, speaker,
  organiser, organizer, invitee, inviter, invited, requester, requestor, reporter, assignee, reviewer, approver, commenter,
  submitter, uploader, signer, signatory, signee, booker, buyer, seller, shopper, purchaser, payer, payee, beneficiary,
  donor, backer, supporter, lead, prospect, passenger, traveller, traveler, rider, courier, resident, landlord, citizen,
  voter, respondent, player, athlete, friend, follower, borrower, claimant, defendant, witness, victim, offender,
  deputy, attorney, lawyer, freelancer, contractor, technician, officer, supervisor, representative, referee, me,
  researcher, presenter, panellist, panelist, juror, alumnus, parishioner, homeowner, householder, policyholder, shareholder, trustee,
  guarantor, grantee, councillor, politician, inmate, prisoner, dentist, pharmacist, counsellor, counselor, apprentice, trainee,
  recruiter, interviewer, interviewee, registrant, patron, contestant, judge, youth,
  benutzer, kunde, mitarbeiter, mitglied, utilisateur, usuario, cliente, gebruiker, klant, utente, persona, pessoa, personne]

# Nouns for a person in a table's name, but usually for a piece of software in code.
people_or_software: [client, driver, child, children, agent, worker, tenant, consumer, parent, operator, partner, account]

# Organisations, places and objects: their name, address and position are not a person's.
things: [product, item, sku, variant, category, tag, label, brand, plan, price, coupon, team, group, workspace, project,
  organisation, organization, org, company, business, firm, merchant, supplier, vendor, manufacturer, shop, store, branch,
  office, warehouse, venue, restaurant, hotel, hospital, clinic, school, station, airport, facility, site, place, poi,
  building, room, event, course, map, marker, center, centre, bounds, city, country, region, zone, tax rate, currency,
  file, folder, directory, document, page, template, theme, role, permission, repo, repository, package, module, class,
  model, table, column, field, app, application, job posting, vacancy, pet, animal, link, share,
  symbol, oauth client, shipping profile, tax profile, colour profile, color profile]

# Software and its settings: nothing of theirs is personal, not even a password or an IP address.
machines: [server, host, hostname, proxy, gateway, node, cluster, instance, container, pod, subnet, dns, bind, listen,
  local, localhost, db, database, sql, mysql, postgres, pg, mongo, mongodb, redis, rabbitmq, amqp, broker, elastic,
  elasticsearch, smtp, imap, ldap, ftp, sftp, ssh, ssl, tls, cert, certificate, keystore, registry, docker, aws, bucket,
  service account, system, mailer, mail, noreply, no reply, support, default, test, dummy, fake, mock, example, sample,
  demo, placeholder, csrf, xsrf, captcha, recaptcha, error, err, touched, style, classes, icon, route, type, kind, enum,
  regex, pattern, rule, validator, validation, schema, z, yup, joi, translation, i 18 n, faker, bot,
  prisma, tx, trx, window, inquirer]

# Owners that hold the application's configuration as often as a person's.
settings: [config, configuration, conf, cfg, settings, env, environ, environment, constants, secrets]

# Owners that say nothing about whose data they hold.
carriers: [data, body, payload, input, value, form, form data, param, query, arg, kwarg, prop, request, req, post, get,
  json, dto, attribute, attr, cleaned data, validated, validated data, row, record, submission]

# After a noun for a person, these still mean the person: `userData`.
records: [data, info, information, details, record, row, obj, object, entity, model, dto, doc, list, account, metadata,
  input, payload, form, attribute, prop, param, response, request, schema, type, table, instance]

# Before a term, these change nothing: `getEmail`, `newName`.
fillers: [get, the, my, new, old, current, previous, prev, original, raw, plain, hashed, encrypted, normalised, normalized,
  formatted, trimmed, clean, cleaned, primary, secondary, alternative, alternate, alt, other, main, http, x, str, full,
  last, first, pending, unconfirmed, submitted, entered, input, personal, own, cf, all]

# After a term, these change nothing: `passwordHash`, `phoneMain`. So does a number.
forms: [hash, hashed, digest, encrypted, enc, ciphertext, plain, plaintext, raw, value, val, str, string, list, array, json,
  lower, lowercase, canonical, normalised, normalized, formatted, trimmed, main, primary, secondary, alternative,
  alternate, alt, other, home, work, new, old, one, two, three, confirmation, confirm, repeat, md, sha, e, v, to, cc, bcc]

# After a term of these elements, these change nothing either: `avatarUrl`.
element_forms:
  photo: [url, uri, path, file, src, key, data, filename, name, thumbnail, thumb, tiny, small, large]
  gender: [description]
  file: [url, uri, path, file, key, data]
  social_profile: [url, id, handle, username, link, profile, page]
  user_agent: [header]
  ip: [header]
  phone: [mobile, office, day, evening, fixe, portable]
  bank_account: [number]
  message: [text, body, content]
  income: [amount, band, range]
  payment_card: [digits, date, month, year]

# What may follow a topic.
details: [note, info, information, details, data, status, history, result, record, condition, type, group, level, date,
  number, code, description, name, text, summary, report, requirement, restriction, need, origin, background, belief,
  view, opinion, affiliation, party, leaning, member, membership, reason, issue, profile, test, sample, sequence, marker,
  certificate, outcome, check, category, dose, dosage, appointment, flag, declared, declaration]

# A name that opens with one of these asks whether there is such data.
questions: [is, has, have, had, was, are, does, did, can, should, will, must, needs, no, not, without, use, show, hide,
  allow, enable, disable, require, include, exclude, skip, only, any, accept, receive, wants, prefer, suppress, bypass, lock]

# A name that opens with one of these is an action or a count.
actions: [send, resend, set, update, change, edit, delete, remove, add, create, save, store, validate, verify, check, handle,
  on, render, parse, format, normalise, normalize, sanitise, sanitize, mask, redact, generate, build, make, compare, hash,
  reset, queue, deliver, notify, process, toggle, open, close, submit, upload, revoke, ask, count, total, num, number, nb,
  max, min, maximum, minimum, average, avg, sum, limit]
