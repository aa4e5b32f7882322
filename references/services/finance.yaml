# Banking and accounting services.

- id: plaid
  name: Plaid
  entities: [Plaid Inc.]
  ordinary_word: true
  kind: banking
  purpose: Reading bank accounts through open banking
  role: controller
  established: US
  countries: [US]
  hosts: [plaid.com]
  packages:
    npm: [plaid, react-plaid-link, react-native-plaid-link-sdk]
    pypi: [plaid-python]
    composer: [tomorrow-ideas/plaid-sdk-php]
    gem: [plaid]
    go: [github.com/plaid/plaid-go]
    maven: ["com.plaid:*"]
    nuget: [Going.Plaid]
  imports:
    python: [plaid]
    php: ['TomorrowIdeas\Plaid']
    ruby: [Plaid]
    java: [com.plaid]
  env: [PLAID_]
  globals: [Plaid]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: truelayer
  name: TrueLayer
  entities: [TrueLayer Limited]
  kind: banking
  purpose: Reading bank accounts through open banking
  role: controller
  established: GB
  hosts: [truelayer.com, truelayer-sandbox.com]
  packages:
    npm: [truelayer-client, truelayer-signing, truelayer-web-sdk]
    pypi: [truelayer-signing]
    composer: [truelayer/client]
  imports:
    python: [truelayer_signing]
    php: [TrueLayer]
  env: [TRUELAYER_]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: tink
  name: Tink
  entities: [Tink AB]
  ordinary_word: true
  kind: banking
  purpose: Reading bank accounts through open banking
  role: mixed
  established: SE
  countries: [EU]
  hosts: [tink.com, tink.se]
  env: [TINK_CLIENT_]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: salt-edge
  name: Salt Edge
  kind: banking
  purpose: Reading bank accounts through open banking
  role: unknown
  established: CA
  hosts: [saltedge.com]
  env: [SALTEDGE_, SALT_EDGE_]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: wise
  name: Wise
  entities: [Wise Europe SA]
  aliases: [TransferWise]
  ordinary_word: true
  kind: banking
  purpose: Sending bank transfers
  role: controller
  established: GB
  hosts: [wise.com, transferwise.com, transferwise.tech]
  env: [TRANSFERWISE_, WISE_API_]
  inherent: [name, bank_account, transaction]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/wise.json"]
    supports: [entity]

- id: stark-bank
  name: Stark Bank
  kind: banking
  purpose: Business banking
  role: unknown
  established: BR
  hosts: [starkbank.com]
  packages:
    npm: [starkbank]
    pypi: [starkbank]
  imports:
    python: [starkbank]
  env: [STARKBANK_]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: dwolla
  name: Dwolla
  kind: banking
  purpose: Bank transfers
  role: unknown
  established: US
  hosts: [dwolla.com]
  packages:
    npm: [dwolla-v2, dwolla]
    pypi: [dwollav2]
  imports:
    python: [dwollav2]
  env: [DWOLLA_]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: modern-treasury
  name: Modern Treasury
  kind: banking
  purpose: Bank transfers and ledgers
  role: unknown
  established: US
  hosts: [moderntreasury.com]
  packages:
    npm: [modern-treasury]
    pypi: [modern-treasury]
  imports:
    python: [modern_treasury]
  env: [MODERN_TREASURY_]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: increase
  name: Increase
  ordinary_word: true
  kind: banking
  purpose: Bank accounts and transfers
  role: unknown
  established: US
  hosts: [api.increase.com]
  packages:
    npm: [increase]
    pypi: [increase]
  imports:
    python: [increase.Increase, increase.AsyncIncrease]
  env: [INCREASE_API_KEY]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: lithic
  name: Lithic
  ordinary_word: true
  kind: banking
  purpose: Issuing cards
  role: unknown
  established: US
  hosts: [lithic.com]
  packages:
    npm: [lithic]
    pypi: [lithic]
  imports:
    python: [lithic]
  env: [LITHIC_]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: marqeta
  name: Marqeta
  kind: banking
  purpose: Issuing cards
  role: unknown
  established: US
  hosts: [marqeta.com]
  packages:
    pypi: [marqeta]
  imports:
    python: [marqeta]
  env: [MARQETA_]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: mx-technologies
  name: MX Technologies
  kind: banking
  purpose: Reading bank accounts
  role: unknown
  established: US
  hosts: [api.mx.com, int-api.mx.com, moneydesktop.com]
  packages:
    npm: [mx-platform-node, "@mxenabled/web-widget-sdk"]
    pypi: [mx-platform-python]
  imports:
    python: [mx_platform_python]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: yodlee
  name: Yodlee
  kind: banking
  purpose: Reading bank accounts
  role: unknown
  established: US
  hosts: [yodlee.com]
  env: [YODLEE_]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: teller
  name: Teller
  ordinary_word: true
  kind: banking
  purpose: Reading bank accounts
  role: unknown
  established: US
  hosts: [teller.io]
  packages:
    npm: [teller-connect-react]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: yapily
  name: Yapily
  kind: banking
  purpose: Open banking
  role: unknown
  established: GB
  hosts: [yapily.com]
  env: [YAPILY_]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: enable-banking
  name: Enable Banking
  ordinary_word: true
  kind: banking
  purpose: Open banking
  role: unknown
  established: FI
  hosts: [enablebanking.com]
  env: [ENABLEBANKING_]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: qonto
  name: Qonto
  kind: banking
  purpose: Business banking
  role: unknown
  established: FR
  hosts: [qonto.com]
  env: [QONTO_]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: belvo
  name: Belvo
  kind: banking
  purpose: Open banking
  role: unknown
  established: MX
  hosts: [belvo.com, belvo.io]
  packages:
    npm: [belvo]
    pypi: [belvo-python]
  imports:
    python: [belvo]
  env: [BELVO_]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: pluggy-ai
  name: Pluggy.ai
  kind: banking
  purpose: Open banking
  role: unknown
  established: BR
  hosts: [pluggy.ai]
  packages:
    npm: [pluggy-sdk, react-pluggy-connect]
  env: [PLUGGY_CLIENT_]
  inherent: [bank_account, transaction]
  source: {status: unverified}

- id: xero
  name: Xero
  entities: [Xero Limited]
  kind: accounting
  purpose: Bookkeeping and invoicing
  role: processor
  established: NZ
  hosts: [xero.com]
  packages:
    npm: [xero-node]
    pypi: [xero-python, pyxero]
    composer: [xeroapi/xero-php-oauth2, calcinai/xero-php, webfox/laravel-xero-oauth2]
    gem: [xero-ruby, xeroizer]
    maven: ["com.github.xeroapi:xero-java"]
    nuget: [Xero.NetStandard.OAuth2]
  imports:
    python: [xero_python, xero]
    php: [XeroAPI, XeroPHP, 'Webfox\Xero']
    ruby: [XeroRuby, Xeroizer]
    java: [com.xero]
  drivers:
    oauth: [xero]
  env: [XERO_]
  inherent: [transaction]
  source: {status: unverified}

- id: quickbooks
  name: QuickBooks
  company: Intuit
  entities: [Intuit Inc.]
  kind: accounting
  purpose: Bookkeeping and invoicing
  role: mixed
  established: US
  countries: [US]
  hosts: [intuit.com]
  packages:
    npm: [node-quickbooks, intuit-oauth]
    pypi: [python-quickbooks, intuit-oauth]
    composer: [quickbooks/v3-php-sdk]
    gem: [quickbooks-ruby]
  imports:
    python: [quickbooks, intuitlib]
    php: [QuickBooksOnline]
    ruby: [Quickbooks]
  drivers:
    oauth: [quickbooks, intuit]
  env: [QUICKBOOKS_, INTUIT_, QBO_]
  inherent: [transaction]
  source: {status: unverified}

- id: freeagent
  name: FreeAgent
  entities: [FreeAgent Central Limited]
  kind: accounting
  purpose: Bookkeeping and invoicing
  role: processor
  established: GB
  hosts: [freeagent.com]
  env: [FREEAGENT_]
  inherent: [transaction]
  source: {status: unverified}

- id: avalara
  name: Avalara
  entities: ["Avalara, Inc."]
  aliases: [AvaTax]
  kind: accounting
  purpose: Calculating sales tax
  role: processor
  established: US
  countries: [US]
  hosts: [avalara.com, avatax.com, avalara.net]
  packages:
    npm: [avatax]
    pypi: [avalara]
    composer: [avalara/avataxclient]
    gem: [avatax]
  imports:
    python: [avalara]
    php: [Avalara]
    ruby: [AvaTax]
  env: [AVALARA_, AVATAX_]
  inherent: [address, transaction]
  source: {status: unverified}

- id: taxjar
  name: TaxJar
  kind: accounting
  purpose: Calculating sales tax
  role: processor
  established: US
  countries: [US]
  hosts: [taxjar.com]
  packages:
    npm: [taxjar]
    pypi: [taxjar]
    composer: [taxjar/taxjar-php]
    gem: [taxjar-ruby]
    nuget: [TaxJar]
  imports:
    python: [taxjar]
    php: [TaxJar]
    ruby: [Taxjar]
    csharp: [Taxjar]
  env: [TAXJAR_]
  inherent: [address, transaction]
  source: {status: unverified}

- id: hmrc
  name: HMRC APIs
  company: HM Revenue and Customs
  company_aliases: [HMRC]
  kind: accounting
  purpose: Filing and checking tax records
  role: controller
  established: GB
  countries: [GB]
  hosts: [api.service.hmrc.gov.uk, test-api.service.hmrc.gov.uk]
  env: [HMRC_]
  inherent: [tax_id]
  source: {status: unverified}

- id: netsuite
  name: NetSuite
  company: Oracle
  kind: accounting
  purpose: Accounting and resource planning
  role: processor
  established: US
  hosts: [netsuite.com]
  packages:
    npm: [netsuite-rest]
    pypi: [netsuitesdk, netsuite]
    composer: [ryanwinchester/netsuite-php]
  imports:
    python: [netsuitesdk, netsuite]
    php: [NetSuite]
  env: [NETSUITE_]
  source: {status: unverified}

- id: sap
  name: SAP
  entities: [SAP SE]
  aliases: [SAP S/4HANA, SAP BTP]
  ordinary_word: true
  kind: accounting
  purpose: Resource planning and business applications
  role: processor
  established: DE
  hosting: either
  hosts: [ondemand.com, cloud.sap]
  packages:
    npm: ["@sap-cloud-sdk/*", "@sap-ai-sdk/*"]
    pypi: [sap-ai-sdk-gen]
  imports:
    python: [gen_ai_hub]
  source: {status: unverified}

- id: sage
  name: Sage
  aliases: [Sage Intacct, Sage Accounting]
  ordinary_word: true
  kind: accounting
  purpose: Accounting
  role: processor
  established: GB
  hosts: [accounting.sage.com, intacct.com]
  packages:
    npm: ["@intacct/intacct-sdk"]
    pypi: [sageintacctsdk]
  imports:
    python: [sageintacctsdk]
  env: [INTACCT_]
  source: {status: unverified}

- id: freshbooks
  name: FreshBooks
  kind: accounting
  purpose: Invoicing
  role: processor
  established: CA
  hosts: [freshbooks.com]
  packages:
    npm: ["@freshbooks/api"]
    pypi: [freshbooks-sdk]
  imports:
    python: [freshbooks]
  env: [FRESHBOOKS_]
  source: {status: unverified}

- id: exact-online
  name: Exact Online
  ordinary_word: true
  kind: accounting
  purpose: Accounting
  role: processor
  established: NL
  hosts: [exactonline.nl, exactonline.be, exactonline.co.uk, exactonline.de]
  packages:
    pypi: [exactonline]
    composer: [picqer/exact-php-client]
  imports:
    python: [exactonline]
    php: ['Picqer\Financials\Exact']
  env: [EXACT_ONLINE_]
  source: {status: unverified}

- id: moneybird
  name: Moneybird
  kind: accounting
  purpose: Invoicing
  role: processor
  established: NL
  hosts: [moneybird.com]
  packages:
    composer: [picqer/moneybird-php-client]
  imports:
    php: ['Picqer\Financials\Moneybird']
  env: [MONEYBIRD_]
  source: {status: unverified}

- id: lexware-office
  name: Lexware Office
  aliases: [lexoffice]
  kind: accounting
  purpose: Accounting
  role: processor
  established: DE
  hosts: [lexoffice.io, lexware.io]
  env: [LEXOFFICE_]
  source: {status: unverified}

- id: sevdesk
  name: sevdesk
  entities: [sevDesk GmbH]
  kind: accounting
  purpose: Accounting
  role: processor
  established: DE
  hosts: [sevdesk.de]
  env: [SEVDESK_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/prevhelp.json"]
    supports: [entity]

- id: datev
  name: DATEV
  entities: [DATEV eG]
  kind: accounting
  purpose: Accounting
  role: processor
  established: DE
  hosts: [datev.de]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/datev.json"]
    supports: [entity]

- id: pennylane
  name: Pennylane
  kind: accounting
  purpose: Accounting
  role: processor
  established: FR
  hosts: [app.pennylane.com]
  env: [PENNYLANE_API_]
  source: {status: unverified}

- id: fortnox
  name: Fortnox
  kind: accounting
  purpose: Accounting
  role: processor
  established: SE
  hosts: [fortnox.se]
  env: [FORTNOX_]
  source: {status: unverified}

- id: bexio
  name: bexio
  kind: accounting
  purpose: Accounting
  role: processor
  established: CH
  hosts: [bexio.com]
  env: [BEXIO_]
  source: {status: unverified}

- id: fatture-in-cloud
  name: Fatture in Cloud
  kind: accounting
  purpose: Invoicing
  role: processor
  established: IT
  hosts: [fattureincloud.it]
  packages:
    npm: ["@fattureincloud/fattureincloud-ts-sdk"]
    pypi: [fattureincloud-python-sdk]
  imports:
    python: [fattureincloud_python_sdk]
  source: {status: unverified}

- id: myob
  name: MYOB
  kind: accounting
  purpose: Accounting
  role: processor
  established: AU
  hosts: [myob.com]
  packages:
    pypi: [pymyob]
  imports:
    python: [myob]
  env: [MYOB_]
  source: {status: unverified}

- id: odoo
  name: Odoo
  kind: accounting
  purpose: Resource planning
  role: processor
  established: BE
  hosting: either
  hosts: [odoo.com]
  packages:
    npm: [odoo-xmlrpc, odoo-await]
    pypi: [odoorpc]
  imports:
    python: [odoorpc]
  source: {status: unverified}

- id: codat
  name: Codat
  kind: accounting
  purpose: Connecting to accounting systems
  role: processor
  established: GB
  hosts: [codat.io]
  packages:
    npm: ["@codat/*"]
  env: [CODAT_]
  source: {status: unverified}

- id: quaderno
  name: Quaderno
  kind: accounting
  purpose: Calculating tax and invoicing
  role: processor
  established: ES
  hosts: [quadernoapp.com, quaderno.io]
  env: [QUADERNO_]
  source: {status: unverified}

- id: chorus-pro
  name: Chorus Pro
  kind: accounting
  purpose: Invoicing French public bodies
  role: controller
  established: FR
  hosts: [chorus-pro.gouv.fr, api.piste.gouv.fr/cpro]
  env: [CHORUS_PRO_]
  source: {status: unverified}

- id: ksef
  name: KSeF
  kind: accounting
  purpose: Reporting Polish invoices
  role: controller
  established: PL
  hosts: [ksef.mf.gov.pl]
  env: [KSEF_]
  source: {status: unverified}
