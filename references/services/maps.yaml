# Map and geolocation services.

- id: mapbox
  name: Mapbox
  entities: ["Mapbox, Inc."]
  kind: maps
  purpose: Maps and geocoding
  role: processor
  established: US
  countries: [US]
  hosts: [mapbox.com]
  packages:
    npm: [mapbox-gl, "@mapbox/mapbox-sdk", "@mapbox/mapbox-gl-geocoder", "@mapbox/search-js-*", react-mapbox-gl, "@rnmapbox/maps"]
    pypi: [mapbox]
    gem: [mapbox-sdk]
    maven: ["com.mapbox.mapboxsdk:*"]
  imports:
    js: [react-map-gl/mapbox]
    python: [mapbox, geopy.geocoders.MapBox]
    ruby: [Mapbox]
  drivers:
    geocoding: [mapbox]
  env: [MAPBOX_]
  globals: [mapboxgl]
  cookies: ["mapbox.eventData*"]
  source:
    status: read
    urls: ["https://www.mapbox.com/legal/dpa", "https://www.mapbox.com/legal/notice-of-certification"]
    supports: [role, entity, regions]

- id: openstreetmap
  name: OpenStreetMap
  aliases: [Nominatim, OpenStreetMap Foundation]
  kind: maps
  purpose: Map tiles and geocoding
  role: controller
  established: GB
  hosts: [openstreetmap.org, tile.osm.org]
  packages:
    composer: [geocoder-php/nominatim-provider]
  imports:
    python: [geopy.geocoders.Nominatim]
    php: ['Geocoder\Provider\Nominatim']
  drivers:
    geocoding: [nominatim]
  env: [NOMINATIM_]
  source: {status: unverified}

- id: maptiler
  name: MapTiler
  entities: [MapTiler AG]
  kind: maps
  purpose: Map tiles and geocoding
  role: unknown
  established: CH
  hosts: [maptiler.com]
  packages:
    npm: ["@maptiler/*"]
  env: [MAPTILER_]
  globals: [maptilersdk]
  source: {status: unverified}

- id: carto
  name: CARTO
  kind: maps
  purpose: Map tiles
  role: unknown
  established: US
  hosts: [cartocdn.com, carto.com]
  source: {status: unverified}

- id: arcgis
  name: ArcGIS
  company: Esri
  entities: ["Environmental Systems Research Institute, Inc."]
  kind: maps
  purpose: Maps and geocoding
  role: processor
  established: US
  countries: [US]
  hosts: [arcgis.com, arcgisonline.com]
  packages:
    npm: ["@arcgis/core", esri-leaflet, esri-loader]
    pypi: [arcgis]
  imports:
    python: [arcgis, geopy.geocoders.ArcGIS]
  env: [ARCGIS_]
  source: {status: unverified}

- id: here-technologies
  name: HERE Technologies
  entities: [HERE Global B.V.]
  kind: maps
  purpose: Maps and geocoding
  role: unknown
  established: NL
  hosts: [hereapi.com, api.here.com]
  packages:
    npm: ["@here/maps-api-for-javascript"]
  env: [HERE_API_, HERE_MAPS_]
  source: {status: unverified}

- id: ordnance-survey
  name: Ordnance Survey
  aliases: [OS Places, OS Data Hub]
  kind: maps
  purpose: Maps and address look-up
  role: unknown
  established: GB
  hosts: [api.os.uk, api.ordnancesurvey.co.uk]
  env: [OS_PLACES_, ORDNANCE_SURVEY_]
  source: {status: unverified}

- id: foursquare
  name: Foursquare
  entities: ["Foursquare Labs, Inc."]
  kind: maps
  purpose: Searching for places
  role: unknown
  established: US
  hosts: [foursquare.com, 4sqi.net]
  env: [FOURSQUARE_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/foursquare.json"]
    supports: [entity]

- id: stadia-maps
  name: Stadia Maps
  kind: maps
  purpose: Map tiles
  role: unknown
  established: US
  hosts: [stadiamaps.com]
  env: [STADIA_]
  source: {status: unverified}

- id: thunderforest
  name: Thunderforest
  kind: maps
  purpose: Map tiles
  role: unknown
  established: GB
  hosts: [thunderforest.com]
  env: [THUNDERFOREST_]
  source: {status: unverified}

- id: tomtom
  name: TomTom
  entities: [TomTom International B.V.]
  kind: maps
  purpose: Maps and address search
  role: unknown
  established: NL
  hosts: [api.tomtom.com]
  packages:
    npm: ["@tomtom-international/*"]
  env: [TOMTOM_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/tomtom.json"]
    supports: [entity]

- id: mapquest
  name: MapQuest
  kind: maps
  purpose: Maps and address search
  role: unknown
  established: US
  hosts: [mapquestapi.com]
  env: [MAPQUEST_]
  source: {status: unverified}

- id: geonames
  name: GeoNames
  kind: maps
  purpose: Looking up place names
  role: unknown
  established: CH
  hosts: [geonames.org]
  env: [GEONAMES_]
  source: {status: unverified}

- id: photon
  name: Photon
  company: komoot
  entities: [komoot GmbH]
  ordinary_word: true
  kind: maps
  purpose: Address search
  role: unknown
  established: DE
  hosts: [photon.komoot.io, photon.komoot.de]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/komoot.json"]
    supports: [entity]

- id: what3words
  name: what3words
  entities: [what3words Ltd]
  kind: maps
  purpose: Turning places into three-word addresses
  role: unknown
  established: GB
  hosts: [what3words.com]
  packages:
    npm: ["@what3words/*"]
  env: [WHAT3WORDS_]
  source: {status: unverified}

- id: getaddress
  name: getAddress.io
  kind: maps
  purpose: Looking up addresses by postcode
  role: unknown
  established: GB
  hosts: [getaddress.io]
  env: [GETADDRESS_]
  source: {status: unverified}

- id: locationiq
  name: LocationIQ
  kind: maps
  purpose: Geocoding addresses
  role: unknown
  established: IN
  hosts: [locationiq.com, locationiq.org]
  env: [LOCATIONIQ_, LOCATION_IQ_]
  source: {status: unverified}

- id: radar
  name: Radar
  ordinary_word: true
  kind: maps
  purpose: Geocoding and location tracking
  role: processor
  established: US
  hosts: [radar.io]
  packages:
    npm: [radar-sdk-js, react-native-radar]
  env: [RADAR_PUBLISHABLE_]
  source: {status: unverified}

- id: smarty-streets
  name: SmartyStreets
  kind: maps
  purpose: Checking addresses
  role: processor
  established: US
  hosts: [smartystreets.com, api.smarty.com]
  packages:
    npm: [smartystreets-javascript-sdk]
    pypi: [smartystreets-python-sdk]
  imports:
    python: [smartystreets_python_sdk]
  env: [SMARTYSTREETS_, SMARTY_AUTH_]
  inherent: [address]
  source: {status: unverified}

- id: geocodio
  name: Geocodio
  kind: maps
  purpose: Geocoding
  role: processor
  established: US
  hosts: [geocod.io]
  packages:
    npm: [geocodio-library-node]
    pypi: [pygeocodio]
  imports:
    python: [geocodio]
  env: [GEOCODIO_]
  inherent: [address]
  source: {status: unverified}

- id: graphhopper
  name: GraphHopper
  kind: maps
  purpose: Planning routes
  role: unknown
  established: DE
  hosting: either
  hosts: [graphhopper.com/api]
  packages:
    npm: [graphhopper-js-api-client]
  env: [GRAPHHOPPER_]
  source: {status: unverified}

- id: openrouteservice
  name: openrouteservice
  kind: maps
  purpose: Planning routes
  role: unknown
  established: DE
  hosting: either
  hosts: [api.openrouteservice.org]
  packages:
    npm: [openrouteservice-js]
    pypi: [openrouteservice]
  imports:
    python: [openrouteservice]
  env: [OPENROUTESERVICE_]
  source: {status: unverified}

- id: apple-maps
  name: Apple Maps
  company: Apple
  aliases: [MapKit JS]
  kind: maps
  purpose: Maps and geocoding
  role: unknown
  established: US
  hosts: [apple-mapkit.com, maps-api.apple.com]
  packages:
    npm: [mapkit-react]
  env: [MAPKIT_]
  source: {status: unverified}

- id: amap
  name: Amap
  aliases: [AutoNavi]
  ordinary_word: true
  kind: maps
  purpose: Maps and geocoding
  role: unknown
  established: CN
  hosts: [amap.com, autonavi.com]
  packages:
    npm: ["@amap/amap-jsapi-loader"]
  env: [AMAP_]
  source: {status: unverified}

- id: baidu-maps
  name: Baidu Maps
  company: Baidu
  kind: maps
  purpose: Maps and geocoding
  role: unknown
  established: CN
  hosts: [map.baidu.com]
  packages:
    npm: [vue-baidu-map, react-bmapgl]
  env: [BAIDU_MAP_]
  source: {status: unverified}

- id: yandex-maps
  name: Yandex Maps
  company: Yandex
  entities: [YANDEX LLC]
  kind: maps
  purpose: Maps and geocoding
  role: unknown
  established: RU
  hosts: [api-maps.yandex.ru, geocode-maps.yandex.ru]
  packages:
    npm: ["@pbe/react-yandex-maps", react-yandex-maps, vue-yandex-maps]
  env: [YANDEX_MAPS_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/yandex.json"]
    supports: [entity]

- id: dadata
  name: DaData
  kind: maps
  purpose: Suggesting addresses and names
  role: unknown
  established: RU
  hosts: [dadata.ru]
  packages:
    npm: [react-dadata]
    pypi: [dadata]
  imports:
    python: [dadata]
  env: [DADATA_]
  source: {status: unverified}

- id: woosmap
  name: Woosmap
  kind: maps
  purpose: Maps and geocoding
  role: unknown
  established: FR
  hosts: [woosmap.com]
  env: [WOOSMAP_]
  source: {status: unverified}

- id: jawg
  name: Jawg
  kind: maps
  purpose: Map tiles
  role: unknown
  established: FR
  hosts: [jawg.io]
  env: [JAWG_]
  source: {status: unverified}

- id: pdok
  name: PDOK
  kind: maps
  purpose: Dutch maps and addresses
  role: controller
  established: NL
  hosts: [pdok.nl]
  source: {status: unverified}

- id: cesium-ion
  name: Cesium ion
  kind: maps
  purpose: Map tiles
  role: unknown
  established: US
  hosts: [api.cesium.com, ion.cesium.com]
  env: [CESIUM_ION_]
  source: {status: unverified}

- id: viacep
  name: ViaCEP
  kind: maps
  purpose: Looking up Brazilian postcodes
  role: unknown
  established: BR
  hosts: [viacep.com.br]
  source: {status: unverified}

- id: us-census-geocoder
  name: US Census Geocoder
  kind: maps
  purpose: Geocoding
  role: controller
  established: US
  hosts: [geocoding.geo.census.gov]
  packages:
    pypi: [censusgeocode]
  imports:
    python: [censusgeocode]
  source: {status: unverified}

- id: opencage
  name: OpenCage
  entities: [OpenCage GmbH]
  kind: geolocation
  purpose: Geocoding
  role: processor
  established: DE
  hosts: [opencagedata.com]
  packages:
    npm: [opencage-api-client]
    pypi: [opencage]
  imports:
    python: [opencage]
  drivers:
    geocoding: [opencagedata]
  env: [OPENCAGE_]
  source: {status: unverified}

- id: geoapify
  name: Geoapify
  kind: geolocation
  purpose: Geocoding and address look-up
  role: unknown
  established: CY
  hosts: [geoapify.com]
  packages:
    npm: ["@geoapify/*"]
  env: [GEOAPIFY_]
  source: {status: unverified}

- id: postcodes-io
  name: Postcodes.io
  kind: geolocation
  purpose: Postcode look-up
  role: unknown
  established: GB
  hosting: either
  hosts: [postcodes.io]
  env: [POSTCODES_IO_]
  source: {status: unverified}

- id: ideal-postcodes
  name: Ideal Postcodes
  entities: [IDDQD Limited]
  kind: geolocation
  purpose: Address look-up
  role: unknown
  established: GB
  hosts: [ideal-postcodes.co.uk]
  packages:
    npm: ["@ideal-postcodes/*"]
  env: [IDEAL_POSTCODES_]
  source: {status: unverified}

- id: loqate
  name: Loqate
  company: GBG
  entities: [GB Group plc]
  kind: geolocation
  purpose: Address look-up
  role: unknown
  established: GB
  hosts: [addressy.com, loqate.com, postcodeanywhere.co.uk, pcapredict.com]
  env: [LOQATE_]
  source: {status: unverified}

- id: base-adresse-nationale
  name: Base Adresse Nationale
  kind: geolocation
  purpose: French address look-up
  role: unknown
  established: FR
  countries: [FR]
  hosts: [api-adresse.data.gouv.fr, data.geopf.fr/geocodage]
  source: {status: unverified}

- id: maxmind
  name: MaxMind web services
  company: MaxMind
  entities: ["MaxMind, Inc."]
  aliases: [minFraud]
  kind: geolocation
  purpose: Locating IP addresses and fraud scoring
  role: mixed
  established: US
  countries: [US]
  hosts: [geoip.maxmind.com, minfraud.maxmind.com, js.maxmind.com, device.maxmind.com, geolite.info, geoip-js.com]
  packages:
    npm: ["@maxmind/minfraud-api-node"]
    pypi: [minfraud]
    composer: [maxmind/minfraud]
    gem: [minfraud]
    maven: ["com.maxmind.minfraud:*"]
  imports:
    js: ["@maxmind/geoip2-node#WebServiceClient"]
    python: [minfraud, geoip2.webservice]
    php: ['MaxMind\MinFraud', 'GeoIp2\WebService']
    ruby: [Minfraud]
    java: [com.maxmind.minfraud]
  inherent: [ip]
  source: {status: unverified}

- id: ipinfo
  name: IPinfo
  kind: geolocation
  purpose: Locating IP addresses
  role: unknown
  established: US
  countries: [US]
  hosts: [ipinfo.io]
  packages:
    npm: [node-ipinfo, ipinfo]
    pypi: [ipinfo]
    composer: ["ipinfo/*"]
    go: [github.com/ipinfo/go]
    maven: ["io.ipinfo:*"]
  imports:
    python: [ipinfo]
    php: [ipinfo]
    ruby: [IPinfo]
    java: [io.ipinfo]
  drivers:
    geocoding: [ipinfo]
  env: [IPINFO_]
  inherent: [ip]
  source: {status: unverified}

- id: ip-api
  name: ip-api.com
  kind: geolocation
  purpose: Locating IP addresses
  role: unknown
  established: RO
  hosts: [ip-api.com]
  inherent: [ip]
  source: {status: unverified}

- id: ipapi
  name: ipapi.co
  entities: ["Kloudend, Inc."]
  kind: geolocation
  purpose: Locating IP addresses
  role: unknown
  established: US
  hosts: [ipapi.co]
  inherent: [ip]
  source: {status: unverified}

- id: ipstack
  name: ipstack
  kind: geolocation
  purpose: Locating IP addresses
  role: unknown
  established: AT
  hosts: [ipstack.com]
  env: [IPSTACK_]
  inherent: [ip]
  source: {status: unverified}

- id: ipdata
  name: ipdata
  kind: geolocation
  purpose: Locating IP addresses
  role: unknown
  established: US
  hosts: [ipdata.co]
  packages:
    npm: [ipdata]
    pypi: [ipdata]
  imports:
    python: [ipdata]
  env: [IPDATA_]
  inherent: [ip]
  source: {status: unverified}

- id: ipgeolocation
  name: IPGeolocation.io
  kind: geolocation
  purpose: Locating IP addresses
  role: unknown
  established: PK
  hosts: [ipgeolocation.io]
  env: [IPGEOLOCATION_]
  inherent: [ip]
  source: {status: unverified}

- id: ipify
  name: ipify
  kind: geolocation
  purpose: Finding the caller's IP address
  role: unknown
  established: US
  hosts: [ipify.org]
  source: {status: unverified}

- id: ipregistry
  name: Ipregistry
  kind: geolocation
  purpose: Locating IP addresses
  role: unknown
  established: FR
  hosts: [ipregistry.co]
  packages:
    npm: ["@ipregistry/client"]
    pypi: [ipregistry]
  imports:
    python: [ipregistry]
  env: [IPREGISTRY_]
  source: {status: unverified}

- id: ip2location
  name: IP2Location.io
  kind: geolocation
  purpose: Locating IP addresses
  role: unknown
  established: MY
  hosts: [api.ip2location.io, api.ip2location.com]
  packages:
    npm: [ip2location-io-nodejs]
    pypi: [ip2location-io]
  imports:
    python: [ip2locationio]
  source: {status: unverified}

- id: db-ip
  name: DB-IP
  kind: geolocation
  purpose: Locating IP addresses
  role: unknown
  established: FR
  hosts: [api.db-ip.com]
  source: {status: unverified}

- id: bigdatacloud
  name: BigDataCloud
  kind: geolocation
  purpose: Locating IP addresses and coordinates
  role: unknown
  established: AU
  hosts: [bigdatacloud.net, api-bdc.net]
  env: [BIGDATACLOUD_]
  source: {status: unverified}
