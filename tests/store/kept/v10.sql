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
INSERT INTO "balances" VALUES('e97prw2abav1','gold',0);
CREATE TABLE browsers (
	player_id TEXT NOT NULL, 
	mark TEXT NOT NULL, 
	seen_ms INTEGER NOT NULL, 
	PRIMARY KEY (player_id, mark), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "browsers" VALUES('e97prw2abav1','24be762357c0d079eaf76e7f301c9d4924c64e2ea255829c451306c7d38998a4',1798700429941);
CREATE TABLE discarded (
	player_id TEXT NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
CREATE TABLE dossiers (
	player_id TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "dossiers" VALUES('e97prw2abav1','{"hands":1,"habits":{},"mates":{},"newcomers":{},"took_ms":[],"timed_hands":0}');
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
INSERT INTO "entries" VALUES(1,'welcome:e97prw2abav1','mint',NULL,'gold',-10000);
INSERT INTO "entries" VALUES(2,'welcome:e97prw2abav1','player','e97prw2abav1','gold',10000);
INSERT INTO "entries" VALUES(3,'stake:1nkbzcdqypbnx2t11','player','e97prw2abav1','gold',-10000);
INSERT INTO "entries" VALUES(4,'stake:1nkbzcdqypbnx2t11','escrow','e97prw2abav1','gold',10000);
INSERT INTO "entries" VALUES(5,'settle:1nkbzcdqypbnx2t11','escrow','e97prw2abav1','gold',-10000);
INSERT INTO "entries" VALUES(6,'settle:1nkbzcdqypbnx2t11','player','e97prw2abav1','gold',9760);
INSERT INTO "entries" VALUES(7,'settle:1nkbzcdqypbnx2t11','sink',NULL,'gold',40);
INSERT INTO "entries" VALUES(8,'settle:1nkbzcdqypbnx2t11','house',NULL,'gold',200);
INSERT INTO "entries" VALUES(9,'stake:1nkbzce9tytxj9qnw','player','e97prw2abav1','gold',-9760);
INSERT INTO "entries" VALUES(10,'stake:1nkbzce9tytxj9qnw','escrow','e97prw2abav1','gold',9760);
CREATE TABLE facts (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
)
 STRICT

;
INSERT INTO "facts" VALUES('oldest_schema','10');
INSERT INTO "facts" VALUES('hall_id','gcdpkpz6js5b');
INSERT INTO "facts" VALUES('quiz_secret','15fad819bd01216500b3c74c7338f552');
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
INSERT INTO "hand_seats" VALUES('1nkbzcdqypbnx2t11',0,NULL,'萧孤泉',400,0,1,'{"bombs":1,"landlord":1,"landlord_wins":1}',1798700430421,1);
INSERT INTO "hand_seats" VALUES('1nkbzcdqypbnx2t11',1,'e97prw2abav1',NULL,-200,1,2,'{}',1798700430421,1);
INSERT INTO "hand_seats" VALUES('1nkbzcdqypbnx2t11',2,NULL,'轩辕惊月',-200,1,2,'{"bombs":1}',1798700430421,1);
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
INSERT INTO "hands" VALUES('1nkbzcdqypbnx2t11','doudizhu','wanderer','played',40,1798700430421,'{"game":"doudizhu","rules":{"bidding":"grab","doubling":false,"extras":"loose"},"base":50,"stacks":[20000,9960,20000],"first":0,"hands":[["4c","4d","5h","6s","6h","6c","6d","8h","9s","9d","Js","Jh","Jc","Kh","2s","B","R"],["4s","5c","7c","8c","9h","Ts","Th","Tc","Qc","Qd","Ks","Kc","Kd","As","2h","2c","2d"],["3s","3h","3c","3d","4h","5s","7s","7h","7d","8d","9c","Jd","Qs","Qh","Ah","Ac","Ad"]],"kitty":["Td","8s","5d"],"actions":[[0,"call"],[1,"pass"],[2,"pass"],[0,"play 4c 4d"],[1,"play Qc Qd"],[2,"play Ah Ac"],[0,"pass"],[1,"pass"],[2,"play 9c"],[0,"play Kh"],[1,"play As"],[2,"pass"],[0,"play 2s"],[1,"pass"],[2,"pass"],[0,"play 8s 8h"],[1,"pass"],[2,"play Qs Qh"],[0,"pass"],[1,"pass"],[2,"play 5s"],[0,"play Td"],[1,"play 2h"],[2,"pass"],[0,"pass"],[1,"play 7c"],[2,"play Jd"],[0,"play R"],[1,"pass"],[2,"pass"],[0,"play 9s 9d"],[1,"play 2c 2d"],[2,"pass"],[0,"pass"],[1,"play 4s"],[2,"pass"],[0,"play B"],[1,"pass"],[2,"pass"],[0,"play 5h 5d Js Jh Jc"],[1,"pass"],[2,"play 3s 3h 3c 3d"],[0,"play 6s 6h 6c 6d"]],"revision":1,"choosers":["bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot"],"took_ms":[332,6,6,2,2,2,2,2,1,2,1,1,1,2,2,1,1,1,1,2,1,1,2,1,1,2,1,1,2,1,1,2,1,2,2,2,1,1,2,1,1,2,1],"result":{"net":[400,-200,-200],"reason":"landlord","breakdown":[{"code":"base","value":50,"seat":null},{"code":"bomb","value":4,"seat":null},{"code":"multiplier","value":4,"seat":null}]},"proof":{"header":"{\"scheme\":1,\"hand\":\"1nkbzcdqypbnx2t11\",\"game\":\"doudizhu\",\"rules\":{\"bidding\":\"grab\",\"doubling\":false,\"extras\":\"loose\"},\"carry\":{},\"commitment\":\"6ad4cd7ce44b24b4d983c9f0971fbb5359bf323b3cccfc1b36e0bfd25463a1f8\",\"pledges\":[null,null,null]}","secret":"e6ae3ac4958e0d0c9dc4eb675e99ca8f370a4f119476a4a31f5a49e2f035d812","nonces":[null,null,null]}}',NULL,NULL);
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
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',0,1798700429965,'{"t":"opened","header":"{\"scheme\":1,\"hand\":\"1nkbzcdqypbnx2t11\",\"game\":\"doudizhu\",\"rules\":{\"bidding\":\"grab\",\"doubling\":false,\"extras\":\"loose\"},\"carry\":{},\"commitment\":\"6ad4cd7ce44b24b4d983c9f0971fbb5359bf323b3cccfc1b36e0bfd25463a1f8\",\"pledges\":[null,null,null]}","secret":"e6ae3ac4958e0d0c9dc4eb675e99ca8f370a4f119476a4a31f5a49e2f035d812","revision":1,"arena":{"id":"wanderer","base":50,"fee":40,"min_gold":1000,"max_gold":60000,"cap":20000,"rules":{"bidding":"grab","doubling":false,"extras":"loose"},"bots":"novice"},"sitters":[{"name":"萧孤泉","avatar":8},"e97prw2abav1",{"name":"轩辕惊月","avatar":4}],"stacks":[20000,9960,20000]}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',1,1798700429970,'{"t":"shuffled","nonces":[null,null,null]}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',2,1798700429984,'{"t":"piloted","seat":1,"pilot":"trustee"}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',3,1798700430304,'{"t":"acted","seat":0,"action":"call","by":"bot","took_ms":332}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',4,1798700430312,'{"t":"acted","seat":1,"action":"pass","by":"trustee","took_ms":6}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',5,1798700430320,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":6}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',6,1798700430324,'{"t":"acted","seat":0,"action":"play 4c 4d","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',7,1798700430327,'{"t":"acted","seat":1,"action":"play Qc Qd","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',8,1798700430330,'{"t":"acted","seat":2,"action":"play Ah Ac","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',9,1798700430333,'{"t":"acted","seat":0,"action":"pass","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',10,1798700430335,'{"t":"acted","seat":1,"action":"pass","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',11,1798700430338,'{"t":"acted","seat":2,"action":"play 9c","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',12,1798700430341,'{"t":"acted","seat":0,"action":"play Kh","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',13,1798700430343,'{"t":"acted","seat":1,"action":"play As","by":"trustee","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',14,1798700430345,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',15,1798700430347,'{"t":"acted","seat":0,"action":"play 2s","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',16,1798700430349,'{"t":"acted","seat":1,"action":"pass","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',17,1798700430352,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',18,1798700430354,'{"t":"acted","seat":0,"action":"play 8s 8h","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',19,1798700430356,'{"t":"acted","seat":1,"action":"pass","by":"trustee","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',20,1798700430358,'{"t":"acted","seat":2,"action":"play Qs Qh","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',21,1798700430361,'{"t":"acted","seat":0,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',22,1798700430363,'{"t":"acted","seat":1,"action":"pass","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',23,1798700430366,'{"t":"acted","seat":2,"action":"play 5s","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',24,1798700430368,'{"t":"acted","seat":0,"action":"play Td","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',25,1798700430370,'{"t":"acted","seat":1,"action":"play 2h","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',26,1798700430373,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',27,1798700430375,'{"t":"acted","seat":0,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',28,1798700430377,'{"t":"acted","seat":1,"action":"play 7c","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',29,1798700430380,'{"t":"acted","seat":2,"action":"play Jd","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',30,1798700430382,'{"t":"acted","seat":0,"action":"play R","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',31,1798700430385,'{"t":"acted","seat":1,"action":"pass","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',32,1798700430387,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',33,1798700430389,'{"t":"acted","seat":0,"action":"play 9s 9d","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',34,1798700430392,'{"t":"acted","seat":1,"action":"play 2c 2d","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',35,1798700430394,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',36,1798700430397,'{"t":"acted","seat":0,"action":"pass","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',37,1798700430402,'{"t":"acted","seat":1,"action":"play 4s","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',38,1798700430405,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',39,1798700430407,'{"t":"acted","seat":0,"action":"play B","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',40,1798700430409,'{"t":"acted","seat":1,"action":"pass","by":"trustee","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',41,1798700430412,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',42,1798700430414,'{"t":"acted","seat":0,"action":"play 5h 5d Js Jh Jc","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',43,1798700430416,'{"t":"acted","seat":1,"action":"pass","by":"trustee","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',44,1798700430419,'{"t":"acted","seat":2,"action":"play 3s 3h 3c 3d","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkbzcdv3fqyxmt4f',45,1798700430421,'{"t":"acted","seat":0,"action":"play 6s 6h 6c 6d","by":"bot","took_ms":1}');
INSERT INTO "journal" VALUES('table:1nkbzced1qsydj7k7',0,1798700430428,'{"t":"opened","header":"{\"scheme\":1,\"hand\":\"1nkbzce9tytxj9qnw\",\"game\":\"doudizhu\",\"rules\":{\"bidding\":\"grab\",\"doubling\":false,\"extras\":\"loose\"},\"carry\":{},\"commitment\":\"d75a05da9359e4210feccba4a44e4ca06b438870a86a91a519082dbf3b02347f\",\"pledges\":[null,null,null]}","secret":"d0c6e7882605423fd5a84bbf93cf06fda5df6e595a9b1cbf2a23ed00ec5a36dc","revision":1,"arena":{"id":"wanderer","base":50,"fee":40,"min_gold":1000,"max_gold":60000,"cap":20000,"rules":{"bidding":"grab","doubling":false,"extras":"loose"},"bots":"novice"},"sitters":["e97prw2abav1",{"name":"夏侯抱剑","avatar":4},{"name":"凌踏雪","avatar":1}],"stacks":[9720,20000,20000]}');
INSERT INTO "journal" VALUES('table:1nkbzced1qsydj7k7',1,1798700430434,'{"t":"shuffled","nonces":[null,null,null]}');
INSERT INTO "journal" VALUES('table:1nkbzced1qsydj7k7',2,1798700430465,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":21}');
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
INSERT INTO "open_hands" VALUES('1nkbzce9tytxj9qnw','1nkbzced1qsydj7k7',0,'');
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
INSERT INTO "players" VALUES('e97prw2abav1','诸葛飞岚',3,'doudizhu',1798700429920,NULL,NULL);
CREATE TABLE postings (
	"key" TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	at_ms INTEGER NOT NULL, 
	PRIMARY KEY ("key")
)
 STRICT

;
INSERT INTO "postings" VALUES('welcome:e97prw2abav1','welcome',1798700429920);
INSERT INTO "postings" VALUES('stake:1nkbzcdqypbnx2t11','stake',1798700429965);
INSERT INTO "postings" VALUES('settle:1nkbzcdqypbnx2t11','settle',1798700430421);
INSERT INTO "postings" VALUES('stake:1nkbzce9tytxj9qnw','stake',1798700430428);
CREATE TABLE progress (
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	value INTEGER NOT NULL, 
	PRIMARY KEY (player_id, name), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "progress" VALUES('e97prw2abav1','chest hands',1);
INSERT INTO "progress" VALUES('e97prw2abav1','task daily_hands',1);
INSERT INTO "progress" VALUES('e97prw2abav1','task daily_hands@',1798646400000);
INSERT INTO "progress" VALUES('e97prw2abav1','task weekly_hands',1);
INSERT INTO "progress" VALUES('e97prw2abav1','task weekly_hands@',1798387200000);
CREATE TABLE races (
	id TEXT NOT NULL, 
	ends_ms INTEGER NOT NULL, 
	rules TEXT NOT NULL, awarded_ms INTEGER, 
	PRIMARY KEY (id)
)
 STRICT

;
INSERT INTO "races" VALUES('race-streak_race-1798387200000',1798992000000,'{"title":"连胜争霸","title_en":"Win-streak race","kind":"streak","when":{"on":["mon"],"hours":168.0,"at":"00:00"},"prizes":[{"gold":5000,"ingot":20},{"gold":3000,"ingot":10},{"gold":1000,"ingot":5}],"least_streak":3}',NULL);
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
INSERT INTO "rating_days" VALUES('e97prw2abav1','doudizhu','2026-12-31',0);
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
INSERT INTO "ratings" VALUES('e97prw2abav1','doudizhu','2026-4',21027,7800,0,1,'');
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
CREATE TABLE return_codes (
	code_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	made_ms INTEGER NOT NULL, 
	expires_ms INTEGER, 
	PRIMARY KEY (code_hash), 
	FOREIGN KEY(player_id) REFERENCES players (id)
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
INSERT INTO "seats" VALUES('e97prw2abav1','1nkbzce9tytxj9qnw',9720,40);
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
INSERT INTO "sessions" VALUES('50ae0fc3190241f0df74fd5e3fdc6f035ee9a82af50ca64b17c8b30d5065ed3d','e97prw2abav1',1798700429920,1798700429920,'');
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
INSERT INTO "streaks" VALUES('race-streak_race-1798387200000','e97prw2abav1',0,0,0);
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
INSERT INTO "tallies" VALUES('e97prw2abav1','doudizhu','hands',1);
INSERT INTO "tallies" VALUES('e97prw2abav1','doudizhu','wins',0);
CREATE TABLE terms (
	kind TEXT NOT NULL, 
	name TEXT NOT NULL, 
	starts_ms INTEGER NOT NULL, 
	ends_ms INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	PRIMARY KEY (kind, name)
)
 STRICT

;
INSERT INTO "terms" VALUES('event','streak_race',1798387200000,1798992000000,'{"title":"连胜争霸","title_en":"Win-streak race","kind":"streak","when":{"on":["mon"],"hours":168.0,"at":"00:00"},"prizes":[{"gold":5000,"ingot":20},{"gold":3000,"ingot":10},{"gold":1000,"ingot":5}],"least_streak":3}');
INSERT INTO "terms" VALUES('task','daily_hands',1798646400000,1798732800000,'{"title":"任意对局 5 局","title_en":"Play 5 hands","period":"daily","game":null,"counter":"hands","goal":5,"prize":{"gold":200,"dew":1}}');
INSERT INTO "terms" VALUES('task','daily_wins',1798646400000,1798732800000,'{"title":"赢下 3 局","title_en":"Win 3 hands","period":"daily","game":null,"counter":"wins","goal":3,"prize":{"gold":200,"ingot":1}}');
INSERT INTO "terms" VALUES('task','weekly_hands',1798387200000,1798992000000,'{"title":"本周对局 40 局","title_en":"Play 40 hands this week","period":"weekly","game":null,"counter":"hands","goal":40,"prize":{"gold":1000,"ingot":3}}');
INSERT INTO "terms" VALUES('task','weekly_wins',1798387200000,1798992000000,'{"title":"本周赢下 20 局","title_en":"Win 20 hands this week","period":"weekly","game":null,"counter":"wins","goal":20,"prize":{"ingot":5,"mend":1}}');
INSERT INTO "terms" VALUES('task','doudizhu_daily',1798646400000,1798732800000,'{"title":"斗地主：当地主赢 1 局","title_en":"Dou Dizhu: win as the landlord","period":"daily","game":"doudizhu","counter":"landlord_wins","goal":1,"prize":{"gold":200}}');
INSERT INTO "terms" VALUES('task','doudizhu_weekly',1798387200000,1798992000000,'{"title":"斗地主：打出 5 个炸弹","title_en":"Dou Dizhu: play 5 bombs","period":"weekly","game":"doudizhu","counter":"bombs","goal":5,"prize":{"gold":500,"ingot":2}}');
INSERT INTO "terms" VALUES('task','zhajinhua_daily',1798646400000,1798732800000,'{"title":"炸金花：比牌赢 2 次","title_en":"Zha Jin Hua: win 2 comparisons","period":"daily","game":"zhajinhua","counter":"duels_won","goal":2,"prize":{"gold":200}}');
INSERT INTO "terms" VALUES('task','zhajinhua_weekly',1798387200000,1798992000000,'{"title":"炸金花：拿到 3 次金花或顺金","title_en":"Zha Jin Hua: be dealt 3 flushes","period":"weekly","game":"zhajinhua","counter":"flushes","goal":3,"prize":{"gold":500,"ingot":2}}');
INSERT INTO "terms" VALUES('task','paodekuai_daily',1798646400000,1798732800000,'{"title":"跑得快：打出 3 个顺子","title_en":"Pao De Kuai: play 3 straights","period":"daily","game":"paodekuai","counter":"straights","goal":3,"prize":{"gold":200}}');
INSERT INTO "terms" VALUES('task','paodekuai_weekly',1798387200000,1798992000000,'{"title":"跑得快：赢下 8 局","title_en":"Pao De Kuai: win 8 hands","period":"weekly","game":"paodekuai","counter":"wins","goal":8,"prize":{"gold":500,"ingot":2}}');
INSERT INTO "terms" VALUES('task','guandan_daily',1798646400000,1798732800000,'{"title":"掼蛋：打出 3 个炸弹","title_en":"Guandan: play 3 bombs","period":"daily","game":"guandan","counter":"bombs","goal":3,"prize":{"gold":200}}');
INSERT INTO "terms" VALUES('task','guandan_weekly',1798387200000,1798992000000,'{"title":"掼蛋：赢下 6 局","title_en":"Guandan: win 6 hands","period":"weekly","game":"guandan","counter":"wins","goal":6,"prize":{"gold":500,"ingot":2}}');
INSERT INTO "terms" VALUES('task','xiangqi_daily',1798646400000,1798732800000,'{"title":"象棋：吃掉 10 个子","title_en":"Xiangqi: capture 10 pieces","period":"daily","game":"xiangqi","counter":"captures","goal":10,"prize":{"gold":200}}');
INSERT INTO "terms" VALUES('task','xiangqi_weekly',1798387200000,1798992000000,'{"title":"象棋：赢下 5 局","title_en":"Xiangqi: win 5 games","period":"weekly","game":"xiangqi","counter":"wins","goal":5,"prize":{"gold":500,"ingot":2}}');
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
INSERT INTO "winnings" VALUES('2026-12-28','e97prw2abav1',-200);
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
CREATE INDEX return_codes_by_player ON return_codes (player_id);
COMMIT;
