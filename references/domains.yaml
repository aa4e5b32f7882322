# Hosts where no third party can be. A domain covers its sub-domains.

# Private networks, and public names that resolve to the developer's own machine.
local: [localhost, local, localdomain, internal, intranet, lan, home, corp, private, test, svc, cluster, consul, docker,
  home.arpa, lvh.me, localtest.me, nip.io, sslip.io, xip.io, ddev.site, lndo.site, localhost.localstack.cloud,
  ngrok.io, ngrok.app, ngrok-free.app, ngrok-free.dev, loca.lt]

# Stand-ins. So is any domain with "example" in its name, and any named by an owner then a thing: your-domain.com.
example_domains: [example, invalid, tld, domain.com, domain.org, host.com, site.com, website.com, company.com, server.com,
  test.com, foo.com, bar.com, foo.bar, foobar.com, acme.com, acme.org, acmecorp.com, xxx.com, xyz.com, abc.com, url.com, app.com,
  changeme.com, placeholder.local, dummy.com, sample.com, somewhere.com, contoso.com, exemple.com, exemple.fr, beispiel.de]
example_owners: [your, yourown, my, our, some, another, other, custom, test, fake, dummy, mock]
example_things: [domain, domainname, site, website, app, application, company, org, organisation, organization, server, host,
  hostname, url, api, project, instance, service, shop, store, blog, brand, provider, idp, endpoint, backend, frontend, cdn,
  bucket, product, saas, business]

# Platforms give their customers' sites a name under these. Such a site is its owner's, and not the platform's.
tenants: [vercel.app, now.sh, netlify.app, herokuapp.com, onrender.com, fly.dev, up.railway.app, pages.dev, workers.dev,
  ondigitalocean.app, github.io, gitlab.io]

# Under these, the name itself is the key to an endpoint, however it looks.
secret_names: [pipedream.net, trycloudflare.com, ngrok.io, ngrok.app, ngrok.dev, ngrok-free.app, ngrok-free.dev, loca.lt, requestcatcher.com]

# Words of a host that stands in for the real one before release.
staging: [stage, staging, uat, sandbox, test, dev, qa, nonprod, preprod]

# The first label of a host that only publishes manuals and notices.
documentation: [docs, doc, documentation, developer, developers, blog, policies, schemas]
