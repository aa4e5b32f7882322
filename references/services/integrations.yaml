# Automation, developer and public data services.

- id: zapier
  name: Zapier
  entities: ["Zapier, Inc."]
  kind: automation
  purpose: Passing events to other applications
  role: processor
  established: US
  countries: [US]
  hosts: [zapier.com]
  packages:
    npm: [zapier-platform-core]
  env: [ZAPIER_]
  source: {status: unverified}

- id: make
  name: Make
  company: Celonis
  entities: ["Celonis, Inc."]
  aliases: [Integromat, Make.com]
  ordinary_word: true
  kind: automation
  purpose: Passing events to other applications
  role: processor
  established: CZ
  hosts: [make.com, integromat.com]
  regional_hosts:
    eu1.make.com: EU
    eu2.make.com: EU
    us1.make.com: US
    us2.make.com: US
  env: [MAKE_WEBHOOK_, INTEGROMAT_]
  source: {status: unverified}

- id: svix
  name: Svix
  entities: [Svix Inc.]
  kind: automation
  purpose: Delivering webhooks
  role: processor
  established: US
  hosting: either
  hosts: [svix.com]
  regional_hosts:
    api.eu.svix.com: EU
    api.us.svix.com: US
  packages:
    npm: [svix-react]
  imports:
    js: ["svix#Svix"]
    python: [svix.api, svix.Svix, svix.SvixAsync]
    php: ['Svix\Svix']
  env: [SVIX_API_, SVIX_TOKEN, SVIX_AUTH_, SVIX_SERVER_]
  source: {status: unverified}

- id: n8n
  name: n8n
  entities: [n8n GmbH]
  kind: automation
  purpose: Passing events to other applications
  role: processor
  established: DE
  hosting: either
  hosts: [n8n.cloud, n8n.io]
  packages:
    npm: ["@n8n/chat"]
  env: [N8N_WEBHOOK_, N8N_API_]
  source: {status: unverified}

- id: ifttt
  name: IFTTT
  entities: [IFTTT Inc.]
  kind: automation
  purpose: Passing events to other applications
  role: controller
  established: US
  countries: [US]
  hosts: [ifttt.com]
  env: [IFTTT_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/ifttt.json"]
    supports: [entity]

- id: pipedream
  name: Pipedream
  entities: ["Pipedream, Inc."]
  ordinary_word: true
  kind: automation
  purpose: Passing events to other applications
  role: processor
  established: US
  countries: [US]
  hosts: [pipedream.com, pipedream.net]
  packages:
    npm: ["@pipedream/sdk"]
  env: [PIPEDREAM_]
  source: {status: unverified}

- id: nango
  name: Nango
  kind: automation
  purpose: Connecting to users' other applications
  role: processor
  established: US
  hosting: either
  hosts: [nango.dev]
  packages:
    npm: ["@nangohq/*"]
  env: [NANGO_]
  source: {status: unverified}

- id: composio
  name: Composio
  entities: [Sampark Inc.]
  kind: automation
  purpose: Connecting to users' other applications
  role: processor
  established: US
  hosts: [composio.dev]
  packages:
    npm: [composio-core, "@composio/*"]
    pypi: [composio, composio-core]
  imports:
    python: [composio]
  env: [COMPOSIO_]
  source: {status: unverified}

- id: arcade-ai
  name: Arcade.dev
  kind: automation
  purpose: Connecting AI agents to other services
  role: processor
  established: US
  hosts: [arcade.dev]
  packages:
    npm: ["@arcadeai/arcadejs"]
    pypi: [arcadepy]
  imports:
    python: [arcadepy]
  env: [ARCADE_API_]
  source: {status: unverified}

- id: merge-dev
  name: Merge.dev
  entities: ["Merge API, Inc."]
  kind: automation
  purpose: Connecting to business systems
  role: processor
  established: US
  hosts: [merge.dev]
  packages:
    npm: ["@mergeapi/*"]
    pypi: [mergepythonclient]
  imports:
    python: [merge.client]
  source: {status: unverified}

- id: paragon
  name: Paragon
  ordinary_word: true
  kind: automation
  purpose: Connecting to other services
  role: processor
  established: US
  hosts: [useparagon.com]
  packages:
    npm: ["@useparagon/*"]
  env: [PARAGON_PROJECT_, PARAGON_SIGNING_]
  source: {status: unverified}

- id: apideck
  name: Apideck
  kind: automation
  purpose: Connecting to business systems
  role: processor
  established: BE
  hosts: [apideck.com]
  packages:
    npm: ["@apideck/unify", "@apideck/node", "@apideck/vault-js"]
    pypi: [apideck-unify]
  imports:
    python: [apideck_unify]
  env: [APIDECK_]
  source: {status: unverified}

- id: workato
  name: Workato
  kind: automation
  purpose: Connecting to other services
  role: processor
  established: US
  hosts: [workato.com]
  env: [WORKATO_]
  source: {status: unverified}

- id: hookdeck
  name: Hookdeck
  kind: automation
  purpose: Relaying webhooks
  role: processor
  established: CA
  hosts: [hookdeck.com, hkdk.events]
  packages:
    npm: ["@hookdeck/sdk"]
  env: [HOOKDECK_]
  source: {status: unverified}

- id: windmill
  name: Windmill
  ordinary_word: true
  kind: automation
  purpose: Running workflows
  role: processor
  established: US
  hosting: either
  hosts: [windmill.dev]
  packages:
    npm: [windmill-client]
    pypi: [wmill]
  imports:
    python: [wmill]
  source: {status: unverified}

- id: airbyte
  name: Airbyte
  kind: automation
  purpose: Copying data between systems
  role: processor
  established: US
  hosting: either
  hosts: [api.airbyte.com]
  packages:
    pypi: [airbyte-api]
  imports:
    python: [airbyte_api]
  source: {status: unverified}

- id: fivetran
  name: Fivetran
  entities: [Fivetran Inc.]
  kind: automation
  purpose: Copying data between systems
  role: processor
  established: US
  hosts: [fivetran.com]
  packages:
    pypi: [fivetran-connector-sdk]
  imports:
    python: [fivetran_connector_sdk]
  env: [FIVETRAN_]
  source: {status: unverified}

- id: retool
  name: Retool
  entities: ["Retool, Inc."]
  ordinary_word: true
  kind: automation
  purpose: Internal tools
  role: processor
  established: US
  hosting: either
  hosts: [retool.com]
  packages:
    npm: ["@tryretool/retool-embed", react-retool, retoolrpc]
  env: [RETOOL_]
  source: {status: unverified}

- id: github
  name: GitHub
  entities: ["GitHub, Inc."]
  kind: developer
  purpose: Code hosting and signing in with a GitHub account
  role: mixed
  established: US
  countries: [US]
  hosts: [api.github.com, uploads.github.com, github.com/login, githubusercontent.com, github.io, gist.github.com]
  packages:
    npm: [octokit, "@octokit/rest", "@octokit/core", "@octokit/graphql", "@octokit/request", "@octokit/app", "@octokit/auth-app", "@octokit/oauth-app", probot, passport-github, passport-github2, remix-auth-github]
    pypi: [pygithub, github3-py, githubkit]
    composer: [knplabs/github-api, graham-campbell/github, league/oauth2-github, socialiteproviders/github]
    gem: [octokit, omniauth-github]
    go: [github.com/google/go-github, golang.org/x/oauth2/github, github.com/markbates/goth/providers/github]
    maven: ["org.kohsuke:github-api"]
    cargo: [octocrab]
    nuget: [Octokit, AspNet.Security.OAuth.GitHub]
  imports:
    js: [next-auth/providers/github, "@auth/core/providers/github", "arctic#GitHub"]
    python: [githubkit, github, github3, flask_dance.contrib.github, allauth.socialaccount.providers.github, social_core.backends.github]
    php: [Github, 'GrahamCampbell\GitHub', 'League\OAuth2\Client\Provider\Github', 'SocialiteProviders\GitHub']
    ruby: [Octokit]
    java: [org.kohsuke.github]
  drivers:
    oauth: [github]
  env: [GITHUB_CLIENT_, GITHUB_APP_, GITHUB_OAUTH, GITHUB_SECRET, GITHUB_ID, GITHUB_API_, AUTH_GITHUB_, SOCIAL_AUTH_GITHUB_]
  terraform: [github_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/github.json"]
    supports: [entity]

- id: gitlab
  name: GitLab
  entities: [GitLab B.V.]
  kind: developer
  purpose: Code hosting and signing in with a GitLab account
  role: mixed
  established: US
  countries: [US]
  hosting: either
  hosts: [gitlab.com/api, gitlab.com/oauth]
  packages:
    npm: ["@gitbeaker/*", passport-gitlab2]
    pypi: [python-gitlab]
    composer: [m4tthumphrey/php-gitlab-api, socialiteproviders/gitlab, omines/oauth2-gitlab]
    gem: [gitlab, omniauth-gitlab]
    go: [github.com/xanzy/go-gitlab, gitlab.com/gitlab-org/api/client-go]
    maven: ["org.gitlab4j:*"]
  imports:
    js: [next-auth/providers/gitlab, "@auth/core/providers/gitlab"]
    python: [gitlab, allauth.socialaccount.providers.gitlab, social_core.backends.gitlab]
    php: [Gitlab, 'SocialiteProviders\GitLab', 'Omines\OAuth2']
    ruby: ["Gitlab::Client"]
    java: [org.gitlab4j]
  drivers:
    oauth: [gitlab]
  env: [GITLAB_]
  terraform: [gitlab_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/gitlab-com.json"]
    supports: [entity]

- id: bitbucket
  name: Bitbucket
  company: Atlassian
  kind: developer
  purpose: Code hosting and signing in with a Bitbucket account
  role: mixed
  established: AU
  hosts: [api.bitbucket.org, bitbucket.org/site/oauth2, bitbucket.org/api]
  packages:
    npm: [bitbucket, passport-bitbucket-oauth2]
    composer: [bitbucket/client]
  imports:
    python: [allauth.socialaccount.providers.bitbucket_oauth2, social_core.backends.bitbucket]
    php: [Bitbucket]
  drivers:
    oauth: [bitbucket]
  env: [BITBUCKET_]
  source: {status: unverified}

- id: browserbase
  name: Browserbase
  entities: ["Browserbase, Inc."]
  kind: developer
  purpose: Hosted browsers
  role: processor
  established: US
  countries: [US]
  hosts: [browserbase.com]
  packages:
    npm: ["@browserbasehq/sdk"]
    pypi: [browserbase]
  imports:
    python: [browserbase]
  env: [BROWSERBASE_]
  source: {status: unverified}

- id: browserless
  name: Browserless
  kind: developer
  purpose: Hosted browsers and PDF rendering
  role: processor
  established: US
  hosting: either
  hosts: [browserless.io]
  env: [BROWSERLESS_]
  source: {status: unverified}

- id: unkey
  name: Unkey
  kind: developer
  purpose: API keys and rate limiting
  role: processor
  established: US
  hosts: [unkey.dev, unkey.com]
  packages:
    npm: ["@unkey/*"]
  env: [UNKEY_]
  source: {status: unverified}

- id: apify
  name: Apify
  entities: [Apify Technologies s.r.o.]
  kind: developer
  purpose: Collecting data from websites
  role: processor
  established: CZ
  hosts: [apify.com]
  packages:
    npm: [apify, apify-client]
    pypi: [apify, apify-client, langchain-apify]
  imports:
    python: [apify, apify_client, langchain_apify]
  env: [APIFY_]
  source: {status: unverified}

- id: scrapingbee
  name: ScrapingBee
  kind: developer
  purpose: Fetching web pages
  role: processor
  established: FR
  hosts: [scrapingbee.com]
  packages:
    npm: [scrapingbee]
    pypi: [scrapingbee]
  imports:
    python: [scrapingbee]
  env: [SCRAPINGBEE_]
  source: {status: unverified}

- id: scraperapi
  name: ScraperAPI
  kind: developer
  purpose: Fetching web pages
  role: processor
  established: US
  hosts: [scraperapi.com]
  packages:
    npm: [scraperapi-sdk]
    pypi: [scraperapi-sdk]
  imports:
    python: [scraperapi_sdk]
  env: [SCRAPERAPI_]
  source: {status: unverified}

- id: scrapfly
  name: Scrapfly
  kind: developer
  purpose: Fetching web pages
  role: processor
  established: US
  hosts: [scrapfly.io]
  packages:
    npm: [scrapfly-sdk]
    pypi: [scrapfly-sdk]
  imports:
    python: [scrapfly]
  env: [SCRAPFLY_]
  source: {status: unverified}

- id: zenrows
  name: ZenRows
  kind: developer
  purpose: Fetching web pages
  role: processor
  established: ES
  hosts: [zenrows.com]
  packages:
    npm: [zenrows]
    pypi: [zenrows]
  imports:
    python: [zenrows]
  env: [ZENROWS_]
  source: {status: unverified}

- id: zyte
  name: Zyte
  kind: developer
  purpose: Fetching web pages
  role: processor
  established: IE
  hosts: [zyte.com, scrapinghub.com]
  packages:
    pypi: [zyte-api, scrapy-zyte-api, scrapinghub]
  imports:
    python: [zyte_api, scrapy_zyte_api, scrapinghub]
  env: [ZYTE_]
  source: {status: unverified}

- id: bright-data
  name: Bright Data
  entities: [Bright Data Ltd.]
  kind: developer
  purpose: Fetching web pages through proxies
  role: processor
  established: IL
  hosts: [brightdata.com, superproxy.io]
  packages:
    npm: ["@brightdata/sdk"]
    pypi: [brightdata-sdk]
  imports:
    python: [brightdata]
  env: [BRIGHTDATA_, BRIGHT_DATA_]
  source: {status: unverified}

- id: oxylabs
  name: Oxylabs
  kind: developer
  purpose: Fetching web pages through proxies
  role: processor
  established: LT
  hosts: [oxylabs.io]
  packages:
    pypi: [oxylabs]
  imports:
    python: [oxylabs]
  env: [OXYLABS_]
  source: {status: unverified}

- id: scrapegraph
  name: ScrapeGraphAI
  kind: developer
  purpose: Collecting data from websites
  role: processor
  established: US
  hosts: [scrapegraphai.com]
  packages:
    npm: [scrapegraph-js]
    pypi: [scrapegraph-py]
  imports:
    python: [scrapegraph_py]
  env: [SGAI_API_]
  source: {status: unverified}

- id: hyperbrowser
  name: Hyperbrowser
  kind: developer
  purpose: Hosted browsers
  role: processor
  established: US
  hosts: [hyperbrowser.ai]
  packages:
    npm: ["@hyperbrowser/sdk"]
    pypi: [hyperbrowser]
  imports:
    python: [hyperbrowser]
  env: [HYPERBROWSER_]
  source: {status: unverified}

- id: browser-use-cloud
  name: Browser Use Cloud
  kind: developer
  purpose: Hosted browsers for AI agents
  role: processor
  established: US
  hosts: [api.browser-use.com]
  packages:
    npm: [browser-use-sdk]
    pypi: [browser-use-sdk]
  imports:
    python: [browser_use_sdk]
  env: [BROWSER_USE_API_]
  source: {status: unverified}

- id: steel-dev
  name: Steel.dev
  kind: developer
  purpose: Hosted browsers
  role: processor
  established: US
  hosting: either
  hosts: [steel.dev]
  packages:
    npm: [steel-sdk]
    pypi: [steel-sdk]
  imports:
    python: [steel.Steel]
  env: [STEEL_API_]
  source: {status: unverified}

- id: airtop
  name: Airtop
  kind: developer
  purpose: Hosted browsers for AI agents
  role: processor
  established: US
  hosts: [airtop.ai]
  packages:
    npm: ["@airtop/sdk"]
    pypi: [airtop]
  imports:
    python: [airtop]
  env: [AIRTOP_]
  source: {status: unverified}

- id: companies-house
  name: Companies House
  kind: data
  purpose: Looking up companies and their officers
  role: controller
  established: GB
  hosts: [company-information.service.gov.uk, companieshouse.gov.uk]
  packages:
    npm: ["@companieshouse/api-sdk-node"]
  env: [COMPANIES_HOUSE_, COMPANIESHOUSE_]
  source: {status: unverified}

- id: vies
  name: VIES
  company: European Commission
  kind: data
  purpose: Checking EU VAT numbers
  role: controller
  established: EU
  hosts: [ec.europa.eu/taxation_customs/vies]
  packages:
    composer: [dragonbe/vies]
    gem: [valvat]
    maven: ["ch.digitalfondue.vatchecker:vatchecker"]
  imports:
    php: ['DragonBe\Vies']
    java: [ch.digitalfondue.vatchecker]
    ruby: [Valvat]
  inherent: [tax_id]
  source: {status: unverified}

- id: openweather
  name: OpenWeather
  aliases: [OpenWeatherMap]
  kind: data
  purpose: Looking up the weather at a place
  role: unknown
  established: GB
  hosts: [openweathermap.org]
  packages:
    pypi: [pyowm]
  imports:
    python: [pyowm]
  env: [OPENWEATHER]
  source: {status: unverified}

- id: open-meteo
  name: Open-Meteo
  kind: data
  purpose: Looking up the weather at a place
  role: unknown
  established: CH
  hosts: [open-meteo.com]
  packages:
    npm: [openmeteo]
    pypi: [openmeteo-requests]
  imports:
    python: [openmeteo_requests]
  source: {status: unverified}

- id: tmdb
  name: TMDB
  aliases: [The Movie Database]
  kind: data
  purpose: Looking up films and television programmes
  role: unknown
  established: US
  hosts: [themoviedb.org, tmdb.org]
  packages:
    npm: [moviedb-promise]
    pypi: [tmdbsimple, tmdbv3api]
    composer: [php-tmdb/api]
  imports:
    python: [tmdbsimple, tmdbv3api]
    php: [Tmdb]
  env: [TMDB_]
  source: {status: unverified}

- id: wikimedia
  name: Wikipedia and Wikimedia
  company: Wikimedia Foundation
  aliases: [Wikipedia, Wikidata]
  kind: data
  purpose: Looking up articles and images
  role: controller
  established: US
  hosts: [wikipedia.org/w/api.php, wikipedia.org/api, wikidata.org/w/api.php, query.wikidata.org, upload.wikimedia.org, api.wikimedia.org]
  packages:
    npm: [wikipedia]
    pypi: [wikipedia, wikipedia-api]
  imports:
    python: [wikipedia, wikipediaapi]
  source: {status: unverified}

- id: orcid
  name: ORCID
  kind: data
  purpose: Researcher identifiers and sign-in
  role: controller
  established: US
  countries: [US]
  hosts: [orcid.org]
  packages:
    npm: [passport-orcid]
  imports:
    python: [allauth.socialaccount.providers.orcid, social_core.backends.orcid]
  drivers:
    oauth: [orcid]
  env: [ORCID_]
  source: {status: unverified}

- id: open-exchange-rates
  name: Open Exchange Rates
  kind: data
  purpose: Currency exchange rates
  role: unknown
  established: GB
  hosts: [openexchangerates.org/api]
  env: [OPEN_EXCHANGE_RATES_, OPENEXCHANGERATES_]
  source: {status: unverified}

- id: gov-uk
  name: GOV.UK
  kind: data
  purpose: Public information, such as bank holidays
  role: controller
  established: GB
  hosts: [www.gov.uk]
  source: {status: unverified}

- id: domainr
  name: Domainr
  kind: data
  purpose: Checking the status of domain names
  role: unknown
  established: US
  hosts: [api.domainr.com]
  env: [DOMAINR_]
  source: {status: unverified}

- id: nhs-personal-demographics
  name: NHS Personal Demographics Service
  company: NHS England
  kind: data
  purpose: Looking up patients
  role: controller
  established: GB
  hosts: [api.service.nhs.uk/personal-demographics]
  source: {status: unverified}

- id: dvla
  name: DVLA
  aliases: [Driver and Vehicle Licensing Agency]
  kind: data
  purpose: Looking up vehicles and drivers
  role: controller
  established: GB
  hosts: [driver-vehicle-licensing.api.gov.uk]
  env: [DVLA_]
  source: {status: unverified}

- id: charity-commission
  name: Charity Commission
  kind: data
  purpose: Looking up charities
  role: controller
  established: GB
  hosts: [api.charitycommission.gov.uk]
  env: [CHARITY_COMMISSION_]
  source: {status: unverified}

- id: fca-register
  name: FCA Register
  company: Financial Conduct Authority
  kind: data
  purpose: Looking up regulated firms and people
  role: controller
  established: GB
  hosts: [register.fca.org.uk/services]
  source: {status: unverified}

- id: insee-sirene
  name: INSEE Sirene
  company: INSEE
  kind: data
  purpose: Looking up French businesses
  role: controller
  established: FR
  hosts: [api.insee.fr]
  packages:
    pypi: [api-insee]
  imports:
    python: [api_insee]
  env: [INSEE_API_, SIRENE_API_]
  source: {status: unverified}

- id: api-entreprise
  name: API Entreprise
  kind: data
  purpose: Looking up French businesses
  role: controller
  established: FR
  hosts: [entreprise.api.gouv.fr, recherche-entreprises.api.gouv.fr]
  env: [API_ENTREPRISE_]
  source: {status: unverified}

- id: api-particulier
  name: API Particulier
  kind: data
  purpose: Looking up French residents' records
  role: controller
  established: FR
  hosts: [particulier.api.gouv.fr]
  env: [API_PARTICULIER_]
  source: {status: unverified}

- id: france-travail
  name: France Travail
  aliases: [Pôle emploi]
  kind: data
  purpose: Employment records and job offers
  role: controller
  established: FR
  hosts: [francetravail.io, pole-emploi.io]
  env: [FRANCE_TRAVAIL_]
  source: {status: unverified}

- id: kvk
  name: KVK
  aliases: [Kamer van Koophandel]
  kind: data
  purpose: Looking up Dutch businesses
  role: controller
  established: NL
  hosts: [api.kvk.nl]
  env: [KVK_API_]
  source: {status: unverified}

- id: bronnoysund
  name: Brønnøysund Register Centre
  kind: data
  purpose: Looking up Norwegian businesses
  role: controller
  established: "NO"
  hosts: [data.brreg.no]
  source: {status: unverified}

- id: altinn
  name: Altinn
  kind: data
  purpose: Reporting to Norwegian authorities
  role: controller
  established: "NO"
  hosts: [altinn.no]
  env: [ALTINN_]
  source: {status: unverified}

- id: opencorporates
  name: OpenCorporates
  kind: data
  purpose: Looking up companies and officers
  role: controller
  established: GB
  hosts: [api.opencorporates.com]
  env: [OPENCORPORATES_]
  source: {status: unverified}

- id: crossref
  name: Crossref
  kind: data
  purpose: Looking up and registering publications
  role: controller
  established: US
  hosts: [api.crossref.org, doi.crossref.org]
  packages:
    pypi: [habanero, crossrefapi]
  imports:
    python: [habanero]
  source: {status: unverified}

- id: datacite
  name: DataCite
  kind: data
  purpose: Registering research data
  role: controller
  established: DE
  hosts: [api.datacite.org, mds.datacite.org]
  packages:
    pypi: [datacite]
  imports:
    python: [datacite.DataCiteMDSClient, datacite.DataCiteRESTClient]
  source: {status: unverified}

- id: wonde
  name: Wonde
  kind: data
  purpose: Reading school records
  role: processor
  established: GB
  hosts: [wonde.com]
  packages:
    composer: [wondeltd/php-client]
  imports:
    php: [Wonde]
  env: [WONDE_]
  source: {status: unverified}
