# Speech, translation and vector search services.

- id: elevenlabs
  name: ElevenLabs
  entities: [Eleven Labs Inc.]
  aliases: [Eleven Labs]
  kind: speech
  purpose: Speech generation and transcription
  role: processor
  established: US
  countries: [US]
  hosts: [elevenlabs.io]
  regional_hosts:
    api.eu.residency.elevenlabs.io: EU
  packages:
    npm: [elevenlabs, "@elevenlabs/*", "@11labs/*", "@ai-sdk/elevenlabs"]
    pypi: [elevenlabs, livekit-plugins-elevenlabs]
    maven: ["org.springframework.ai:spring-ai-elevenlabs"]
  imports:
    python: [elevenlabs, livekit.plugins.elevenlabs]
    java: [org.springframework.ai.elevenlabs]
  drivers:
    llm: [elevenlabs]
  models: [eleven_]
  env: [ELEVENLABS_, ELEVEN_LABS_, ELEVEN_API_]
  source: {status: unverified}

- id: deepgram
  name: Deepgram
  entities: ["Deepgram, Inc."]
  kind: speech
  purpose: Speech to text
  role: processor
  established: US
  countries: [US]
  hosts: [deepgram.com]
  regional_hosts:
    api.eu.deepgram.com: EU
  packages:
    npm: ["@deepgram/sdk", "@ai-sdk/deepgram"]
    pypi: [deepgram-sdk, livekit-plugins-deepgram]
    go: [github.com/deepgram/deepgram-go-sdk]
    nuget: [Deepgram]
  imports:
    python: [deepgram, livekit.plugins.deepgram]
  drivers:
    llm: [deepgram]
  env: [DEEPGRAM_]
  source: {status: unverified}

- id: assemblyai
  name: AssemblyAI
  entities: ["AssemblyAI, Inc."]
  kind: speech
  purpose: Speech to text
  role: processor
  established: US
  countries: [US]
  hosts: [assemblyai.com]
  regional_hosts:
    api.eu.assemblyai.com: EU
  packages:
    npm: [assemblyai, "@ai-sdk/assemblyai"]
    pypi: [assemblyai]
    go: [github.com/AssemblyAI/assemblyai-go-sdk]
  imports:
    python: [assemblyai]
  drivers:
    llm: [assemblyai]
  env: [ASSEMBLYAI_, ASSEMBLY_AI_]
  source: {status: unverified}

- id: cartesia
  name: Cartesia
  entities: ["Cartesia AI, Inc."]
  kind: speech
  purpose: Text to speech
  role: processor
  established: US
  hosts: [cartesia.ai]
  packages:
    npm: ["@cartesia/cartesia-js"]
    pypi: [cartesia]
  imports:
    python: [cartesia, livekit.plugins.cartesia]
  env: [CARTESIA_]
  source: {status: unverified}

- id: speechmatics
  name: Speechmatics
  entities: [Cantab Research Ltd]
  kind: speech
  purpose: Speech to text
  role: processor
  established: GB
  hosts: [speechmatics.com]
  packages:
    npm: ["@speechmatics/*"]
    pypi: [speechmatics-python]
  imports:
    python: [speechmatics]
  env: [SPEECHMATICS_]
  source: {status: unverified}

- id: whisper-local
  name: Whisper (local)
  kind: speech
  purpose: Speech to text on own machines
  role: unknown
  hosting: self
  packages:
    pypi: [openai-whisper, faster-whisper, whisperx]
  imports:
    python: [faster_whisper, whisperx, whisper.load_model]
  source: {status: unverified}

- id: gladia
  name: Gladia
  kind: speech
  purpose: Transcribing speech
  role: processor
  established: FR
  hosts: [gladia.io]
  packages:
    npm: ["@ai-sdk/gladia", "@gladiaio/sdk"]
    pypi: [gladiaio-sdk]
  imports:
    python: [gladiaio_sdk]
  env: [GLADIA_]
  source: {status: unverified}

- id: rev-ai
  name: Rev AI
  ordinary_word: true
  kind: speech
  purpose: Transcribing speech
  role: processor
  established: US
  hosts: [rev.ai]
  packages:
    npm: [revai-node-sdk, "@ai-sdk/revai"]
    pypi: [rev-ai]
  imports:
    python: [rev_ai]
  env: [REVAI_, REV_AI_]
  source: {status: unverified}

- id: soniox
  name: Soniox
  entities: [Soniox Inc.]
  kind: speech
  purpose: Transcribing speech
  role: processor
  established: US
  hosts: [soniox.com]
  packages:
    npm: ["@soniox/*"]
    pypi: [soniox]
  imports:
    python: [soniox]
  env: [SONIOX_]
  source:
    status: read
    urls: ["https://santaclues.ai/compliance/subprocessors"]
    supports: [entity]

- id: hume-ai
  name: Hume AI
  kind: speech
  purpose: Synthesising and analysing speech
  role: processor
  established: US
  hosts: [hume.ai]
  packages:
    npm: [hume, "@humeai/*", "@ai-sdk/hume"]
    pypi: [hume]
  imports:
    python: [hume]
  env: [HUME_API_, HUME_SECRET_]
  source: {status: unverified}

- id: lmnt
  name: LMNT
  kind: speech
  purpose: Synthesising speech
  role: processor
  established: US
  hosts: [lmnt.com]
  packages:
    npm: [lmnt-node, "@ai-sdk/lmnt"]
    pypi: [lmnt]
  imports:
    python: [lmnt]
  env: [LMNT_]
  source: {status: unverified}

- id: speechify
  name: Speechify
  kind: speech
  purpose: Synthesising speech
  role: processor
  established: US
  hosts: [speechify.com]
  packages:
    npm: ["@speechify/api-sdk", "@speechify/api"]
    pypi: [speechify-api]
  imports:
    python: [speechify]
  env: [SPEECHIFY_]
  source: {status: unverified}

- id: pyannote-ai
  name: pyannoteAI
  kind: speech
  purpose: Telling speakers apart
  role: processor
  established: FR
  hosts: [pyannote.ai]
  packages:
    pypi: [pyannoteai-sdk]
  imports:
    python: [pyannoteai]
  env: [PYANNOTEAI_]
  source: {status: unverified}

- id: deepl
  name: DeepL
  entities: [DeepL SE]
  kind: translation
  purpose: Machine translation
  role: processor
  established: DE
  hosts: [deepl.com]
  packages:
    npm: [deepl-node, deepl]
    pypi: [deepl]
    composer: [deeplcom/deepl-php]
    gem: [deepl-rb]
    maven: ["com.deepl.api:*"]
    nuget: [DeepL.net]
  imports:
    python: [deepl, deep_translator.DeeplTranslator]
    php: [DeepL]
    ruby: [DeepL]
    java: [com.deepl.api]
    csharp: [DeepL]
  env: [DEEPL_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/deepl.json"]
    supports: [entity]

- id: libretranslate
  name: LibreTranslate
  kind: translation
  purpose: Machine translation
  role: unknown
  established: US
  hosting: either
  hosts: [libretranslate.com]
  packages:
    pypi: [libretranslatepy]
  imports:
    python: [libretranslatepy]
  env: [LIBRETRANSLATE_, LIBRE_TRANSLATE_]
  source: {status: unverified}

- id: weglot
  name: Weglot
  entities: [Weglot SAS]
  kind: translation
  purpose: Translating web pages
  role: processor
  established: FR
  hosts: [weglot.com]
  packages:
    composer: [weglot/weglot-php]
  imports:
    php: [Weglot]
  env: [WEGLOT_]
  globals: [Weglot]
  source: {status: unverified}

- id: crowdin
  name: Crowdin
  entities: [Crowdin OÜ]
  kind: translation
  purpose: Managing translations
  role: processor
  established: EE
  hosts: [api.crowdin.com, cdn.crowdin.com, distributions.crowdin.net]
  source: {status: unverified}

- id: lara-translate
  name: Lara Translate
  kind: translation
  purpose: Machine translation
  role: processor
  established: IT
  hosts: [laratranslate.com]
  packages:
    npm: ["@translated/lara"]
    pypi: [lara-sdk]
  imports:
    python: [lara_sdk]
  env: [LARA_ACCESS_KEY_]
  source: {status: unverified}

- id: lokalise
  name: Lokalise
  entities: ["Lokalise, Inc."]
  kind: translation
  purpose: Managing translations
  role: processor
  established: US
  hosts: [lokalise.com, lokalise.co]
  packages:
    npm: ["@lokalise/node-api"]
    pypi: [python-lokalise-api]
  imports:
    python: [lokalise]
  env: [LOKALISE_]
  source: {status: unverified}

- id: transifex
  name: Transifex
  kind: translation
  purpose: Managing translations
  role: processor
  established: US
  hosts: [rest.api.transifex.com, transifex.net]
  packages:
    npm: ["@transifex/api", "@transifex/native", "@transifex/react"]
    pypi: [transifex-python]
  imports:
    python: [transifex]
  env: [TRANSIFEX_]
  source: {status: unverified}

- id: smartling
  name: Smartling
  kind: translation
  purpose: Managing translations
  role: processor
  established: US
  hosts: [smartling.com]
  packages:
    npm: [smartling-api-sdk-nodejs]
    pypi: [smartlingapisdk]
  imports:
    python: [smartlingApiSdk]
  env: [SMARTLING_]
  source: {status: unverified}

- id: locize
  name: Locize
  kind: translation
  purpose: Serving translations
  role: processor
  established: CH
  hosts: [locize.app, locize.io]
  packages:
    npm: [i18next-locize-backend, locize]
  env: [LOCIZE_]
  source: {status: unverified}

- id: pinecone
  name: Pinecone
  entities: ["Pinecone Systems, Inc."]
  kind: vector-store
  purpose: Storing and searching embeddings
  role: processor
  established: US
  hosts: [pinecone.io]
  packages:
    npm: ["@pinecone-database/pinecone", "@langchain/pinecone"]
    pypi: [pinecone, pinecone-client, langchain-pinecone, llama-index-vector-stores-pinecone]
    composer: [probots-io/pinecone-php]
    gem: [pinecone]
    go: [github.com/pinecone-io/go-pinecone]
    maven: ["io.pinecone:pinecone-client"]
    nuget: [Pinecone.Client]
  imports:
    python: [pinecone, langchain_pinecone, llama_index.vector_stores.pinecone, langchain.vectorstores.Pinecone, langchain_community.vectorstores.Pinecone]
    php: ['Probots\Pinecone']
    ruby: [Pinecone]
    java: [io.pinecone]
    csharp: [Pinecone]
  env: [PINECONE_]
  terraform: [pinecone_]
  source:
    status: read
    urls: ["https://github.com/pinecone-io/pinecone-dotnet-client/blob/fcb383c4e4dc/LICENSE"]
    supports: [entity]

- id: weaviate
  name: Weaviate
  entities: [Weaviate B.V.]
  kind: vector-store
  purpose: Storing and searching embeddings
  role: processor
  established: NL
  hosting: either
  hosts: [weaviate.cloud, weaviate.network, weaviate.io]
  packages:
    npm: [weaviate-client, weaviate-ts-client, "@langchain/weaviate"]
    pypi: [weaviate-client, langchain-weaviate, llama-index-vector-stores-weaviate]
    gem: [weaviate-ruby]
    go: [github.com/weaviate/weaviate-go-client]
    maven: ["io.weaviate:client"]
  imports:
    python: [langchain_weaviate, llama_index.vector_stores.weaviate, weaviate]
    ruby: [Weaviate]
    java: [io.weaviate.client]
  env: [WEAVIATE_]
  source: {status: unverified}

- id: qdrant
  name: Qdrant
  entities: [Qdrant Solutions GmbH]
  kind: vector-store
  purpose: Storing and searching embeddings
  role: processor
  established: DE
  hosting: either
  hosts: [qdrant.io, qdrant.tech]
  packages:
    npm: ["@qdrant/*", "@langchain/qdrant"]
    pypi: [qdrant-client, langchain-qdrant, llama-index-vector-stores-qdrant]
    composer: [hkulekci/qdrant]
    gem: [qdrant-ruby]
    go: [github.com/qdrant/go-client]
    maven: ["io.qdrant:client"]
    cargo: [qdrant-client]
    nuget: [Qdrant.Client]
  imports:
    python: [qdrant_client, langchain_qdrant, llama_index.vector_stores.qdrant]
    php: [Qdrant]
    ruby: [Qdrant]
    java: [io.qdrant.client]
  env: [QDRANT_]
  source: {status: unverified}

- id: milvus
  name: Milvus
  company: Zilliz
  entities: [Zilliz Inc.]
  aliases: [Zilliz Cloud]
  kind: vector-store
  purpose: Storing and searching embeddings
  role: processor
  established: US
  hosting: either
  hosts: [zillizcloud.com, zilliz.com]
  packages:
    npm: ["@zilliz/milvus2-sdk-node"]
    pypi: [pymilvus, langchain-milvus, llama-index-vector-stores-milvus]
    gem: [milvus]
    go: [github.com/milvus-io/milvus-sdk-go]
    maven: ["io.milvus:milvus-sdk-java"]
    nuget: [Milvus.Client]
  imports:
    python: [pymilvus, langchain_milvus, llama_index.vector_stores.milvus]
    ruby: [Milvus]
    java: [io.milvus]
  env: [MILVUS_, ZILLIZ_]
  source:
    status: read
    urls: ["https://www.optimaite.eu/en/trust/unterauftragnehmer"]
    supports: [entity]

- id: turbopuffer
  name: turbopuffer
  kind: vector-store
  purpose: Storing and searching embeddings
  role: processor
  established: CA
  hosts: [turbopuffer.com]
  packages:
    npm: ["@turbopuffer/turbopuffer"]
    pypi: [turbopuffer]
    gem: [turbopuffer]
  imports:
    python: [turbopuffer]
    ruby: [Turbopuffer]
  env: [TURBOPUFFER_]
  source: {status: unverified}

- id: chroma
  name: Chroma
  aliases: [ChromaDB]
  ordinary_word: true
  kind: vector-store
  purpose: Storing and searching embeddings
  role: unknown
  hosting: self
  packages:
    npm: [chromadb]
    pypi: [chromadb, langchain-chroma, llama-index-vector-stores-chroma]
  imports:
    js: ["@langchain/community/vectorstores/chroma"]
    python: [chromadb, langchain_chroma, llama_index.vector_stores.chroma, langchain_community.vectorstores.Chroma, langchain.vectorstores.Chroma]
  env: [CHROMA_, CHROMADB_]
  source: {status: unverified}

- id: chroma-cloud
  name: Chroma Cloud
  company: Chroma
  kind: vector-store
  purpose: Storing and searching embeddings
  role: processor
  established: US
  hosts: [api.trychroma.com]
  imports:
    js: ["chromadb#CloudClient"]
    python: [chromadb.CloudClient]
  source: {status: unverified}

- id: pgvector
  name: pgvector
  kind: vector-store
  purpose: Storing and searching embeddings in PostgreSQL
  role: unknown
  hosting: self
  packages:
    npm: [pgvector]
    pypi: [pgvector, langchain-postgres, llama-index-vector-stores-postgres]
    composer: [pgvector/pgvector]
    gem: [pgvector]
    go: [github.com/pgvector/pgvector-go]
    cargo: [pgvector]
  imports:
    js: ["@langchain/community/vectorstores/pgvector"]
    python: [pgvector, langchain_postgres, llama_index.vector_stores.postgres, langchain_community.vectorstores.PGVector, langchain_community.vectorstores.pgvector]
    php: [Pgvector]
  env: [PGVECTOR_]
  source: {status: unverified}

- id: faiss
  name: Faiss
  kind: vector-store
  purpose: Searching embeddings locally
  role: unknown
  hosting: self
  packages:
    npm: [faiss-node]
    pypi: [faiss-cpu, faiss-gpu, llama-index-vector-stores-faiss]
  imports:
    python: [llama_index.vector_stores.faiss, faiss, langchain_community.vectorstores.FAISS, langchain.vectorstores.FAISS]
  source: {status: unverified}

- id: lancedb
  name: LanceDB
  kind: vector-store
  purpose: Storing and searching embeddings
  role: unknown
  hosting: self
  packages:
    npm: ["@lancedb/lancedb", vectordb]
    pypi: [lancedb]
  imports:
    python: [lancedb]
  env: [LANCEDB_]
  source: {status: unverified}

- id: astra-db
  name: Astra DB
  company: DataStax
  kind: vector-store
  purpose: Hosted database and vector search
  role: processor
  established: US
  hosts: [astra.datastax.com]
  packages:
    npm: ["@datastax/astra-db-ts"]
    pypi: [astrapy, langchain-astradb]
  imports:
    python: [astrapy, langchain_astradb]
  env: [ASTRA_DB_]
  source: {status: unverified}
