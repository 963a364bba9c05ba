BEGIN TRANSACTION;
CREATE TABLE accounts (
	player_id TEXT NOT NULL, 
	username TEXT NOT NULL, 
	folded TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	recovery_hash TEXT NOT NULL, 
	PRIMARY KEY (player_id), 
	CONSTRAINT one_account_for_each_username UNIQUE (folded), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
CREATE TABLE accused (
	report_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	PRIMARY KEY (report_id, player_id), 
	FOREIGN KEY(report_id) REFERENCES reports (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('10');
CREATE TABLE announcements (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	starts_ms INTEGER NOT NULL, 
	ends_ms INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	PRIMARY KEY (id)
)
 STRICT

;
CREATE TABLE attempts (
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	day TEXT NOT NULL, 
	value INTEGER NOT NULL, 
	PRIMARY KEY (player_id, name, day), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
CREATE TABLE balances (
	player_id TEXT NOT NULL, 
	asset TEXT NOT NULL, 
	amount INTEGER NOT NULL, 
	PRIMARY KEY (player_id, asset), 
	CONSTRAINT balance_is_not_negative CHECK (amount >= 0), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "balances" VALUES('6kjxwnz51xvh','gold',0);
CREATE TABLE browsers (
	player_id TEXT NOT NULL, 
	mark TEXT NOT NULL, 
	seen_ms INTEGER NOT NULL, 
	PRIMARY KEY (player_id, mark), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "browsers" VALUES('6kjxwnz51xvh','67fcc4a3c6f3a95d9fbfbbf02ada89fc2045a981d8814d76a22b2db584113a1f',1798699953371);
CREATE TABLE dossiers (
	player_id TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "dossiers" VALUES('6kjxwnz51xvh','{"hands":1,"habits":{},"mates":{},"newcomers":{},"took_ms":[],"timed_hands":0}');
CREATE TABLE duplicate_scores (
	day TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	deal INTEGER NOT NULL, 
	net INTEGER NOT NULL, 
	PRIMARY KEY (day, player_id, deal), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
CREATE TABLE duplicate_sets (
	day TEXT NOT NULL, 
	game TEXT NOT NULL, 
	deals INTEGER NOT NULL, 
	secret TEXT NOT NULL, terms TEXT, 
	PRIMARY KEY (day)
)
 STRICT

;
CREATE TABLE entries (
	id INTEGER NOT NULL, 
	posting_key TEXT NOT NULL, 
	account TEXT NOT NULL, 
	player_id TEXT, 
	asset TEXT NOT NULL, 
	amount INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(posting_key) REFERENCES postings ("key"), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "entries" VALUES(1,'welcome:6kjxwnz51xvh','mint',NULL,'gold',-10000);
INSERT INTO "entries" VALUES(2,'welcome:6kjxwnz51xvh','player','6kjxwnz51xvh','gold',10000);
INSERT INTO "entries" VALUES(3,'stake:1nkbyxh2k70fdejxe','player','6kjxwnz51xvh','gold',-10000);
INSERT INTO "entries" VALUES(4,'stake:1nkbyxh2k70fdejxe','escrow','6kjxwnz51xvh','gold',10000);
INSERT INTO "entries" VALUES(5,'settle:1nkbyxh2k70fdejxe','escrow','6kjxwnz51xvh','gold',-10000);
INSERT INTO "entries" VALUES(6,'settle:1nkbyxh2k70fdejxe','player','6kjxwnz51xvh','gold',10060);
INSERT INTO "entries" VALUES(7,'settle:1nkbyxh2k70fdejxe','sink',NULL,'gold',40);
INSERT INTO "entries" VALUES(8,'settle:1nkbyxh2k70fdejxe','house',NULL,'gold',-100);
INSERT INTO "entries" VALUES(9,'stake:1nkbyxhe1b06604wk','player','6kjxwnz51xvh','gold',-10060);
INSERT INTO "entries" VALUES(10,'stake:1nkbyxhe1b06604wk','escrow','6kjxwnz51xvh','gold',10060);
CREATE TABLE facts (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
)
 STRICT

;
INSERT INTO "facts" VALUES('oldest_schema','10');
INSERT INTO "facts" VALUES('hall_id','c5jedjm38cwb');
INSERT INTO "facts" VALUES('quiz_secret','58109d27e31d18d5e50ad17408a0d608');
CREATE TABLE flagged (
	player_id TEXT NOT NULL, 
	flag_id TEXT NOT NULL, 
	PRIMARY KEY (player_id, flag_id), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(flag_id) REFERENCES flags (id)
)
 STRICT

;
CREATE TABLE flags (
	id TEXT NOT NULL, 
	score INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	closed_ms INTEGER, 
	PRIMARY KEY (id)
)
 STRICT

;
CREATE TABLE gold_flows (
	day TEXT NOT NULL, 
	source TEXT NOT NULL, 
	made INTEGER NOT NULL, 
	spent INTEGER NOT NULL, 
	PRIMARY KEY (day, source)
)
 STRICT

;
CREATE TABLE hand_seats (
	hand_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id TEXT, 
	bot_name TEXT, 
	net INTEGER NOT NULL, 
	side INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	counters TEXT NOT NULL, 
	ended_ms INTEGER NOT NULL, played INTEGER DEFAULT '1' NOT NULL, 
	PRIMARY KEY (hand_id, seat), 
	FOREIGN KEY(hand_id) REFERENCES hands (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "hand_seats" VALUES('1nkbyxh2k70fdejxe',0,NULL,'沈望松',-50,1,2,'{}',1798699953927,1);
INSERT INTO "hand_seats" VALUES('1nkbyxh2k70fdejxe',1,NULL,'秦映剑',-50,1,2,'{}',1798699953927,1);
INSERT INTO "hand_seats" VALUES('1nkbyxh2k70fdejxe',2,'6kjxwnz51xvh',NULL,100,0,1,'{"landlord":1,"landlord_wins":1}',1798699953927,1);
CREATE TABLE hands (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	arena TEXT NOT NULL, 
	ending TEXT NOT NULL, 
	fee INTEGER NOT NULL, 
	ended_ms INTEGER NOT NULL, 
	record TEXT NOT NULL, "match" TEXT, opens_ms INTEGER, 
	PRIMARY KEY (id)
)
 STRICT

;
INSERT INTO "hands" VALUES('1nkbyxh2k70fdejxe','doudizhu','wanderer','played',40,1798699953927,'{"game":"doudizhu","rules":{"bidding":"grab","doubling":false,"extras":"loose"},"base":50,"stacks":[20000,20000,9960],"first":1,"hands":[["3c","5s","5h","5d","6d","7s","7d","8s","9c","9d","Td","Js","Jd","Qh","Ah","Ac","Ad"],["3s","4h","4c","4d","6s","6h","6c","7h","7c","9s","9h","Ts","Jh","Qs","Ks","2s","B"],["3d","4s","5c","8h","8c","8d","Th","Jc","Qc","Qd","Kh","Kc","Kd","2h","2c","2d","R"]],"kitty":["3h","Tc","As"],"actions":[[1,"pass"],[2,"call"],[0,"pass"],[2,"play 3h 3d 8h 8c 8d"],[0,"pass"],[1,"pass"],[2,"play Jc"],[0,"play Qh"],[1,"pass"],[2,"play As"],[0,"pass"],[1,"pass"],[2,"play 4s"],[0,"play Js"],[1,"pass"],[2,"play Qc"],[0,"pass"],[1,"play 2s"],[2,"play R"],[0,"pass"],[1,"pass"],[2,"play Th Tc"],[0,"pass"],[1,"pass"],[2,"play 5c"],[0,"play 7s"],[1,"play Ts"],[2,"play Qd"],[0,"pass"],[1,"play Ks"],[2,"play 2h"],[0,"pass"],[1,"pass"],[2,"play Kh Kc Kd 2c 2d"]],"revision":1,"choosers":["bot","trustee","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee"],"took_ms":[447,5,7,2,1,1,1,2,1,2,1,1,1,1,1,2,1,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"result":{"net":[-50,-50,100],"reason":"landlord","breakdown":[{"code":"base","value":50,"seat":null},{"code":"multiplier","value":1,"seat":null}]},"proof":{"header":"{\"scheme\":1,\"hand\":\"1nkbyxh2k70fdejxe\",\"game\":\"doudizhu\",\"rules\":{\"bidding\":\"grab\",\"doubling\":false,\"extras\":\"loose\"},\"carry\":{},\"commitment\":\"a2b6a78eb0108ec26cc50c1be5597e3e59dc1d1c344901b09c5712ee112d3c5f\",\"pledges\":[null,null,null]}","secret":"ea62d64bf232ab5886942c638eba63cd1ba11a1d28cc3fd700cc1eb8817a72e9","nonces":[null,null,null]}}',NULL,NULL);
CREATE TABLE headcounts (
	node TEXT NOT NULL, 
	people INTEGER NOT NULL, 
	PRIMARY KEY (node)
)
 STRICT

;
CREATE TABLE host_log (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	undoes TEXT, 
	body TEXT NOT NULL, 
	PRIMARY KEY (number), 
	CONSTRAINT one_line_for_each_change UNIQUE (id), 
	CONSTRAINT one_undo_for_each_change UNIQUE (undoes)
)
 STRICT

;
CREATE TABLE host_sessions (
	token_hash TEXT NOT NULL, 
	ends_ms INTEGER NOT NULL, 
	PRIMARY KEY (token_hash)
)
 STRICT

;
CREATE TABLE journal (
	owner TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	at_ms INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (owner, seq)
)
 STRICT

;
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',0,1798699953389,'{"t":"opened","header":"{\"scheme\":1,\"hand\":\"1nkbyxh2k70fdejxe\",\"game\":\"doudizhu\",\"rules\":{\"bidding\":\"grab\",\"doubling\":false,\"extras\":\"loose\"},\"carry\":{},\"commitment\":\"a2b6a78eb0108ec26cc50c1be5597e3e59dc1d1c344901b09c5712ee112d3c5f\",\"pledges\":[null,null,null]}","secret":"ea62d64bf232ab5886942c638eba63cd1ba11a1d28cc3fd700cc1eb8817a72e9","revision":1,"arena":{"id":"wanderer","base":50,"fee":40,"min_gold":1000,"max_gold":60000,"cap":20000,"rules":{"bidding":"grab","doubling":false,"extras":"loose"},"bots":"novice"},"sitters":[{"name":"沈望松","avatar":9},{"name":"秦映剑","avatar":3},"6kjxwnz51xvh"],"stacks":[20000,20000,9960]}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',1,1798699953393,'{"t":"shuffled","nonces":[null,null,null]}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',2,1798699953398,'{"t":"piloted","seat":2,"pilot":"trustee"}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',3,1798699953841,'{"t":"acted","seat":1,"action":"pass","by":"bot","took_ms":447}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',4,1798699953848,'{"t":"acted","seat":2,"action":"call","by":"trustee","took_ms":5}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',5,1798699953857,'{"t":"acted","seat":0,"action":"pass","by":"bot","took_ms":7}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',6,1798699953861,'{"t":"acted","seat":2,"action":"play 3h 3d 8h 8c 8d","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',7,1798699953863,'{"t":"acted","seat":0,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',8,1798699953866,'{"t":"acted","seat":1,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',9,1798699953868,'{"t":"acted","seat":2,"action":"play Jc","by":"trustee","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',10,1798699953871,'{"t":"acted","seat":0,"action":"play Qh","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',11,1798699953874,'{"t":"acted","seat":1,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',12,1798699953877,'{"t":"acted","seat":2,"action":"play As","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',13,1798699953879,'{"t":"acted","seat":0,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',14,1798699953881,'{"t":"acted","seat":1,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',15,1798699953883,'{"t":"acted","seat":2,"action":"play 4s","by":"trustee","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',16,1798699953885,'{"t":"acted","seat":0,"action":"play Js","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',17,1798699953887,'{"t":"acted","seat":1,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',18,1798699953890,'{"t":"acted","seat":2,"action":"play Qc","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',19,1798699953892,'{"t":"acted","seat":0,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',20,1798699953895,'{"t":"acted","seat":1,"action":"play 2s","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',21,1798699953897,'{"t":"acted","seat":2,"action":"play R","by":"trustee","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',22,1798699953899,'{"t":"acted","seat":0,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',23,1798699953901,'{"t":"acted","seat":1,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',24,1798699953903,'{"t":"acted","seat":2,"action":"play Th Tc","by":"trustee","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',25,1798699953905,'{"t":"acted","seat":0,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',26,1798699953907,'{"t":"acted","seat":1,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',27,1798699953909,'{"t":"acted","seat":2,"action":"play 5c","by":"trustee","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',28,1798699953911,'{"t":"acted","seat":0,"action":"play 7s","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',29,1798699953913,'{"t":"acted","seat":1,"action":"play Ts","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',30,1798699953915,'{"t":"acted","seat":2,"action":"play Qd","by":"trustee","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',31,1798699953917,'{"t":"acted","seat":0,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',32,1798699953919,'{"t":"acted","seat":1,"action":"play Ks","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',33,1798699953921,'{"t":"acted","seat":2,"action":"play 2h","by":"trustee","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',34,1798699953923,'{"t":"acted","seat":0,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',35,1798699953925,'{"t":"acted","seat":1,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxhdkft017ht0',36,1798699953927,'{"t":"acted","seat":2,"action":"play Kh Kc Kd 2c 2d","by":"trustee","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbyxh3cwyhrqnjg',0,1798699953935,'{"t":"opened","header":"{\"scheme\":1,\"hand\":\"1nkbyxhe1b06604wk\",\"game\":\"doudizhu\",\"rules\":{\"bidding\":\"grab\",\"doubling\":false,\"extras\":\"loose\"},\"carry\":{},\"commitment\":\"198be24770efa7209abe1713746cb4bbda308f3dfdd0f59193087aeb11bdb6b1\",\"pledges\":[null,null,null]}","secret":"bca5d8c1aee9948a96b0b62ec82f690e340f0c61f0f4337a930ab10844328184","revision":1,"arena":{"id":"wanderer","base":50,"fee":40,"min_gold":1000,"max_gold":60000,"cap":20000,"rules":{"bidding":"grab","doubling":false,"extras":"loose"},"bots":"novice"},"sitters":["6kjxwnz51xvh",{"name":"柳惊尘","avatar":1},{"name":"凌抱剑","avatar":6}],"stacks":[10020,20000,20000]}');
INSERT INTO "journal" VALUES('table:1nkbyxh3cwyhrqnjg',1,1798699953939,'{"t":"shuffled","nonces":[null,null,null]}');
CREATE TABLE mail (
	player_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	sent_ms INTEGER NOT NULL, 
	content TEXT NOT NULL, 
	PRIMARY KEY (player_id, id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
CREATE TABLE matches (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	code TEXT NOT NULL, node TEXT, 
	PRIMARY KEY (id), 
	CONSTRAINT one_match_for_each_code UNIQUE (code)
)
 STRICT

;
CREATE TABLE members (
	player_id TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
CREATE TABLE network_counts (
	day TEXT NOT NULL, 
	network TEXT NOT NULL, 
	name TEXT NOT NULL, 
	value INTEGER NOT NULL, 
	PRIMARY KEY (day, network, name)
)
 STRICT

;
INSERT INTO "network_counts" VALUES('2026-12-31','127.0.0.1','guests',1);
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	joined_ms INTEGER NOT NULL, 
	expires_ms INTEGER NOT NULL, 
	has_bus INTEGER NOT NULL, 
	PRIMARY KEY (id)
)
 STRICT

;
CREATE TABLE open_hands (
	id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	first_seq INTEGER NOT NULL, node TEXT, 
	PRIMARY KEY (id)
)
 STRICT

;
INSERT INTO "open_hands" VALUES('1nkbyxhe1b06604wk','1nkbyxh3cwyhrqnjg',0,'');
CREATE TABLE pack_shares (
	code TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	at_ms INTEGER NOT NULL, 
	PRIMARY KEY (code, number), 
	CONSTRAINT one_share_each UNIQUE (player_id, code), 
	FOREIGN KEY(code) REFERENCES packs (code), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
CREATE TABLE packs (
	code TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	drop_ms INTEGER NOT NULL, 
	expires_ms INTEGER NOT NULL, 
	amounts TEXT NOT NULL, 
	PRIMARY KEY (code), 
	CONSTRAINT one_pack_for_each_drop UNIQUE (owner_id, drop_ms), 
	FOREIGN KEY(owner_id) REFERENCES players (id)
)
 STRICT

;
CREATE TABLE pairings (
	code TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	network TEXT NOT NULL, 
	expires_ms INTEGER NOT NULL, 
	player_id TEXT, 
	PRIMARY KEY (code), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	avatar INTEGER NOT NULL, 
	last_game TEXT, 
	created_ms INTEGER NOT NULL, card_back TEXT, deleted_ms INTEGER, 
	PRIMARY KEY (id)
)
 STRICT

;
INSERT INTO "players" VALUES('6kjxwnz51xvh','楚抱歌',11,'doudizhu',1798699953362,NULL,NULL);
CREATE TABLE postings (
	"key" TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	at_ms INTEGER NOT NULL, 
	PRIMARY KEY ("key")
)
 STRICT

;
INSERT INTO "postings" VALUES('welcome:6kjxwnz51xvh','welcome',1798699953362);
INSERT INTO "postings" VALUES('stake:1nkbyxh2k70fdejxe','stake',1798699953389);
INSERT INTO "postings" VALUES('settle:1nkbyxh2k70fdejxe','settle',1798699953927);
INSERT INTO "postings" VALUES('stake:1nkbyxhe1b06604wk','stake',1798699953935);
CREATE TABLE progress (
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	value INTEGER NOT NULL, 
	PRIMARY KEY (player_id, name), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "progress" VALUES('6kjxwnz51xvh','chest hands',1);
INSERT INTO "progress" VALUES('6kjxwnz51xvh','task daily_hands',1);
INSERT INTO "progress" VALUES('6kjxwnz51xvh','task daily_hands@',1798646400000);
INSERT INTO "progress" VALUES('6kjxwnz51xvh','task daily_wins',1);
INSERT INTO "progress" VALUES('6kjxwnz51xvh','task daily_wins@',1798646400000);
INSERT INTO "progress" VALUES('6kjxwnz51xvh','task doudizhu_daily',1);
INSERT INTO "progress" VALUES('6kjxwnz51xvh','task doudizhu_daily@',1798646400000);
INSERT INTO "progress" VALUES('6kjxwnz51xvh','task weekly_hands',1);
INSERT INTO "progress" VALUES('6kjxwnz51xvh','task weekly_hands@',1798387200000);
INSERT INTO "progress" VALUES('6kjxwnz51xvh','task weekly_wins',1);
INSERT INTO "progress" VALUES('6kjxwnz51xvh','task weekly_wins@',1798387200000);
CREATE TABLE races (
	id TEXT NOT NULL, 
	ends_ms INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	PRIMARY KEY (id)
)
 STRICT

;
INSERT INTO "races" VALUES('race-streak_race-1798387200000',1798992000000,'{"title":"连胜争霸","title_en":"Win-streak race","kind":"streak","when":{"on":["mon"],"hours":168.0,"at":"00:00"},"prizes":[{"gold":5000,"ingot":20},{"gold":3000,"ingot":10},{"gold":1000,"ingot":5}],"least_streak":3}');
CREATE TABLE rating_days (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	day TEXT NOT NULL, 
	score INTEGER NOT NULL, 
	PRIMARY KEY (player_id, game, day), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "rating_days" VALUES('6kjxwnz51xvh','doudizhu','2026-12-31',258);
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	season TEXT NOT NULL, 
	mu INTEGER NOT NULL, 
	sigma INTEGER NOT NULL, 
	score INTEGER NOT NULL, 
	hands INTEGER NOT NULL, beaten TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (player_id, game, season), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "ratings" VALUES('6kjxwnz51xvh','doudizhu','2026-4',27704,7800,258,1,'');
CREATE TABLE reports (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	hand_id TEXT NOT NULL, 
	ground TEXT NOT NULL, 
	text TEXT NOT NULL, 
	at_ms INTEGER NOT NULL, 
	closed_ms INTEGER, 
	PRIMARY KEY (id), 
	CONSTRAINT one_report_for_each_hand UNIQUE (player_id, hand_id), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(hand_id) REFERENCES hands (id)
)
 STRICT

;
CREATE TABLE sanctions (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	other_id TEXT, 
	reason TEXT NOT NULL, 
	at_ms INTEGER NOT NULL, 
	until_ms INTEGER, 
	undone_ms INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(other_id) REFERENCES players (id)
)
 STRICT

;
CREATE TABLE seats (
	player_id TEXT NOT NULL, 
	hand_id TEXT NOT NULL, 
	stack INTEGER NOT NULL, 
	fee INTEGER NOT NULL, 
	PRIMARY KEY (player_id), 
	CONSTRAINT escrow_is_not_negative CHECK (stack >= 0 AND fee >= 0), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "seats" VALUES('6kjxwnz51xvh','1nkbyxhe1b06604wk',10020,40);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_ms INTEGER NOT NULL, 
	seen_ms INTEGER NOT NULL, device TEXT, 
	PRIMARY KEY (token_hash), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "sessions" VALUES('292cd96bbb741192b9d4a0e6fff797bd20b5bcdfb646e1ac16f9a2d669a48d6d','6kjxwnz51xvh',1798699953362,1798699953362,'');
CREATE TABLE shared_replays (
	token TEXT NOT NULL, 
	hand_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	PRIMARY KEY (token), 
	CONSTRAINT one_link_for_each_replay UNIQUE (player_id, hand_id), 
	FOREIGN KEY(hand_id) REFERENCES hands (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
CREATE TABLE streaks (
	race_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	current INTEGER NOT NULL, 
	best INTEGER NOT NULL, 
	best_ms INTEGER NOT NULL, 
	PRIMARY KEY (race_id, player_id), 
	FOREIGN KEY(race_id) REFERENCES races (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "streaks" VALUES('race-streak_race-1798387200000','6kjxwnz51xvh',1,1,1798699953927);
CREATE TABLE tallies (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	counter TEXT NOT NULL, 
	value INTEGER NOT NULL, 
	PRIMARY KEY (player_id, game, counter), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "tallies" VALUES('6kjxwnz51xvh','doudizhu','hands',1);
INSERT INTO "tallies" VALUES('6kjxwnz51xvh','doudizhu','landlord',1);
INSERT INTO "tallies" VALUES('6kjxwnz51xvh','doudizhu','landlord_wins',1);
INSERT INTO "tallies" VALUES('6kjxwnz51xvh','doudizhu','wins',1);
CREATE TABLE todos (
	follower TEXT NOT NULL, 
	hand_id TEXT NOT NULL, 
	due_ms INTEGER NOT NULL, 
	PRIMARY KEY (follower, hand_id), 
	FOREIGN KEY(hand_id) REFERENCES hands (id)
)
 STRICT

;
CREATE TABLE winnings (
	week TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	net INTEGER NOT NULL, 
	PRIMARY KEY (week, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "winnings" VALUES('2026-12-28','6kjxwnz51xvh',100);
CREATE TABLE wishes (
	player_id TEXT NOT NULL, 
	friend_id TEXT NOT NULL, 
	at_ms INTEGER NOT NULL, 
	PRIMARY KEY (player_id, friend_id), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(friend_id) REFERENCES players (id)
)
 STRICT

;
CREATE INDEX sessions_by_player ON sessions (player_id);
CREATE INDEX entries_by_posting ON entries (posting_key);
CREATE INDEX entries_by_player ON entries (player_id, id);
CREATE INDEX seats_by_hand ON seats (hand_id);
CREATE INDEX hands_by_time ON hands (ended_ms, id);
CREATE INDEX hand_seats_by_player ON hand_seats (player_id, ended_ms);
CREATE INDEX wishes_by_friend ON wishes (friend_id);
CREATE INDEX ratings_by_score ON ratings (game, season, score, player_id);
CREATE INDEX winnings_by_net ON winnings (week, net, player_id);
CREATE INDEX balances_by_amount ON balances (asset, amount, player_id);
CREATE INDEX members_by_match ON members (match_id);
CREATE INDEX sanctions_by_player ON sanctions (player_id);
CREATE INDEX sanctions_by_other ON sanctions (other_id);
CREATE INDEX reports_by_state ON reports (closed_ms, at_ms);
CREATE INDEX accused_by_player ON accused (player_id);
CREATE INDEX flags_by_score ON flags (closed_ms, score);
CREATE INDEX flagged_by_flag ON flagged (flag_id);
CREATE INDEX announcements_by_end ON announcements (ends_ms);
COMMIT;
