# E-mail delivery and mailboxes.

- id: sendgrid
  name: SendGrid
  company: Twilio
  entities: [Twilio Inc.]
  aliases: [Twilio SendGrid]
  kind: email
  purpose: Sending e-mail
  role: processor
  established: US
  countries: [US]
  hosts: [sendgrid.com, sendgrid.net]
  regional_hosts:
    api.eu.sendgrid.com: EU
    smtp.eu.sendgrid.net: EU
  packages:
    npm: ["@sendgrid/*", sendgrid, nodemailer-sendgrid, nodemailer-sendgrid-transport, "@strapi/provider-email-sendgrid", "@novu/sendgrid", medusa-plugin-sendgrid]
    pypi: [sendgrid, django-sendgrid-v5, sendgrid-django]
    composer: [sendgrid/sendgrid, symfony/sendgrid-mailer, s-ichikawa/laravel-sendgrid-driver]
    gem: [sendgrid-ruby, sendgrid-actionmailer]
    go: [github.com/sendgrid/sendgrid-go]
    maven: ["com.sendgrid:*"]
    cargo: [sendgrid]
    nuget: [SendGrid, SendGrid.Extensions.DependencyInjection, FluentEmail.SendGrid]
  imports:
    js: [next-auth/providers/sendgrid]
    python: [sendgrid, sendgrid_backend, sgbackend, anymail.backends.sendgrid]
    php: [SendGrid, 'Symfony\Component\Mailer\Bridge\Sendgrid', 'Sichikawa\LaravelSendgridDriver']
    ruby: [SendGrid]
    java: [com.sendgrid]
  drivers:
    mail: [sendgrid]
  env: [SENDGRID_, SEND_GRID_]
  terraform: [sendgrid_]
  inherent: [email, message]
  source:
    status: read
    urls: ["https://www.twilio.com/legal/services-documentation", "https://kuroco.app/ja/docs/faq/sendgrid-log-storage-retention-content-details/", "https://static1.twilio.com/docs/sendgrid/data-residency/locations-eu"]
    supports: [entity, regions]

- id: mailgun
  name: Mailgun
  company: Sinch
  entities: ["Mailgun Technologies, Inc."]
  kind: email
  purpose: Sending e-mail
  role: processor
  established: US
  countries: [US]
  hosts: [mailgun.net, mailgun.org, mailgun.com]
  regional_hosts:
    api.eu.mailgun.net: EU
    smtp.eu.mailgun.org: EU
  packages:
    npm: [mailgun.js, mailgun-js, nodemailer-mailgun-transport, "@strapi/provider-email-mailgun"]
    pypi: [mailgun, django-mailgun]
    composer: [mailgun/mailgun-php, symfony/mailgun-mailer]
    gem: [mailgun-ruby]
    go: [github.com/mailgun/mailgun-go]
    maven: ["com.mailgun:*"]
    nuget: [FluentEmail.Mailgun]
  imports:
    js: [next-auth/providers/mailgun]
    python: [mailgun, django_mailgun, anymail.backends.mailgun]
    php: [Mailgun, 'Symfony\Component\Mailer\Bridge\Mailgun']
    ruby: [Mailgun]
    java: [com.mailgun]
  drivers:
    mail: [mailgun]
  env: [MAILGUN_]
  terraform: [mailgun_]
  inherent: [email, message]
  source:
    status: read
    urls: ["https://www.mailgun.com/legal/dpa-old/", "https://www.mailgun.com/about/regions/"]
    supports: [role, entity, regions]

- id: postmark
  name: Postmark
  company: ActiveCampaign
  entities: [AC PM LLC]
  ordinary_word: true
  kind: email
  purpose: Sending e-mail
  role: processor
  established: US
  countries: [US]
  hosts: [postmarkapp.com]
  packages:
    npm: [postmark, nodemailer-postmark-transport]
    pypi: [postmarker, python-postmark]
    composer: [wildbit/postmark-php, symfony/postmark-mailer, wildbit/swiftmailer-postmark, coconutcraig/laravel-postmark]
    gem: [postmark, postmark-rails]
    go: [github.com/keighl/postmark, github.com/mrz1836/postmark]
    maven: ["com.postmarkapp:postmark"]
    nuget: [Postmark]
  imports:
    js: [next-auth/providers/postmark]
    python: [postmarker, postmark, anymail.backends.postmark]
    php: [Postmark, 'Symfony\Component\Mailer\Bridge\Postmark', 'CraigPaul\Mail']
    ruby: [Postmark]
    java: [com.postmarkapp.postmark]
    csharp: [PostmarkDotNet]
  drivers:
    mail: [postmark]
  env: [POSTMARK_]
  inherent: [email, message]
  source:
    status: read
    urls: ["https://www.postmarkapp.com/privacy-policy", "https://postmarkapp.com/eu-privacy"]
    supports: [role, entity, regions]

- id: resend
  name: Resend
  entities: ["Plus Five Five, Inc."]
  ordinary_word: true
  kind: email
  purpose: Sending e-mail
  role: processor
  established: US
  countries: [US]
  hosts: [resend.com]
  packages:
    npm: [resend, nestjs-resend, "@payloadcms/email-resend", "@convex-dev/resend"]
    pypi: [resend]
    composer: ["resend/*", symfony/resend-mailer]
    gem: [resend]
    go: [github.com/resend/resend-go]
    maven: ["com.resend:*"]
    cargo: [resend-rs]
    nuget: [Resend]
  imports:
    js: [next-auth/providers/resend, "@auth/core/providers/resend"]
    python: [resend, anymail.backends.resend]
    php: [Resend, 'Symfony\Component\Mailer\Bridge\Resend']
    ruby: [Resend]
    java: [com.resend]
  drivers:
    mail: [resend]
  env: [RESEND_API_, RESEND_KEY, RESEND_FROM, RESEND_AUDIENCE_, RESEND_WEBHOOK_, RESEND_DOMAIN, AUTH_RESEND_]
  inherent: [email, message]
  source:
    status: read
    urls: ["https://resend.com/docs/dashboard/domains/regions.md", "https://raw.githubusercontent.com/ThomasMoreAI/legal-skills-open/main/eu/data-protection/skills/privacy-vendor-review-clemensjl/references/vendors-saas.md"]
    supports: [role, regions]

- id: gov-uk-notify
  name: GOV.UK Notify
  company: Government Digital Service
  company_aliases: [GDS]
  kind: email
  purpose: Sending e-mail, text messages and letters
  role: processor
  established: GB
  countries: [GB, IE]
  hosts: [notifications.service.gov.uk]
  packages:
    npm: [notifications-node-client]
    pypi: [notifications-python-client]
    composer: [alphagov/notifications-php-client]
    gem: [notifications-ruby-client, govuk_notify_rails, mail-notify]
    maven: ["uk.gov.service.notify:*"]
    nuget: [GovukNotify]
  imports:
    python: [notifications_python_client]
    php: ['Alphagov\Notifications']
    ruby: ["Notifications::Client", GovukNotifyRails, "Mail::Notify"]
    java: [uk.gov.service.notify]
    csharp: [Notify.Client]
  env: [GOVUK_NOTIFY_, GOV_UK_NOTIFY_, GOV_NOTIFY_, GOVNOTIFY_]
  inherent: [message]
  source:
    status: read
    urls: ["https://www.notifications.service.gov.uk/features/security"]
    supports: [regions]

- id: mailjet
  name: Mailjet
  company: Sinch
  entities: [Mailjet SAS]
  kind: email
  purpose: Sending e-mail
  role: processor
  established: FR
  countries: [EU]
  hosts: [mailjet.com]
  packages:
    npm: [node-mailjet, nodemailer-mailjet-transport]
    pypi: [mailjet-rest, django-mailjet]
    composer: ["mailjet/*", symfony/mailjet-mailer]
    gem: [mailjet]
    go: [github.com/mailjet/mailjet-apiv3-go]
    maven: ["com.mailjet:*"]
    nuget: [Mailjet.Api]
  imports:
    python: [mailjet_rest, django_mailjet, anymail.backends.mailjet]
    php: [Mailjet, 'Symfony\Component\Mailer\Bridge\Mailjet']
    ruby: [Mailjet]
    java: [com.mailjet]
    csharp: [Mailjet.Client]
  drivers:
    mail: [mailjet]
  env: [MAILJET_, MJ_APIKEY_]
  inherent: [email, message]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/mailjet.json"]
    supports: [entity]

- id: sparkpost
  name: SparkPost
  company: Bird
  kind: email
  purpose: Sending e-mail
  role: processor
  established: US
  countries: [US]
  hosts: [sparkpost.com, sparkpostmail.com]
  regional_hosts:
    api.eu.sparkpost.com: EU
    smtp.eu.sparkpostmail.com: EU
  packages:
    npm: [sparkpost, nodemailer-sparkpost-transport]
    pypi: [sparkpost]
    composer: [sparkpost/sparkpost]
    gem: [sparkpost_rails]
    go: [github.com/SparkPost/gosparkpost]
    maven: ["com.sparkpost:*"]
  imports:
    python: [sparkpost, anymail.backends.sparkpost]
    php: [SparkPost]
    ruby: [SparkPostRails]
    java: [com.sparkpost]
  drivers:
    mail: [sparkpost]
  env: [SPARKPOST_]
  inherent: [email, message]
  source: {status: unverified}

- id: mandrill
  name: Mailchimp Transactional
  company: Intuit
  aliases: [Mandrill]
  kind: email
  purpose: Sending e-mail
  role: processor
  established: US
  countries: [US]
  hosts: [mandrillapp.com]
  packages:
    npm: ["@mailchimp/mailchimp_transactional", mandrill-api, nodemailer-mandrill-transport]
    pypi: [mandrill, mailchimp-transactional, djrill]
    composer: [mailchimp/transactional, mandrill/mandrill, symfony/mailchimp-mailer]
    gem: [mandrill-api, MailchimpTransactional]
    maven: ["com.mandrillapp.wrapper.lutung:lutung"]
    nuget: [Mandrill.net]
  imports:
    python: [mandrill, mailchimp_transactional, djrill, anymail.backends.mandrill]
    php: [Mandrill, MailchimpTransactional, 'Symfony\Component\Mailer\Bridge\Mailchimp']
    ruby: [Mandrill, MailchimpTransactional]
    java: [com.microtripit.mandrillapp]
    csharp: [Mandrill]
  drivers:
    mail: [mandrill]
  env: [MANDRILL_]
  inherent: [email, message]
  source: {status: unverified}

- id: mailersend
  name: MailerSend
  entities: ["MailerSend, Inc."]
  kind: email
  purpose: Sending e-mail
  role: processor
  established: US
  hosts: [mailersend.com, mailersend.net]
  packages:
    npm: [mailersend]
    pypi: [mailersend]
    composer: ["mailersend/*", symfony/mailer-send-mailer]
    gem: [mailersend-ruby]
    go: [github.com/mailersend/mailersend-go]
    maven: ["com.mailersend:*"]
  imports:
    python: [mailersend, anymail.backends.mailersend]
    php: [MailerSend, 'Symfony\Component\Mailer\Bridge\MailerSend']
    ruby: [Mailersend]
    java: [com.mailersend]
  drivers:
    mail: [mailersend]
  env: [MAILERSEND_]
  inherent: [email, message]
  source: {status: unverified}

- id: mailtrap
  name: Mailtrap
  entities: [Railsware Products Studio LLC]
  kind: email
  purpose: Sending and testing e-mail
  role: processor
  established: US
  hosts: [mailtrap.io]
  packages:
    npm: [mailtrap]
    pypi: [mailtrap]
    composer: [railsware/mailtrap-php, symfony/mailtrap-mailer]
    gem: [mailtrap]
  imports:
    python: [mailtrap]
    php: [Mailtrap, 'Symfony\Component\Mailer\Bridge\Mailtrap']
    ruby: [Mailtrap]
  drivers:
    mail: [mailtrap]
  env: [MAILTRAP_]
  inherent: [email, message]
  source: {status: unverified}

- id: smtp2go
  name: SMTP2GO
  entities: [Sand Dune Mail Ltd]
  kind: email
  purpose: Sending e-mail
  role: processor
  established: NZ
  hosts: [smtp2go.com]
  packages:
    npm: [smtp2go-nodejs]
  drivers:
    mail: [smtp2go]
  env: [SMTP2GO_]
  inherent: [email, message]
  source: {status: unverified}

- id: elastic-email
  name: Elastic Email
  kind: email
  purpose: Sending e-mail
  role: processor
  established: CA
  hosts: [elasticemail.com]
  packages:
    npm: ["@elasticemail/*"]
  env: [ELASTICEMAIL_, ELASTIC_EMAIL_]
  inherent: [email, message]
  source: {status: unverified}

- id: emailjs
  name: EmailJS
  kind: email
  purpose: Sending e-mail from the browser
  role: processor
  established: SG
  hosts: [emailjs.com]
  packages:
    npm: ["@emailjs/*", emailjs-com]
  env: [EMAILJS_]
  globals: [emailjs]
  inherent: [message]
  source: {status: unverified}

- id: plunk
  name: Plunk
  ordinary_word: true
  kind: email
  purpose: Sending e-mail
  role: processor
  established: BE
  hosting: either
  hosts: [useplunk.com]
  packages:
    npm: ["@plunk/node"]
  env: [PLUNK_]
  inherent: [email, message]
  source: {status: unverified}

- id: zoho-mail
  name: Zoho Mail
  company: Zoho
  entities: [Zoho Corporation B.V.]
  aliases: [ZeptoMail]
  kind: email
  purpose: Sending e-mail
  role: processor
  established: IN
  hosts: [smtp.zoho.com, smtp.zoho.eu, smtp.zoho.in, smtppro.zoho.com, smtppro.zoho.eu, mail.zoho.com, zeptomail.com, zeptomail.eu]
  regional_hosts:
    smtp.zoho.eu: EU
    smtppro.zoho.eu: EU
    zeptomail.eu: EU
  packages:
    npm: [zeptomail]
  drivers:
    mail: [zoho, zeptomail]
  env: [ZEPTOMAIL_, ZOHO_MAIL_]
  inherent: [email, message]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/zoho.json"]
    supports: [entity]

- id: nylas
  name: Nylas
  entities: ["Nylas, Inc."]
  kind: email
  purpose: Access to mailboxes and calendars
  role: processor
  established: US
  hosts: [nylas.com]
  packages:
    npm: [nylas, "@nylas/*"]
    pypi: [nylas]
  imports:
    python: [nylas]
  env: [NYLAS_]
  inherent: [email, message]
  source: {status: unverified}

- id: usesend
  name: useSend
  aliases: [Unsend]
  kind: email
  purpose: Sending e-mail
  role: processor
  hosting: either
  hosts: [usesend.com, unsend.dev]
  packages:
    npm: [unsend, usesend-js]
  env: [UNSEND_, USESEND_]
  inherent: [email, message]
  source: {status: unverified}

- id: mailchannels
  name: MailChannels
  kind: email
  purpose: Sending e-mail
  role: processor
  established: CA
  hosts: [mailchannels.net]
  env: [MAILCHANNELS_]
  inherent: [email]
  source: {status: unverified}

- id: fastmail
  name: Fastmail
  entities: [Fastmail Pty Ltd]
  kind: email
  purpose: Mailboxes
  role: processor
  established: AU
  hosts: [fastmail.com, messagingengine.com]
  env: [FASTMAIL_]
  inherent: [email, message]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/fastmail.json"]
    supports: [entity]

- id: proton-mail
  name: Proton Mail
  entities: [Proton AG]
  aliases: [ProtonMail]
  kind: email
  purpose: Mailboxes
  role: processor
  established: CH
  hosts: [protonmail.ch, mail.proton.me]
  env: [PROTONMAIL_]
  inherent: [email, message]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/proton.json"]
    supports: [entity]

- id: icloud-mail
  name: iCloud Mail
  company: Apple
  kind: email
  purpose: Mailboxes
  role: unknown
  established: US
  hosts: [mail.me.com]
  env: [ICLOUD_MAIL_]
  inherent: [email, message]
  source: {status: unverified}

- id: mailbox-org
  name: mailbox.org
  kind: email
  purpose: Mailboxes
  role: processor
  established: DE
  hosts: [smtp.mailbox.org, imap.mailbox.org]
  inherent: [email, message]
  source: {status: unverified}

- id: migadu
  name: Migadu
  entities: [Migadu-Mail GmbH]
  kind: email
  purpose: Mailboxes
  role: processor
  established: CH
  hosts: [migadu.com]
  env: [MIGADU_]
  inherent: [email, message]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/migadu.json"]
    supports: [entity]

- id: gmx
  name: GMX
  kind: email
  purpose: Mailboxes
  role: unknown
  established: DE
  hosts: [mail.gmx.net, mail.gmx.com, imap.gmx.net]
  inherent: [email, message]
  source: {status: unverified}

- id: yandex-mail
  name: Yandex Mail
  company: Yandex
  entities: [YANDEX LLC]
  kind: email
  purpose: Mailboxes
  role: unknown
  established: RU
  hosts: [smtp.yandex.ru, smtp.yandex.com, imap.yandex.ru, imap.yandex.com]
  inherent: [email, message]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/yandex.json"]
    supports: [entity]

- id: qq-mail
  name: QQ Mail
  company: Tencent
  kind: email
  purpose: Mailboxes
  role: unknown
  established: CN
  hosts: [smtp.qq.com, imap.qq.com, exmail.qq.com]
  inherent: [email, message]
  source: {status: unverified}

- id: netease-mail
  name: NetEase Mail
  company: NetEase
  kind: email
  purpose: Mailboxes
  role: unknown
  established: CN
  hosts: [smtp.163.com, smtp.126.com, imap.163.com, qiye.163.com]
  inherent: [email, message]
  source: {status: unverified}

- id: socketlabs
  name: SocketLabs
  kind: email
  purpose: Sending e-mail
  role: processor
  established: US
  hosts: [socketlabs.com]
  packages:
    npm: ["@socketlabs/email"]
    pypi: [socketlabs-injectionapi]
  imports:
    python: [socketlabs]
  env: [SOCKETLABS_]
  inherent: [email, message]
  source: {status: unverified}

- id: mailpace
  name: MailPace
  kind: email
  purpose: Sending e-mail
  role: processor
  established: GB
  hosts: [mailpace.com]
  packages:
    npm: ["@mailpace/mailpace.js"]
    composer: [symfony/mail-pace-mailer]
  imports:
    php: ['Symfony\Component\Mailer\Bridge\MailPace']
  drivers:
    mail: [mailpace]
  env: [MAILPACE_]
  inherent: [email, message]
  source: {status: unverified}

- id: sweego
  name: Sweego
  kind: email
  purpose: Sending e-mail and text messages
  role: processor
  established: FR
  hosts: [sweego.io]
  drivers:
    mail: [sweego]
  env: [SWEEGO_]
  inherent: [email, message]
  source: {status: unverified}

- id: ahasend
  name: AhaSend
  kind: email
  purpose: Sending e-mail
  role: processor
  established: NL
  hosts: [ahasend.com]
  drivers:
    mail: [ahasend]
  env: [AHASEND_]
  inherent: [email, message]
  source: {status: unverified}

- id: mailomat
  name: Mailomat
  kind: email
  purpose: Sending e-mail
  role: processor
  established: CH
  hosts: [mailomat.swiss, mailomat.cloud]
  drivers:
    mail: [mailomat]
  env: [MAILOMAT_]
  inherent: [email, message]
  source: {status: unverified}

- id: lettermint
  name: Lettermint
  entities: [Lettermint V.O.F.]
  kind: email
  purpose: Sending e-mail
  role: processor
  established: NL
  hosts: [lettermint.co]
  packages:
    npm: [lettermint]
    pypi: [lettermint]
  imports:
    python: [lettermint]
  env: [LETTERMINT_]
  inherent: [email, message]
  source:
    status: read
    urls: ["https://www.liza.chat/legal/subprocessors.json"]
    supports: [entity]

- id: agentmail
  name: AgentMail
  ordinary_word: true
  kind: email
  purpose: Mailboxes for AI agents
  role: processor
  established: US
  hosts: [agentmail.to]
  packages:
    npm: [agentmail]
    pypi: [agentmail]
  imports:
    python: [agentmail]
  env: [AGENTMAIL_]
  inherent: [email, message]
  source: {status: unverified}

- id: unipile
  name: Unipile
  kind: email
  purpose: Connecting to mailboxes and messengers
  role: processor
  established: FR
  hosts: [unipile.com]
  packages:
    npm: [unipile-node-sdk]
  env: [UNIPILE_]
  inherent: [message]
  source: {status: unverified}

- id: nhs-notify
  name: NHS Notify
  company: NHS England
  kind: email
  purpose: Sending messages to patients
  role: unknown
  established: GB
  hosts: [api.service.nhs.uk/comms]
  env: [NHS_NOTIFY_]
  source: {status: unverified}

- id: mailcoach
  name: Mailcoach
  company: Spatie
  kind: email
  purpose: Sending e-mail
  role: processor
  established: BE
  hosting: either
  hosts: [mailcoach.app]
  packages:
    composer: [spatie/laravel-mailcoach-mailer, spatie/laravel-mailcoach-sdk, spatie/mailcoach-sdk-php]
  drivers: {mail: [mailcoach]}
  env: [MAILCOACH_]
  source: {status: unverified}
