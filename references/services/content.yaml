# Content delivery, font, media and content management services.

- id: jsdelivr
  name: jsDelivr
  entities: [Volentio JSD Limited]
  kind: cdn
  purpose: Serving script libraries
  role: unknown
  established: GB
  hosts: [jsdelivr.net, esm.run]
  source: {status: unverified}

- id: unpkg
  name: unpkg
  kind: cdn
  purpose: Serving script libraries
  role: unknown
  established: US
  hosts: [unpkg.com, npmcdn.com]
  source: {status: unverified}

- id: cdnjs
  name: cdnjs
  company: Cloudflare
  kind: cdn
  purpose: Serving script libraries
  role: unknown
  established: US
  hosts: [cdnjs.cloudflare.com]
  source: {status: unverified}

- id: jquery-cdn
  name: jQuery CDN
  kind: cdn
  purpose: Serving script libraries
  role: unknown
  established: US
  hosts: [code.jquery.com]
  source: {status: unverified}

- id: bootstrap-cdn
  name: BootstrapCDN
  aliases: [Bootstrap CDN]
  kind: cdn
  purpose: Serving script libraries
  role: unknown
  established: GB
  hosts: [bootstrapcdn.com]
  source: {status: unverified}

- id: tailwind-cdn
  name: Tailwind CSS CDN
  kind: cdn
  purpose: Serving script libraries
  role: unknown
  established: CA
  hosts: [cdn.tailwindcss.com]
  source: {status: unverified}

- id: esm-sh
  name: esm.sh
  kind: cdn
  purpose: Serving script libraries
  role: unknown
  hosts: [esm.sh]
  source: {status: unverified}

- id: datatables-cdn
  name: DataTables CDN
  kind: cdn
  purpose: Serving script libraries
  role: unknown
  established: GB
  hosts: [cdn.datatables.net]
  source: {status: unverified}

- id: polyfill-io
  name: Polyfill.io
  kind: cdn
  purpose: Serving script libraries
  role: unknown
  hosts: [polyfill.io]
  source: {status: unverified}

- id: tiny-cloud
  name: Tiny Cloud
  entities: ["Tiny Technologies, Inc."]
  aliases: [TinyMCE Cloud]
  kind: cdn
  purpose: Serving a text editor
  role: unknown
  established: US
  hosts: [tiny.cloud, cdn.tinymce.com, cloud.tinymce.com]
  env: [TINYMCE_API_KEY]
  source: {status: unverified}

- id: ckeditor-cloud
  name: CKEditor CDN and Cloud Services
  kind: cdn
  purpose: Serving a text editor
  role: unknown
  established: PL
  hosts: [cdn.ckeditor.com, cke-cs.com]
  source: {status: unverified}

- id: fastly
  name: Fastly
  entities: ["Fastly, Inc."]
  kind: cdn
  purpose: Content delivery
  role: processor
  established: US
  hosts: [fastly.com, fastly.net, polyfill-fastly.io]
  packages:
    npm: [fastly]
    pypi: [fastly]
    composer: [fastly/fastly]
  imports:
    python: [fastly]
    php: [Fastly]
    ruby: [Fastly]
  env: [FASTLY_]
  terraform: [fastly_]
  source: {status: unverified}

- id: akamai
  name: Akamai
  entities: ["Akamai Technologies, Inc."]
  kind: cdn
  purpose: Content delivery
  role: processor
  established: US
  hosts: [akamaihd.net, akamaized.net, akamaiapis.net, go-mpulse.net]
  env: [AKAMAI_]
  terraform: [akamai_]
  source:
    status: read
    urls: ["https://app.autoshopvoice.com/legal/sub-processors"]
    supports: [entity]

- id: bunny
  name: bunny.net
  entities: [BunnyWay d.o.o.]
  aliases: [BunnyCDN]
  kind: cdn
  purpose: Content delivery, video and file storage
  role: processor
  established: SI
  hosts: [bunny.net, bunnycdn.com, b-cdn.net, mediadelivery.net]
  packages:
    composer: [platformcommunity/flysystem-bunnycdn]
  imports:
    php: ['PlatformCommunity\Flysystem\BunnyCDN']
  drivers:
    storage: [bunny, bunnycdn]
  env: [BUNNY_, BUNNYCDN_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/bunnycdn.json"]
    supports: [entity]

- id: shields-io
  name: Shields.io
  kind: cdn
  purpose: Badge images
  role: unknown
  hosts: [shields.io]
  source: {status: unverified}

- id: keycdn
  name: KeyCDN
  kind: cdn
  purpose: Delivering content
  role: processor
  established: CH
  hosts: [kxcdn.com, keycdn.com]
  env: [KEYCDN_]
  source: {status: unverified}

- id: gcore
  name: Gcore
  kind: cdn
  purpose: Delivering content
  role: processor
  established: LU
  hosts: [gcore.com, gcdn.co]
  packages:
    pypi: [gcore]
  imports:
    python: [gcore]
  env: [GCORE_]
  terraform: [gcore_]
  source: {status: unverified}

- id: cdn77
  name: CDN77
  kind: cdn
  purpose: Delivering content
  role: processor
  established: GB
  hosts: [cdn77.org, cdn77.com]
  env: [CDN77_]
  source: {status: unverified}

- id: iconify
  name: Iconify
  kind: cdn
  purpose: Serving icons
  role: unknown
  established: EE
  hosts: [api.iconify.design, code.iconify.design]
  source: {status: unverified}

- id: bunny-fonts
  name: Bunny Fonts
  company: bunny.net
  kind: fonts
  purpose: Web fonts
  role: unknown
  established: SI
  hosts: [fonts.bunny.net]
  source: {status: unverified}

- id: adobe-fonts
  name: Adobe Fonts
  company: Adobe
  aliases: [Typekit]
  kind: fonts
  purpose: Web fonts
  role: controller
  established: US
  countries: [US]
  hosts: [typekit.net, typekit.com]
  env: [TYPEKIT_]
  globals: [Typekit]
  source: {status: unverified}

- id: font-awesome
  name: Font Awesome CDN
  entities: ["Fonticons, Inc."]
  aliases: [Font Awesome]
  kind: fonts
  purpose: Icon fonts
  role: unknown
  established: US
  hosts: [kit.fontawesome.com, use.fontawesome.com, pro.fontawesome.com, ka-f.fontawesome.com, ka-p.fontawesome.com]
  source: {status: unverified}

- id: fontshare
  name: Fontshare
  kind: fonts
  purpose: Web fonts
  role: unknown
  established: IN
  hosts: [fontshare.com]
  source: {status: unverified}

- id: monotype
  name: Monotype
  kind: fonts
  purpose: Web fonts
  role: unknown
  established: US
  hosts: [fast.fonts.net, hello.myfonts.net]
  source: {status: unverified}

- id: ui-avatars
  name: UI Avatars
  kind: media
  purpose: Profile pictures made from names
  role: unknown
  established: DK
  hosts: [ui-avatars.com]
  source: {status: unverified}

- id: dicebear
  name: DiceBear
  kind: media
  purpose: Generated profile pictures
  role: unknown
  established: DE
  hosts: [api.dicebear.com, avatars.dicebear.com]
  source: {status: unverified}

- id: qr-server
  name: goQR.me
  aliases: [QR Server]
  kind: media
  purpose: Generating QR codes
  role: unknown
  established: DE
  hosts: [api.qrserver.com]
  source: {status: unverified}

- id: cloudinary
  name: Cloudinary
  entities: [Cloudinary Inc.]
  kind: media
  purpose: Image and video hosting
  role: processor
  established: US
  countries: [US]
  hosts: [cloudinary.com]
  regional_hosts:
    api-eu.cloudinary.com: EU
  packages:
    npm: [cloudinary, cloudinary-core, cloudinary-react, next-cloudinary, "@cloudinary/*", "@nuxtjs/cloudinary", multer-storage-cloudinary, "@strapi/provider-upload-cloudinary"]
    pypi: [cloudinary, django-cloudinary-storage]
    composer: [cloudinary/cloudinary_php, cloudinary-labs/cloudinary-laravel]
    gem: [cloudinary]
    go: [github.com/cloudinary/cloudinary-go]
    maven: ["com.cloudinary:*"]
    nuget: [CloudinaryDotNet]
  imports:
    python: [cloudinary, cloudinary_storage]
    php: [Cloudinary, CloudinaryLabs]
    ruby: [Cloudinary]
    java: [com.cloudinary]
  drivers:
    storage: [cloudinary]
  env: [CLOUDINARY_]
  globals: [cloudinary]
  inherent: [file]
  source: {status: unverified}

- id: imgix
  name: imgix
  entities: [Zebrafish Labs Inc.]
  kind: media
  purpose: Image processing and delivery
  role: processor
  established: US
  countries: [US]
  hosts: [imgix.net, imgix.com]
  packages:
    npm: ["@imgix/*", react-imgix]
    pypi: [imgix]
    composer: [imgix/imgix-php]
    gem: [imgix, imgix-rails]
  imports:
    python: [imgix]
    php: [Imgix]
    ruby: [Imgix]
  env: [IMGIX_]
  source: {status: unverified}

- id: imagekit
  name: ImageKit
  kind: media
  purpose: Image hosting
  role: processor
  established: IN
  hosts: [imagekit.io]
  packages:
    npm: [imagekit, "imagekitio-*", "@imagekit/*"]
    pypi: [imagekitio]
    composer: [imagekit/imagekit]
  imports:
    python: [imagekitio]
    php: [ImageKit]
  env: [IMAGEKIT_PRIVATE_, IMAGEKIT_PUBLIC_, IMAGEKIT_URL_]
  inherent: [file]
  source: {status: unverified}

- id: uploadcare
  name: Uploadcare
  entities: ["Uploadcare, Inc."]
  kind: media
  purpose: File uploads and image processing
  role: processor
  established: US
  hosts: [uploadcare.com, ucarecdn.com, ucarecd.net]
  packages:
    npm: ["@uploadcare/*", uploadcare-widget]
    pypi: [pyuploadcare]
    composer: [uploadcare/uploadcare-php]
  imports:
    python: [pyuploadcare]
    php: [Uploadcare]
  env: [UPLOADCARE_]
  globals: [uploadcare]
  inherent: [file]
  source: {status: unverified}

- id: mux
  name: Mux
  entities: ["Mux, Inc."]
  ordinary_word: true
  kind: media
  purpose: Video hosting and viewing statistics
  role: processor
  established: US
  countries: [US]
  hosts: [mux.com, litix.io]
  packages:
    npm: ["@mux/mux-*", mux-embed]
    pypi: [mux-python]
    composer: [muxinc/mux-php]
    gem: [mux_ruby]
    go: [github.com/muxinc/mux-go]
  imports:
    python: [mux_python]
    php: [MuxPhp]
    ruby: [MuxRuby]
  env: [MUX_]
  source:
    status: read
    urls: ["https://github.com/muxinc/mux-go/blob/6a9be9441442/LICENSE"]
    supports: [entity]

- id: vimeo
  name: Vimeo
  entities: ["Vimeo, Inc."]
  kind: media
  purpose: Embedded video
  role: mixed
  established: US
  countries: [US]
  hosts: [vimeo.com, vimeocdn.com]
  packages:
    npm: ["@vimeo/*", vimeo, "@u-wave/react-vimeo"]
    pypi: [pyvimeo]
    composer: [vimeo/vimeo-api, vimeo/laravel]
  imports:
    js: [react-player/vimeo]
    python: [vimeo]
    php: [Vimeo]
  env: [VIMEO_]
  globals: [Vimeo]
  cookies: [vuid]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/vimeo.json"]
    supports: [entity]

- id: wistia
  name: Wistia
  entities: ["Wistia, Inc."]
  kind: media
  purpose: Embedded video
  role: processor
  established: US
  countries: [US]
  hosts: [wistia.com, wistia.net]
  packages:
    npm: ["@wistia/*"]
  env: [WISTIA_]
  globals: [Wistia, _wq]
  source: {status: unverified}

- id: loom
  name: Loom
  company: Atlassian
  entities: ["Loom, Inc."]
  ordinary_word: true
  kind: media
  purpose: Embedded video
  role: unknown
  established: US
  countries: [US]
  hosts: [loom.com]
  packages:
    npm: ["@loomhq/*"]
  source: {status: unverified}

- id: soundcloud
  name: SoundCloud
  entities: [SoundCloud Limited]
  kind: media
  purpose: Embedded audio
  role: controller
  established: DE
  hosts: [soundcloud.com]
  env: [SOUNDCLOUD_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/soundcloud.json"]
    supports: [entity]

- id: giphy
  name: Giphy
  kind: media
  purpose: Searching and showing GIFs
  role: controller
  established: US
  countries: [US]
  hosts: [giphy.com]
  packages:
    npm: ["@giphy/*", giphy-api]
  env: [GIPHY_]
  source: {status: unverified}

- id: unsplash
  name: Unsplash
  kind: media
  purpose: Searching and showing stock photos
  role: controller
  established: CA
  hosts: [api.unsplash.com, images.unsplash.com, source.unsplash.com]
  packages:
    npm: [unsplash-js]
    composer: [unsplash/unsplash]
  imports:
    php: [Unsplash]
  env: [UNSPLASH_]
  source: {status: unverified}

- id: iframely
  name: Iframely
  kind: media
  purpose: Link previews and embeds
  role: unknown
  established: CA
  hosting: either
  hosts: [iframe.ly, iframely.com, iframely.net]
  env: [IFRAMELY_]
  source: {status: unverified}

- id: imgur
  name: Imgur
  kind: media
  purpose: Image hosting
  role: controller
  established: US
  hosts: [imgur.com]
  packages:
    npm: [imgur]
  env: [IMGUR_]
  source: {status: unverified}

- id: dailymotion
  name: Dailymotion
  entities: [Dailymotion Inc.]
  kind: media
  purpose: Embedded video
  role: controller
  established: FR
  hosts: [dailymotion.com, dmcdn.net]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/dailymotion.json"]
    supports: [entity]

- id: tenor
  name: Tenor
  company: Google
  kind: media
  purpose: Searching for animated images
  role: controller
  established: US
  hosts: [tenor.com, tenor.googleapis.com]
  env: [TENOR_]
  source: {status: unverified}

- id: cloudflare-stream
  name: Cloudflare Stream and Images
  company: Cloudflare
  aliases: [Cloudflare Stream, Cloudflare Images]
  kind: media
  purpose: Video and image hosting
  role: processor
  established: US
  hosts: [cloudflarestream.com, videodelivery.net, imagedelivery.net]
  packages:
    npm: ["@cloudflare/stream-react"]
  env: [CLOUDFLARE_STREAM_, CLOUDFLARE_IMAGES_]
  source: {status: unverified}

- id: transloadit
  name: Transloadit
  kind: media
  purpose: Uploading and converting files
  role: processor
  established: DE
  hosts: [transloadit.com]
  packages:
    npm: [transloadit, "@uppy/transloadit"]
  env: [TRANSLOADIT_]
  inherent: [file]
  source: {status: unverified}

- id: api-video
  name: api.video
  kind: media
  purpose: Hosting video
  role: processor
  established: FR
  hosts: [api.video]
  packages:
    npm: ["@api.video/*"]
    pypi: [api.video]
  imports:
    python: [apivideo]
  source: {status: unverified}

- id: brightcove
  name: Brightcove
  kind: media
  purpose: Hosting video
  role: processor
  established: US
  hosts: [brightcove.com, brightcove.net]
  packages:
    npm: ["@brightcove/player-loader", "@brightcove/react-player-loader"]
  env: [BRIGHTCOVE_]
  source: {status: unverified}

- id: jw-player
  name: JW Player
  kind: media
  purpose: Hosting video
  role: processor
  established: US
  hosts: [jwplayer.com, jwplatform.com, jwpcdn.com, jwpltx.com]
  packages:
    npm: ["@jwplayer/jwplayer-react"]
    pypi: [jwplatform]
  imports:
    python: [jwplatform]
  env: [JWPLAYER_]
  source: {status: unverified}

- id: kaltura
  name: Kaltura
  kind: media
  purpose: Hosting video
  role: processor
  established: US
  hosts: [kaltura.com]
  packages:
    npm: [kaltura-client, kaltura-typescript-client]
    pypi: [kalturaapiclient]
  imports:
    python: [KalturaClient]
  env: [KALTURA_]
  source: {status: unverified}

- id: vidyard
  name: Vidyard
  kind: media
  purpose: Hosting video
  role: processor
  established: CA
  hosts: [vidyard.com]
  packages:
    npm: ["@vidyard/embed-code"]
  env: [VIDYARD_]
  source: {status: unverified}

- id: bitmovin
  name: Bitmovin
  kind: media
  purpose: Encoding and playing video
  role: processor
  established: AT
  hosts: [bitmovin.com]
  packages:
    npm: [bitmovin-player, bitmovin-analytics, "@bitmovin/api-sdk"]
    pypi: [bitmovin-api-sdk]
  imports:
    python: [bitmovin_api_sdk]
  env: [BITMOVIN_]
  source: {status: unverified}

- id: livepeer
  name: Livepeer
  kind: media
  purpose: Streaming video
  role: processor
  established: US
  hosts: [livepeer.studio, livepeercdn.com]
  packages:
    npm: [livepeer]
    pypi: [livepeer]
  imports:
    python: [livepeer]
  env: [LIVEPEER_]
  source: {status: unverified}

- id: shotstack
  name: Shotstack
  kind: media
  purpose: Rendering video
  role: processor
  established: AU
  hosts: [shotstack.io]
  packages:
    npm: [shotstack-sdk]
    pypi: [shotstack-sdk]
  imports:
    python: [shotstack_sdk]
  env: [SHOTSTACK_]
  source: {status: unverified}

- id: tinify
  name: Tinify
  aliases: [TinyPNG]
  kind: media
  purpose: Compressing images
  role: processor
  established: NL
  hosts: [api.tinify.com]
  packages:
    npm: [tinify]
    pypi: [tinify]
    composer: [tinify/tinify]
  imports:
    python: [tinify]
    php: [Tinify]
  env: [TINIFY_, TINYPNG_]
  inherent: [file]
  source: {status: unverified}

- id: cloudimage
  name: Cloudimage
  company: Scaleflex
  entities: [Scaleflex SAS]
  ordinary_word: true
  kind: media
  purpose: Resizing images
  role: processor
  established: FR
  hosts: [cloudimg.io]
  packages:
    npm: [react-cloudimage-responsive]
  env: [CLOUDIMAGE_]
  source:
    status: read
    urls: ["https://legal.scaleflex.com/privacy-and-data-processing/global-privacy-policy/sub-processors"]
    supports: [entity]

- id: bynder
  name: Bynder
  kind: media
  purpose: Managing media files
  role: processor
  established: NL
  hosts: [bynder.com, getbynder.com]
  packages:
    npm: ["@bynder/*"]
    pypi: [bynder-sdk]
  imports:
    python: [bynder_sdk]
  env: [BYNDER_]
  source: {status: unverified}

- id: pexels
  name: Pexels
  kind: media
  purpose: Stock photos
  role: controller
  established: DE
  hosts: [pexels.com]
  packages:
    npm: [pexels]
  env: [PEXELS_]
  source: {status: unverified}

- id: pixabay
  name: Pixabay
  kind: media
  purpose: Stock photos
  role: controller
  established: DE
  hosts: [pixabay.com]
  env: [PIXABAY_]
  source: {status: unverified}

- id: embedly
  name: Embedly
  kind: media
  purpose: Previews of links
  role: unknown
  established: US
  hosts: [embed.ly, embedly.com]
  packages:
    npm: [embedly]
    pypi: [embedly]
  imports:
    python: [embedly]
  env: [EMBEDLY_]
  source: {status: unverified}

- id: contentful
  name: Contentful
  entities: [Contentful GmbH]
  kind: cms
  purpose: Content management
  role: processor
  established: DE
  hosts: [contentful.com, ctfassets.net]
  regional_hosts:
    eu.contentful.com: EU
  packages:
    npm: [contentful, contentful-management, gatsby-source-contentful]
    pypi: [contentful, contentful-management]
    composer: [contentful/contentful, contentful/laravel]
    gem: [contentful]
    maven: ["com.contentful.java:java-sdk"]
    nuget: [contentful.csharp, contentful.aspnetcore]
  imports:
    python: [contentful, contentful_management]
    php: ['Contentful\Delivery']
    ruby: [Contentful]
    java: [com.contentful.java]
    csharp: [Contentful.Core]
  env: [CONTENTFUL_]
  source: {status: unverified}

- id: sanity
  name: Sanity
  ordinary_word: true
  kind: cms
  purpose: Content management
  role: processor
  established: US
  hosts: [sanity.io]
  packages:
    npm: [sanity, "@sanity/client", next-sanity, "@nuxtjs/sanity", gatsby-source-sanity]
  env: [SANITY_PROJECT_, SANITY_API_, SANITY_DATASET, SANITY_STUDIO_]
  source: {status: unverified}

- id: storyblok
  name: Storyblok
  entities: [Storyblok GmbH]
  kind: cms
  purpose: Content management
  role: processor
  established: AT
  hosts: [storyblok.com]
  packages:
    npm: ["@storyblok/*", storyblok-js-client]
  env: [STORYBLOK_]
  source: {status: unverified}

- id: prismic
  name: Prismic
  kind: cms
  purpose: Content management
  role: processor
  established: FR
  hosts: [prismic.io]
  packages:
    npm: ["@prismicio/*", "@nuxtjs/prismic"]
  env: [PRISMIC_]
  source: {status: unverified}

- id: datocms
  name: DatoCMS
  kind: cms
  purpose: Content management
  role: processor
  established: IT
  hosts: [datocms.com, datocms-assets.com]
  packages:
    npm: ["@datocms/*", react-datocms]
  env: [DATOCMS_]
  source: {status: unverified}

- id: strapi
  name: Strapi
  kind: cms
  purpose: Content management
  role: processor
  established: US
  hosting: either
  hosts: [strapiapp.com]
  packages:
    npm: ["@strapi/client", "@nuxtjs/strapi", strapi-sdk-js]
  env: [STRAPI_API_, STRAPI_URL]
  source: {status: unverified}

- id: wordpress-com
  name: WordPress.com
  company: Automattic
  aliases: [Jetpack]
  kind: cms
  purpose: Content hosting and site statistics
  role: mixed
  established: US
  countries: [US]
  hosts: [public-api.wordpress.com, wp.com]
  packages:
    npm: [wpcom]
  env: [WPCOM_]
  source: {status: unverified}

- id: webflow
  name: Webflow
  entities: ["Webflow, Inc."]
  kind: cms
  purpose: Content management
  role: processor
  established: US
  countries: [US]
  hosts: [webflow.com, website-files.com]
  packages:
    npm: [webflow-api]
  env: [WEBFLOW_]
  source: {status: unverified}

- id: wix
  name: Wix
  kind: cms
  purpose: Hosted websites and shops
  role: processor
  established: IL
  hosts: [wixapis.com, wix.com, wixstatic.com, parastorage.com]
  packages:
    npm: ["@wix/sdk", "@wix/api-client", "@wix/stores", "@wix/ecom", "@wix/members", "@wix/crm", "@wix/data"]
  env: [WIX_CLIENT_, WIX_API_, WIX_SITE_]
  source: {status: unverified}

- id: squarespace
  name: Squarespace
  entities: ["Squarespace, Inc."]
  kind: cms
  purpose: Hosted websites and shops
  role: processor
  established: US
  hosts: [squarespace.com, squarespace-cdn.com]
  env: [SQUARESPACE_]
  source: {status: unverified}

- id: contentstack
  name: Contentstack
  ordinary_word: true
  kind: cms
  purpose: Managing content
  role: processor
  established: US
  hosts: [contentstack.io, contentstack.com]
  packages:
    npm: [contentstack, "@contentstack/delivery-sdk", "@contentstack/management"]
    pypi: [contentstack]
  imports:
    python: [contentstack]
  env: [CONTENTSTACK_]
  source: {status: unverified}

- id: hygraph
  name: Hygraph
  entities: [Hygraph GmbH]
  aliases: [GraphCMS]
  kind: cms
  purpose: Managing content
  role: processor
  established: DE
  hosts: [hygraph.com, graphcms.com, graphassets.com]
  packages:
    npm: ["@hygraph/management-sdk"]
  env: [HYGRAPH_, GRAPHCMS_]
  source: {status: unverified}

- id: builder-io
  name: Builder.io
  kind: cms
  purpose: Managing content
  role: processor
  established: US
  hosts: [builder.io]
  packages:
    npm: ["@builder.io/react", "@builder.io/sdk*"]
  env: [BUILDER_IO_]
  source: {status: unverified}

- id: kontent-ai
  name: Kontent.ai
  kind: cms
  purpose: Managing content
  role: processor
  established: CZ
  hosts: [kontent.ai]
  packages:
    npm: ["@kontent-ai/delivery-sdk", "@kontent-ai/management-sdk"]
  env: [KONTENT_]
  source: {status: unverified}

- id: microcms
  name: microCMS
  kind: cms
  purpose: Managing content
  role: processor
  established: JP
  hosts: [microcms.io, microcms-assets.io]
  packages:
    npm: [microcms-js-sdk]
  env: [MICROCMS_]
  source: {status: unverified}

- id: buttercms
  name: ButterCMS
  kind: cms
  purpose: Managing content
  role: processor
  established: US
  hosts: [buttercms.com]
  packages:
    npm: [buttercms]
    pypi: [buttercms-python]
  imports:
    python: [butter_cms]
  env: [BUTTER_CMS_, BUTTERCMS_]
  source: {status: unverified}

- id: plasmic
  name: Plasmic
  kind: cms
  purpose: Building pages
  role: processor
  established: US
  hosts: [plasmic.app]
  packages:
    npm: ["@plasmicapp/loader-*"]
  env: [PLASMIC_]
  source: {status: unverified}

- id: amplience
  name: Amplience
  kind: cms
  purpose: Managing content
  role: processor
  established: GB
  hosts: [amplience.net]
  packages:
    npm: [dc-delivery-sdk-js, dc-management-sdk-js]
  env: [AMPLIENCE_]
  source: {status: unverified}

- id: sitecore
  name: Sitecore
  kind: cms
  purpose: Managing and personalising content
  role: processor
  established: US
  hosting: either
  hosts: [sitecorecloud.io]
  packages:
    npm: ["@sitecore-search/*", "@sitecore-cloudsdk/*"]
  env: [SITECORE_]
  source: {status: unverified}

- id: ghost
  name: Ghost
  ordinary_word: true
  kind: cms
  purpose: Publishing and memberships
  role: processor
  established: SG
  hosting: either
  hosts: [ghost.io]
  packages:
    npm: ["@tryghost/admin-api", "@tryghost/content-api"]
  env: [GHOST_ADMIN_API_, GHOST_CONTENT_API_]
  source: {status: unverified}

- id: directus
  name: Directus
  kind: cms
  purpose: Managing content
  role: processor
  established: US
  hosting: either
  hosts: [directus.app]
  packages:
    npm: ["@directus/sdk"]
  env: [DIRECTUS_]
  source: {status: unverified}

- id: wordpress
  name: WordPress site
  kind: cms
  purpose: Publishing on a website
  role: unknown
  hosting: either
  packages:
    npm: [wpapi]
    pypi: [python-wordpress-xmlrpc]
    composer: [hieu-le/wordpress-xmlrpc-client]
  imports:
    python: [wordpress_xmlrpc]
    php: ['HieuLe\WordpressXmlrpcClient']
  source: {status: unverified}

- id: mediawiki
  name: MediaWiki
  kind: cms
  purpose: Wiki
  role: unknown
  hosting: either
  packages:
    pypi: [mwclient]
    composer: [addwiki/mediawiki-api, addwiki/mediawiki-api-base]
  imports:
    python: [mwclient]
    php: ['Mediawiki\Api', 'Addwiki\Mediawiki']
  source: {status: unverified}
