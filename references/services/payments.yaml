# Payment services.

- id: stripe
  name: Stripe
  entities: ["Stripe, Inc.", "Stripe Payments Europe, Limited", Stripe Payments UK Ltd, "Stripe, LLC"]
  kind: payments
  purpose: Taking payments
  role: mixed
  established: US
  countries: [US]
  hosts: [stripe.com, stripe.network]
  packages:
    npm: [stripe, "@stripe/*", react-stripe-elements, react-stripe-checkout, ngx-stripe, "@vue-stripe/vue-stripe", vue-stripe-js, svelte-stripe, "@golevelup/nestjs-stripe", nestjs-stripe, "@better-auth/stripe", "@payloadcms/plugin-stripe", "@medusajs/payment-stripe", medusa-payment-stripe]
    pypi: [stripe, dj-stripe, pinax-stripe]
    composer: [stripe/stripe-php, laravel/cashier, omnipay/stripe, cartalyst/stripe, cartalyst/stripe-laravel, spatie/laravel-stripe-webhooks]
    gem: [stripe, stripe_event]
    go: [github.com/stripe/stripe-go]
    maven: ["com.stripe:*"]
    cargo: [async-stripe]
    nuget: [Stripe.net]
  imports:
    python: [stripe, djstripe, pinax.stripe, payments.stripe]
    php: [Stripe, 'Laravel\Cashier', 'Omnipay\Stripe', 'Cartalyst\Stripe', 'Spatie\StripeWebhooks']
    ruby: [Stripe]
    java: [com.stripe]
    csharp: [Stripe]
  drivers:
    oauth: [stripe]
  env: [STRIPE_]
  terraform: [stripe_]
  globals: [Stripe, StripeCheckout]
  cookies: [__stripe_mid, __stripe_sid]
  cookie_durations: {__stripe_mid: 1 year, __stripe_sid: 30 minutes}
  inherent: [payment_card, transaction]
  source:
    status: read
    urls: ["https://stripe.com/fr-in/legal/dpa", "https://stripe.com/en-no/legal/stel", "https://stripe.com/es-de/privacy"]
    supports: [role, entity]

- id: paypal
  name: PayPal
  entities: ["PayPal, Inc.", "PayPal (Europe) S.à r.l. et Cie, S.C.A.", PayPal UK Ltd]
  kind: payments
  purpose: Taking payments
  role: controller
  established: US
  countries: [US]
  hosts: [paypal.com, paypalobjects.com, paypal.me]
  packages:
    npm: ["@paypal/*", paypal-rest-sdk, paypal-checkout, react-paypal-button-v2, ngx-paypal]
    pypi: [paypalrestsdk, paypal-checkout-serversdk, paypal-server-sdk, django-paypal]
    composer: ["paypal/*", srmklive/paypal, omnipay/paypal, sylius/paypal-plugin]
    gem: [paypal-sdk-rest, paypal-checkout-sdk, paypal-server-sdk]
    go: [github.com/plutov/paypal]
    maven: ["com.paypal.sdk:*"]
    nuget: [PayPal, PayPalCheckoutSdk, PayPalServerSDK]
  imports:
    python: [paypalrestsdk, paypalcheckoutsdk, paypalserversdk, paypal.standard, paypal.pro, payments.paypal]
    php: [PayPal, PayPalCheckoutSdk, PaypalServerSdkLib, 'Srmklive\PayPal', 'Omnipay\PayPal', 'Sylius\PayPalPlugin']
    ruby: [PayPal, PayPalCheckoutSdk, PaypalServerSdk]
    java: [com.paypal]
    csharp: [PaypalServerSdk]
  drivers:
    oauth: [paypal]
  env: [PAYPAL_]
  globals: [paypal]
  inherent: [transaction]
  source:
    status: read
    urls: ["https://paypal.com/webapps/mpp/ua/privacy-full?country.x=uk&locale.x=en_uk", "https://www.paypal.com/be/webapps/mpp/ua/privacy-full?locale.x=nl_BE"]
    supports: [role, entity]

- id: braintree
  name: Braintree
  company: PayPal
  entities: [PayPal UK Ltd]
  kind: payments
  purpose: Taking payments
  role: controller
  established: US
  countries: [US]
  hosts: [braintreegateway.com, braintree-api.com, braintreepayments.com]
  packages:
    npm: [braintree, braintree-web, braintree-web-drop-in, braintree-web-drop-in-react]
    pypi: [braintree]
    composer: [braintree/braintree_php, omnipay/braintree]
    gem: [braintree]
    go: [github.com/braintree-go/braintree-go]
    maven: ["com.braintreepayments.gateway:*"]
    nuget: [Braintree]
  imports:
    python: [braintree, payments.braintree]
    php: [Braintree, 'Omnipay\Braintree']
    ruby: [Braintree]
    java: [com.braintreegateway]
  env: [BRAINTREE_]
  globals: [braintree]
  inherent: [payment_card, transaction]
  source:
    status: read
    urls: ["https://www.braintreepayments.com/legal/data-protection-addendum", "https://braintreepayments.com/gb/legal/braintree-privacy-policy", "https://paperzz.com/doc/6797435/eu-model-clauses---braintree-payments"]
    supports: [role, entity, regions]

- id: adyen
  name: Adyen
  entities: [Adyen N.V.]
  kind: payments
  purpose: Taking payments
  role: mixed
  established: NL
  hosts: [adyen.com, adyenpayments.com]
  packages:
    npm: ["@adyen/*"]
    pypi: [adyen]
    composer: ["adyen/*"]
    gem: [adyen-ruby-api-library]
    go: [github.com/adyen/adyen-go-api-library]
    maven: ["com.adyen:*"]
    nuget: [Adyen]
  imports:
    python: [Adyen]
    php: [Adyen]
    ruby: [Adyen]
    java: [com.adyen]
  env: [ADYEN_]
  globals: [AdyenCheckout, AdyenWeb]
  inherent: [payment_card, transaction]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/adyen-de.json"]
    supports: [entity]

- id: mollie
  name: Mollie
  entities: [Mollie B.V.]
  kind: payments
  purpose: Taking payments
  role: controller
  established: NL
  countries: [EU]
  hosts: [mollie.com, mollie.nl]
  packages:
    npm: ["@mollie/*"]
    pypi: [mollie-api-python]
    composer: ["mollie/*", omnipay/mollie]
    gem: [mollie-api-ruby]
    go: [github.com/VictorAvelar/mollie-api-go]
    nuget: [Mollie.Api]
  imports:
    python: [mollie]
    php: [Mollie, 'Omnipay\Mollie']
    ruby: [Mollie]
  env: [MOLLIE_]
  globals: [Mollie]
  inherent: [transaction]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/mollie.json"]
    supports: [entity]

- id: gocardless
  name: GoCardless
  entities: [GoCardless Ltd]
  aliases: [Nordigen]
  kind: payments
  purpose: Collecting Direct Debit payments
  role: controller
  established: GB
  hosts: [gocardless.com, nordigen.com]
  packages:
    npm: [gocardless-nodejs, "@gocardless/react-dropin", nordigen-node]
    pypi: [gocardless-pro, nordigen]
    composer: [gocardless/gocardless-pro]
    gem: [gocardless_pro]
    go: [github.com/gocardless/gocardless-pro-go]
    maven: ["com.gocardless:*"]
    nuget: [GoCardless]
  imports:
    python: [gocardless_pro, nordigen]
    php: [GoCardlessPro]
    ruby: [GoCardlessPro]
    java: [com.gocardless]
  env: [GOCARDLESS_, NORDIGEN_]
  globals: [GoCardlessDropin]
  inherent: [name, bank_account, transaction]
  source:
    status: read
    urls: ["https://gocardless.com/blog/authors/ahmed.html", "https://gocardless.com/privacy/payers/"]
    supports: [role, entity]

- id: gov-uk-pay
  name: GOV.UK Pay
  company: Government Digital Service
  company_aliases: [GDS]
  kind: payments
  purpose: Taking payments
  role: processor
  established: GB
  hosts: [payments.service.gov.uk]
  packages:
    gem: [govuk-pay-ruby-client]
  env: [GOVUK_PAY_, GOV_UK_PAY_, GOVPAY_, GOV_PAY_]
  inherent: [payment_card, transaction]
  source: {status: unverified}

- id: square
  name: Square
  company: Block
  entities: ["Block, Inc."]
  ordinary_word: true
  kind: payments
  purpose: Taking payments
  role: mixed
  established: US
  countries: [US]
  hosts: [squareup.com, squareupsandbox.com, squarecdn.com]
  packages:
    npm: [square, square-connect, "@square/web-sdk", react-square-web-payments-sdk]
    pypi: [squareup]
    composer: [square/square, square/connect]
    gem: [square.rb]
    go: [github.com/square/square-go-sdk]
    maven: ["com.squareup:square"]
    nuget: [Square]
  imports:
    python: [square]
    php: [Square, SquareConnect]
    ruby: [Square]
    java: [com.squareup.square]
  env: [SQUARE_ACCESS_, SQUARE_APPLICATION_, SQUARE_APP_, SQUARE_LOCATION_, SQUARE_WEBHOOK_]
  globals: [SqPaymentForm]
  inherent: [payment_card, transaction]
  source: {status: unverified}

- id: klarna
  name: Klarna
  entities: [Klarna Bank AB]
  aliases: [Sofort]
  kind: payments
  purpose: Pay-later and bank payments
  role: controller
  established: SE
  hosts: [klarna.com, klarnacdn.net, klarnaservices.com, sofort.com]
  packages:
    composer: [klarna/kco_rest, sofort/sofortlib-php]
  imports:
    php: [Klarna, 'Sofort\SofortLib']
  env: [KLARNA_, SOFORT_]
  globals: [Klarna]
  inherent: [transaction]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/klarna.json"]
    supports: [entity]

- id: checkout-com
  name: Checkout.com
  kind: payments
  purpose: Taking payments
  role: mixed
  established: GB
  hosts: [checkout.com]
  packages:
    npm: [checkout-sdk-node, frames-react, "@checkout.com/*"]
    pypi: [checkout-sdk]
    composer: [checkout/checkout-sdk-php]
    gem: [checkout_sdk]
    maven: ["com.checkout:checkout-sdk-java"]
  imports:
    python: [checkout_sdk]
    php: ['Checkout\CheckoutSdk', 'Checkout\CheckoutApi']
    ruby: [CheckoutSdk]
    java: [com.checkout.CheckoutSdk, com.checkout.CheckoutApi]
  env: [CHECKOUT_COM_, CKO_]
  inherent: [payment_card, transaction]
  source: {status: unverified}

- id: worldpay
  name: Worldpay
  kind: payments
  purpose: Taking payments
  role: mixed
  established: US
  hosts: [worldpay.com]
  packages:
    composer: [omnipay/worldpay]
  imports:
    php: ['Omnipay\WorldPay']
  env: [WORLDPAY_]
  globals: [Worldpay]
  inherent: [payment_card, transaction]
  source: {status: unverified}

- id: opayo
  name: Opayo
  company: Elavon
  aliases: [Sage Pay]
  kind: payments
  purpose: Taking payments
  role: unknown
  established: GB
  hosts: [sagepay.com, opayo.co.uk, opayo.eu.elavon.com]
  packages:
    composer: [omnipay/sagepay]
  imports:
    python: [payments.sagepay]
    php: ['Omnipay\SagePay']
  env: [OPAYO_, SAGEPAY_]
  inherent: [payment_card, transaction]
  source: {status: unverified}

- id: sumup
  name: SumUp
  entities: [SumUp Payments Limited]
  kind: payments
  purpose: Taking payments
  role: controller
  established: GB
  hosts: [sumup.com]
  packages:
    npm: ["@sumup/sdk"]
    pypi: [sumup]
    composer: [sumup/sumup-ecom-php-sdk]
  imports:
    python: [sumup]
    php: [SumUp]
  env: [SUMUP_]
  globals: [SumUpCard]
  inherent: [payment_card, transaction]
  source: {status: unverified}

- id: authorize-net
  name: Authorize.net
  company: Visa
  kind: payments
  purpose: Taking payments
  role: unknown
  established: US
  countries: [US]
  hosts: [authorize.net]
  packages:
    npm: [authorizenet, react-acceptjs]
    pypi: [authorizenet]
    composer: [authorizenet/authorizenet, omnipay/authorizenet]
    gem: [authorizenet]
    maven: ["net.authorize:*"]
    nuget: [AuthorizeNet]
  imports:
    python: [authorizenet, payments.authorizenet]
    php: ['net\authorize', 'Omnipay\AuthorizeNet']
    ruby: [AuthorizeNet]
    java: [net.authorize]
  env: [AUTHORIZENET_, AUTHORIZE_NET_, AUTHNET_]
  inherent: [payment_card, transaction]
  source: {status: unverified}

- id: razorpay
  name: Razorpay
  entities: [Razorpay Software Private Limited]
  kind: payments
  purpose: Taking payments
  role: unknown
  established: IN
  countries: [IN]
  hosts: [razorpay.com]
  packages:
    npm: [razorpay, react-razorpay, react-native-razorpay]
    pypi: [razorpay]
    composer: [razorpay/razorpay]
    gem: [razorpay]
    go: [github.com/razorpay/razorpay-go]
    maven: ["com.razorpay:*"]
    nuget: [Razorpay]
  imports:
    python: [razorpay]
    php: [Razorpay]
    ruby: [Razorpay]
    java: [com.razorpay]
  env: [RAZORPAY_]
  globals: [Razorpay]
  inherent: [payment_card, transaction]
  source: {status: unverified}

- id: paystack
  name: Paystack
  kind: payments
  purpose: Taking payments
  role: unknown
  established: NG
  hosts: [paystack.co, paystack.com]
  packages:
    npm: [paystack, paystack-api, react-paystack, "@paystack/*"]
    pypi: [paystackapi]
    composer: [unicodeveloper/laravel-paystack, yabacon/paystack-php]
  imports:
    python: [paystackapi]
    php: ['Unicodeveloper\Paystack', 'Yabacon\Paystack']
  env: [PAYSTACK_]
  globals: [PaystackPop]
  inherent: [email, payment_card, transaction]
  source: {status: unverified}

- id: mercado-pago
  name: Mercado Pago
  kind: payments
  purpose: Taking payments
  role: unknown
  established: AR
  hosts: [mercadopago.com]
  packages:
    npm: [mercadopago, "@mercadopago/*"]
    pypi: [mercadopago]
    composer: [mercadopago/dx-php]
    gem: [mercadopago-sdk]
    maven: ["com.mercadopago:*"]
    nuget: [mercadopago-sdk]
  imports:
    python: [mercadopago]
    php: [MercadoPago]
    ruby: [Mercadopago]
    java: [com.mercadopago]
    csharp: [MercadoPago]
  env: [MERCADOPAGO_, MERCADO_PAGO_]
  globals: [MercadoPago]
  inherent: [payment_card, transaction]
  source: {status: unverified}

- id: payu
  name: PayU
  kind: payments
  purpose: Taking payments
  role: unknown
  established: NL
  hosts: [payu.com, payu.in, payulatam.com]
  packages:
    composer: [openpayu/openpayu]
  imports:
    php: [OpenPayU_Order, OpenPayU_Configuration]
  env: [PAYU_]
  inherent: [payment_card, transaction]
  source: {status: unverified}

- id: alipay
  name: Alipay
  kind: payments
  purpose: Taking payments
  role: controller
  established: CN
  countries: [CN]
  hosts: [alipay.com, alipaydev.com]
  packages:
    npm: [alipay-sdk]
    pypi: [python-alipay-sdk, alipay-sdk-python]
    composer: [alipaysdk/easysdk]
    maven: ["com.alipay.sdk:*"]
  imports:
    python: [alipay]
    php: [Alipay]
    java: [com.alipay.api]
  env: [ALIPAY_]
  inherent: [transaction]
  source: {status: unverified}

- id: apple-pay
  name: Apple Pay
  company: Apple
  kind: payments
  purpose: Taking payments
  role: controller
  established: US
  hosts: [apple-pay-gateway.apple.com, apple-pay-gateway-cert.apple.com, applepay.cdn-apple.com]
  env: [APPLE_PAY_]
  globals: [ApplePaySession]
  inherent: [transaction]
  source: {status: unverified}

- id: coinbase
  name: Coinbase
  entities: ["Coinbase Europe, Limited"]
  aliases: [Coinbase Commerce]
  kind: payments
  purpose: Taking cryptocurrency payments
  role: controller
  established: US
  countries: [US]
  hosts: [coinbase.com]
  packages:
    npm: [coinbase-commerce-node]
    pypi: [coinbase-commerce]
    composer: [coinbase/coinbase-commerce]
  imports:
    python: [coinbase_commerce]
    php: [CoinbaseCommerce]
  drivers:
    oauth: [coinbase]
  env: [COINBASE_]
  inherent: [transaction]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/coinbase.json"]
    supports: [entity]

- id: revolut
  name: Revolut
  entities: [Revolut Bank UAB]
  kind: payments
  purpose: Taking payments
  role: controller
  established: GB
  hosts: [revolut.com]
  packages:
    npm: ["@revolut/checkout"]
  env: [REVOLUT_]
  globals: [RevolutCheckout]
  inherent: [transaction]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/revolut-com.json"]
    supports: [entity]

- id: gumroad
  name: Gumroad
  entities: ["Gumroad, Inc."]
  kind: payments
  purpose: Selling digital products
  role: unknown
  established: US
  countries: [US]
  hosts: [gumroad.com]
  env: [GUMROAD_]
  inherent: [transaction]
  source: {status: unverified}

- id: flutterwave
  name: Flutterwave
  kind: payments
  purpose: Taking payments
  role: mixed
  established: US
  hosts: [flutterwave.com]
  packages:
    npm: [flutterwave-node-v3, flutterwave-react-v3]
  env: [FLUTTERWAVE_]
  inherent: [transaction]
  source: {status: unverified}

- id: midtrans
  name: Midtrans
  kind: payments
  purpose: Taking payments
  role: mixed
  established: ID
  hosts: [midtrans.com]
  packages:
    npm: [midtrans-client]
    composer: [midtrans/midtrans-php]
  imports:
    php: [Midtrans]
  env: [MIDTRANS_]
  inherent: [transaction]
  source: {status: unverified}

- id: xendit
  name: Xendit
  kind: payments
  purpose: Taking payments
  role: mixed
  established: ID
  hosts: [xendit.co]
  packages:
    npm: [xendit-node]
    composer: [xendit/xendit-php]
  imports:
    php: [Xendit]
  env: [XENDIT_]
  inherent: [transaction]
  source: {status: unverified}

- id: iyzico
  name: iyzico
  kind: payments
  purpose: Taking payments
  role: mixed
  established: TR
  hosts: [iyzipay.com]
  packages:
    npm: [iyzipay]
    composer: [iyzico/iyzipay-php]
  imports:
    php: [Iyzipay]
  env: [IYZICO_]
  inherent: [transaction]
  source: {status: unverified}

- id: paytm
  name: Paytm
  kind: payments
  purpose: Taking payments
  role: mixed
  established: IN
  hosts: [paytm.in]
  env: [PAYTM_]
  inherent: [transaction]
  source: {status: unverified}

- id: cybersource
  name: Cybersource
  company: Visa
  kind: payments
  purpose: Taking card payments
  role: mixed
  established: US
  hosts: [cybersource.com]
  packages:
    npm: [cybersource-rest-client]
  env: [CYBERSOURCE_]
  inherent: [payment_card, transaction]
  source: {status: unverified}

- id: dodo-payments
  name: Dodo Payments
  kind: payments
  purpose: Taking payments
  role: unknown
  established: IN
  hosts: [dodopayments.com]
  packages:
    npm: [dodopayments, "@dodopayments/*"]
  env: [DODO_PAYMENTS_]
  inherent: [transaction]
  source: {status: unverified}

- id: apple-app-store
  name: Apple App Store
  company: Apple
  kind: payments
  purpose: Verifying purchases made in an app
  role: controller
  established: US
  hosts: [buy.itunes.apple.com, sandbox.itunes.apple.com, storekit.itunes.apple.com, storekit-sandbox.itunes.apple.com]
  packages:
    npm: ["@apple/app-store-server-library"]
    pypi: [app-store-server-library]
  imports:
    python: [appstoreserverlibrary]
  source: {status: unverified}

- id: 2checkout
  name: 2Checkout
  company: Verifone
  kind: payments
  purpose: Taking payments
  role: unknown
  established: US
  hosts: [2checkout.com, 2co.com]
  packages:
    npm: [2checkout-node]
  env: [TWOCHECKOUT_]
  inherent: [transaction]
  source: {status: unverified}

- id: mangopay
  name: Mangopay
  entities: [Mangopay S.A.]
  kind: payments
  purpose: Marketplace payments
  role: unknown
  established: LU
  hosts: [mangopay.com]
  packages:
    npm: [mangopay2-nodejs-sdk, mangopay4-nodejs-sdk, "@mangopay/*"]
    pypi: [mangopaysdk]
    composer: [mangopay/php-sdk-v2]
  imports:
    python: [mangopay]
    php: [MangoPay]
  env: [MANGOPAY_]
  inherent: [transaction]
  source: {status: unverified}

- id: lemonway
  name: Lemonway
  kind: payments
  purpose: Marketplace payments
  role: unknown
  established: FR
  hosts: [lemonway.fr, lemonway.com]
  env: [LEMONWAY_]
  inherent: [transaction]
  source: {status: unverified}

- id: trustly
  name: Trustly
  entities: [Trustly Group AB]
  kind: payments
  purpose: Bank payments
  role: unknown
  established: SE
  hosts: [trustly.com, trustly.one]
  env: [TRUSTLY_]
  inherent: [transaction]
  source: {status: unverified}

- id: afterpay
  name: Afterpay
  company: Block
  aliases: [Clearpay]
  ordinary_word: true
  kind: payments
  purpose: Paying in instalments
  role: unknown
  established: AU
  hosts: [afterpay.com, clearpay.co.uk]
  env: [AFTERPAY_, CLEARPAY_]
  inherent: [transaction]
  source: {status: unverified}

- id: affirm
  name: Affirm
  ordinary_word: true
  kind: payments
  purpose: Paying in instalments
  role: unknown
  established: US
  hosts: [affirm.com]
  env: [AFFIRM_PUBLIC_, AFFIRM_PRIVATE_, AFFIRM_API_]
  inherent: [transaction]
  source: {status: unverified}

- id: alma
  name: Alma
  ordinary_word: true
  kind: payments
  purpose: Paying in instalments
  role: unknown
  established: FR
  hosts: [getalma.eu]
  inherent: [transaction]
  source: {status: unverified}

- id: scalapay
  name: Scalapay
  kind: payments
  purpose: Paying in instalments
  role: unknown
  established: IT
  hosts: [scalapay.com]
  env: [SCALAPAY_]
  inherent: [transaction]
  source: {status: unverified}

- id: airwallex
  name: Airwallex
  kind: payments
  purpose: Taking payments
  role: unknown
  established: SG
  hosts: [airwallex.com]
  packages:
    npm: ["@airwallex/*", airwallex-payment-elements]
  env: [AIRWALLEX_]
  inherent: [transaction]
  source: {status: unverified}

- id: rapyd
  name: Rapyd
  kind: payments
  purpose: Taking payments
  role: unknown
  established: GB
  hosts: [rapyd.net]
  env: [RAPYD_]
  inherent: [transaction]
  source: {status: unverified}

- id: nuvei
  name: Nuvei
  kind: payments
  purpose: Taking payments
  role: unknown
  established: CA
  hosts: [nuvei.com, safecharge.com]
  env: [NUVEI_]
  inherent: [transaction]
  source: {status: unverified}

- id: paysafe
  name: Paysafe
  kind: payments
  purpose: Taking payments
  role: unknown
  established: GB
  hosts: [paysafe.com]
  env: [PAYSAFE_]
  inherent: [transaction]
  source: {status: unverified}

- id: payoneer
  name: Payoneer
  entities: [Payoneer EU Limited]
  kind: payments
  purpose: Paying people abroad
  role: unknown
  established: US
  hosts: [payoneer.com]
  env: [PAYONEER_]
  inherent: [transaction]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/payoneer.json"]
    supports: [entity]

- id: worldline
  name: Worldline
  aliases: [Ogone, Saferpay]
  kind: payments
  purpose: Taking payments
  role: unknown
  established: FR
  hosts: [worldline-solutions.com, ogone.com, saferpay.com]
  packages:
    npm: [onlinepayments-sdk-nodejs]
    pypi: [onlinepayments-sdk-python3]
  imports:
    python: [onlinepayments]
  env: [WORLDLINE_, SAFERPAY_, OGONE_]
  inherent: [transaction]
  source: {status: unverified}

- id: nexi
  name: Nexi
  entities: [Nexi S.p.A.]
  kind: payments
  purpose: Taking payments
  role: unknown
  established: IT
  hosts: [nexi.it, nexigroup.com, dibspayment.eu]
  env: [NEXI_]
  inherent: [transaction]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/sia.json"]
    supports: [entity]

- id: payone
  name: PAYONE
  entities: [PAYONE GmbH]
  ordinary_word: true
  kind: payments
  purpose: Taking payments
  role: unknown
  established: DE
  hosts: [pay1.de, payone.com]
  env: [PAYONE_]
  inherent: [transaction]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/payone.json"]
    supports: [entity]

- id: unzer
  name: Unzer
  entities: [Unzer E-Com GmbH, Unzer Luxembourg S.A.]
  ordinary_word: true
  kind: payments
  purpose: Taking payments
  role: unknown
  established: DE
  hosts: [unzer.com, heidelpay.com]
  env: [UNZER_]
  inherent: [transaction]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/unzer-e-com.json", "https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/unzer-luxembourg.json"]
    supports: [entity]

- id: datatrans
  name: Datatrans
  kind: payments
  purpose: Taking payments
  role: unknown
  established: CH
  hosts: [datatrans.com]
  env: [DATATRANS_]
  inherent: [transaction]
  source: {status: unverified}

- id: payrexx
  name: Payrexx
  entities: [Payrexx AG]
  kind: payments
  purpose: Taking payments
  role: unknown
  established: CH
  hosts: [payrexx.com]
  packages:
    composer: [payrexx/payrexx]
  imports:
    php: [Payrexx]
  env: [PAYREXX_]
  inherent: [transaction]
  source:
    status: read
    urls: ["https://github.com/payrexx/payrexx-php/blob/6d249753a2b0/LICENSE"]
    supports: [entity]

- id: multisafepay
  name: MultiSafepay
  kind: payments
  purpose: Taking payments
  role: unknown
  established: NL
  hosts: [multisafepay.com]
  packages:
    npm: ["@multisafepay/api-wrapper"]
    pypi: [multisafepay]
    composer: [multisafepay/php-sdk]
  imports:
    python: [multisafepay]
    php: [MultiSafepay]
  env: [MULTISAFEPAY_]
  inherent: [transaction]
  source: {status: unverified}

- id: buckaroo
  name: Buckaroo
  kind: payments
  purpose: Taking payments
  role: unknown
  established: NL
  hosts: [buckaroo.nl]
  env: [BUCKAROO_]
  inherent: [transaction]
  source: {status: unverified}

- id: payplug
  name: Payplug
  kind: payments
  purpose: Taking payments
  role: unknown
  established: FR
  hosts: [payplug.com]
  packages:
    pypi: [payplug]
    composer: [payplug/payplug-php]
  imports:
    python: [payplug]
    php: [Payplug]
  env: [PAYPLUG_]
  inherent: [transaction]
  source: {status: unverified}

- id: redsys
  name: Redsys
  kind: payments
  purpose: Taking payments
  role: unknown
  established: ES
  hosts: [redsys.es]
  packages:
    npm: [redsys-easy]
    pypi: [python-redsys]
  imports:
    python: [redsys]
  env: [REDSYS_]
  inherent: [transaction]
  source: {status: unverified}

- id: przelewy24
  name: Przelewy24
  kind: payments
  purpose: Taking payments
  role: unknown
  established: PL
  hosts: [przelewy24.pl]
  env: [PRZELEWY24_]
  inherent: [transaction]
  source: {status: unverified}

- id: gopay
  name: GoPay
  ordinary_word: true
  kind: payments
  purpose: Taking payments
  role: unknown
  established: CZ
  hosts: [gopay.cz, gopay.com]
  packages:
    pypi: [gopay]
    composer: [gopay/payments-sdk-php]
  imports:
    python: [gopay]
    php: [GoPay]
  inherent: [transaction]
  source: {status: unverified}

- id: vipps-mobilepay
  name: Vipps MobilePay
  aliases: [Vipps, MobilePay]
  kind: payments
  purpose: Mobile payments
  role: unknown
  established: "NO"
  hosts: [vipps.no, mobilepay.dk, vippsmobilepay.com]
  packages:
    npm: ["@vippsmobilepay/sdk"]
  env: [VIPPS_]
  inherent: [transaction]
  source: {status: unverified}

- id: swish
  name: Swish
  ordinary_word: true
  kind: payments
  purpose: Mobile payments
  role: unknown
  established: SE
  hosts: [getswish.net]
  inherent: [transaction]
  source: {status: unverified}

- id: paytrail
  name: Paytrail
  kind: payments
  purpose: Taking payments
  role: unknown
  established: FI
  hosts: [paytrail.com]
  packages:
    npm: ["@paytrail/paytrail-js-sdk"]
    composer: [paytrail/paytrail-php-sdk]
  imports:
    php: [Paytrail]
  env: [PAYTRAIL_]
  inherent: [transaction]
  source: {status: unverified}

- id: quickpay
  name: Quickpay
  ordinary_word: true
  kind: payments
  purpose: Taking payments
  role: unknown
  established: DK
  hosts: [quickpay.net]
  packages:
    pypi: [quickpay-api-client]
  imports:
    python: [quickpay_api_client]
  env: [QUICKPAY_]
  inherent: [transaction]
  source: {status: unverified}

- id: viva-com
  name: Viva.com
  aliases: [Viva Wallet]
  kind: payments
  purpose: Taking payments
  role: unknown
  established: GR
  hosts: [vivapayments.com]
  env: [VIVA_WALLET_]
  inherent: [transaction]
  source: {status: unverified}

- id: global-payments
  name: Global Payments
  aliases: [Realex]
  ordinary_word: true
  kind: payments
  purpose: Taking payments
  role: unknown
  established: US
  hosts: [globalpay.com, realexpayments.com]
  packages:
    npm: [globalpayments-api]
    composer: [globalpayments/php-sdk]
  imports:
    php: [GlobalPayments]
  env: [REALEX_]
  inherent: [transaction]
  source: {status: unverified}

- id: spreedly
  name: Spreedly
  kind: payments
  purpose: Storing cards and routing payments
  role: processor
  established: US
  hosts: [spreedly.com]
  env: [SPREEDLY_]
  inherent: [payment_card, transaction]
  source: {status: unverified}

- id: primer
  name: Primer
  ordinary_word: true
  kind: payments
  purpose: Routing payments
  role: processor
  established: GB
  hosts: [primer.io]
  packages:
    npm: ["@primer-io/*"]
  inherent: [transaction]
  source: {status: unverified}

- id: payrails
  name: Payrails
  kind: payments
  purpose: Routing payments
  role: processor
  established: DE
  hosts: [payrails.io]
  packages:
    npm: ["@payrails/*"]
  env: [PAYRAILS_]
  inherent: [transaction]
  source: {status: unverified}

- id: dlocal
  name: dLocal
  kind: payments
  purpose: Taking payments
  role: unknown
  established: UY
  hosts: [dlocal.com]
  env: [DLOCAL_]
  inherent: [transaction]
  source: {status: unverified}

- id: ebanx
  name: EBANX
  kind: payments
  purpose: Taking payments
  role: unknown
  established: BR
  hosts: [ebanx.com, ebanxpay.com]
  env: [EBANX_]
  inherent: [transaction]
  source: {status: unverified}

- id: pagseguro
  name: PagSeguro
  aliases: [PagBank]
  kind: payments
  purpose: Taking payments
  role: unknown
  established: BR
  hosts: [pagseguro.com, pagseguro.uol.com.br]
  env: [PAGSEGURO_]
  inherent: [transaction]
  source: {status: unverified}

- id: pagar-me
  name: Pagar.me
  kind: payments
  purpose: Taking payments
  role: unknown
  established: BR
  hosts: [pagar.me]
  packages:
    npm: [pagarme]
  env: [PAGARME_]
  inherent: [transaction]
  source: {status: unverified}

- id: asaas
  name: Asaas
  kind: payments
  purpose: Taking payments
  role: unknown
  established: BR
  hosts: [asaas.com]
  env: [ASAAS_]
  inherent: [transaction]
  source: {status: unverified}

- id: conekta
  name: Conekta
  entities: ["Conekta, Inc."]
  kind: payments
  purpose: Taking payments
  role: unknown
  established: MX
  hosts: [conekta.io]
  packages:
    npm: [conekta]
    pypi: [conekta]
    composer: [conekta/conekta-php]
  imports:
    python: [conekta]
    php: [Conekta]
  env: [CONEKTA_]
  inherent: [transaction]
  source:
    status: read
    urls: ["https://github.com/conekta/conekta-php/blob/d618c500db86/LICENSE"]
    supports: [entity]

- id: transbank
  name: Transbank
  aliases: [Webpay]
  kind: payments
  purpose: Taking payments
  role: unknown
  established: CL
  hosts: [transbank.cl]
  packages:
    npm: [transbank-sdk]
    pypi: [transbank-sdk]
  imports:
    python: [transbank]
  env: [TRANSBANK_]
  inherent: [transaction]
  source: {status: unverified}

- id: cashfree
  name: Cashfree
  kind: payments
  purpose: Taking payments
  role: unknown
  established: IN
  hosts: [cashfree.com]
  packages:
    npm: [cashfree-pg, "@cashfreepayments/*"]
    pypi: [cashfree-pg]
  imports:
    python: [cashfree_pg]
  env: [CASHFREE_]
  globals: [CashFree, Cashfree]
  inherent: [transaction]
  source: {status: unverified}

- id: phonepe
  name: PhonePe
  kind: payments
  purpose: Taking payments
  role: unknown
  established: IN
  hosts: [phonepe.com]
  packages:
    npm: [react-native-phonepe-pg]
  env: [PHONEPE_]
  inherent: [transaction]
  source: {status: unverified}

- id: toss-payments
  name: Toss Payments
  kind: payments
  purpose: Taking payments
  role: unknown
  established: KR
  hosts: [tosspayments.com]
  packages:
    npm: ["@tosspayments/*"]
  env: [TOSS_PAYMENTS_, TOSSPAYMENTS_]
  inherent: [transaction]
  source: {status: unverified}

- id: portone
  name: PortOne
  kind: payments
  purpose: Routing payments
  role: unknown
  established: KR
  hosts: [portone.io, iamport.kr]
  packages:
    npm: ["@portone/*"]
    pypi: [portone-server-sdk]
  imports:
    python: [portone_server_sdk]
  env: [PORTONE_, IAMPORT_]
  inherent: [transaction]
  source: {status: unverified}

- id: wechat-pay
  name: WeChat Pay
  company: Tencent
  kind: payments
  purpose: Taking payments
  role: unknown
  established: CN
  hosts: [mch.weixin.qq.com]
  packages:
    npm: [wechatpay-node-v3, wechatpay-axios-plugin]
    pypi: [wechatpayv3]
    composer: [wechatpay/wechatpay]
  imports:
    python: [wechatpayv3]
    php: [WeChatPay]
  env: [WECHAT_PAY_, WECHATPAY_]
  inherent: [transaction]
  source: {status: unverified}

- id: pay-jp
  name: PAY.JP
  kind: payments
  purpose: Taking payments
  role: unknown
  established: JP
  hosts: [pay.jp]
  packages:
    npm: [payjp]
    pypi: [payjp]
  imports:
    python: [payjp]
  env: [PAYJP_]
  inherent: [transaction]
  source: {status: unverified}

- id: omise
  name: Omise
  aliases: [Opn Payments]
  kind: payments
  purpose: Taking payments
  role: unknown
  established: TH
  hosts: [omise.co]
  packages:
    npm: [omise]
    pypi: [omise]
  imports:
    python: [omise]
  env: [OMISE_]
  inherent: [transaction]
  source: {status: unverified}

- id: paymongo
  name: PayMongo
  kind: payments
  purpose: Taking payments
  role: unknown
  established: PH
  hosts: [paymongo.com]
  env: [PAYMONGO_]
  inherent: [transaction]
  source: {status: unverified}

- id: vnpay
  name: VNPAY
  kind: payments
  purpose: Taking payments
  role: unknown
  established: VN
  hosts: [vnpayment.vn, vnpay.vn]
  packages:
    npm: [vnpay]
  env: [VNPAY_]
  inherent: [transaction]
  source: {status: unverified}

- id: yookassa
  name: YooKassa
  kind: payments
  purpose: Taking payments
  role: unknown
  established: RU
  hosts: [yookassa.ru]
  packages:
    pypi: [yookassa]
  imports:
    python: [yookassa]
  env: [YOOKASSA_]
  inherent: [transaction]
  source: {status: unverified}

- id: liqpay
  name: LiqPay
  kind: payments
  purpose: Taking payments
  role: unknown
  established: UA
  hosts: [liqpay.ua]
  env: [LIQPAY_]
  inherent: [transaction]
  source: {status: unverified}

- id: m-pesa
  name: M-Pesa
  company: Safaricom
  kind: payments
  purpose: Mobile payments
  role: unknown
  established: KE
  hosts: [api.safaricom.co.ke, sandbox.safaricom.co.ke]
  env: [MPESA_]
  inherent: [transaction]
  source: {status: unverified}

- id: payfast
  name: Payfast
  ordinary_word: true
  kind: payments
  purpose: Taking payments
  role: unknown
  established: ZA
  hosts: [payfast.co.za]
  env: [PAYFAST_]
  inherent: [transaction]
  source: {status: unverified}

- id: paymob
  name: Paymob
  kind: payments
  purpose: Taking payments
  role: unknown
  established: EG
  hosts: [paymob.com, paymobsolutions.com]
  env: [PAYMOB_]
  inherent: [transaction]
  source: {status: unverified}

- id: moneris
  name: Moneris
  kind: payments
  purpose: Taking payments
  role: unknown
  established: CA
  hosts: [moneris.com]
  env: [MONERIS_]
  inherent: [transaction]
  source: {status: unverified}

- id: eway
  name: Eway
  kind: payments
  purpose: Taking payments
  role: unknown
  established: AU
  hosts: [ewaypayments.com]
  packages:
    npm: [eway-rapid]
  env: [EWAY_API_]
  inherent: [transaction]
  source: {status: unverified}

- id: bitpay
  name: BitPay
  kind: payments
  purpose: Taking cryptocurrency payments
  role: unknown
  established: US
  hosts: [bitpay.com]
  packages:
    npm: [bitpay-sdk]
    pypi: [bitpay]
    nuget: [BitPay.Light]
  imports:
    python: [bitpay]
    csharp: [BitPayLight]
  env: [BITPAY_]
  inherent: [transaction]
  source: {status: unverified}

- id: moonpay
  name: MoonPay
  kind: payments
  purpose: Buying cryptocurrency
  role: unknown
  established: US
  hosts: [moonpay.com]
  packages:
    npm: ["@moonpay/*"]
  env: [MOONPAY_]
  inherent: [transaction]
  source: {status: unverified}

- id: tremendous
  name: Tremendous
  ordinary_word: true
  kind: payments
  purpose: Sending rewards and payouts
  role: unknown
  established: US
  hosts: [tremendous.com]
  packages:
    npm: [tremendous]
    pypi: [tremendous-python]
  imports:
    python: [tremendous]
  env: [TREMENDOUS_]
  inherent: [transaction]
  source: {status: unverified}
