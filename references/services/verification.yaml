# Identity checks, fraud detection and captchas.

- id: onfido
  name: Onfido
  company: Entrust
  entities: [Onfido Ltd]
  kind: verification
  purpose: Identity checks
  role: mixed
  established: GB
  hosts: [onfido.com]
  regional_hosts:
    api.eu.onfido.com: EU
    api.us.onfido.com: US
    api.ca.onfido.com: CA
  packages:
    npm: ["@onfido/*", onfido-sdk-ui]
    pypi: [onfido-python]
    composer: ["onfido/*"]
    gem: [onfido]
    maven: ["com.onfido:*"]
  imports:
    python: [onfido]
    php: [Onfido]
    ruby: [Onfido]
    java: [com.onfido]
  env: [ONFIDO_]
  globals: [Onfido]
  inherent: [name, photo]
  source: {status: unverified}

- id: persona
  name: Persona
  entities: ["Persona Identities, Inc."]
  ordinary_word: true
  kind: verification
  purpose: Identity checks
  role: processor
  established: US
  countries: [US]
  hosts: [withpersona.com]
  packages:
    npm: [persona, persona-react]
  env: [PERSONA_API_, PERSONA_TEMPLATE_]
  inherent: [name, photo]
  source: {status: unverified}

- id: veriff
  name: Veriff
  entities: [Veriff OÜ]
  kind: verification
  purpose: Identity checks
  role: processor
  established: EE
  hosts: [veriff.com, veriff.me]
  packages:
    npm: ["@veriff/*"]
  env: [VERIFF_]
  globals: [Veriff]
  inherent: [name, photo]
  source: {status: unverified}

- id: sumsub
  name: Sumsub
  entities: [Raritex Trade Ltd]
  kind: verification
  purpose: Identity checks
  role: mixed
  established: GB
  hosts: [sumsub.com]
  packages:
    npm: ["@sumsub/*"]
  env: [SUMSUB_]
  globals: [snsWebSdk]
  inherent: [name, photo]
  source:
    status: read
    urls: ["https://docs.sumsub.com/lang-zh_CN/docs/third-party-processors-and-affiliates"]
    supports: [entity]

- id: yoti
  name: Yoti
  entities: [Yoti Ltd]
  kind: verification
  purpose: Identity and age checks
  role: mixed
  established: GB
  hosts: [yoti.com]
  packages:
    npm: [yoti]
    pypi: [yoti]
    composer: [yoti/yoti-php-sdk]
  imports:
    python: [yoti_python_sdk]
    php: [Yoti]
  env: [YOTI_]
  source: {status: unverified}

- id: zerobounce
  name: ZeroBounce
  entities: [Hertza L.L.C.]
  kind: verification
  purpose: Checking e-mail addresses
  role: processor
  established: US
  hosts: [zerobounce.net]
  packages:
    npm: ["@zerobounce/*"]
  env: [ZEROBOUNCE_, ZERO_BOUNCE_]
  inherent: [email]
  source: {status: unverified}

- id: kickbox
  name: Kickbox
  kind: verification
  purpose: Checking e-mail addresses
  role: processor
  established: US
  hosts: [kickbox.com, kickbox.io]
  packages:
    npm: [kickbox]
    pypi: [kickbox]
    composer: [kickbox/kickbox]
  imports:
    python: [kickbox]
    php: [Kickbox]
  env: [KICKBOX_]
  source: {status: unverified}

- id: neverbounce
  name: NeverBounce
  kind: verification
  purpose: Checking e-mail addresses
  role: unknown
  established: US
  hosts: [neverbounce.com]
  packages:
    npm: [neverbounce]
  env: [NEVERBOUNCE_]
  inherent: [email]
  source: {status: unverified}

- id: id-me
  name: ID.me
  ordinary_word: true
  kind: verification
  purpose: Identity checks
  role: unknown
  established: US
  hosts: [api.id.me, api.idmelabs.com]
  env: [IDME_]
  source: {status: unverified}

- id: signicat
  name: Signicat
  entities: [Signicat AS]
  kind: verification
  purpose: Identity checks
  role: unknown
  established: "NO"
  hosts: [signicat.com, signicat.io]
  env: [SIGNICAT_]
  source: {status: unverified}

- id: criipto
  name: Criipto
  kind: verification
  purpose: Electronic identification
  role: unknown
  established: DK
  hosts: [criipto.id, criipto.com]
  packages:
    npm: ["@criipto/*"]
  env: [CRIIPTO_]
  source: {status: unverified}

- id: jumio
  name: Jumio
  entities: [Jumio Corporation]
  kind: verification
  purpose: Identity checks
  role: unknown
  established: US
  hosts: [jumio.com, jumio.ai, netverify.com]
  packages:
    npm: ["@jumio/websdk"]
  env: [JUMIO_]
  inherent: [name, photo]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/jumio.json"]
    supports: [entity]

- id: idnow
  name: IDnow
  entities: [IDnow GmbH]
  kind: verification
  purpose: Identity checks
  role: unknown
  established: DE
  hosts: [idnow.de, idnow.io]
  env: [IDNOW_]
  inherent: [name, photo]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/identity-tm.json"]
    supports: [entity]

- id: trulioo
  name: Trulioo
  entities: [Trulioo (Ireland) Limited]
  kind: verification
  purpose: Identity checks
  role: unknown
  established: CA
  hosts: [trulioo.com, globaldatacompany.com]
  packages:
    npm: ["@trulioo/*"]
  env: [TRULIOO_]
  inherent: [name]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/trulioo-information-services-inc.json"]
    supports: [entity]

- id: socure
  name: Socure
  kind: verification
  purpose: Identity checks
  role: unknown
  established: US
  hosts: [socure.com]
  packages:
    npm: ["@socure-inc/*"]
  env: [SOCURE_]
  inherent: [name]
  source: {status: unverified}

- id: alloy
  name: Alloy
  ordinary_word: true
  kind: verification
  purpose: Identity checks
  role: unknown
  established: US
  hosts: [alloy.co]
  packages:
    npm: ["@alloyidentity/*"]
  inherent: [name]
  source: {status: unverified}

- id: incode
  name: Incode
  ordinary_word: true
  kind: verification
  purpose: Identity checks
  role: unknown
  established: US
  hosts: [incodesmile.com, incode.com]
  packages:
    npm: ["@incodetech/*"]
  env: [INCODE_]
  inherent: [name, photo]
  source: {status: unverified}

- id: iproov
  name: iProov
  kind: verification
  purpose: Checking faces
  role: unknown
  established: GB
  hosts: [iproov.me, iproov.com]
  packages:
    npm: ["@iproov/*"]
  env: [IPROOV_]
  inherent: [biometric]
  source: {status: unverified}

- id: idenfy
  name: iDenfy
  entities: [UAB iDenfy]
  kind: verification
  purpose: Identity checks
  role: unknown
  established: LT
  hosts: [idenfy.com]
  env: [IDENFY_]
  inherent: [name, photo]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/idenfy.json"]
    supports: [entity]

- id: complycube
  name: ComplyCube
  kind: verification
  purpose: Identity checks
  role: unknown
  established: GB
  hosts: [complycube.com]
  packages:
    npm: ["@complycube/*"]
    pypi: [complycube]
  imports:
    python: [complycube]
  env: [COMPLYCUBE_]
  inherent: [name]
  source: {status: unverified}

- id: complyadvantage
  name: ComplyAdvantage
  entities: [IVXS UK Limited]
  kind: verification
  purpose: Screening against sanctions lists
  role: unknown
  established: GB
  hosts: [complyadvantage.com]
  env: [COMPLYADVANTAGE_, COMPLY_ADVANTAGE_]
  inherent: [name]
  source: {status: unverified}

- id: smile-id
  name: Smile ID
  ordinary_word: true
  kind: verification
  purpose: Identity checks
  role: unknown
  established: US
  hosts: [smileidentity.com, usesmileid.com]
  packages:
    npm: [smile-identity-core]
    pypi: [smile-id-core]
  imports:
    python: [smile_id_core]
  inherent: [name]
  source: {status: unverified}

- id: checkr
  name: Checkr
  ordinary_word: true
  kind: verification
  purpose: Background checks
  role: unknown
  established: US
  hosts: [checkr.com]
  env: [CHECKR_]
  inherent: [name]
  source: {status: unverified}

- id: sheerid
  name: SheerID
  kind: verification
  purpose: Checking eligibility
  role: unknown
  established: US
  hosts: [sheerid.com]
  env: [SHEERID_]
  inherent: [name]
  source: {status: unverified}

- id: experian
  name: Experian
  entities: [Experian Ltd.]
  kind: verification
  purpose: Credit, identity and address checks
  role: unknown
  established: IE
  hosts: [experian.com, experian.co.uk, experianaperture.io]
  env: [EXPERIAN_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/experian-gb.json"]
    supports: [entity]

- id: equifax
  name: Equifax
  entities: [Equifax Ltd.]
  kind: verification
  purpose: Credit checks
  role: unknown
  established: US
  hosts: [equifax.com, equifax.co.uk]
  env: [EQUIFAX_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/equifax-gb.json"]
    supports: [entity]

- id: transunion
  name: TransUnion
  kind: verification
  purpose: Credit checks
  role: unknown
  established: US
  hosts: [transunion.com, transunion.co.uk]
  env: [TRANSUNION_]
  source: {status: unverified}

- id: creditsafe
  name: Creditsafe
  kind: verification
  purpose: Credit checks
  role: unknown
  established: IE
  hosts: [creditsafe.com]
  env: [CREDITSAFE_]
  source: {status: unverified}

- id: schufa
  name: SCHUFA
  entities: [SCHUFA Holding AG]
  kind: verification
  purpose: Credit checks
  role: unknown
  established: DE
  hosts: [schufa.de]
  env: [SCHUFA_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/schufa.json"]
    supports: [entity]

- id: emailable
  name: Emailable
  ordinary_word: true
  kind: verification
  purpose: Checking e-mail addresses
  role: processor
  established: US
  hosts: [emailable.com]
  packages:
    npm: [emailable]
    pypi: [emailable]
  imports:
    python: [emailable]
  env: [EMAILABLE_]
  inherent: [email]
  source: {status: unverified}

- id: verifalia
  name: Verifalia
  kind: verification
  purpose: Checking e-mail addresses
  role: processor
  established: IT
  hosts: [verifalia.com]
  packages:
    npm: [verifalia]
  env: [VERIFALIA_]
  inherent: [email]
  source: {status: unverified}

- id: opensanctions
  name: OpenSanctions
  kind: verification
  purpose: Screening against sanctions lists
  role: unknown
  established: DE
  hosts: [api.opensanctions.org]
  env: [OPENSANCTIONS_]
  inherent: [name]
  source: {status: unverified}

- id: akismet
  name: Akismet
  company: Automattic
  kind: fraud
  purpose: Spam filtering
  role: processor
  established: US
  countries: [US]
  hosts: [akismet.com]
  packages:
    npm: [akismet, akismet-api]
    pypi: [akismet, python-akismet]
    composer: [nickurt/laravel-akismet]
    gem: [rakismet, akismet]
  imports:
    python: [akismet]
    php: ['nickurt\Akismet']
    ruby: [Akismet, Rakismet]
  env: [AKISMET_]
  inherent: [ip, message]
  source: {status: unverified}

- id: stop-forum-spam
  name: Stop Forum Spam
  aliases: [StopForumSpam]
  kind: fraud
  purpose: Checking users against a spam list
  role: unknown
  hosts: [stopforumspam.com, stopforumspam.org]
  env: [STOPFORUMSPAM_, STOP_FORUM_SPAM_]
  source: {status: unverified}

- id: fingerprint
  name: Fingerprint
  entities: ["FingerprintJS, Inc."]
  aliases: [FingerprintJS Pro]
  ordinary_word: true
  kind: fraud
  purpose: Recognising devices
  role: processor
  established: US
  countries: [US]
  hosts: [fpjs.io, fpjscdn.net, fpcdn.io, fingerprint.com]
  regional_hosts:
    eu.api.fpjs.io: EU
  packages:
    npm: ["@fingerprintjs/fingerprintjs-pro*"]
    pypi: [fingerprint-pro-server-api-sdk]
  imports:
    python: [fingerprint_pro_server_api_sdk]
  env: [FPJS_, FINGERPRINTJS_]
  cookies: [_iidt, _vid_t]
  inherent: [device_id]
  source: {status: unverified}

- id: sift
  name: Sift
  entities: [Sift Science Ireland Limited]
  aliases: [Sift Science]
  ordinary_word: true
  kind: fraud
  purpose: Fraud scoring
  role: mixed
  established: US
  countries: [US]
  hosts: [sift.com, siftscience.com]
  packages:
    composer: [siftscience/sift-php]
  imports:
    php: [SiftClient]
  env: [SIFT_API_]
  globals: [_sift]
  inherent: [user_id, behaviour]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/sift-com.json"]
    supports: [entity]

- id: arcjet
  name: Arcjet
  kind: fraud
  purpose: Bot protection and rate limiting
  role: processor
  established: US
  hosts: [arcjet.com]
  packages:
    npm: [arcjet, "@arcjet/*"]
  env: [ARCJET_]
  inherent: [ip]
  source: {status: unverified}

- id: have-i-been-pwned
  name: Have I Been Pwned
  entities: [Superlative Enterprises Pty Ltd]
  aliases: [Pwned Passwords, HIBP]
  kind: fraud
  purpose: Checking for breached accounts and passwords
  role: unknown
  established: AU
  hosts: [haveibeenpwned.com, pwnedpasswords.com]
  packages:
    npm: [hibp]
    pypi: [pwned-passwords-django]
    gem: [pwned, devise-pwned_password]
  imports:
    python: [pwned_passwords_django]
    ruby: [Pwned]
  env: [HIBP_]
  source: {status: unverified}

- id: virustotal
  name: VirusTotal
  kind: fraud
  purpose: Scanning files and links for malware
  role: unknown
  established: US
  hosts: [virustotal.com]
  packages:
    pypi: [vt-py]
  imports:
    python: [vt]
  env: [VIRUSTOTAL_, VIRUS_TOTAL_]
  source: {status: unverified}

- id: ipqualityscore
  name: IPQualityScore
  kind: fraud
  purpose: Risk scoring of addresses and numbers
  role: unknown
  established: US
  hosts: [ipqualityscore.com]
  env: [IPQS_, IPQUALITYSCORE_]
  source: {status: unverified}

- id: abuseipdb
  name: AbuseIPDB
  kind: fraud
  purpose: Checking IP addresses for abuse
  role: unknown
  established: US
  hosts: [abuseipdb.com]
  env: [ABUSEIPDB_]
  inherent: [ip]
  source: {status: unverified}

- id: seon
  name: SEON
  entities: [SEON Technologies Kft.]
  kind: fraud
  purpose: Detecting fraud
  role: unknown
  established: HU
  hosts: [seon.io, seondf.com]
  packages:
    npm: ["@seontechnologies/*"]
  env: [SEON_]
  source: {status: unverified}

- id: kount
  name: Kount
  company: Equifax
  kind: fraud
  purpose: Detecting fraud
  role: unknown
  established: US
  hosts: [kount.com, kount.net, kaxsdc.com]
  packages:
    npm: ["@kount/*"]
  env: [KOUNT_]
  source: {status: unverified}

- id: riskified
  name: Riskified
  entities: [Riskified Ltd.]
  kind: fraud
  purpose: Detecting fraud
  role: unknown
  established: IL
  hosts: [riskified.com]
  env: [RISKIFIED_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/riskified-com.json"]
    supports: [entity]

- id: signifyd
  name: Signifyd
  kind: fraud
  purpose: Detecting fraud
  role: unknown
  established: US
  hosts: [signifyd.com]
  env: [SIGNIFYD_]
  source: {status: unverified}

- id: forter
  name: Forter
  kind: fraud
  purpose: Detecting fraud
  role: unknown
  established: US
  hosts: [forter.com, forter-secure.com]
  env: [FORTER_]
  source: {status: unverified}

- id: castle
  name: Castle
  ordinary_word: true
  kind: fraud
  purpose: Detecting account abuse
  role: unknown
  established: US
  hosts: [castle.io]
  packages:
    npm: ["@castleio/*"]
    pypi: [castle]
    gem: [castle-rb]
  imports:
    python: [castle.client]
    ruby: [Castle]
  env: [CASTLE_API_]
  source: {status: unverified}

- id: sardine
  name: Sardine
  ordinary_word: true
  kind: fraud
  purpose: Detecting fraud
  role: unknown
  established: US
  hosts: [sardine.ai]
  env: [SARDINE_CLIENT_]
  source: {status: unverified}

- id: datadome
  name: DataDome
  entities: [DataDome SAS]
  kind: fraud
  purpose: Blocking bots
  role: unknown
  established: FR
  hosts: [datadome.co, captcha-delivery.com]
  env: [DATADOME_]
  cookies: [datadome]
  source: {status: unverified}

- id: human-security
  name: HUMAN Security
  aliases: [PerimeterX]
  ordinary_word: true
  kind: fraud
  purpose: Blocking bots
  role: unknown
  established: US
  hosts: [perimeterx.net, px-cdn.net, px-cloud.net]
  packages:
    npm: [perimeterx-node-express, perimeterx-node-core]
  cookies: [_px3, _pxvid, _pxhd]
  source: {status: unverified}

- id: cleantalk
  name: CleanTalk
  kind: fraud
  purpose: Filtering spam
  role: unknown
  established: US
  hosts: [cleantalk.org]
  env: [CLEANTALK_]
  source: {status: unverified}

- id: cloudflare-turnstile
  name: Cloudflare Turnstile
  company: Cloudflare
  entities: ["Cloudflare, Inc."]
  aliases: [Turnstile]
  kind: captcha
  purpose: Telling people from bots
  role: mixed
  established: US
  hosts: [challenges.cloudflare.com]
  packages:
    npm: ["@marsidev/react-turnstile", react-turnstile, next-turnstile, vue-turnstile, svelte-turnstile, ngx-turnstile, "@nuxtjs/turnstile"]
    pypi: [django-turnstile]
    composer: [ryangjchandler/laravel-cloudflare-turnstile, coderflex/laravel-turnstile]
  imports:
    python: [turnstile]
    php: ['RyanChandler\LaravelCloudflareTurnstile', 'Coderflex\LaravelTurnstile']
  env: [TURNSTILE_, CLOUDFLARE_TURNSTILE_, CF_TURNSTILE_]
  terraform: [cloudflare_turnstile_]
  globals: [turnstile]
  source:
    status: read
    urls: ["https://www.cloudflare.com/en-au/turnstile-privacy-policy"]
    supports: [role, entity]

- id: hcaptcha
  name: hCaptcha
  entities: ["Intuition Machines, Inc."]
  kind: captcha
  purpose: Telling people from bots
  role: processor
  established: US
  hosts: [hcaptcha.com]
  packages:
    npm: [hcaptcha, "@hcaptcha/*", ng-hcaptcha]
    pypi: [django-hcaptcha]
    composer: [scyllaly/hcaptcha]
    gem: [hcaptcha]
  imports:
    python: [hcaptcha]
    php: ['Scyllaly\HCaptcha']
    ruby: [Hcaptcha]
  env: [HCAPTCHA_, H_CAPTCHA_]
  globals: [hcaptcha]
  source:
    status: read
    urls: ["https://hcaptcha.starlink.com/terms.html"]
    supports: [role, entity]

- id: friendly-captcha
  name: Friendly Captcha
  entities: [Friendly Captcha GmbH]
  kind: captcha
  purpose: Telling people from bots
  role: processor
  established: DE
  hosts: [friendlycaptcha.com, frcapi.com]
  regional_hosts:
    friendlycaptcha.eu: EU
    eu.frcapi.com: EU
  packages:
    npm: [friendly-challenge, "@friendlycaptcha/*"]
  env: [FRIENDLY_CAPTCHA_, FRIENDLYCAPTCHA_]
  globals: [friendlyChallenge, frcaptcha]
  source: {status: unverified}

- id: arkose-labs
  name: Arkose Labs
  entities: ["Arkose Labs, Inc."]
  kind: captcha
  purpose: Telling people from bots
  role: processor
  established: US
  hosts: [arkoselabs.com, funcaptcha.com]
  env: [ARKOSE_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/arkoselabs.json"]
    supports: [entity]

- id: geetest
  name: GeeTest
  kind: captcha
  purpose: Telling people from bots
  role: processor
  established: CN
  hosts: [geetest.com]
  packages:
    npm: [react-geetest-v4]
  env: [GEETEST_]
  source: {status: unverified}
