# Tracing, search, memory and document reading for AI applications.

- id: openrouter
  name: OpenRouter
  entities: ["OpenRouter, Inc."]
  kind: ai
  purpose: Routing requests to AI model providers
  role: processor
  established: US
  countries: [US]
  hosts: [openrouter.ai]
  packages:
    npm: ["@openrouter/*"]
    pypi: [llama-index-llms-openrouter, openrouter]
    gem: [open_router]
  imports:
    python: [llama_index.llms.openrouter, openrouter]
    ruby: [OpenRouter]
  drivers:
    llm: [openrouter]
  env: [OPENROUTER_, OPEN_ROUTER_]
  source: {status: unverified}

- id: perplexity
  name: Perplexity
  entities: ["Perplexity AI, Inc."]
  aliases: [Perplexity AI]
  ordinary_word: true
  kind: ai
  purpose: AI answers with web search
  role: processor
  established: US
  countries: [US]
  hosts: [perplexity.ai]
  packages:
    npm: ["@ai-sdk/perplexity", "@perplexity-ai/perplexity_ai"]
    pypi: [langchain-perplexity, perplexityai]
  imports:
    python: [langchain_perplexity, perplexity]
  drivers:
    llm: [perplexity]
  models: [sonar-pro, sonar-reasoning, sonar-deep-research]
  env: [PERPLEXITY_, PERPLEXITYAI_, PPLX_]
  source: {status: unverified}

- id: langsmith
  name: LangSmith
  company: LangChain
  entities: [LangChain Inc.]
  kind: ai
  purpose: Tracing AI requests
  role: processor
  established: US
  countries: [US]
  hosts: [smith.langchain.com]
  regional_hosts:
    eu.api.smith.langchain.com: EU
    eu.smith.langchain.com: EU
  packages:
    npm: [langsmith]
    pypi: [langsmith]
    maven: ["com.langchain.smith:langsmith-java"]
  imports:
    python: [langsmith]
    java: [com.langchain.smith]
  env: [LANGSMITH_, LANGCHAIN_API_KEY, LANGCHAIN_TRACING, LANGCHAIN_ENDPOINT]
  source:
    status: read
    urls: ["https://www.optimaite.eu/en/trust/unterauftragnehmer"]
    supports: [entity]

- id: langfuse
  name: Langfuse
  entities: [Langfuse GmbH]
  kind: ai
  purpose: Tracing AI requests
  role: processor
  established: DE
  countries: [EU]
  hosting: either
  hosts: [langfuse.com]
  regional_hosts:
    cloud.langfuse.com: EU
    us.cloud.langfuse.com: US
  packages:
    npm: [langfuse, "langfuse-*", "@langfuse/*"]
    pypi: [langfuse]
    maven: ["com.langfuse:langfuse-java"]
  imports:
    python: [langfuse]
    java: [com.langfuse]
  env: [LANGFUSE_]
  source: {status: unverified}

- id: braintrust
  name: Braintrust
  entities: ["Braintrust Data, Inc."]
  kind: ai
  purpose: Tracing and evaluating AI requests
  role: processor
  established: US
  countries: [US]
  hosts: [braintrust.dev]
  packages:
    npm: [braintrust]
    pypi: [braintrust]
  imports:
    python: [braintrust]
  env: [BRAINTRUST_]
  source: {status: unverified}

- id: portkey
  name: Portkey
  kind: ai
  purpose: Routing and logging AI requests
  role: processor
  established: US
  hosts: [portkey.ai]
  packages:
    npm: [portkey-ai]
    pypi: [portkey-ai]
  imports:
    python: [portkey_ai]
  env: [PORTKEY_]
  source: {status: unverified}

- id: weights-and-biases
  name: Weights & Biases
  aliases: [W&B]
  kind: ai
  purpose: Tracking AI experiments and requests
  role: processor
  established: US
  countries: [US]
  hosts: [wandb.ai]
  packages:
    pypi: [wandb, weave]
  imports:
    python: [wandb, weave]
  env: [WANDB_]
  source: {status: unverified}

- id: llamacloud
  name: LlamaCloud
  company: LlamaIndex
  aliases: [LlamaParse]
  kind: ai
  purpose: Reading text from documents
  role: processor
  established: US
  countries: [US]
  hosts: [cloud.llamaindex.ai]
  regional_hosts:
    cloud.eu.llamaindex.ai: EU
  packages:
    npm: [llama-cloud-services]
    pypi: [llama-parse, llama-cloud, llama-cloud-services]
  imports:
    python: [llama_parse, llama_cloud, llama_cloud_services]
  env: [LLAMA_CLOUD_]
  inherent: [file]
  source: {status: unverified}

- id: tavily
  name: Tavily
  entities: [AlphaAI Technologies Inc.]
  kind: ai
  purpose: Web search for AI agents
  role: processor
  established: US
  hosts: [tavily.com]
  packages:
    npm: ["@tavily/core", "@langchain/tavily"]
    pypi: [tavily-python, langchain-tavily]
  imports:
    js: ["@langchain/community/tools/tavily_search"]
    python: [langchain_tavily, tavily, langchain_community.tools.tavily_search, langchain_community.tools.TavilySearchResults]
  env: [TAVILY_]
  source: {status: unverified}

- id: exa
  name: Exa
  entities: [Exa Labs Inc.]
  kind: ai
  purpose: Web search for AI agents
  role: unknown
  established: US
  countries: [US]
  hosts: [exa.ai]
  packages:
    npm: [exa-js, "@langchain/exa"]
    pypi: [exa-py, langchain-exa]
  imports:
    python: [exa_py, langchain_exa]
  env: [EXA_API_]
  source: {status: unverified}

- id: e2b
  name: E2B
  entities: ["FoundryLabs, Inc."]
  kind: ai
  purpose: Running generated code in sandboxes
  role: processor
  established: US
  hosts: [e2b.dev, e2b.app]
  packages:
    npm: [e2b, "@e2b/*"]
    pypi: [e2b, e2b-code-interpreter]
  imports:
    python: [e2b, e2b_code_interpreter]
  env: [E2B_]
  source: {status: unverified}

- id: cloudflare-workers-ai
  name: Cloudflare Workers AI
  company: Cloudflare
  aliases: [Cloudflare AI Gateway]
  kind: ai
  purpose: Hosted AI models and AI gateway
  role: processor
  established: US
  hosts: [ai.cloudflare.com]
  packages:
    npm: [workers-ai-provider, ai-gateway-provider, "@cloudflare/ai", "@langchain/cloudflare"]
  drivers:
    llm: [cloudflare]
  models: ["@cf/"]
  env: [CLOUDFLARE_AI_]
  source: {status: unverified}

- id: vercel-ai-gateway
  name: Vercel AI Gateway
  company: Vercel
  kind: ai
  purpose: Routing requests to AI model providers
  role: processor
  established: US
  countries: [US]
  hosts: [ai-gateway.vercel.sh]
  packages:
    npm: ["@ai-sdk/gateway"]
  imports:
    js: ["ai#gateway", "ai#createGateway"]
  drivers:
    llm: [vercel_ai_gateway]
  env: [AI_GATEWAY_API_KEY, VERCEL_AI_GATEWAY_]
  source: {status: unverified}

- id: upstage
  name: Upstage
  ordinary_word: true
  kind: ai
  purpose: Hosted AI models and document reading
  role: processor
  established: KR
  hosts: [upstage.ai]
  packages:
    pypi: [langchain-upstage]
  imports:
    python: [langchain_upstage]
  env: [UPSTAGE_]
  source: {status: unverified}

- id: scale-ai
  name: Scale AI
  ordinary_word: true
  kind: ai
  purpose: Labelling data
  role: processor
  established: US
  hosts: [api.scale.com]
  packages:
    npm: [scaleapi]
    pypi: [scaleapi]
  imports:
    python: [scaleapi]
  source: {status: unverified}

- id: labelbox
  name: Labelbox
  ordinary_word: true
  kind: ai
  purpose: Labelling data
  role: processor
  established: US
  hosts: [labelbox.com]
  packages:
    pypi: [labelbox]
  imports:
    python: [labelbox]
  env: [LABELBOX_]
  source: {status: unverified}

- id: unstructured
  name: Unstructured
  ordinary_word: true
  kind: ai
  purpose: Extracting text from documents
  role: processor
  established: US
  hosting: either
  hosts: [unstructured.io, unstructuredapp.io]
  packages:
    npm: [unstructured-client]
    pypi: [unstructured-client]
  imports:
    python: [unstructured_client]
  env: [UNSTRUCTURED_API_]
  inherent: [file]
  source: {status: unverified}

- id: reducto
  name: Reducto
  ordinary_word: true
  kind: ai
  purpose: Extracting text from documents
  role: processor
  established: US
  hosts: [reducto.ai]
  packages:
    npm: [reductoai]
    pypi: [reductoai]
  imports:
    python: [reducto]
  env: [REDUCTO_]
  inherent: [file]
  source: {status: unverified}

- id: mindee
  name: Mindee
  kind: ai
  purpose: Extracting data from documents
  role: processor
  established: FR
  hosts: [mindee.net, mindee.com]
  packages:
    npm: [mindee]
    pypi: [mindee]
    composer: [mindee/mindee]
  imports:
    python: [mindee]
    php: [Mindee]
  env: [MINDEE_]
  inherent: [file]
  source: {status: unverified}

- id: veryfi
  name: Veryfi
  kind: ai
  purpose: Extracting data from receipts
  role: processor
  established: US
  hosts: [veryfi.com]
  packages:
    npm: ["@veryfi/veryfi-sdk"]
    pypi: [veryfi]
  imports:
    python: [veryfi]
  env: [VERYFI_]
  inherent: [file]
  source: {status: unverified}

- id: mathpix
  name: Mathpix
  kind: ai
  purpose: Extracting text from documents
  role: processor
  established: US
  hosts: [api.mathpix.com]
  packages:
    pypi: [mpxpy]
  imports:
    python: [mpxpy]
  env: [MATHPIX_]
  inherent: [file]
  source: {status: unverified}

- id: ragie
  name: Ragie
  kind: ai
  purpose: Searching documents for AI models
  role: processor
  established: US
  hosts: [ragie.ai]
  packages:
    npm: [ragie]
    pypi: [ragie]
  imports:
    python: [ragie]
  env: [RAGIE_]
  source: {status: unverified}

- id: vectara
  name: Vectara
  kind: ai
  purpose: Searching documents for AI models
  role: processor
  established: US
  hosts: [vectara.io]
  packages:
    pypi: [vectara]
  imports:
    python: [vectara]
  env: [VECTARA_]
  source: {status: unverified}

- id: zep
  name: Zep
  ordinary_word: true
  kind: ai
  purpose: Memory for AI agents
  role: processor
  established: US
  hosting: either
  hosts: [getzep.com]
  packages:
    npm: ["@getzep/zep-cloud", "@getzep/zep-js"]
    pypi: [zep-cloud, zep-python]
  imports:
    python: [zep_cloud, zep_python]
  env: [ZEP_API_]
  source: {status: unverified}

- id: letta
  name: Letta
  kind: ai
  purpose: Hosted AI agents
  role: processor
  established: US
  hosting: either
  hosts: [letta.com]
  packages:
    npm: ["@letta-ai/letta-client"]
    pypi: [letta-client]
  imports:
    python: [letta_client]
  env: [LETTA_]
  source: {status: unverified}

- id: supermemory
  name: Supermemory
  kind: ai
  purpose: Memory for AI agents
  role: processor
  established: US
  hosts: [supermemory.ai]
  packages:
    npm: [supermemory, "@supermemory/*"]
    pypi: [supermemory]
  imports:
    python: [supermemory]
  env: [SUPERMEMORY_]
  source: {status: unverified}

- id: honcho
  name: Honcho
  company: Plastic Labs
  ordinary_word: true
  kind: ai
  purpose: Memory for AI agents
  role: processor
  established: US
  hosting: either
  hosts: [honcho.dev]
  packages:
    npm: ["@honcho-ai/*"]
    pypi: [honcho-ai]
  env: [HONCHO_API_]
  source: {status: unverified}

- id: parallel-ai
  name: Parallel Web Systems
  aliases: [Parallel AI]
  ordinary_word: true
  kind: ai
  purpose: Web search for AI agents
  role: processor
  established: US
  hosts: [parallel.ai]
  packages:
    npm: [parallel-web, "@parallel-web/*"]
    pypi: [parallel-web]
  imports:
    python: [parallel.Parallel, parallel.AsyncParallel]
  env: [PARALLEL_API_KEY]
  source: {status: unverified}

- id: linkup
  name: Linkup
  ordinary_word: true
  kind: ai
  purpose: Web search for AI agents
  role: processor
  established: FR
  hosts: [linkup.so]
  packages:
    npm: [linkup-sdk]
    pypi: [linkup-sdk]
  imports:
    python: [linkup]
  env: [LINKUP_API_]
  source: {status: unverified}

- id: valyu
  name: Valyu
  kind: ai
  purpose: Web search for AI agents
  role: processor
  established: GB
  hosts: [valyu.network, valyu.ai]
  packages:
    npm: [valyu-js, "@valyu/*"]
    pypi: [valyu]
  imports:
    python: [valyu]
  env: [VALYU_]
  source: {status: unverified}

- id: you-com
  name: You.com
  ordinary_word: true
  kind: ai
  purpose: Web search for AI agents
  role: processor
  established: US
  hosts: [ydc-index.io, api.you.com]
  packages:
    npm: ["@youdotcom-oss/sdk"]
    pypi: [youdotcom]
  imports:
    python: [youdotcom]
  env: [YDC_API_]
  source: {status: unverified}

- id: daytona
  name: Daytona
  ordinary_word: true
  kind: ai
  purpose: Running code for AI agents
  role: processor
  established: US
  hosts: [daytona.io]
  packages:
    npm: ["@daytonaio/*"]
    pypi: [daytona, daytona-sdk]
  imports:
    python: [daytona, daytona_sdk]
  env: [DAYTONA_]
  source: {status: unverified}

- id: runloop
  name: Runloop
  ordinary_word: true
  kind: ai
  purpose: Running code for AI agents
  role: processor
  established: US
  hosts: [runloop.ai]
  packages:
    npm: ["@runloop/api-client"]
    pypi: [runloop-api-client]
  imports:
    python: [runloop_api_client]
  env: [RUNLOOP_API_]
  source: {status: unverified}

- id: dify
  name: Dify
  company: LangGenius
  kind: ai
  purpose: Hosted AI workflows
  role: processor
  established: US
  hosting: either
  hosts: [dify.ai]
  packages:
    npm: [dify-client]
    pypi: [dify-client]
  imports:
    python: [dify_client]
  env: [DIFY_]
  source: {status: unverified}

- id: botpress
  name: Botpress
  kind: ai
  purpose: Hosted chat bots
  role: processor
  established: CA
  hosts: [botpress.cloud]
  packages:
    npm: ["@botpress/client", "@botpress/webchat", "@botpress/chat"]
  env: [BOTPRESS_]
  inherent: [message]
  source: {status: unverified}

- id: voiceflow
  name: Voiceflow
  kind: ai
  purpose: Hosted chat bots
  role: processor
  established: CA
  hosts: [voiceflow.com]
  packages:
    npm: ["@voiceflow/react-chat"]
  env: [VOICEFLOW_]
  inherent: [message]
  source: {status: unverified}

- id: inkeep
  name: Inkeep
  kind: ai
  purpose: Answering questions from documentation
  role: processor
  established: US
  hosts: [inkeep.com]
  packages:
    npm: ["@inkeep/cxkit-*", "@inkeep/uikit", "@inkeep/widgets"]
  env: [INKEEP_]
  source: {status: unverified}

- id: kapa-ai
  name: kapa.ai
  kind: ai
  purpose: Answering questions from documentation
  role: processor
  established: US
  hosts: [kapa.ai]
  packages:
    npm: ["@kapaai/*"]
  env: [KAPA_]
  source: {status: unverified}

- id: arize
  name: Arize
  kind: ai
  purpose: Tracing AI calls
  role: processor
  established: US
  hosts: [arize.com]
  packages:
    pypi: [arize, arize-otel]
  imports:
    python: [arize]
  env: [ARIZE_]
  source: {status: unverified}

- id: traceloop
  name: Traceloop
  kind: ai
  purpose: Tracing AI calls
  role: processor
  established: IL
  hosts: [traceloop.com]
  packages:
    npm: ["@traceloop/node-server-sdk"]
    pypi: [traceloop-sdk]
  imports:
    python: [traceloop]
  env: [TRACELOOP_]
  source: {status: unverified}

- id: laminar
  name: Laminar
  ordinary_word: true
  kind: ai
  purpose: Tracing AI calls
  role: processor
  established: US
  hosting: either
  hosts: [lmnr.ai]
  packages:
    npm: ["@lmnr-ai/lmnr"]
    pypi: [lmnr]
  imports:
    python: [lmnr]
  env: [LMNR_]
  source: {status: unverified}

- id: langwatch
  name: LangWatch
  kind: ai
  purpose: Tracing AI calls
  role: processor
  established: NL
  hosting: either
  hosts: [langwatch.ai]
  packages:
    npm: [langwatch]
    pypi: [langwatch]
  imports:
    python: [langwatch]
  env: [LANGWATCH_]
  source: {status: unverified}

- id: promptlayer
  name: PromptLayer
  kind: ai
  purpose: Tracing AI calls
  role: processor
  established: US
  hosts: [promptlayer.com]
  packages:
    npm: [promptlayer]
    pypi: [promptlayer]
  imports:
    python: [promptlayer]
  env: [PROMPTLAYER_]
  source: {status: unverified}

- id: agentops
  name: AgentOps
  kind: ai
  purpose: Tracing AI calls
  role: processor
  established: US
  hosts: [agentops.ai]
  packages:
    pypi: [agentops]
  imports:
    python: [agentops]
  env: [AGENTOPS_]
  source: {status: unverified}

- id: comet-ml
  name: Comet ML
  aliases: [Opik]
  kind: ai
  purpose: Tracing AI calls and experiments
  role: processor
  established: US
  hosting: either
  hosts: [comet.com, comet.ml]
  packages:
    npm: [opik]
    pypi: [comet-ml, opik]
  imports:
    python: [comet_ml, opik]
  env: [OPIK_, COMET_API_]
  source: {status: unverified}

- id: lunary
  name: Lunary
  kind: ai
  purpose: Tracing AI calls
  role: processor
  established: US
  hosting: either
  hosts: [lunary.ai]
  packages:
    npm: [lunary]
    pypi: [lunary]
  imports:
    python: [lunary]
  env: [LUNARY_]
  source: {status: unverified}

- id: orq-ai
  name: Orq.ai
  kind: ai
  purpose: Routing and tracing AI calls
  role: processor
  established: NL
  hosts: [orq.ai]
  packages:
    npm: ["@orq-ai/node"]
    pypi: [orq-ai-sdk]
  imports:
    python: [orq_ai_sdk]
  env: [ORQ_API_]
  source: {status: unverified}
