# Subscription billing, memberships and donations.

- id: paddle
  name: Paddle
  entities: [Paddle.com Market Limited]
  ordinary_word: true
  kind: payments
  purpose: Selling subscriptions as merchant of record
  role: controller
  established: GB
  hosts: [paddle.com]
  packages:
    npm: ["@paddle/*", paddle-sdk]
    pypi: [paddle-python-sdk, dj-paddle]
    composer: [paddlehq/paddle-php-sdk, laravel/cashier-paddle]
    gem: [paddle]
    go: [github.com/PaddleHQ/paddle-go-sdk]
  imports:
    python: [paddle_billing, djpaddle]
    php: ['Paddle\SDK', 'Laravel\Paddle']
    ruby: [Paddle]
  env: [PADDLE_API_, PADDLE_VENDOR_, PADDLE_CLIENT_, PADDLE_WEBHOOK_, PADDLE_SELLER_, PADDLE_PUBLIC_KEY, PADDLE_SANDBOX]
  globals: [Paddle]
  inherent: [email, payment_card, transaction]
  source:
    status: read
    urls: ["https://v2--paddlehq.netlify.app/legal/privacy", "https://paddle.com/legal-buyers/"]
    supports: [role, entity]

- id: lemon-squeezy
  name: Lemon Squeezy
  kind: payments
  purpose: Selling subscriptions as merchant of record
  role: controller
  established: US
  countries: [US]
  hosts: [lemonsqueezy.com, lmsqueezy.com]
  packages:
    npm: ["@lemonsqueezy/*", lemonsqueezy.ts]
    composer: [lemonsqueezy/laravel]
    gem: [lemonsqueezy]
    go: [github.com/NdoleStudio/lemonsqueezy-go]
  imports:
    php: [LemonSqueezy]
    ruby: [LemonSqueezy]
  env: [LEMON_SQUEEZY_, LEMONSQUEEZY_]
  globals: [LemonSqueezy, createLemonSqueezy]
  inherent: [email, payment_card, transaction]
  source: {status: unverified}

- id: polar
  name: Polar
  entities: [Polar Software Inc.]
  aliases: [Polar.sh]
  ordinary_word: true
  kind: payments
  purpose: Selling subscriptions as merchant of record
  role: controller
  established: US
  countries: [US]
  hosts: [polar.sh]
  packages:
    npm: ["@polar-sh/*"]
    pypi: [polar-sdk]
    composer: [polar-sh/sdk]
  imports:
    python: [polar_sdk]
    php: ['Polar\Polar']
  env: [POLAR_ACCESS_TOKEN, POLAR_WEBHOOK_, POLAR_ORGANIZATION_]
  inherent: [email, payment_card, transaction]
  source: {status: unverified}

- id: chargebee
  name: Chargebee
  entities: [Chargebee Inc.]
  kind: payments
  purpose: Subscription billing
  role: processor
  established: US
  hosts: [chargebee.com]
  packages:
    npm: [chargebee, chargebee-typescript, "@chargebee/*"]
    pypi: [chargebee]
    composer: ["chargebee/*"]
    gem: [chargebee]
    go: [github.com/chargebee/chargebee-go]
    maven: ["com.chargebee:*"]
    nuget: [ChargeBee]
  imports:
    python: [chargebee]
    php: [ChargeBee]
    ruby: [ChargeBee]
    java: [com.chargebee]
  env: [CHARGEBEE_]
  globals: [Chargebee]
  inherent: [transaction]
  source: {status: unverified}

- id: recurly
  name: Recurly
  entities: ["Recurly, Inc."]
  kind: payments
  purpose: Subscription billing
  role: processor
  established: US
  countries: [US]
  hosts: [recurly.com]
  regional_hosts:
    eu.recurly.com: EU
  packages:
    npm: [recurly, "@recurly/*"]
    pypi: [recurly]
    composer: [recurly/recurly-client]
    gem: [recurly]
    go: [github.com/recurly/recurly-client-go]
    maven: ["com.recurly.v3:api-client"]
  imports:
    python: [recurly]
    php: [Recurly]
    ruby: [Recurly]
    java: [com.recurly]
  env: [RECURLY_]
  globals: [recurly]
  inherent: [payment_card, transaction]
  source: {status: unverified}

- id: revenuecat
  name: RevenueCat
  entities: ["RevenueCat, Inc."]
  kind: payments
  purpose: Managing in-app subscriptions
  role: processor
  established: US
  countries: [US]
  hosts: [revenuecat.com]
  packages:
    npm: [react-native-purchases, react-native-purchases-ui, "@revenuecat/*"]
  env: [REVENUECAT_, REVENUE_CAT_]
  inherent: [user_id, transaction]
  source: {status: unverified}

- id: patreon
  name: Patreon
  entities: [Patreon Ireland Limited]
  kind: payments
  purpose: Paid memberships and sign-in
  role: controller
  established: US
  countries: [US]
  hosts: [patreon.com]
  packages:
    npm: [patreon, passport-patreon]
    pypi: [patreon]
    composer: [patreon/patreon, socialiteproviders/patreon]
  imports:
    js: [next-auth/providers/patreon]
    python: [patreon, allauth.socialaccount.providers.patreon, social_core.backends.patreon]
    php: [Patreon, 'SocialiteProviders\Patreon']
  drivers:
    oauth: [patreon]
  env: [PATREON_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/patreon.json"]
    supports: [entity]

- id: helloasso
  name: HelloAsso
  kind: payments
  purpose: Taking payments and donations
  role: unknown
  established: FR
  hosts: [helloasso.com]
  env: [HELLOASSO_]
  inherent: [transaction]
  source: {status: unverified}

- id: orb
  name: Orb
  ordinary_word: true
  kind: payments
  purpose: Usage-based billing
  role: processor
  established: US
  hosts: [withorb.com]
  packages:
    npm: [orb-billing]
    pypi: [orb-billing]
  imports:
    python: [orb.Orb, orb.AsyncOrb]
  env: [ORB_API_, ORB_WEBHOOK_]
  inherent: [transaction]
  source: {status: unverified}

- id: metronome
  name: Metronome
  ordinary_word: true
  kind: payments
  purpose: Usage-based billing
  role: processor
  established: US
  hosts: [api.metronome.com]
  packages:
    npm: ["@metronome/sdk"]
    pypi: [metronome-sdk]
  imports:
    python: [metronome.Metronome, metronome.AsyncMetronome]
  env: [METRONOME_BEARER_, METRONOME_API_]
  inherent: [transaction]
  source: {status: unverified}

- id: lago
  name: Lago
  ordinary_word: true
  kind: payments
  purpose: Usage-based billing
  role: processor
  established: US
  hosting: either
  hosts: [getlago.com]
  packages:
    npm: [lago-javascript-client]
    pypi: [lago-python-client]
  imports:
    python: [lago_python_client]
  env: [LAGO_API_]
  inherent: [transaction]
  source: {status: unverified}

- id: stigg
  name: Stigg
  kind: payments
  purpose: Plans and entitlements
  role: processor
  established: IL
  hosts: [stigg.io]
  packages:
    npm: ["@stigg/*"]
    pypi: [stigg-api-client]
  imports:
    python: [stigg]
  env: [STIGG_]
  inherent: [transaction]
  source: {status: unverified}

- id: autumn
  name: Autumn
  ordinary_word: true
  kind: payments
  purpose: Plans and billing
  role: processor
  established: US
  hosts: [useautumn.com]
  packages:
    npm: [autumn-js]
  env: [AUTUMN_SECRET_]
  inherent: [transaction]
  source: {status: unverified}

- id: openmeter
  name: OpenMeter
  ordinary_word: true
  kind: payments
  purpose: Metering usage
  role: processor
  established: US
  hosting: either
  hosts: [openmeter.cloud]
  packages:
    npm: ["@openmeter/sdk"]
    pypi: [openmeter]
  imports:
    python: [openmeter]
  env: [OPENMETER_]
  inherent: [transaction]
  source: {status: unverified}

- id: zuora
  name: Zuora
  entities: ["Zuora, Inc."]
  kind: payments
  purpose: Subscription billing
  role: processor
  established: US
  hosts: [zuora.com]
  packages:
    pypi: [zuora-sdk]
  imports:
    python: [zuora_sdk]
  env: [ZUORA_]
  inherent: [transaction]
  source: {status: unverified}

- id: maxio
  name: Maxio
  aliases: [Chargify]
  kind: payments
  purpose: Subscription billing
  role: processor
  established: US
  hosts: [chargify.com, maxio.com]
  packages:
    npm: ["@maxio-com/advanced-billing-sdk"]
    pypi: [maxio-advanced-billing-sdk]
  imports:
    python: [advancedbilling]
  env: [CHARGIFY_, MAXIO_]
  inherent: [transaction]
  source: {status: unverified}

- id: fastspring
  name: FastSpring
  entities: ["Bright Market, LLC"]
  kind: payments
  purpose: Selling as merchant of record
  role: unknown
  established: US
  hosts: [fastspring.com, onfastspring.com]
  env: [FASTSPRING_]
  inherent: [transaction]
  source: {status: unverified}

- id: creem
  name: Creem
  kind: payments
  purpose: Selling as merchant of record
  role: unknown
  established: EE
  hosts: [creem.io]
  packages:
    npm: [creem, "@creem_io/*"]
  env: [CREEM_]
  inherent: [transaction]
  source: {status: unverified}

- id: whop
  name: Whop
  kind: payments
  purpose: Selling memberships
  role: unknown
  established: US
  hosts: [api.whop.com]
  packages:
    npm: ["@whop/sdk", "@whop/api", "@whop/checkout"]
    pypi: [whop-sdk]
  imports:
    python: [whop_sdk]
  env: [WHOP_]
  inherent: [transaction]
  source: {status: unverified}

- id: adapty
  name: Adapty
  kind: payments
  purpose: In-app subscriptions
  role: processor
  established: US
  hosts: [adapty.io]
  packages:
    npm: [react-native-adapty]
  env: [ADAPTY_]
  inherent: [transaction]
  source: {status: unverified}

- id: superwall
  name: Superwall
  kind: payments
  purpose: In-app paywalls
  role: processor
  established: US
  hosts: [superwall.com, superwall.me]
  packages:
    npm: [expo-superwall, "@superwall/*"]
  env: [SUPERWALL_]
  inherent: [behaviour]
  source: {status: unverified}

- id: open-collective
  name: Open Collective
  kind: payments
  purpose: Collecting donations
  role: unknown
  established: US
  hosts: [api.opencollective.com]
  env: [OPENCOLLECTIVE_, OPEN_COLLECTIVE_]
  source: {status: unverified}

- id: donorbox
  name: Donorbox
  kind: payments
  purpose: Collecting donations
  role: unknown
  established: US
  hosts: [donorbox.org]
  env: [DONORBOX_]
  inherent: [transaction]
  source: {status: unverified}

- id: justgiving
  name: JustGiving
  company: Blackbaud
  kind: payments
  purpose: Collecting donations
  role: unknown
  established: GB
  hosts: [api.justgiving.com]
  env: [JUSTGIVING_]
  inherent: [transaction]
  source: {status: unverified}

- id: churnkey
  name: Churnkey
  kind: payments
  purpose: Cancellation flows
  role: processor
  established: US
  hosts: [churnkey.co]
  env: [CHURNKEY_]
  globals: [churnkey]
  source: {status: unverified}
