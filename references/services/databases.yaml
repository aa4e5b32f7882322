# Hosted databases and search services.

- id: vercel-storage
  name: Vercel Postgres and KV
  company: Vercel
  aliases: [Vercel Postgres, Vercel KV]
  kind: database
  purpose: Hosted database
  role: processor
  established: US
  hosts: [vercel-storage.com]
  packages:
    npm: ["@vercel/postgres", "@vercel/postgres-kysely", "@vercel/kv", "@payloadcms/db-vercel-postgres"]
  imports:
    js: [drizzle-orm/vercel-postgres]
  env: [KV_REST_API_]
  source: {status: unverified}

- id: supabase
  name: Supabase
  entities: ["Supabase, Inc.", Supabase Pte. Ltd]
  kind: database
  purpose: Hosted database, sign-in and file storage
  role: processor
  established: SG
  hosts: [supabase.co, supabase.com, supabase.in]
  packages:
    npm: ["@supabase/*", "@nuxtjs/supabase", "@auth/supabase-adapter"]
    pypi: [supabase]
    go: [github.com/supabase-community/supabase-go]
    maven: ["io.github.jan-tennert.supabase:*"]
    nuget: [Supabase]
  imports:
    js: ["@langchain/community/vectorstores/supabase"]
    python: [supabase, langchain_community.vectorstores.SupabaseVectorStore]
    java: [io.github.jan.supabase]
  env: [SUPABASE_]
  terraform: [supabase_]
  source:
    status: read
    urls: ["https://conductatlas.com/platform/supabase/supabase-privacy-policy/", "https://supabase.com/docs/guides/security/gdpr-compliance"]
    supports: [role, regions]

- id: neon
  name: Neon
  ordinary_word: true
  kind: database
  purpose: Hosted database
  role: processor
  established: US
  hosts: [neon.tech, neon.com]
  packages:
    npm: ["@neondatabase/*", "@prisma/adapter-neon", "@auth/neon-adapter"]
  imports:
    js: [drizzle-orm/neon-http, drizzle-orm/neon-serverless]
  env: [NEON_]
  source: {status: unverified}

- id: upstash
  name: Upstash
  entities: ["Upstash, Inc."]
  kind: database
  purpose: Hosted cache and rate limiting
  role: processor
  established: US
  hosts: [upstash.io, upstash.com]
  packages:
    npm: ["@upstash/*", "@auth/upstash-redis-adapter"]
    pypi: [upstash-redis, upstash-vector, upstash-ratelimit]
  imports:
    python: [upstash_redis, upstash_vector, upstash_ratelimit]
  env: [UPSTASH_]
  terraform: [upstash_]
  source:
    status: read
    urls: ["https://github.com/upstash/redis-py/blob/e3379e95c2b5/LICENSE"]
    supports: [entity]

- id: mongodb-atlas
  name: MongoDB Atlas
  company: MongoDB
  entities: ["MongoDB, Inc."]
  kind: database
  purpose: Hosted database
  role: processor
  established: US
  hosts: [mongodb.net, mongodb-api.com, cloud.mongodb.com]
  imports:
    js: ["@langchain/mongodb#MongoDBAtlasVectorSearch"]
    python: [langchain_mongodb.MongoDBAtlasVectorSearch, langchain_mongodb.vectorstores]
  env: [MONGODB_ATLAS_]
  terraform: [mongodbatlas_]
  source:
    status: read
    urls: ["https://docs.workspot.com/docs/list-of-sub-processors.md"]
    supports: [entity]

- id: planetscale
  name: PlanetScale
  entities: ["PlanetScale, Inc."]
  kind: database
  purpose: Hosted database
  role: processor
  established: US
  hosts: [psdb.cloud, planetscale.com]
  packages:
    npm: ["@planetscale/database", "@prisma/adapter-planetscale", kysely-planetscale]
  imports:
    js: [drizzle-orm/planetscale-serverless]
  env: [PLANETSCALE_]
  terraform: [planetscale_]
  source: {status: unverified}

- id: turso
  name: Turso
  entities: ["ChiselStrike, Inc."]
  kind: database
  purpose: Hosted database
  role: processor
  established: US
  hosts: [turso.io, turso.tech]
  packages:
    npm: ["@tursodatabase/api", "@tursodatabase/serverless"]
  env: [TURSO_]
  source: {status: unverified}

- id: convex
  name: Convex
  entities: ["Convex, Inc."]
  ordinary_word: true
  kind: database
  purpose: Hosted database and back end
  role: processor
  established: US
  countries: [US]
  hosts: [convex.cloud, convex.site, convex.dev]
  packages:
    npm: [convex, "@convex-dev/auth"]
    pypi: [convex]
  imports:
    python: [convex]
  env: [CONVEX_]
  source: {status: unverified}

- id: prisma-data-platform
  name: Prisma Data Platform
  company: Prisma
  entities: ["Prisma Data, Inc."]
  aliases: [Prisma Accelerate, Prisma Postgres]
  kind: database
  purpose: Hosted database and connection pooling
  role: processor
  established: US
  hosts: [prisma-data.net, db.prisma.io]
  packages:
    npm: ["@prisma/extension-accelerate", "@prisma/extension-pulse"]
  source: {status: unverified}

- id: redis-cloud
  name: Redis Cloud
  aliases: [Redis Labs]
  kind: database
  purpose: Hosted cache
  role: processor
  established: US
  hosts: [redislabs.com, redis-cloud.com]
  env: [REDISCLOUD_]
  terraform: [rediscloud_]
  source: {status: unverified}

- id: memcachier
  name: MemCachier
  entities: ["MemCachier, Inc."]
  kind: database
  purpose: Hosted cache
  role: processor
  established: US
  hosts: [memcachier.com]
  packages:
    gem: [memcachier]
  env: [MEMCACHIER_]
  source: {status: unverified}

- id: aiven
  name: Aiven
  entities: [Aiven Oy]
  kind: database
  purpose: Hosted databases and queues
  role: processor
  established: FI
  hosts: [aivencloud.com, aiven.io]
  env: [AIVEN_]
  terraform: [aiven_]
  source:
    status: read
    urls: ["https://www.liza.chat/legal/subprocessors.json"]
    supports: [entity]

- id: snowflake
  name: Snowflake
  entities: [Snowflake Inc.]
  ordinary_word: true
  kind: database
  purpose: Data warehouse
  role: processor
  established: US
  hosts: [snowflakecomputing.com]
  packages:
    npm: [snowflake-sdk]
    pypi: [snowflake-connector-python, snowflake-sqlalchemy, snowflake-snowpark-python]
    go: [github.com/snowflakedb/gosnowflake]
    maven: ["net.snowflake:snowflake-jdbc"]
    nuget: [Snowflake.Data]
  imports:
    python: [snowflake.connector, snowflake.sqlalchemy, snowflake.snowpark]
  env: [SNOWFLAKE_ACCOUNT, SNOWFLAKE_USER, SNOWFLAKE_WAREHOUSE]
  terraform: [snowflake_]
  source: {status: unverified}

- id: databricks
  name: Databricks
  entities: ["Databricks, Inc."]
  kind: database
  purpose: Data warehouse
  role: processor
  established: US
  hosts: [databricks.com, azuredatabricks.net]
  packages:
    npm: ["@databricks/sql"]
    pypi: [databricks-sdk, databricks-sql-connector]
    go: [github.com/databricks/databricks-sql-go]
    maven: ["com.databricks:databricks-jdbc", "com.databricks:databricks-sdk-java"]
    nuget: [Microsoft.Azure.Databricks.Client]
  imports:
    python: [databricks]
  drivers:
    llm: [databricks]
  env: [DATABRICKS_]
  terraform: [databricks_]
  source:
    status: read
    urls: ["https://github.com/databricks/databricks-sql-go/blob/94da4710e0eb/LICENSE"]
    supports: [entity]

- id: clickhouse-cloud
  name: ClickHouse Cloud
  company: ClickHouse
  entities: ["ClickHouse, Inc."]
  kind: database
  purpose: Hosted analytics database
  role: processor
  established: US
  hosts: [clickhouse.cloud]
  source: {status: unverified}

- id: appwrite
  name: Appwrite
  kind: database
  purpose: Hosted database, sign-in and file storage
  role: processor
  established: IL
  hosting: either
  hosts: [appwrite.io]
  packages:
    npm: [appwrite, node-appwrite, react-native-appwrite]
    pypi: [appwrite]
    composer: [appwrite/appwrite]
  imports:
    python: [appwrite]
    php: ['Appwrite\Client', 'Appwrite\Services']
  env: [APPWRITE_]
  source: {status: unverified}

- id: medplum
  name: Medplum
  kind: database
  purpose: Health records
  role: processor
  established: US
  hosting: either
  hosts: [medplum.com]
  packages:
    npm: ["@medplum/core", "@medplum/react"]
  env: [MEDPLUM_]
  source: {status: unverified}

- id: nhost
  name: Nhost
  kind: database
  purpose: Hosted back end
  role: processor
  established: SE
  hosting: either
  hosts: [nhost.run]
  packages:
    npm: ["@nhost/*"]
  env: [NHOST_]
  source: {status: unverified}

- id: hasura-cloud
  name: Hasura Cloud
  company: Hasura
  kind: database
  purpose: Hosted data API
  role: processor
  established: US
  hosts: [hasura.app]
  source: {status: unverified}

- id: instantdb
  name: InstantDB
  kind: database
  purpose: Hosted database
  role: processor
  established: US
  hosts: [instantdb.com]
  packages:
    npm: ["@instantdb/*"]
  env: [INSTANT_APP_ID, INSTANT_APP_ADMIN_]
  source: {status: unverified}

- id: xata
  name: Xata
  kind: database
  purpose: Hosted database
  role: processor
  established: US
  hosts: [xata.sh, xata.io, xata.tech]
  packages:
    npm: ["@xata.io/client"]
    pypi: [xata]
  imports:
    python: [xata]
  env: [XATA_]
  source: {status: unverified}

- id: cockroachdb-cloud
  name: CockroachDB Cloud
  company: Cockroach Labs
  kind: database
  purpose: Hosted database
  role: processor
  established: US
  hosts: [cockroachlabs.cloud]
  terraform: [cockroach_]
  source: {status: unverified}

- id: tidb-cloud
  name: TiDB Cloud
  company: PingCAP
  kind: database
  purpose: Hosted database
  role: processor
  established: US
  hosts: [tidbcloud.com]
  packages:
    npm: ["@tidbcloud/*"]
  source: {status: unverified}

- id: tiger-cloud
  name: Tiger Cloud
  aliases: [Timescale Cloud]
  kind: database
  purpose: Hosted database
  role: processor
  established: US
  hosts: [cloud.timescale.com]
  terraform: [timescale_]
  source: {status: unverified}

- id: neo4j-aura
  name: Neo4j Aura
  company: Neo4j
  kind: database
  purpose: Hosted graph database
  role: processor
  established: US
  hosts: [databases.neo4j.io]
  source: {status: unverified}

- id: couchbase-capella
  name: Couchbase Capella
  company: Couchbase
  kind: database
  purpose: Hosted database
  role: processor
  established: US
  hosts: [cloud.couchbase.com]
  source: {status: unverified}

- id: influxdb-cloud
  name: InfluxDB Cloud
  company: InfluxData
  kind: database
  purpose: Hosted time-series database
  role: processor
  established: US
  hosts: [cloud2.influxdata.com]
  source: {status: unverified}

- id: singlestore
  name: SingleStore
  ordinary_word: true
  kind: database
  purpose: Hosted database
  role: processor
  established: US
  hosting: either
  hosts: [singlestore.com]
  packages:
    pypi: [singlestoredb]
    maven: ["com.singlestore:singlestore-jdbc-client"]
  imports:
    python: [singlestoredb]
  env: [SINGLESTORE_]
  source: {status: unverified}

- id: motherduck
  name: MotherDuck
  kind: database
  purpose: Hosted data warehouse
  role: processor
  established: US
  hosts: [motherduck.com]
  packages:
    npm: ["@motherduck/wasm-client"]
  env: [MOTHERDUCK_]
  source: {status: unverified}

- id: firebolt
  name: Firebolt
  kind: database
  purpose: Hosted data warehouse
  role: processor
  established: IL
  hosts: [firebolt.io]
  packages:
    npm: [firebolt-sdk]
    pypi: [firebolt-sdk]
  imports:
    python: [firebolt]
  env: [FIREBOLT_]
  source: {status: unverified}

- id: momento
  name: Momento
  ordinary_word: true
  kind: database
  purpose: Hosted cache
  role: processor
  established: US
  hosts: [momentohq.com]
  packages:
    npm: ["@gomomento/*"]
    pypi: [momento]
  imports:
    python: [momento]
  env: [MOMENTO_]
  source: {status: unverified}

- id: powersync
  name: PowerSync
  ordinary_word: true
  kind: database
  purpose: Synchronising data to devices
  role: processor
  established: US
  hosting: either
  hosts: [powersync.journeyapps.com]
  packages:
    npm: ["@powersync/*"]
  env: [POWERSYNC_]
  source: {status: unverified}

- id: algolia
  name: Algolia
  entities: ["Algolia, Inc"]
  kind: search
  purpose: Hosted search index
  role: processor
  established: US
  hosts: [algolia.net, algolianet.com, algolia.com, algolia.io]
  packages:
    npm: [algoliasearch, "@algolia/client-search", "@docsearch/react", "@docsearch/js", docsearch.js, search-insights, "@nuxtjs/algolia", gatsby-plugin-algolia]
    pypi: [algoliasearch, algoliasearch-django]
    composer: ["algolia/*"]
    gem: [algolia, algoliasearch, algoliasearch-rails]
    go: [github.com/algolia/algoliasearch-client-go]
    maven: ["com.algolia:algoliasearch"]
    nuget: [Algolia.Search]
  imports:
    python: [algoliasearch, algoliasearch_django]
    php: [Algolia]
    ruby: [Algolia, AlgoliaSearch]
    java: [com.algolia]
  drivers:
    search: [algolia]
  env: [ALGOLIA_]
  globals: [algoliasearch, docsearch]
  cookies: [_ALGOLIA]
  cookie_durations: {_ALGOLIA: 365 days}
  source:
    status: read
    urls: ["https://help.heritageguitars.com/service-providers"]
    supports: [entity]

- id: meilisearch
  name: Meilisearch
  entities: [Meili SAS]
  kind: search
  purpose: Search index
  role: processor
  established: FR
  hosting: either
  hosts: [meilisearch.io, meilisearch.com]
  packages:
    npm: [meilisearch, "@meilisearch/*"]
    pypi: [meilisearch]
    composer: ["meilisearch/*"]
    gem: [meilisearch, meilisearch-rails]
    go: [github.com/meilisearch/meilisearch-go]
    maven: ["com.meilisearch.sdk:*"]
    nuget: [MeiliSearch]
  imports:
    python: [meilisearch]
    php: [Meilisearch, MeiliSearch]
    ruby: [MeiliSearch, Meilisearch]
    java: [com.meilisearch.sdk]
    csharp: [Meilisearch]
  drivers:
    search: [meilisearch]
  env: [MEILISEARCH_, MEILI_]
  source: {status: unverified}

- id: typesense
  name: Typesense
  entities: ["Typesense, Inc."]
  kind: search
  purpose: Search index
  role: processor
  established: US
  hosting: either
  hosts: [typesense.net]
  packages:
    npm: [typesense, typesense-instantsearch-adapter]
    pypi: [typesense]
    composer: ["typesense/*"]
    gem: [typesense]
    go: [github.com/typesense/typesense-go]
    maven: ["org.typesense:typesense-java"]
  imports:
    python: [typesense]
    php: [Typesense]
    ruby: [Typesense]
    java: [org.typesense]
  drivers:
    search: [typesense]
  env: [TYPESENSE_]
  source: {status: unverified}

- id: elastic-cloud
  name: Elastic Cloud
  company: Elastic
  entities: ["Elasticsearch, Inc."]
  aliases: [Elasticsearch Service]
  kind: search
  purpose: Hosted search index
  role: processor
  established: US
  hosts: [elastic-cloud.com, found.io, cloud.es.io, elastic.cloud, swiftype.com, swiftypecdn.com]
  env: [ELASTIC_CLOUD_, ELASTICSEARCH_CLOUD_]
  terraform: [ec_deployment]
  source:
    status: read
    urls: ["https://github.com/github/site-policy/blob/12992597c5d9/Policies/privacy-policies/github-subprocessors.md"]
    supports: [entity]

- id: serpapi
  name: SerpApi
  entities: ["SerpApi, LLC"]
  kind: search
  purpose: Web search results
  role: unknown
  established: US
  countries: [US]
  hosts: [serpapi.com]
  packages:
    npm: [serpapi, google-search-results-nodejs]
    pypi: [serpapi, google-search-results]
  imports:
    python: [serpapi, langchain_community.utilities.SerpAPIWrapper]
  env: [SERPAPI_]
  source: {status: unverified}

- id: serper
  name: Serper
  kind: search
  purpose: Web search results
  role: unknown
  hosts: [serper.dev]
  imports:
    python: [langchain_community.utilities.GoogleSerperAPIWrapper]
  env: [SERPER_]
  source: {status: unverified}

- id: brave-search
  name: Brave Search
  company: Brave
  entities: ["Brave Software, Inc."]
  kind: search
  purpose: Web search results
  role: unknown
  established: US
  countries: [US]
  hosts: [search.brave.com]
  env: [BRAVE_SEARCH_, BRAVE_API_]
  source: {status: unverified}

- id: duckduckgo
  name: DuckDuckGo
  entities: ["Duck Duck Go, Inc."]
  kind: search
  purpose: Web search results
  role: controller
  established: US
  hosts: [duckduckgo.com]
  packages:
    npm: [duck-duck-scrape]
    pypi: [duckduckgo-search]
  imports:
    python: [duckduckgo_search, langchain_community.tools.DuckDuckGoSearchRun]
  source: {status: unverified}

- id: dataforseo
  name: DataForSEO
  kind: search
  purpose: Search engine results
  role: processor
  established: EE
  hosts: [dataforseo.com]
  packages:
    npm: [dataforseo-client]
    pypi: [dataforseo-client]
  imports:
    python: [dataforseo_client]
  env: [DATAFORSEO_]
  source: {status: unverified}

- id: kagi
  name: Kagi
  kind: search
  purpose: Web search
  role: processor
  established: US
  hosts: [kagi.com/api]
  packages:
    pypi: [kagiapi]
  imports:
    python: [kagiapi]
  env: [KAGI_]
  source: {status: unverified}

- id: wolfram-alpha
  name: Wolfram Alpha
  kind: search
  purpose: Answering queries
  role: unknown
  established: US
  hosts: [api.wolframalpha.com]
  packages:
    pypi: [wolframalpha]
  imports:
    python: [wolframalpha]
  env: [WOLFRAM_]
  source: {status: unverified}

- id: coveo
  name: Coveo
  kind: search
  purpose: Site search
  role: processor
  established: CA
  hosts: [coveo.com]
  packages:
    npm: ["@coveo/headless*", "@coveo/atomic*", coveo.analytics, coveo-search-ui]
  env: [COVEO_]
  source: {status: unverified}

- id: constructor-io
  name: Constructor.io
  kind: search
  purpose: Product search
  role: processor
  established: US
  hosts: [cnstrc.com, constructor.io]
  packages:
    npm: ["@constructor-io/*"]
    pypi: [constructor-io]
  imports:
    python: [constructor_io]
  source: {status: unverified}

- id: yext
  name: Yext
  kind: search
  purpose: Site search and listings
  role: processor
  established: US
  hosts: [yext.com, yextapis.com]
  packages:
    npm: ["@yext/search-*", "@yext/analytics"]
  env: [YEXT_]
  source: {status: unverified}

- id: orama-cloud
  name: Orama Cloud
  kind: search
  purpose: Site search
  role: processor
  established: US
  hosts: [orama.run]
  packages:
    npm: ["@oramacloud/client"]
  source: {status: unverified}

- id: doofinder
  name: Doofinder
  kind: search
  purpose: Product search
  role: processor
  established: ES
  hosts: [doofinder.com]
  packages:
    npm: [doofinder]
  env: [DOOFINDER_]
  source: {status: unverified}

- id: klevu
  name: Klevu
  kind: search
  purpose: Product search
  role: processor
  established: FI
  hosts: [klevu.com, ksearchnet.com]
  packages:
    npm: ["@klevu/*"]
  env: [KLEVU_]
  source: {status: unverified}

- id: recombee
  name: Recombee
  entities: [Recombee s.r.o.]
  kind: search
  purpose: Recommendations
  role: processor
  established: CZ
  hosts: [recombee.com, recombee.us]
  packages:
    npm: [recombee-api-client, recombee-js-api-client]
    pypi: [recombee-api-client]
    composer: [recombee/php-api-client]
  imports:
    python: [recombee_api_client]
    php: [Recombee]
  env: [RECOMBEE_]
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://github.com/recombee/php-api-client/blob/f0c5e4f05a6f/LICENSE.txt"]
    supports: [entity]

- id: glean
  name: Glean
  ordinary_word: true
  kind: search
  purpose: Workplace search
  role: processor
  established: US
  hosts: [glean.com]
  packages:
    npm: ["@gleanwork/*"]
    pypi: [glean-api-client]
  imports:
    python: [glean.api_client]
  env: [GLEAN_API_]
  source: {status: unverified}

- id: bonsai
  name: Bonsai
  ordinary_word: true
  kind: search
  purpose: Hosted search index
  role: processor
  established: US
  hosts: [bonsaisearch.net]
  env: [BONSAI_URL]
  source: {status: unverified}
