# Hosting, background job and file storage services.

- id: cloudflare
  name: Cloudflare
  entities: ["Cloudflare, Inc."]
  aliases: [Cloudflare Workers, Cloudflare Pages]
  kind: hosting
  purpose: Content delivery, protection and hosting
  role: processor
  established: US
  hosts: [cloudflare.com, workers.dev, pages.dev, cloudflareaccess.com, cloudflare-dns.com]
  packages:
    npm: [cloudflare, wrangler, "@opennextjs/cloudflare", "@cloudflare/next-on-pages", "@sveltejs/adapter-cloudflare", "@astrojs/cloudflare", "@remix-run/cloudflare"]
    pypi: [cloudflare]
    composer: [cloudflare/sdk]
    go: [github.com/cloudflare/cloudflare-go]
  imports:
    python: [cloudflare, CloudFlare]
    php: ['Cloudflare\API']
  env: [CLOUDFLARE_, CF_API_, CF_ACCOUNT_, CF_ZONE_]
  terraform: [cloudflare_]
  cookies: [__cf_bm, cf_clearance, _cfuvid]
  cookie_durations: {_cfuvid: session}
  source:
    status: read
    urls: ["https://www.cloudflare.com/cloudflare-customer-dpa/", "https://developers.cloudflare.com/data-localization/region-support"]
    supports: [role, entity, regions]

- id: vercel
  name: Vercel
  entities: [Vercel Inc.]
  kind: hosting
  purpose: Application hosting
  role: processor
  established: US
  countries: [US]
  hosts: [vercel.com, vercel.app, vercel.live, now.sh]
  packages:
    npm: [vercel, "@vercel/sdk", "@vercel/functions", "@vercel/edge", "@vercel/edge-config", "@vercel/node", "@vercel/toolbar", "@vercel/otel", "@sveltejs/adapter-vercel", "@astrojs/vercel", "@vercel/remix"]
  env: [VERCEL_]
  terraform: [vercel_]
  source:
    status: read
    urls: ["https://vercel-site.vercel.sh/legal/dpa", "https://slack.com/marketplace/A024HTHQZ47-vercel"]
    supports: [role, entity, regions]

- id: netlify
  name: Netlify
  entities: ["Netlify, Inc."]
  kind: hosting
  purpose: Application hosting
  role: processor
  established: US
  countries: [US]
  hosts: [netlify.com, netlify.app]
  packages:
    npm: [netlify, netlify-cli, netlify-identity-widget, "@netlify/functions", "@netlify/blobs", "@netlify/edge-functions", "@netlify/plugin-nextjs", "@sveltejs/adapter-netlify", "@astrojs/netlify"]
    go: [github.com/netlify/open-api]
  env: [NETLIFY_]
  terraform: [netlify_]
  globals: [netlifyIdentity]
  source: {status: unverified}

- id: heroku
  name: Heroku
  company: Salesforce
  kind: hosting
  purpose: Application hosting
  role: processor
  established: US
  countries: [US]
  hosts: [heroku.com, herokuapp.com]
  packages:
    npm: [heroku-client]
    pypi: [django-heroku, django-on-heroku, heroku3]
    gem: [platform-api]
  imports:
    python: [django_heroku, django_on_heroku, heroku3]
    ruby: [PlatformAPI]
  env: [HEROKU_]
  terraform: [heroku_]
  source: {status: unverified}

- id: fly-io
  name: Fly.io
  entities: ["Fly.io, Inc."]
  kind: hosting
  purpose: Application hosting
  role: processor
  established: US
  hosts: [fly.io, fly.dev, api.machines.dev]
  packages:
    npm: ["@flydotio/dockerfile"]
  env: [FLY_API_, FLY_APP_, FLY_REGION]
  source: {status: unverified}

- id: render
  name: Render
  entities: [Render Services Inc]
  ordinary_word: true
  kind: hosting
  purpose: Application hosting
  role: processor
  established: US
  hosts: [render.com, onrender.com]
  env: [RENDER_API_KEY, RENDER_EXTERNAL_]
  source: {status: unverified}

- id: railway
  name: Railway
  entities: [Railway Corporation]
  ordinary_word: true
  kind: hosting
  purpose: Application hosting
  role: processor
  established: US
  hosts: [railway.app, railway.com, rlwy.net]
  env: [RAILWAY_]
  source: {status: unverified}

- id: digitalocean
  name: DigitalOcean
  entities: ["DigitalOcean, LLC"]
  aliases: [Digital Ocean, DigitalOcean Spaces]
  kind: hosting
  purpose: Cloud hosting and file storage
  role: processor
  established: US
  hosts: [digitalocean.com, ondigitalocean.app, ondigitalocean.com, digitaloceanspaces.com]
  regional_hosts:
    ams3.digitaloceanspaces.com: NL
    fra1.digitaloceanspaces.com: DE
    lon1.digitaloceanspaces.com: GB
    nyc3.digitaloceanspaces.com: US
    sfo2.digitaloceanspaces.com: US
    sfo3.digitaloceanspaces.com: US
    sgp1.digitaloceanspaces.com: SG
  packages:
    pypi: [python-digitalocean, pydo]
    go: [github.com/digitalocean/godo]
  imports:
    python: [pydo, digitalocean]
  env: [DIGITALOCEAN_, DIGITAL_OCEAN_, DO_SPACES_]
  terraform: [digitalocean_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/digitalocean.json"]
    supports: [entity]

- id: hetzner
  name: Hetzner
  entities: [Hetzner Online GmbH]
  kind: hosting
  purpose: Cloud hosting and file storage
  role: processor
  established: DE
  hosts: [hetzner.cloud, hetzner.com, your-objectstorage.com, your-storagebox.de]
  regional_hosts:
    fsn1.your-objectstorage.com: DE
    nbg1.your-objectstorage.com: DE
    hel1.your-objectstorage.com: FI
  packages:
    pypi: [hcloud]
    go: [github.com/hetznercloud/hcloud-go]
  imports:
    python: [hcloud]
  env: [HETZNER_, HCLOUD_]
  terraform: [hcloud_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/hetzner.json"]
    supports: [entity]

- id: scaleway
  name: Scaleway
  entities: [Scaleway SAS]
  kind: hosting
  purpose: Cloud hosting and file storage
  role: processor
  established: FR
  countries: [EU]
  hosts: [scaleway.com, scw.cloud, scaleway.ai]
  packages:
    npm: ["@scaleway/sdk"]
    pypi: [scaleway]
    composer: [symfony/scaleway-mailer]
    go: [github.com/scaleway/scaleway-sdk-go]
  imports:
    python: [scaleway]
    php: ['Symfony\Component\Mailer\Bridge\Scaleway']
  env: [SCALEWAY_, SCW_]
  terraform: [scaleway_]
  source: {status: unverified}

- id: ovhcloud
  name: OVHcloud
  entities: [OVH SAS]
  aliases: [OVH]
  kind: hosting
  purpose: Cloud hosting and file storage
  role: processor
  established: FR
  hosts: [ovh.com, ovh.net]
  packages:
    npm: [ovh, "@ovhcloud/node-ovh"]
    pypi: [ovh]
    composer: [ovh/ovh]
  imports:
    python: [ovh]
    php: [Ovh]
  env: [OVH_]
  terraform: [ovh_]
  source:
    status: read
    urls: ["https://legal.scaleflex.com/privacy-and-data-processing/global-privacy-policy/sub-processors"]
    supports: [entity]

- id: scalingo
  name: Scalingo
  entities: [Scalingo SAS]
  kind: hosting
  purpose: Application hosting
  role: processor
  established: FR
  countries: [FR]
  hosts: [scalingo.com, scalingo.io]
  env: [SCALINGO_]
  terraform: [scalingo_]
  source: {status: unverified}

- id: linode
  name: Linode
  company: Akamai
  entities: ["Akamai Technologies, Inc."]
  kind: hosting
  purpose: Cloud hosting and file storage
  role: processor
  established: US
  hosts: [linode.com, linodeobjects.com]
  packages:
    go: [github.com/linode/linodego]
  env: [LINODE_]
  terraform: [linode_]
  source:
    status: read
    urls: ["https://app.autoshopvoice.com/legal/sub-processors"]
    supports: [entity]

- id: alibaba-cloud
  name: Alibaba Cloud
  aliases: [Aliyun]
  kind: hosting
  purpose: Cloud hosting and file storage
  role: processor
  established: CN
  hosts: [aliyuncs.com]
  packages:
    npm: [ali-oss, "@alicloud/*"]
    pypi: [oss2]
    composer: [aliyuncs/oss-sdk-php]
    go: [github.com/aliyun/aliyun-oss-go-sdk]
    nuget: ["Aliyun.*", Foundatio.Aliyun]
    maven: ["com.aliyun:*"]
  imports:
    python: [oss2]
    php: ['OSS\OssClient']
    java: [com.aliyun]
  drivers:
    storage: [aliyun]
  env: [ALIYUN_, ALIBABA_CLOUD_]
  terraform: [alicloud_]
  source: {status: unverified}

- id: oracle-cloud
  name: Oracle Cloud
  company: Oracle
  aliases: [Oracle Cloud Infrastructure]
  kind: hosting
  purpose: Cloud hosting
  role: processor
  established: US
  hosts: [oraclecloud.com]
  packages:
    npm: [oci-sdk, oci-common, oci-core, oci-objectstorage, oci-identity, oci-secrets, oci-generativeaiinference]
    pypi: [oci]
  imports:
    python: [oci]
  env: [OCI_TENANCY, OCI_COMPARTMENT_]
  terraform: [oci_]
  source: {status: unverified}

- id: ibm-cloud
  name: IBM Cloud
  company: IBM
  entities: [International Business Machines Corporation]
  kind: hosting
  purpose: Cloud hosting
  role: processor
  established: US
  hosts: [cloud.ibm.com, appdomain.cloud, cloudant.com]
  packages:
    npm: [ibm-cos-sdk, "@ibm-cloud/cloudant", "@ibm-cloud/platform-services"]
    pypi: [ibm-cos-sdk, ibmcloudant, ibm-platform-services]
  imports:
    python: [ibm_boto3, ibmcloudant, ibm_platform_services]
  env: [IBMCLOUD_, CLOUDANT_]
  terraform: [ibm_]
  source: {status: unverified}

- id: tencent-cloud
  name: Tencent Cloud
  company: Tencent
  kind: hosting
  purpose: Cloud hosting and file storage
  role: processor
  established: CN
  hosts: [tencentcloudapi.com, myqcloud.com]
  packages:
    npm: ["tencentcloud-sdk-nodejs*", cos-nodejs-sdk-v5, cos-js-sdk-v5, "@cloudbase/node-sdk", "@cloudbase/js-sdk"]
    pypi: ["tencentcloud-sdk-python*", cos-python-sdk-v5]
    composer: [qcloud/cos-sdk-v5]
    go: [github.com/tencentcloud/tencentcloud-sdk-go]
  imports:
    python: [tencentcloud, qcloud_cos]
    php: ['Qcloud\Cos']
  env: [TENCENTCLOUD_, TENCENT_CLOUD_]
  terraform: [tencentcloud_]
  source: {status: unverified}

- id: huawei-cloud
  name: Huawei Cloud
  company: Huawei
  entities: [Huawei Technologies Co. Ltd.]
  kind: hosting
  purpose: Cloud hosting and file storage
  role: processor
  established: CN
  hosts: [myhuaweicloud.com, myhuaweicloud.eu]
  packages:
    npm: ["@huaweicloud/*", esdk-obs-nodejs]
    pypi: ["huaweicloudsdk*", esdk-obs-python]
    go: [github.com/huaweicloud/huaweicloud-sdk-go-v3]
  imports:
    python: [huaweicloudsdkcore]
  env: [HUAWEICLOUD_]
  terraform: [huaweicloud_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/huawei.json"]
    supports: [entity]

- id: baidu-cloud
  name: Baidu AI Cloud
  company: Baidu
  kind: hosting
  purpose: Cloud hosting and file storage
  role: processor
  established: CN
  hosts: [baidubce.com, bcebos.com]
  packages:
    npm: ["@baiducloud/sdk"]
    pypi: [bce-python-sdk]
  imports:
    python: [baidubce]
  source: {status: unverified}

- id: yandex-cloud
  name: Yandex Cloud
  company: Yandex
  kind: hosting
  purpose: Cloud hosting
  role: processor
  established: RU
  hosts: [yandexcloud.net, cloud.yandex.net]
  packages:
    npm: ["@yandex-cloud/nodejs-sdk"]
    pypi: [yandexcloud]
  imports:
    python: [yandexcloud]
  env: [YANDEX_CLOUD_]
  terraform: [yandex_]
  source: {status: unverified}

- id: naver-cloud
  name: NAVER Cloud
  kind: hosting
  purpose: Cloud hosting
  role: processor
  established: KR
  hosts: [ntruss.com, ncloudstorage.com]
  env: [NCLOUD_]
  terraform: [ncloud_]
  source: {status: unverified}

- id: ionos
  name: IONOS
  entities: [IONOS Cloud Ltd., IONOS SE]
  kind: hosting
  purpose: Hosting and mailboxes
  role: processor
  established: DE
  hosts: [ionos.com, ionos.de, ionos.co.uk, ionoscloud.com]
  packages:
    npm: ["@ionos-cloud/sdk-nodejs"]
    pypi: [ionoscloud]
    go: [github.com/ionos-cloud/sdk-go]
  imports:
    python: [ionoscloud]
  env: [IONOS_]
  terraform: [ionoscloud_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/1and1-gb.json", "https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/ionos.json"]
    supports: [entity]

- id: strato
  name: STRATO
  entities: [STRATO AG]
  kind: hosting
  purpose: Hosting and mailboxes
  role: processor
  established: DE
  hosts: [strato.de, strato.com]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/strato.json"]
    supports: [entity]

- id: stackit
  name: STACKIT
  ordinary_word: true
  kind: hosting
  purpose: Cloud hosting
  role: processor
  established: DE
  hosts: [stackit.cloud, onstackit.cloud]
  packages:
    pypi: [stackit-core]
    go: [github.com/stackitcloud/stackit-sdk-go]
  imports:
    python: [stackit]
  env: [STACKIT_]
  terraform: [stackit_]
  source: {status: unverified}

- id: open-telekom-cloud
  name: Open Telekom Cloud
  kind: hosting
  purpose: Cloud hosting
  role: processor
  established: DE
  hosts: [otc.t-systems.com]
  packages:
    pypi: [otcextensions]
  imports:
    python: [otcextensions]
  terraform: [opentelekomcloud_]
  source: {status: unverified}

- id: vultr
  name: Vultr
  entities: ["The Constant Company, LLC"]
  kind: hosting
  purpose: Cloud hosting
  role: processor
  established: US
  hosts: [vultr.com, vultrobjects.com]
  packages:
    npm: ["@vultr/vultr-node"]
    go: [github.com/vultr/govultr]
  env: [VULTR_]
  terraform: [vultr_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/vultr.json"]
    supports: [entity]

- id: upcloud
  name: UpCloud
  entities: [UpCloud Oy]
  ordinary_word: true
  kind: hosting
  purpose: Cloud hosting
  role: processor
  established: FI
  hosts: [upcloud.com, upcloudobjects.com]
  packages:
    pypi: [upcloud-api]
  imports:
    python: [upcloud_api]
  env: [UPCLOUD_]
  terraform: [upcloud_]
  source:
    status: read
    urls: ["https://www.liza.chat/legal/subprocessors.json"]
    supports: [entity]

- id: exoscale
  name: Exoscale
  entities: [Akenes SA]
  kind: hosting
  purpose: Cloud hosting
  role: processor
  established: CH
  hosts: [exoscale.com, exo.io]
  packages:
    pypi: [exoscale]
    go: [github.com/exoscale/egoscale]
  imports:
    python: [exoscale]
  env: [EXOSCALE_]
  terraform: [exoscale_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/exoscale.json"]
    supports: [entity]

- id: infomaniak
  name: Infomaniak
  entities: [Infomaniak Network SA]
  kind: hosting
  purpose: Hosting and mailboxes
  role: processor
  established: CH
  hosts: [infomaniak.com, infomaniak.cloud]
  env: [INFOMANIAK_]
  source: {status: unverified}

- id: clever-cloud
  name: Clever Cloud
  entities: [Clever Cloud SAS]
  kind: hosting
  purpose: Application hosting
  role: processor
  established: FR
  hosts: [clever-cloud.com]
  env: [CELLAR_ADDON_]
  terraform: [clevercloud_]
  source: {status: unverified}

- id: koyeb
  name: Koyeb
  kind: hosting
  purpose: Application hosting
  role: processor
  established: FR
  hosts: [koyeb.com]
  env: [KOYEB_]
  terraform: [koyeb_]
  source: {status: unverified}

- id: upsun
  name: Upsun
  aliases: [Platform.sh]
  kind: hosting
  purpose: Application hosting
  role: processor
  established: FR
  hosts: [platform.sh, upsun.com]
  packages:
    npm: [platformsh-config]
    pypi: [platformshconfig]
  imports:
    python: [platformshconfig]
  source: {status: unverified}

- id: gandi
  name: Gandi
  entities: [Gandi SAS]
  kind: hosting
  purpose: Domains and mailboxes
  role: processor
  established: FR
  hosts: [gandi.net]
  env: [GANDI_]
  terraform: [gandi_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/gandi.json"]
    supports: [entity]

- id: hostinger
  name: Hostinger
  entities: ["Hostinger International, Ltd"]
  kind: hosting
  purpose: Hosting and mailboxes
  role: processor
  established: LT
  hosts: [hostinger.com]
  env: [HOSTINGER_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/hostinger.json"]
    supports: [entity]

- id: rackspace
  name: Rackspace
  entities: ["Rackspace US, Inc."]
  kind: hosting
  purpose: Hosting and mailboxes
  role: processor
  established: US
  hosts: [rackspacecloud.com, rackcdn.com, emailsrvr.com]
  packages:
    pypi: [pyrax]
  imports:
    python: [pyrax]
  env: [RACKSPACE_]
  source:
    status: read
    urls: ["https://github.com/zulip/zulip/blob/1084e5aebe721009242d83133c34de6db0f42128/templates/corporate/policies/subprocessors.md"]
    supports: [entity]

- id: base44
  name: Base44
  company: Wix
  kind: hosting
  purpose: Application hosting
  role: processor
  established: IL
  hosts: [base44.com, base44.app]
  packages:
    npm: ["@base44/sdk"]
  env: [BASE44_]
  source: {status: unverified}

- id: inngest
  name: Inngest
  entities: [Inngest Inc.]
  kind: jobs
  purpose: Background jobs
  role: processor
  established: US
  countries: [US]
  hosts: [inngest.com, inn.gs]
  packages:
    npm: [inngest, "@inngest/*"]
    pypi: [inngest]
    go: [github.com/inngest/inngestgo]
  imports:
    python: [inngest]
  env: [INNGEST_]
  source:
    status: read
    urls: ["https://github.com/inngest/inngestgo/blob/eec584ccdbc9/LICENSE.md"]
    supports: [entity]

- id: trigger-dev
  name: Trigger.dev
  entities: [API Hero Ltd]
  kind: jobs
  purpose: Background jobs
  role: processor
  established: GB
  hosting: either
  hosts: [trigger.dev]
  packages:
    npm: ["@trigger.dev/*"]
  env: [TRIGGER_SECRET_KEY, TRIGGER_API_]
  source: {status: unverified}

- id: temporal
  name: Temporal
  entities: [Temporal Technologies Inc.]
  aliases: [Temporal Cloud]
  ordinary_word: true
  kind: jobs
  purpose: Background workflows
  role: processor
  established: US
  hosting: either
  hosts: [tmprl.cloud, api.temporal.io]
  packages:
    npm: ["@temporalio/*"]
    pypi: [temporalio]
    composer: [temporal/sdk]
    gem: [temporalio]
    go: [go.temporal.io/sdk]
    maven: ["io.temporal:*"]
    nuget: [Temporalio]
  imports:
    python: [temporalio]
    php: ['Temporal\Client']
    ruby: [Temporalio]
    java: [io.temporal]
  env: [TEMPORAL_]
  source:
    status: read
    urls: ["https://github.com/temporalio/sdk-ruby/blob/61062907eb9b/LICENSE"]
    supports: [entity]

- id: cloudamqp
  name: CloudAMQP
  entities: [84codes AB]
  kind: jobs
  purpose: Message queues
  role: processor
  established: SE
  hosts: [cloudamqp.com]
  env: [CLOUDAMQP_]
  terraform: [cloudamqp_]
  source: {status: unverified}

- id: confluent-cloud
  name: Confluent Cloud
  company: Confluent
  entities: ["Confluent, Inc."]
  kind: jobs
  purpose: Data streaming
  role: processor
  established: US
  hosts: [confluent.cloud]
  terraform: [confluent_]
  source: {status: unverified}

- id: upstash-qstash
  name: Upstash QStash
  company: Upstash
  entities: ["Upstash, Inc."]
  aliases: [QStash]
  kind: jobs
  purpose: Queueing and scheduling requests
  role: processor
  established: US
  hosts: [qstash.upstash.io]
  packages:
    npm: ["@upstash/qstash", "@upstash/workflow"]
    pypi: [qstash]
  imports:
    python: [qstash]
  env: [QSTASH_]
  source:
    status: read
    urls: ["https://github.com/upstash/redis-py/blob/e3379e95c2b5/LICENSE"]
    supports: [entity]

- id: hatchet
  name: Hatchet
  ordinary_word: true
  kind: jobs
  purpose: Background jobs
  role: processor
  established: US
  hosting: either
  hosts: [onhatchet.run]
  packages:
    npm: ["@hatchet-dev/typescript-sdk"]
    pypi: [hatchet-sdk]
  imports:
    python: [hatchet_sdk]
  env: [HATCHET_CLIENT_]
  source: {status: unverified}

- id: prefect-cloud
  name: Prefect Cloud
  company: Prefect
  kind: jobs
  purpose: Running workflows
  role: processor
  established: US
  hosts: [prefect.cloud]
  source: {status: unverified}

- id: cloudflare-r2
  name: Cloudflare R2
  company: Cloudflare
  kind: storage
  purpose: File storage
  role: processor
  established: US
  hosts: [r2.cloudflarestorage.com, r2.dev]
  regional_hosts:
    eu.r2.cloudflarestorage.com: EU
  drivers:
    storage: [r2]
  env: [R2_, CLOUDFLARE_R2_]
  terraform: [cloudflare_r2_]
  inherent: [file]
  source: {status: unverified}

- id: vercel-blob
  name: Vercel Blob
  company: Vercel
  kind: storage
  purpose: File storage
  role: processor
  established: US
  hosts: [blob.vercel-storage.com]
  packages:
    npm: ["@vercel/blob", "@payloadcms/storage-vercel-blob"]
  env: [BLOB_READ_WRITE_TOKEN]
  inherent: [file]
  source: {status: unverified}

- id: backblaze-b2
  name: Backblaze B2
  company: Backblaze
  entities: ["Backblaze, Inc."]
  kind: storage
  purpose: File storage
  role: processor
  established: US
  hosts: [backblazeb2.com]
  packages:
    npm: [backblaze-b2]
    pypi: [b2sdk]
  imports:
    python: [b2sdk]
  drivers:
    storage: [b2]
  env: [BACKBLAZE_, B2_APPLICATION_, B2_BUCKET]
  inherent: [file]
  source: {status: unverified}

- id: wasabi
  name: Wasabi
  entities: [Wasabi Technologies LLC]
  ordinary_word: true
  kind: storage
  purpose: File storage
  role: processor
  established: US
  hosts: [wasabisys.com]
  drivers:
    storage: [wasabi]
  env: [WASABI_]
  inherent: [file]
  source: {status: unverified}

- id: minio
  name: MinIO
  kind: storage
  purpose: File storage
  role: unknown
  established: US
  hosting: either
  packages:
    npm: [minio, nestjs-minio-client]
    pypi: [minio, django-minio-storage]
    go: [github.com/minio/minio-go]
    maven: ["io.minio:minio"]
    nuget: [Minio]
  imports:
    python: [minio, minio_storage]
    java: [io.minio]
  env: [MINIO_]
  inherent: [file]
  source: {status: unverified}

- id: uploadthing
  name: UploadThing
  kind: storage
  purpose: File uploads
  role: processor
  established: US
  countries: [US]
  hosts: [uploadthing.com, utfs.io, ufs.sh]
  packages:
    npm: [uploadthing, "@uploadthing/*"]
  env: [UPLOADTHING_]
  inherent: [file]
  source: {status: unverified}

- id: tigris
  name: Tigris
  kind: storage
  purpose: File storage
  role: processor
  established: US
  hosts: [tigris.dev, t3.storage.dev]
  packages:
    npm: ["@tigrisdata/storage"]
  env: [TIGRIS_]
  inherent: [file]
  source: {status: unverified}

- id: filestack
  name: Filestack
  kind: storage
  purpose: Uploading and converting files
  role: processor
  established: US
  hosts: [filestackapi.com, filestackcontent.com, filepicker.io]
  packages:
    npm: [filestack-js, filestack-react]
  env: [FILESTACK_]
  inherent: [file]
  source: {status: unverified}

- id: evervault
  name: Evervault
  kind: storage
  purpose: Encrypting and relaying sensitive data
  role: processor
  established: IE
  hosts: [evervault.com]
  packages:
    npm: ["@evervault/*"]
    pypi: [evervault]
  imports:
    python: [evervault]
  env: [EVERVAULT_]
  source: {status: unverified}

- id: basis-theory
  name: Basis Theory
  ordinary_word: true
  kind: storage
  purpose: Holding sensitive data as tokens
  role: processor
  established: US
  hosts: [basistheory.com]
  packages:
    npm: ["@basis-theory/*"]
    pypi: [basistheory]
  imports:
    python: [basistheory]
  env: [BASIS_THEORY_]
  source: {status: unverified}

- id: skyflow
  name: Skyflow
  kind: storage
  purpose: Holding sensitive data as tokens
  role: processor
  established: US
  hosts: [skyflowapis.com, skyflow.com]
  packages:
    npm: [skyflow-js, skyflow-node]
    pypi: [skyflow]
  imports:
    python: [skyflow]
  env: [SKYFLOW_]
  source: {status: unverified}

- id: very-good-security
  name: Very Good Security
  ordinary_word: true
  kind: storage
  purpose: Holding sensitive data as tokens
  role: processor
  established: US
  hosts: [verygoodvault.com, verygoodproxy.com]
  packages:
    npm: ["@vgs/*"]
  source: {status: unverified}

- id: qiniu
  name: Qiniu
  kind: storage
  purpose: File storage
  role: processor
  established: CN
  hosts: [qiniu.com, qiniup.com, qiniuapi.com, qiniucs.com, qbox.me]
  packages:
    npm: [qiniu, qiniu-js]
    pypi: [qiniu]
    composer: [qiniu/php-sdk]
  imports:
    python: [qiniu]
    php: [Qiniu]
  env: [QINIU_]
  inherent: [file]
  source: {status: unverified}

- id: storj
  name: Storj
  kind: storage
  purpose: File storage
  role: processor
  established: US
  hosts: [storjshare.io, storj.io]
  packages:
    go: [storj.io/uplink]
  env: [STORJ_]
  inherent: [file]
  source: {status: unverified}

- id: pinata
  name: Pinata
  ordinary_word: true
  kind: storage
  purpose: Publishing files on IPFS
  role: processor
  established: US
  hosts: [pinata.cloud, mypinata.cloud]
  packages:
    npm: [pinata, pinata-web3, "@pinata/sdk"]
  env: [PINATA_]
  inherent: [file]
  source: {status: unverified}

- id: bytescale
  name: Bytescale
  kind: storage
  purpose: File uploads
  role: processor
  established: GB
  hosts: [bytescale.com, upcdn.io]
  packages:
    npm: ["@bytescale/*"]
  env: [BYTESCALE_]
  inherent: [file]
  source: {status: unverified}

- id: files-com
  name: Files.com
  kind: storage
  purpose: File transfer and storage
  role: processor
  established: US
  hosts: [files.com]
  packages:
    npm: [files.com]
    pypi: [files-com]
  imports:
    python: [files_sdk]
  inherent: [file]
  source: {status: unverified}

- id: egnyte
  name: Egnyte
  kind: storage
  purpose: File storage
  role: processor
  established: US
  hosts: [egnyte.com]
  packages:
    npm: [egnyte-js-sdk]
    pypi: [egnyte]
  imports:
    python: [egnyte]
  env: [EGNYTE_]
  inherent: [file]
  source: {status: unverified}

- id: pcloud
  name: pCloud
  kind: storage
  purpose: File storage
  role: processor
  established: CH
  hosts: [pcloud.com]
  packages:
    npm: [pcloud-sdk-js]
    pypi: [pcloud]
  imports:
    python: [pcloud]
  env: [PCLOUD_]
  inherent: [file]
  source: {status: unverified}
