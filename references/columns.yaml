# What a whole table, form or API shape says about its fields. `terms.yaml` has the words themselves.

# Words around a class's name that say nothing of its subject: `AbstractCustomer`, `UserCreateDto`.
decoration: [abstract, base, mixin, trait, entity, model, schema, table, tbl, history, archive, archived, old, backup]
# These too, unless it is stored: a table of `user_types` holds no users.
transfer_decoration: [dto, input, output, request, response, form, type, serializer, serialiser, validator, validation, body,
  payload, create, update, edit, patch, read, in, out, public, new, z, resource, param, arg]

# A table of these holds things, even when they are named after people: `subscriber_lists`.
containers: [list, form]

# A table of these, with a link to a person, says more about that person.
extensions: [profile, detail, info, information, data, account, metadata, record, attribute]

# With a first or last name, a table whose noun ends so holds people: `guarantors`, `trustees`. The exceptions follow.
role_endings: [er, or, ee, ant, ent, ist, ian, ary, man, ive]
not_roles: [order, transfer, offer, letter, voucher, reminder, answer, register, roster, ledger, newsletter, waiver, error,
  grant, warrant, consent, payment, appointment, comment, event, shipment, document, agreement, enrolment, enrollment, statement,
  assessment, assignment, engagement, placement, incident, fulfilment, fulfillment, list, waitlist, summary, archive, fee]

# With one of these, a table of `tenants` or `partners` holds organisations.
organisation_columns: [domain, subdomain, website, slug, logo, plan]

# With one of these, a table of `mentors` or `staff` holds people of its own, though it links each to a user.
particulars: [employment, education, message, photo, address, gender, age, national_id, income]

# Only somebody who signs in has one of these.
sign_in_columns: [last sign in at, current sign in at, sign in count, last login, last login at, last login date, last logged in,
  last logged in at, last login time, failed login attempt, failed login count]

# A table of these holds software only if its rows have names of their own. Otherwise somebody is asking for something.
things_if_named: [application]

# Columns that things and places have. With one, and no way to reach a person, an address or position is the thing's.
thing_columns: [name, title, slug, venue, sku]

# In a table that is named after an element, these hold it: `ip_addresses.address`.
value_columns: [address, number, value, hash]

# A declared type, by its last word.
types:
  flag: [bool, boolean, bit, checkbox, switch]
  number: [int, integer, bigint, smallint, tinyint, mediumint, serial, bigserial, increments, number, numeric, decimal,
    float, double, real, money, long, short]
  time: [date, datetime, time, timestamp, timestamptz, dateonly, tz, immutable, instant, offset]
# Every real model has a column of one of those types, or of these.
text_types: [string, text, varchar, nvarchar, char, longtext, mediumtext, tinytext, clob, blob, binary, enum, uuid, guid,
  object id, id, mixed, json, jsonb, buffer]
type_decoration: [field, type, column, str, validator, "null", input]

# Types and validators that say what a field holds, whatever its name.
telling_types:
  email: [email, is email, email address]
  phone: [tel, phone, phone number, is phone number, is mobile phone]
  ip: [ip, inet, ip address, generic ip address, is ip, ip any address]
  password: [password]
  bank_account: [iban, is iban]
  payment_card: [credit card, is credit card, payment card number]
  file: [file, upload file, uploaded file]
  photo: [image]

# Elements that a number can hold, that a date can, and that a row of a look-up table can.
# Special category and criminal offence data can be anything.
numbers: [phone, birth_date, age, gender, national_id, user_id, ip, coordinates, device_id, payment_card, bank_account, tax_id,
  income, transaction, social_profile]
times: [birth_date, payment_card, employment]
look_ups: [region, gender]

# Columns that are personal data in a table whose name ends in one of these.
# With `needs_person`, only when the table refers to a person.
tables:
  - names: [message, comment, reply, note, review, feedback, ticket, chat, sms, answer, question, enquiry, inquiry, complaint,
      testimonial, follow up, annotation, diary, dm, conversation, chat session]
    columns:
      message: [message, subject, body, content, text, comment, note, html, markdown, answer, answer text, question, review,
        feedback]
      phone: [from number, to number]
  - names: [post, thread, topic, discussion, report, submission, entry, application, appointment, booking, rating, response]
    needs_person: true
    columns: {message: [message, body, content, text, comment, note]}
  - names: [sms, call, text message, sms message, sms notification, sms log, call log]
    columns: {phone: [to, from, recipient, sender, caller, user number, from number, to number]}
  - names: [email, mail, email message, mail message, email log, mail log, email queue, notification, invitation, invite, guest list, suppression, bounce,
      unsubscribe, outbox, delivery]
    columns: {email: [to, recipient, cc, bcc, reply to, rcpt to, from, mail from, from address]}
  - names: [user settings, user preference]
    columns: {region: [time zone, tz, country]}
  - names: [verification, verification token, verification request]
    columns: {email: [identifier], auth_secret: [value]}
  - names: [token, session, password reset, reset, verification, otp, authenticator, two factor, magic link, recovery code,
      backup code, verify code, verification code, login code, auth code, authorization code, activation code, reset code,
      confirmation code, password code, activation, email change, email confirmation, 2 fa, mfa, totp]
    columns: {auth_secret: [token, secret, code, key, session, selector]}
  - names: [token]
    needs_person: true
    columns: {auth_secret: [value]}
  - names: [invite, invitation]
    columns: {auth_secret: [token]}
  - names: [account, identity, authentication, api key, connection]
    needs_person: true
    columns: {auth_secret: [token, secret]}
  - names: [api key, access grant]
    needs_person: true
    columns: {auth_secret: [key, token, code, api key]}
  - names: [credential, passkey, authenticator, webauthn, webauthn key, fido, security key]
    needs_person: true
    columns: {auth_secret: [data, credential data, public key, credential public key, secret, token]}
  - names: [device, push subscription, push token, device token]
    needs_person: true
    columns: {device_id: [token, endpoint, identifier, registration id]}
  - names: [document, document version, attachment, upload]
    columns: {file: [file, attachment]}
  - names: [attachment, upload]
    columns: {file: [path, url, file path, file url, file name]}
  - names: [order, payment, transaction, purchase, invoice, donation, refund, payout, charge]
    needs_person: true
    columns: {transaction: [amount, total, total amount, grand total, total price, amount paid, order total]}
  - names: [income, salary, payslip, payroll, debt, loan, pension]
    columns: {income: [amount, gross, net, balance]}
  - names: [address]
    columns:
      address: [address, line, line address, single line address, zip, number, apartment, flat, building, sub building, building name,
        building number]
      region: [locality, town, town name, suburb, district]
      name: [name]
      coordinates: [lat, lng, lon]
  - names: [card, payment method, payment source]
    columns: {payment_card: [last 4, last four, last digits, exp month, exp year, expiry month, expiry year]}
  - names: [search, search log, search query]
    needs_person: true
    columns: {behaviour: [query, term]}

# In a table that records visitors: one with an IP address, a user agent or a device's ID, or with one of these.
visit_columns: [browser, utm source]
visits:
  region: [city, region, country, country code, country name, subdivision]
  coordinates: [lat, lng, lon, latitude, longitude]
  user_agent: [ua, browser, os, device]
  behaviour: [referrer, referer]

# Beside a person's street or postcode.
postal:
  address: [address, zip, apartment]
  region: [city, town, town name, locality, county, state, province, region, country, country code]

# Beside special category data.
monitoring:
  sexual_orientation: [orientation, orientation description]
  ethnicity: [race]
  religion: [faith, belief]

# Beside a name and a way to reach its owner.
correspondence:
  message: [message, enquiry, inquiry]

# Columns that hold nothing about the table's subject, by their last word.
bookkeeping: [id, uuid, uid, pk, sk, key, slug, at, created, updated, modified, deleted, timestamp, version, order, position,
  sort, count, active, enabled, visible, by, token, url, metadata, meta]
