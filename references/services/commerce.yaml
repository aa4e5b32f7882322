# Commerce and shipping services.

- id: shopify
  name: Shopify
  entities: [Shopify Inc., Shopify International Limited]
  kind: commerce
  purpose: Running an online shop
  role: mixed
  established: CA
  hosts: [shopify.com, myshopify.com, shopifycdn.com]
  packages:
    npm: ["@shopify/shopify-api", "@shopify/shopify-app-*", "@shopify/storefront-api-client", "@shopify/admin-api-client", "@shopify/hydrogen", "@shopify/hydrogen-react", "@shopify/app-bridge", "@shopify/app-bridge-react", "@shopify/buy-button-js", shopify-api-node, shopify-buy]
    pypi: [shopifyapi]
    composer: [shopify/shopify-api, phpclassic/php-shopify, kyon147/laravel-shopify, osiset/laravel-shopify]
    gem: [shopify_api, shopify_app]
    go: [github.com/bold-commerce/go-shopify]
    nuget: [ShopifySharp]
  imports:
    python: [shopify]
    php: [Shopify, PHPShopify, 'Osiset\ShopifyApp']
    ruby: [ShopifyAPI, ShopifyApp]
  drivers:
    oauth: [shopify]
  env: [SHOPIFY_]
  globals: [Shopify, ShopifyBuy]
  cookies: ["_shopify_*", _shopify_y, _shopify_s]
  cookie_durations: {_shopify_y: 2 years}
  inherent: [transaction]
  source: {status: unverified}

- id: bigcommerce
  name: BigCommerce
  kind: commerce
  purpose: Running an online shop
  role: processor
  established: US
  countries: [US]
  hosts: [bigcommerce.com, mybigcommerce.com]
  packages:
    npm: [node-bigcommerce, "@bigcommerce/checkout-sdk"]
    pypi: [bigcommerce]
    composer: [bigcommerce/api]
  imports:
    python: [bigcommerce]
    php: ['Bigcommerce\Api']
  env: [BIGCOMMERCE_]
  inherent: [transaction]
  source: {status: unverified}

- id: commercetools
  name: commercetools
  entities: [commercetools GmbH]
  kind: commerce
  purpose: Running an online shop
  role: processor
  established: DE
  hosts: [commercetools.com]
  packages:
    npm: ["@commercetools/platform-sdk", "@commercetools/sdk-client-v2", "@commercetools/ts-client"]
    pypi: [commercetools]
  imports:
    python: [commercetools]
  env: [COMMERCETOOLS_, CTP_PROJECT_]
  inherent: [transaction]
  source: {status: unverified}

- id: snipcart
  name: Snipcart
  kind: commerce
  purpose: Running an online shop
  role: processor
  established: CA
  hosts: [snipcart.com]
  packages:
    npm: [use-snipcart]
  env: [SNIPCART_]
  globals: [Snipcart]
  inherent: [transaction]
  source: {status: unverified}

- id: ebay
  name: eBay
  entities: [eBay Inc.]
  kind: commerce
  purpose: Selling through a marketplace
  role: controller
  established: US
  hosts: [ebay.com, ebay.co.uk]
  packages:
    npm: [ebay-api]
    pypi: [ebaysdk]
  imports:
    python: [ebaysdk]
  env: [EBAY_]
  inherent: [transaction]
  source: {status: unverified}

- id: printful
  name: Printful
  entities: ["Printful, Inc."]
  kind: commerce
  purpose: Printing and delivering orders
  role: processor
  established: US
  hosts: [printful.com]
  packages:
    npm: [printful-request]
    composer: [printful/php-api-sdk]
  imports:
    php: [Printful]
  env: [PRINTFUL_]
  inherent: [name, address, transaction]
  source: {status: unverified}

- id: woocommerce
  name: WooCommerce
  company: Automattic
  kind: commerce
  purpose: Online shop
  role: processor
  established: US
  hosting: either
  hosts: [api.woocommerce.com]
  packages:
    npm: ["@woocommerce/woocommerce-rest-api", woocommerce-api, woocommerce-rest-ts-api]
    pypi: [woocommerce]
    composer: [automattic/woocommerce]
  imports:
    python: [woocommerce]
    php: ['Automattic\WooCommerce\Client']
  env: [WOOCOMMERCE_]
  inherent: [transaction]
  source: {status: unverified}

- id: salesforce-commerce-cloud
  name: Salesforce Commerce Cloud
  company: Salesforce
  aliases: [Demandware]
  kind: commerce
  purpose: Online shop
  role: processor
  established: US
  hosts: [commercecloud.salesforce.com, demandware.net]
  packages:
    npm: [commerce-sdk, commerce-sdk-isomorphic]
  env: [SFCC_]
  inherent: [transaction]
  source: {status: unverified}

- id: commerce-layer
  name: Commerce Layer
  ordinary_word: true
  kind: commerce
  purpose: Online shop
  role: processor
  established: US
  hosts: [commercelayer.io]
  packages:
    npm: ["@commercelayer/*"]
  env: [COMMERCELAYER_]
  inherent: [transaction]
  source: {status: unverified}

- id: swell
  name: Swell
  ordinary_word: true
  kind: commerce
  purpose: Online shop
  role: processor
  established: US
  hosts: [swell.store]
  packages:
    npm: [swell-js, swell-node]
  env: [SWELL_STORE_]
  inherent: [transaction]
  source: {status: unverified}

- id: vtex
  name: VTEX
  kind: commerce
  purpose: Online shop
  role: processor
  established: BR
  hosts: [vtexcommercestable.com.br, myvtex.com, vtexassets.com]
  env: [VTEX_]
  inherent: [transaction]
  source: {status: unverified}

- id: ecwid
  name: Ecwid
  company: Lightspeed
  kind: commerce
  purpose: Online shop
  role: processor
  established: US
  hosts: [ecwid.com]
  env: [ECWID_]
  inherent: [transaction]
  source: {status: unverified}

- id: recharge
  name: Recharge
  ordinary_word: true
  kind: commerce
  purpose: Shop subscriptions
  role: processor
  established: US
  hosts: [rechargeapps.com, rechargepayments.com]
  packages:
    npm: ["@rechargeapps/*"]
  inherent: [transaction]
  source: {status: unverified}

- id: amazon-selling-partner
  name: Amazon Selling Partner API
  company: Amazon
  kind: commerce
  purpose: Selling on a marketplace
  role: controller
  established: US
  hosts: [sellingpartnerapi-na.amazon.com, sellingpartnerapi-eu.amazon.com, sellingpartnerapi-fe.amazon.com]
  packages:
    npm: [amazon-sp-api]
    pypi: [python-amazon-sp-api]
    composer: [jlevers/selling-partner-api]
  imports:
    python: [sp_api]
    php: [SellingPartnerApi]
  env: [AMAZON_SP_API_]
  inherent: [transaction]
  source: {status: unverified}

- id: etsy
  name: Etsy
  entities: [Etsy Ireland UC]
  kind: commerce
  purpose: Selling on a marketplace
  role: controller
  established: US
  hosts: [openapi.etsy.com, api.etsy.com]
  env: [ETSY_]
  inherent: [transaction]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/etsy.json"]
    supports: [entity]

- id: mercado-libre
  name: Mercado Libre
  kind: commerce
  purpose: Selling on a marketplace
  role: controller
  established: AR
  hosts: [api.mercadolibre.com]
  env: [MERCADOLIBRE_]
  inherent: [transaction]
  source: {status: unverified}

- id: printify
  name: Printify
  kind: commerce
  purpose: Printing and sending goods
  role: processor
  established: US
  hosts: [printify.com]
  env: [PRINTIFY_]
  inherent: [transaction]
  source: {status: unverified}

- id: gelato
  name: Gelato
  ordinary_word: true
  kind: commerce
  purpose: Printing and sending goods
  role: processor
  established: "NO"
  hosts: [gelatoapis.com]
  inherent: [transaction]
  source: {status: unverified}

- id: voucherify
  name: Voucherify
  kind: commerce
  purpose: Vouchers and loyalty
  role: processor
  established: PL
  hosts: [voucherify.io]
  packages:
    npm: ["@voucherify/*", voucherify]
    pypi: [voucherify]
  imports:
    python: [voucherify]
  env: [VOUCHERIFY_]
  inherent: [transaction]
  source: {status: unverified}

- id: talon-one
  name: Talon.One
  kind: commerce
  purpose: Vouchers and loyalty
  role: processor
  established: DE
  hosts: [talon.one]
  packages:
    npm: [talon_one]
    pypi: [talon-one-python-sdk]
  imports:
    python: [talon_one]
  inherent: [transaction]
  source: {status: unverified}

- id: duffel
  name: Duffel
  ordinary_word: true
  kind: commerce
  purpose: Booking travel
  role: unknown
  established: GB
  hosts: [duffel.com]
  packages:
    npm: ["@duffel/*"]
    pypi: [duffel-api]
  imports:
    python: [duffel_api]
  env: [DUFFEL_]
  inherent: [transaction]
  source: {status: unverified}

- id: amadeus
  name: Amadeus
  ordinary_word: true
  kind: commerce
  purpose: Searching and booking travel
  role: unknown
  established: ES
  hosts: [api.amadeus.com]
  packages:
    npm: [amadeus]
    pypi: [amadeus]
  imports:
    python: [amadeus]
  env: [AMADEUS_]
  inherent: [transaction]
  source: {status: unverified}

- id: royal-mail
  name: Royal Mail
  entities: [Royal Mail Group Ltd]
  kind: shipping
  purpose: Delivering parcels
  role: controller
  established: GB
  countries: [GB]
  hosts: [royalmail.com, royalmail.net]
  env: [ROYAL_MAIL_, ROYALMAIL_]
  inherent: [name, address]
  source: {status: unverified}

- id: dhl
  name: DHL
  entities: [DHL Express Germany GmbH, DHL Paket GmbH]
  kind: shipping
  purpose: Delivering parcels
  role: controller
  established: DE
  hosts: [dhl.com, dhl.de]
  env: [DHL_]
  inherent: [name, address]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/dhl-express-germany-gmbh.json", "https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/dhl-paket-gmbh.json"]
    supports: [entity]

- id: ups
  name: UPS
  entities: [UPS Europe SA]
  aliases: [United Parcel Service]
  ordinary_word: true
  kind: shipping
  purpose: Delivering parcels
  role: controller
  established: US
  hosts: [ups.com]
  packages:
    npm: [ups-api]
    composer: [gabrielbull/ups-api]
  imports:
    php: [Ups]
  env: [UPS_CLIENT_, UPS_ACCESS_, UPS_ACCOUNT_]
  inherent: [name, address]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/ups.json"]
    supports: [entity]

- id: fedex
  name: FedEx
  entities: [Federal Express Corporation]
  kind: shipping
  purpose: Delivering parcels
  role: controller
  established: US
  hosts: [fedex.com]
  packages:
    pypi: [fedex]
    composer: [jeremy-dunn/php-fedex-api-wrapper]
  imports:
    python: [fedex]
    php: [FedEx]
  env: [FEDEX_]
  inherent: [name, address]
  source: {status: unverified}

- id: dpd
  name: DPD
  entities: [DPD Deutschland GmbH]
  kind: shipping
  purpose: Delivering parcels
  role: controller
  established: FR
  hosts: [dpd.com, dpd.co.uk, dpd.de, dpdlocal.co.uk]
  env: [DPD_]
  inherent: [name, address]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/dpd.json"]
    supports: [entity]

- id: usps
  name: USPS
  aliases: [United States Postal Service]
  kind: shipping
  purpose: Delivering parcels
  role: controller
  established: US
  countries: [US]
  hosts: [usps.com, shippingapis.com]
  env: [USPS_]
  inherent: [address]
  source: {status: unverified}

- id: easypost
  name: EasyPost
  entities: ["Simpler Postage, Inc."]
  kind: shipping
  purpose: Buying shipping labels
  role: processor
  established: US
  countries: [US]
  hosts: [easypost.com]
  packages:
    npm: ["@easypost/api"]
    pypi: [easypost]
    composer: [easypost/easypost-php]
    gem: [easypost]
    go: [github.com/EasyPost/easypost-go]
    maven: ["com.easypost:*"]
    nuget: [EasyPost-Official]
  imports:
    python: [easypost]
    php: [EasyPost]
    ruby: [EasyPost]
    java: [com.easypost]
    csharp: [EasyPost]
  env: [EASYPOST_]
  inherent: [name, address]
  source: {status: unverified}

- id: shippo
  name: Shippo
  entities: ["Popout, Inc."]
  kind: shipping
  purpose: Buying shipping labels
  role: processor
  established: US
  countries: [US]
  hosts: [goshippo.com]
  packages:
    npm: [shippo]
    pypi: [shippo]
    composer: [shippo/shippo-php]
  imports:
    python: [shippo]
    php: [Shippo, Shippo_Shipment, Shippo_Address, Shippo_Transaction]
  env: [SHIPPO_]
  inherent: [name, address]
  source: {status: unverified}

- id: shipstation
  name: ShipStation
  entities: ["Auctane, Inc."]
  aliases: [ShipEngine]
  kind: shipping
  purpose: Buying shipping labels
  role: processor
  established: US
  countries: [US]
  hosts: [shipstation.com, shipengine.com]
  packages:
    npm: [shipengine, shipstation-node]
  env: [SHIPSTATION_, SHIPENGINE_]
  inherent: [name, address]
  source: {status: unverified}

- id: sendcloud
  name: Sendcloud
  entities: [Sendcloud B.V.]
  kind: shipping
  purpose: Buying shipping labels
  role: processor
  established: NL
  hosts: [sendcloud.sc, sendcloud.com]
  env: [SENDCLOUD_]
  inherent: [name, address]
  source: {status: unverified}

- id: lob
  name: Lob
  entities: ["Lob.com, Inc."]
  ordinary_word: true
  kind: shipping
  purpose: Printing and posting letters
  role: processor
  established: US
  countries: [US]
  hosts: [lob.com]
  packages:
    npm: [lob, "@lob/lob-typescript-sdk"]
    pypi: [lob, lob-python]
  imports:
    python: [lob, lob_python]
  env: [LOB_API_]
  inherent: [name, address]
  source: {status: unverified}

- id: aftership
  name: AfterShip
  ordinary_word: true
  kind: shipping
  purpose: Tracking deliveries
  role: processor
  established: HK
  hosts: [aftership.com]
  packages:
    npm: [aftership, "@aftership/tracking-sdk"]
    pypi: [aftership]
  imports:
    python: [aftership]
  env: [AFTERSHIP_]
  inherent: [name, address]
  source: {status: unverified}

- id: shipbob
  name: ShipBob
  kind: shipping
  purpose: Fulfilling orders
  role: processor
  established: US
  hosts: [shipbob.com]
  env: [SHIPBOB_]
  inherent: [name, address]
  source: {status: unverified}

- id: easyship
  name: Easyship
  kind: shipping
  purpose: Booking deliveries
  role: processor
  established: HK
  hosts: [easyship.com]
  env: [EASYSHIP_]
  inherent: [name, address]
  source: {status: unverified}

- id: shiprocket
  name: Shiprocket
  kind: shipping
  purpose: Booking deliveries
  role: processor
  established: IN
  hosts: [shiprocket.in]
  env: [SHIPROCKET_]
  inherent: [name, address]
  source: {status: unverified}

- id: shipcloud
  name: shipcloud
  kind: shipping
  purpose: Booking deliveries
  role: processor
  established: DE
  hosts: [shipcloud.io]
  env: [SHIPCLOUD_]
  inherent: [name, address]
  source: {status: unverified}

- id: myparcel
  name: MyParcel
  kind: shipping
  purpose: Booking deliveries
  role: processor
  established: NL
  hosts: [myparcel.nl]
  packages:
    npm: ["@myparcel/sdk"]
    composer: [myparcelnl/sdk]
  imports:
    php: [MyParcelNL]
  env: [MYPARCEL_]
  inherent: [name, address]
  source: {status: unverified}

- id: onfleet
  name: Onfleet
  kind: shipping
  purpose: Dispatching deliveries
  role: processor
  established: US
  hosts: [onfleet.com]
  packages:
    npm: ["@onfleet/node-onfleet"]
    pypi: [pyonfleet]
  imports:
    python: [onfleet]
  env: [ONFLEET_]
  inherent: [name, address]
  source: {status: unverified}

- id: postnl
  name: PostNL
  kind: shipping
  purpose: Delivering parcels
  role: controller
  established: NL
  hosts: [postnl.nl]
  env: [POSTNL_]
  inherent: [name, address]
  source: {status: unverified}

- id: postnord
  name: PostNord
  kind: shipping
  purpose: Delivering parcels
  role: controller
  established: SE
  hosts: [postnord.com]
  env: [POSTNORD_]
  inherent: [name, address]
  source: {status: unverified}

- id: la-poste
  name: La Poste
  aliases: [Colissimo]
  ordinary_word: true
  kind: shipping
  purpose: Delivering parcels
  role: controller
  established: FR
  hosts: [api.laposte.fr, ws.colissimo.fr]
  env: [COLISSIMO_]
  inherent: [name, address]
  source: {status: unverified}

- id: mondial-relay
  name: Mondial Relay
  kind: shipping
  purpose: Delivering parcels
  role: controller
  established: FR
  hosts: [mondialrelay.com, mondialrelay.fr]
  env: [MONDIAL_RELAY_]
  inherent: [name, address]
  source: {status: unverified}

- id: inpost
  name: InPost
  ordinary_word: true
  kind: shipping
  purpose: Delivering parcels
  role: controller
  established: PL
  hosts: [easypack24.net, inpost.pl]
  env: [INPOST_]
  inherent: [name, address]
  source: {status: unverified}

- id: packeta
  name: Packeta
  kind: shipping
  purpose: Delivering parcels
  role: controller
  established: CZ
  hosts: [packeta.com, zasilkovna.cz]
  env: [PACKETA_]
  inherent: [name, address]
  source: {status: unverified}

- id: gls
  name: GLS
  entities: [General Logistics Systems Germany GmbH & Co. OHG]
  ordinary_word: true
  kind: shipping
  purpose: Delivering parcels
  role: controller
  established: NL
  hosts: [gls-group.eu, gls-group.net]
  inherent: [name, address]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/gls.json"]
    supports: [entity]

- id: swiss-post
  name: Swiss Post
  kind: shipping
  purpose: Delivering parcels
  role: controller
  established: CH
  hosts: [wedec.post.ch, api.post.ch]
  inherent: [name, address]
  source: {status: unverified}

- id: canada-post
  name: Canada Post
  kind: shipping
  purpose: Delivering parcels
  role: controller
  established: CA
  hosts: [canadapost.ca, canadapost-postescanada.ca]
  env: [CANADA_POST_]
  inherent: [name, address]
  source: {status: unverified}

- id: australia-post
  name: Australia Post
  kind: shipping
  purpose: Delivering parcels
  role: controller
  established: AU
  hosts: [auspost.com.au]
  env: [AUSPOST_]
  inherent: [name, address]
  source: {status: unverified}

- id: postgrid
  name: PostGrid
  kind: shipping
  purpose: Printing and posting letters
  role: processor
  established: CA
  hosts: [postgrid.com]
  packages:
    pypi: [postgrid-python]
  imports:
    python: [postgrid]
  env: [POSTGRID_]
  inherent: [name, address]
  source: {status: unverified}

- id: stannp
  name: Stannp
  kind: shipping
  purpose: Printing and posting letters
  role: processor
  established: GB
  hosts: [stannp.com]
  env: [STANNP_]
  inherent: [name, address]
  source: {status: unverified}

- id: pingen
  name: Pingen
  kind: shipping
  purpose: Printing and posting letters
  role: processor
  established: CH
  hosts: [pingen.com]
  env: [PINGEN_]
  inherent: [name, address]
  source: {status: unverified}
