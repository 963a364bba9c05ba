import type { zhCN } from "./zh-CN";

export const en: typeof zhCN = {
  tabs: { settings: "General", door: "Door", poster: "Poster", outside: "From outside", backups: "Backups" },
  save: "Save",
  saved: "Saved, and in force",
  copy: "Copy",
  copied: "Copied",
  print: "Print",
  fileWins:
    "These take effect with no restart. Whatever the config file or the environment sets wins, and cannot be changed here.",
  isPinned: " (set by the config file)",
  sections: {
    sign: "Sign",
    play: "Gold and seating",
    address: "Addresses",
    password: "Your password",
    door: "The door",
  },
  keys: {
    name: "The hall's name",
    emblem: "The character on its seal",
    welcome: "Welcome",
    closed: "Open games and arenas",
    turn_seconds: "Seconds a turn",
    starting_gold: "A new player's gold",
    rewards: "Rewards: daily gifts, tasks and events",
    always_apart: "Never seat friends, or people on one network, together for gold",
    local_name: "Its name on your network, as NAME.local (empty for none)",
    public_url: "Public address",
    trusted_proxies: "Trusted proxies (IP addresses, with commas)",
    private: "Only people who are invited",
    links_carry_key: "Links and QR codes that players share open the door",
    keep_backups: "Daily backups to keep (0 makes none)",
    server: "The server's address",
  },
  bankSeconds: "Seconds a side",
  addressNote: "From outside fills in the last two for you.",
  newPassword: "New password (8 characters or more)",
  passwordNote:
    "It signs the console out everywhere else. If you forget it, the secret in admin-secret.txt in the data folder still signs in.",
  startWithWindows: "Open the hall when Windows starts",
  privateNote:
    "Each device then comes in once, by an invitation or the door's password. Players keep their gold.",
  doorPassword: "Door password",
  doorPasswordField: "At least 6 characters, or empty for invitations only",
  doorPasswordNote:
    "For a TV, or to pass on by word of mouth. A new one shuts out those who came by the old.",
  invitations: "Invitations",
  invitationLabel: "Whom it is for (only you see this)",
  invite: "New invitation",
  hostsKey: "Your own",
  revoke: "Revoke",
  revokeNote:
    "Everyone who came by it, or by a link that they shared, is shut out at once. Their gold and records stay.",
  posterAddress: "The poster's address",
  posterKey: "The poster's invitation",
  posterQr: "The hall's QR code",
  posterPassword: (password) => `Door password: ${password}`,
  scanToPlay: "Scan and play. No sign-up",
  sameWifi: "Join the Wi-Fi here first",
  playMoney: "Gold is play money, and cannot be bought, cashed or given away.",
  toHall: "Go to the hall",
  backupsNote: (free) =>
    `The hall backs itself up once a day, and the disk has ${free} MB free. The backups are on that same disk, so download one now and then. Keep it private: it holds your secret.`,
  backUpNow: "Back up now",
  noBackups: "There is no backup yet.",
  download: "Download",
  diskNearlyFull: (free) => `The disk is nearly full: ${free} MB are free. Make room, or play will pause.`,
  backupFailed: (cause) => `The last backup failed: ${cause}`,
  moved: (old, now) =>
    `The hall's address has changed from ${old} to ${now}. Print the poster again. Guests need their return codes to be who they were. Reserve this computer's address in your router to keep it.`,
  seen: "Got it",
  welcome: "Welcome. Three answers open your hall",
  nameExample: "The Lees' Hall",
  audience: "Who is it for?",
  audiences: {
    family: ["Family", "By invitation, with twice the time for a turn"],
    club: ["A club", "By invitation, with the usual clocks"],
    public: ["The public", "Open to anyone with its address. Friends are seated apart for gold"],
  },
  firstPassword: "Choose your password (8 characters or more)",
  again: "The same again",
  open: "Open the hall",
  toConsole: "Go to the console",
  restore: "Had a hall before? Restore its backup",
  restoreNote:
    "Choose a backup that you downloaded (.zip). Afterwards, sign in with the password that it had.",
  restoring: "Restoring…",
  outside: {
    notPrivate:
      "Anyone with the address can come in. Before you put the hall online, consider making it private:",
    choose: "1. Choose a way",
    ways: {
      service: [
        "A tunnel service",
        "The easiest. Its program gives you an address. A free one may be slow, or change.",
      ],
      ssh: [
        "A rented server, by SSH",
        "Steady. It takes a server and a domain, and nothing new on this computer.",
      ],
      frp: ["A rented server, by frp", "The same, and it dials again by itself."],
      router: ["A port on the router", "Free, but your line needs a public IP address, which many lack."],
      ipv6: ["IPv6", "Free, but both ends need IPv6. Mobile data usually has it."],
    },
    hasIpv6: (addresses) => `This machine's public IPv6 addresses: ${addresses.join(", ")}`,
    noIpv6: "This machine has no public IPv6 address. Turn IPv6 on in your router first.",
    notListening: "The hall listens on IPv4 only. Start it with --host ::, or choose Caddy.",
    atTheService: (port) => `At the service, make an HTTP(S) tunnel to 127.0.0.1, port ${port}.`,
    serviceUrl: "The address that the service gave you",
    url: "The name or address that people will use, with any port",
    front: "HTTPS",
    fronts: {
      caddy: "Caddy, which gets its own certificate",
      nginx: "nginx, with a certificate that you have",
      none: "None",
    },
    server: "The server's address, if it differs",
    user: "SSH user",
    sshPort: "SSH port",
    tunnelPort: "The tunnel's port (any that is free on the server)",
    write: "Write the config",
    follow: "2. Follow the steps",
    openServer: (ports) => `Point the domain at the server, and open TCP ports 80, ${ports} in its firewall.`,
    openRouter: (outer, ip, inner) =>
      `In your router, forward TCP port ${outer} to port ${inner} of ${ip}. If your provider blocks ports 80 and 443, Caddy cannot get a certificate.`,
    openFirewall: (port) =>
      `Open TCP port ${port} in the router's IPv6 firewall and in this computer's. A domain needs an AAAA record.`,
    places: { here: "On this machine, ", server: "On the server, " },
    files: {
      Caddyfile: "install Caddy, save this as Caddyfile, and run caddy run:",
      "kinghall.conf":
        "save this as /etc/nginx/conf.d/kinghall.conf, check the certificate's paths, and run nginx -s reload:",
      ssh: "run this in a terminal, and leave it open:",
      "frps.toml": "save this as frps.toml, and run frps -c frps.toml (0.52 or later):",
      "frpc.toml": "save this as frpc.toml, and run frpc -c frpc.toml:",
    },
    check: "Last, check it",
    adopt: "Use this address, and check it",
    checkAgain: "Check the present address",
    isPinned: "The config file sets the public address or its proxies, so change them there.",
    checking: "Checking…",
    verdicts: { good: "Good", warning: "Note", bad: "Broken" },
    parts: { page: "The page", tls: "TLS", socket: "The socket", addresses: "Players' addresses" },
    trust: "Trust it",
    distrust: "Stop trusting it",
    tryByPhone:
      "The check starts from this machine, and some routers cannot reach their own public address from inside. Try a phone on mobile data too.",
    findings: {
      reached: () => "It opens, and is this hall.",
      no_such_name: () => "No such name was found. Check its spelling and its DNS.",
      refused: () =>
        "It cannot be connected to. Check that Caddy, nginx or the tunnel is running, on that port.",
      no_answer: () =>
        "Nothing answers. A firewall or the router is probably in the way, or the line has no public address.",
      tunnel_down: () =>
        "The proxy answers, but cannot reach the hall. Check that SSH, frp or the service's program is still running.",
      redirected: () =>
        "It redirects. Give the address that it leads to, which usually starts with https://.",
      another_site: () =>
        "Something other than this hall answers, such as another site or the service's own notice.",
      secure: () => "The certificate is good.",
      plain_http: () => "There is none, so passwords cross the internet in the clear.",
      bad_certificate: (why) =>
        `The certificate is not trusted (${why}). Check the DNS and port 80, and read Caddy's log.`,
      no_tls: () => "That port speaks no HTTPS, or has no certificate for this name yet.",
      connected: () => "A WebSocket connects.",
      no_upgrade: () =>
        "The proxy does not pass WebSockets on, so pages would stay at Connecting. Turn them on there.",
      wrong_origin: () => "The proxy rewrites Origin. Have it pass that on as it is.",
      direct: () => "Players connect directly, from their own addresses.",
      forwarded: () => "The proxy passes on each player's true address.",
      untrusted_proxy: (peer) =>
        `The proxy at ${peer} passes addresses on, but the hall does not trust it, so all count as one network.`,
      one_network: () =>
        "This tunnel passes no addresses on, so all count as one network. For a family that does no harm.",
      forgeable: (peer) =>
        `The hall trusts ${peer}, which passes on whatever address a visitor claims. That lets anyone dodge the limits.`,
    },
  },
  denials: {
    no_first_run: "This link is wrong, or has been used.",
    passwords_differ: "The two passwords differ",
    weak_password: ({ shortest }) => `A password needs ${shortest} characters or more, and some variety`,
    bad_door_password: ({ shortest, longest }) => `It takes ${shortest} to ${longest} characters`,
    too_many_invitations: ({ most }) => `There can be ${most} invitations at once`,
    cannot_restore: "This hall is on PostgreSQL. Use pg_dump and pg_restore.",
    bad_backup: ({ cause }) => `That is no usable backup. ${cause}`,
    no_room: "There is not enough room on the disk",
    too_big: "A proxy refused a file of that size. Open this page at the hall's own address",
    no_public_url: "No public address is set",
  },
};
