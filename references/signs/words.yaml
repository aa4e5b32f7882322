# Named lists of phrases, matched as whole words in any naming style. `user(s)` is both forms.
# rules.yaml and the readers in src/extract/signs refer to them by name.

# Words that say nothing about what a function, class or route acts on.
filler: [api, v, "1", "2", "3", app, src, lib, page(s), route(s), index, server, http, rest, auth, admin, setting(s), dashboard,
  get, post, put, patch, do, dao, db, handle, handler, on, use, action(s), controller(s), view(s), viewset, resolver, mutation, command, job, task,
  service(s), form, modal, dialog, button, confirm, request, process, perform, run, async, the, a, an, and, by, id(s), uuid, for, of, my,
  own, current, all, one, many, bulk, data, record(s), detail(s), info, information, permanently, hard, soft, force, self, new,
  execute, create, generate, start, json, zip, csv]

# Whose record it is when a person asks for erasure.
person: [user(s), customer(s), person(s), people, patient(s), subscriber(s), employee(s), candidate(s), applicant(s),
  student(s), donor(s), profile(s), data subject(s)]
account: [account(s), personal]
myself: [me]
# One person, as against a list of them that an administrator exports.
oneself: [user, account, me, my, profile, personal, gdpr, privacy]
export-format: [json, csv, zip]
own-settings: [settings, preferences, account]

deleting: [delete(s), del, destroy, remove, purge, prune, erase, wipe, truncate, expunge, anonymise, anonymize, redact, scrub]
erasing: [delete, deletion, destroy, erase, erasure, purge, wipe, forget, close, anonymise, anonymize, anonymisation, anonymization,
  anonymiser, anonymizer, redact, scrub]
# These end an account only when the code also overwrites its details.
retiring: [archive, deactivate, remove, disable, offboard, deleted, deleting, retire]
exporting: [export(s), exporter, download, takeout, dump]
changing: [update, edit, change, patch, put, modify, rectify, correct]
# These sign in as someone else.
switching: [change account, change user]
email: [email]
key: [id(s), pk, uuid]
details: [email, name, address, phone, number, mobile]

# The links of a query's chain that do not name its table.
plumbing: [this, self, cls, db, database, prisma, tx, trx, knex, supabase, sql, orm, em, entity manager, manager, doctrine, ctx, context,
  conn, connection, pool, cursor, objects, query, queryset, qs, q, builder, filter, exclude, where, and, or, in, not, null, by, find, first,
  last, get, fail, all, one, many, unique, with, without, only, trashed, order by, limit, eq, lt, lte, execute, returning, from, doc, ref, select, create, new, id(s), pk, force, soft, hard,
  bulk, batch, async, using, annotate, each, chunk, the, to, data, record(s), row(s), entity, obj, object, instance, existing,
  current, permanently, auth, admin, request, req, handle, on, do, date, has, doesnt, have, for, update, synchronize, unscoped, batches, iterator, range, ctx, cancellation token, it]
wrapper: [model(s), repository, repo, dao, service, store, set, schema, table, collection, controller, view, viewset]
removing: [remove]
discarding: [discard]
options: [option(s), opts, args, argument(s)]
running-sql: [exec, execute, query, prepare, update, raw]
repository: [repository, repo, dao]
context: [db, context]
leaving: [from]
# What follows one of these in a method's name is a condition, not the thing deleted.
conditions: [by, for, from, with, where, older, before, if, in, of, created]
# Links that only narrow a query, whatever else their names say.
narrowing: [where, filter, order by, find by, find one by, with]
table-picking: [or 404, from, table, collection, query, knex, db, repository, model, delete, delete from]
data-layer: [db, db context, database, prisma, tx, trx, knex, supabase, orm, em, entity manager, manager, repository, repo, dao, model(s), service,
  objects, collection, table]
not-records: [cache(s), cookie(s), header(s), param(s), storage, redis, kv, map, listener(s), timer(s), timeout(s), class list, axios,
  http, fetch, router, route, app, url, dir, directory, tmp, temp, node(s), element(s), prefix, suffix, lock(s), index, column(s)]

tidying: [delete, remove, purge, prune, clean, cleanup, clear, expire, anonymise, anonymize, redact, sweep, destroy, reap]
aged: [expired, stale, older, inactive, retention, dormant, unverified, unconfirmed, abandoned, aged]
# `old` alone is as often the picture that has just been replaced.
old: [old, orphaned, outdated]
old-records: [old records, old data, old logs, old users, old accounts, old events, old notifications, old sessions, old messages,
  old entries, old rows, old submissions, old tokens, old invitations, old emails, old exports, old audit, old history, old orders]
housekeeping: [purge, prune, cleanup, clean up, retention, housekeeping, gc, sweep]
earlier: [lt, lte, less than, before, older, cutoff, cut off, threshold, ago]
# Of those, the ones that compare; and their opposites.
less: [lt, lte, less than, before, older]
later: [gt, gte, greater than, more than, newer, since]
span: [age, period, lifetime, window, instant, moment]
# The words between the columns of a key or of a query's name.
joining-conditions: [by, and, or, is, in, not, before, after, lt, lte, gt, gte, isnull, "null", "true", "false"]
time: [at, date, time, created, updated, expires, expiry, expired, expiration, timestamp, seen, login, joined, ago, cutoff, now, until]
# Of those, the ones that tell of a row's age. A bare `date` may be the day that a price is for.
ageing: [at, created, updated, expire(s), expiry, expired, expiration, timestamp, time, seen, login, joined, ago, cutoff, cut off, now, until,
  today, older, threshold, before, day(s)]
backwards: [sub, subtract, minus, ago, timedelta, td, relativedelta, interval, duration]
lasting: [of days, of hours, of minutes, of weeks, of months, of years, from days, from hours, add hours, add days, add months, add years, shift]
unit: [day(s), hour(s), week(s), month(s), year(s), ttl]
# Reading and converting the time, and changing a date or a query in place.
clock: [now, utcnow, today, new date, datetime, timezone, carbon, dayjs, moment, luxon, strtotime, to date, to iso string, isoformat,
  format, current date, current timestamp, get time, interval, start of day, to date time string, utc, arrow, shift]
adjusting: [set date, set month, set full year, set hours, set time, set utc date, set parameter(s), modify, bind value, bind param]
converting: [int, integer, intval, number, parse int, float, parse float, long, to i, atoi, time duration]
iterating: [each, for each, map, chunk, chunk by id, in batches]
# Parts of a query that put no condition on its rows.
arranging: [select, take, limit, order by, include, returning, values list, batch size, synchronize session, force, transaction]
# Links of a chain that are a condition in themselves.
singling-out: [exclude, only trashed, doesnt have, where has, where not]
query-syntax: [session, op, sql, execute, exec, raw, run, prepare, prunable, delete many, date sub, func, promise, await, create query builder, set parameter, to list, with context]
# A time at which something happened to only some rows.
ended: [deleted, deletion, closed, archived, cancelled, canceled, revoked, completed, finished, resolved, notice, used, read,
  disabled, deactivated, rejected, ended, scheduled, requested, verified, unsubscribed]
anonymising: [anonymise, anonymize, redact, scrub]
identifying: [email, ip, phone, first name, last name, user agent, address]
time-to-live: [expire after seconds]
model-file: [model(s), schema(s)]
keeping: [retention day(s), retention period, retention month(s), retention year(s), retention in days, days of retention, data retention,
  days to keep, keep days, delete after, purge after, prune after]

age: [age, dob, birth, birthday, birthdate, years old]
lower-bound: [min, minimum, legal, adult, required, limit, gte, ge, before]
# The age of a file, a cookie or a record is given in these.
short-time: [day(s), hour(s), minute(s), second(s), ms]
invitation: [invitation(s), invite(s)]
opting-in: [newsletter(s), marketing, consent, opt in, optin, subscribe, promotions, promotional, offers, mailing list, accept terms,
  agree, analytics cookies]
opting-out: [opt out, no, necessary, essential, show, require, required, is loading, schema]
ticked: [default, initial, use state]

sending: [send(s), sender, mail, mailer, mailable, email(s), sms, push, notify, notification(s), message(s), blast]
promotional: [newsletter(s), campaign(s), marketing, promo(s), promotion(s), promotional, win back, winback, upsell, cross sell,
  re engagement, reengagement, re engage, reengage, drip, nudge(s), abandoned cart, abandoned basket, abandoned checkout, cart reminder,
  special offer(s), year in review, product update(s), feature announcement, upgrade reminder, black friday]
managing: [unsubscribe, unsubscribed, subscribe, subscription, preference(s), opt, toggle, consent, get, list, is, has, delete, remove,
  validate, confirm, confirmation, verify, form, signup, utm, input, props]
# What is shown here is not sent to anybody.
screen: [dialog(s), modal(s), settings]
legal-page: [terms, tos, privacy, legal, policy, dpa]
english: [en]
invented-people: [seed(s), seeder(s), seeding, database factories, faker, fixture(s)]
# Where an account is not a person's own.
not-a-person: [bank, ledger, report, finance, accounting, oauth, social, integration(s), seed(s), seeder(s), fixture(s)]
asking: [can, is, should, has, may]
getting: [get]
migration: [migration(s), alembic]
sample: [example(s), sample(s), template, dist, demo, dev, development, local, test, testing, ci, doc(s), readme, compose, workflows,
  devcontainer, seed(s), seeder(s)]

decision: [approve, approved, approval, reject, rejected, rejection, decline, declined, deny, denied, ban, banned, suspend, suspended,
  eligible, eligibility, loan, mortgage, underwrite, creditworthiness, credit score, credit limit, hire, hired, shortlist, shortlisted,
  disqualify, admit, admission, decide, decision, verdict, terminate, block user, block account, fraud, risk score]
sanctioning: [ban, suspend user, suspend account, block user, block account, disable user, disable account, deactivate user,
  reject application, decline application, reject applicant, reject candidate, decline loan, deny claim, reject claim, shadowban]
sanctioned: [banned, suspended, blacklisted, declined, rejected, denied, shadowbanned]
judging: [score, risk, fraud, fraudulent, spam, spammer, abuse, abusive, suspicious, flagged, threshold, strike(s), violation(s),
  moderation, verdict, credit, income]
automatic: [automatic, automatically, auto, automated]
# Code that somebody runs by hand, and logs that are kept on purpose.
script: [script(s), bin, tool(s), command(s), cli, console]
audit-trail: [audit, audits, auditing]
database: [pg, postgres, psycopg, asyncpg, mysql, mysqli, pymysql, mariadb, sqlite, mongodb, mongoose, pymongo, mongoengine,
  sqlalchemy, sequelize, typeorm, knex, kysely, drizzle, prisma, mikro orm, peewee, tortoise, pdo, eloquent, doctrine orm,
  doctrine dbal, django db, mssql, oracledb, libsql, gorm, sqlx, pgx, jdbc, entity framework, active record]
outcome: [status, score, rating, rank, grade, outcome, stage, blocked, accepted]
assessed: [applicant(s), candidate(s), application(s), claim(s), resume(s), cv, student(s), employee(s), tenant(s), borrower(s)]
conversation: [chat(s), chatbot, assistant, bot, conversation(s), companion, agent]
not-generative: [embed, embedding(s), moderation(s), rerank, transcription(s), vector, file(s), fine tuning]
consenting: [consent, consented]
moderating: [moderation, moderate]
tabular-file: [csv, xlsx, spreadsheet]
importing: [import(s), importer, ingest, ingester, loader, upload, uploader, process, processing]
emotion: [emotion(s), detect faces, face detection]
learning-library: [sklearn, xgboost, lightgbm, catboost, keras, tensorflow, tfjs, torch, transformers, trl, peft, rubix, phpml]

organisation: [supplier(s), vendor(s), company, companies, organisation(s), organization(s), business, businesses, partner(s),
  contractor(s), merchant(s), employer(s), agency, agencies, firm(s), manufacturer(s), reseller(s)]
company-detail: [company name, company number, business name, trading name, vat number, vat id, organisation name, organization name,
  companies house]
vulnerable: [patient(s), child, children, pupil(s), minor(s), safeguarding, mental capacity, asylum, refugee(s), care recipient(s)]
append-only: [audit(s), history, ledger, revision(s), archive, log(s), journal, snapshot(s)]
soft-deleted: [soft delete(s), soft deletable, soft deleteable, safe delete, deleted at, is deleted, soft deleted, deleted on]
encrypted: [encrypted, encrypt]
notice-file: [privacy, privacypolicy, datenschutz, data protection, confidentialite, privacidad]
notice-annex: [cookie policy, cookies policy, cookie notice, subprocessor(s), sub processor(s)]
notice-wording: [we collect, we process, we use your, we share, personal data, personal information, your information, data controller,
  personenbezogene]
control: [setting(s), preference(s), form, toggle, modal, controller, migration(s), link, api]
billing: [stripe, paddle, chargebee, recurly, braintree, paypal, billing, checkout, plan, renew, upgrade]
recurring: [subscription(s)]
joining: [auth, account(s), user(s)]
password: [password(s)]

routing: [route, api route, all, any, match, path, re path, url, resource]
request: [req, request, ctx, router, route]
translations: [lang, locale(s), translations, i 18 n, l 10 n]
prunable: [prunable, policy, than]
decided-on: [user(s), account(s), member(s), customer(s), applicant(s), application(s), candidate(s), claim(s), loan(s), order(s), payment(s)]
assessing: [screen, screening, score, rank, grade, evaluate, assess, vet]

# A setting that turns session replay on unless it is zero or false, and a package that only plays recordings back.
replay-rate: [replays session sample rate, replays on error sample rate, session replay sample rate, record sessions percent,
  enable session replay, session replay enabled]
replay-options: [session replay, session recording]
playback: [player]
sentry: [sentry]
# Something for people of an age is no check of theirs.
occasion: [event(s), class, classes, league, category, group(s)]
