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
INSERT INTO "alembic_version" VALUES('12');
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
INSERT INTO "attempts" VALUES('87snfh6gvvx6','house doudizhu wanderer','2027-01-01',-100);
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
INSERT INTO "balances" VALUES('87snfh6gvvx6','gold',0);
CREATE TABLE browsers (
	player_id TEXT NOT NULL, 
	mark TEXT NOT NULL, 
	seen_ms INTEGER NOT NULL, 
	PRIMARY KEY (player_id, mark), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "browsers" VALUES('87snfh6gvvx6','c8e0f047c14eb1517573b39ddfbdf6f82f571738cda677f89b5fc930aefb7e73',1798742485718);
CREATE TABLE club_hands (
	hand_id TEXT NOT NULL, 
	club_id TEXT NOT NULL, 
	sheet_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (hand_id), 
	FOREIGN KEY(hand_id) REFERENCES hands (id), 
	FOREIGN KEY(club_id) REFERENCES clubs (id)
)
 STRICT

;
CREATE TABLE club_members (
	club_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	since_ms INTEGER NOT NULL, 
	PRIMARY KEY (club_id, player_id), 
	FOREIGN KEY(club_id) REFERENCES clubs (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
CREATE TABLE club_rivalries (
	club_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	rival_id TEXT NOT NULL, 
	against INTEGER NOT NULL, 
	ahead INTEGER NOT NULL, 
	behind INTEGER NOT NULL, 
	together INTEGER NOT NULL, 
	won_together INTEGER NOT NULL, 
	PRIMARY KEY (club_id, player_id, rival_id), 
	FOREIGN KEY(club_id) REFERENCES clubs (id), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(rival_id) REFERENCES players (id)
)
 STRICT

;
CREATE TABLE club_scores (
	club_id TEXT NOT NULL, 
	period TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	hands INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	PRIMARY KEY (club_id, period, player_id, game), 
	FOREIGN KEY(club_id) REFERENCES clubs (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
CREATE TABLE club_sheets (
	club_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	day TEXT NOT NULL, 
	game TEXT NOT NULL, 
	started_ms INTEGER NOT NULL, 
	PRIMARY KEY (club_id, id), 
	FOREIGN KEY(club_id) REFERENCES clubs (id)
)
 STRICT

;
CREATE TABLE clubs (
	id TEXT NOT NULL, 
	number TEXT NOT NULL, 
	name TEXT NOT NULL, 
	notice TEXT NOT NULL, 
	needs_approval INTEGER NOT NULL, 
	presets TEXT NOT NULL, 
	founded_ms INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT one_club_for_each_number UNIQUE (number)
)
 STRICT

;
CREATE TABLE competition_log (
	competition_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (competition_id, "key"), 
	FOREIGN KEY(competition_id) REFERENCES competitions (id)
)
 STRICT

;
CREATE TABLE competitions (
	id TEXT NOT NULL, 
	club_id TEXT NOT NULL, 
	made_ms INTEGER NOT NULL, 
	is_over INTEGER NOT NULL, 
	clock_runs INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id)
)
 STRICT

;
CREATE TABLE competitors (
	player_id TEXT NOT NULL, 
	competition_id TEXT NOT NULL, 
	PRIMARY KEY (player_id, competition_id), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(competition_id) REFERENCES competitions (id)
)
 STRICT

;
CREATE TABLE discarded (
	player_id TEXT NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
CREATE TABLE door_keys (
	"key" TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	label TEXT NOT NULL, 
	made_ms INTEGER NOT NULL, 
	is_revoked INTEGER NOT NULL, 
	PRIMARY KEY ("key")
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
INSERT INTO "dossiers" VALUES('87snfh6gvvx6','{"hands":1,"habits":{},"mates":{},"newcomers":{},"took_ms":[],"timed_hands":0}');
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
INSERT INTO "entries" VALUES(1,'welcome:87snfh6gvvx6','mint',NULL,'gold',-10000);
INSERT INTO "entries" VALUES(2,'welcome:87snfh6gvvx6','player','87snfh6gvvx6','gold',10000);
INSERT INTO "entries" VALUES(3,'stake:1nkd8eny0qtcz6sy8','player','87snfh6gvvx6','gold',-10000);
INSERT INTO "entries" VALUES(4,'stake:1nkd8eny0qtcz6sy8','escrow','87snfh6gvvx6','gold',10000);
INSERT INTO "entries" VALUES(5,'settle:1nkd8eny0qtcz6sy8','escrow','87snfh6gvvx6','gold',-10000);
INSERT INTO "entries" VALUES(6,'settle:1nkd8eny0qtcz6sy8','player','87snfh6gvvx6','gold',9890);
INSERT INTO "entries" VALUES(7,'settle:1nkd8eny0qtcz6sy8','sink',NULL,'gold',10);
INSERT INTO "entries" VALUES(8,'settle:1nkd8eny0qtcz6sy8','house',NULL,'gold',100);
INSERT INTO "entries" VALUES(9,'stake:1nkd8ep314224d10t','player','87snfh6gvvx6','gold',-9890);
INSERT INTO "entries" VALUES(10,'stake:1nkd8ep314224d10t','escrow','87snfh6gvvx6','gold',9890);
CREATE TABLE facts (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
)
 STRICT

;
INSERT INTO "facts" VALUES('oldest_schema','12');
INSERT INTO "facts" VALUES('first_run','3b40e5805fe35d7a0829560d0b4c19e6');
INSERT INTO "facts" VALUES('hall_id','wawr9cadcr2h');
INSERT INTO "facts" VALUES('quiz_secret','19c2b513caaa5693c7d28d72b8093671');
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
INSERT INTO "hand_seats" VALUES('1nkd8eny0qtcz6sy8',0,NULL,'长孙惊霜',200,0,1,'{"straights":1,"rockets":1,"landlord":1,"landlord_wins":1}',1798742486332,1);
INSERT INTO "hand_seats" VALUES('1nkd8eny0qtcz6sy8',1,'87snfh6gvvx6',NULL,-100,1,2,'{}',1798742486332,1);
INSERT INTO "hand_seats" VALUES('1nkd8eny0qtcz6sy8',2,NULL,'顾凌风',-100,1,2,'{}',1798742486332,1);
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
INSERT INTO "hands" VALUES('1nkd8eny0qtcz6sy8','doudizhu','wanderer','played',10,1798742486332,'{"game":"doudizhu","rules":{"bidding":"grab","doubling":false,"extras":"loose"},"base":50,"stacks":[20000,9990,20000],"first":2,"revision":1,"hands":[["3h","4h","4c","4d","5d","6c","7h","7d","8c","Jd","Qd","Ah","2h","2c","2d","B","R"],["3c","4s","5s","5h","5c","6h","6d","7c","8s","8d","9s","9h","Jh","Ks","Kc","Kd","Ac"],["3s","3d","6s","7s","8h","9c","9d","Ts","Th","Tc","Td","Js","Jc","Qs","Qc","Kh","As"]],"kitty":["2s","Ad","Qh"],"actions":[[2,"pass"],[0,"call"],[1,"pass"],[0,"play 4h 4c"],[1,"play 6h 6d"],[2,"play Js Jc"],[0,"play 2s 2h"],[1,"pass"],[2,"pass"],[0,"play 7h"],[1,"play Jh"],[2,"play As"],[0,"pass"],[1,"pass"],[2,"play 9c"],[0,"play Jd"],[1,"play Ac"],[2,"pass"],[0,"play 2c"],[1,"pass"],[2,"pass"],[0,"play 3h 4d 5d 6c 7d 8c"],[1,"pass"],[2,"pass"],[0,"play Qh Qd"],[1,"pass"],[2,"pass"],[0,"play Ah"],[1,"pass"],[2,"pass"],[0,"play Ad"],[1,"pass"],[2,"pass"],[0,"play 2d"],[1,"pass"],[2,"pass"],[0,"play B R"]],"choosers":["bot","bot","trustee","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot"],"took_ms":[484,10,9,4,4,2,3,3,3,3,2,3,2,3,2,3,2,3,2,3,2,3,2,2,3,2,2,2,3,2,2,2,3,2,2,2,2],"result":{"net":[200,-100,-100],"reason":"landlord","breakdown":[{"code":"base","value":50,"seat":null},{"code":"rocket","value":2,"seat":null},{"code":"multiplier","value":2,"seat":null}]},"proof":{"header":"{\"scheme\":1,\"hand\":\"1nkd8eny0qtcz6sy8\",\"game\":\"doudizhu\",\"rules\":{\"bidding\":\"grab\",\"doubling\":false,\"extras\":\"loose\"},\"carry\":{},\"commitment\":\"f3a04ccba04fe21983337ad9dc66a155517ec050ec6777de9e71c408ed78730a\",\"pledges\":[null,null,null]}","secret":"ed81f8d9c228c5e29b00851604311cc20adb917ac0f13d80a5527580b1852bf4","nonces":[null,null,null]}}',NULL,NULL);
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
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',0,1798742485739,'{"t":"opened","header":"{\"scheme\":1,\"hand\":\"1nkd8eny0qtcz6sy8\",\"game\":\"doudizhu\",\"rules\":{\"bidding\":\"grab\",\"doubling\":false,\"extras\":\"loose\"},\"carry\":{},\"commitment\":\"f3a04ccba04fe21983337ad9dc66a155517ec050ec6777de9e71c408ed78730a\",\"pledges\":[null,null,null]}","secret":"ed81f8d9c228c5e29b00851604311cc20adb917ac0f13d80a5527580b1852bf4","revision":1,"arena":{"id":"wanderer","base":50,"fee":10,"min_gold":1000,"max_gold":60000,"cap":20000,"rules":{"bidding":"grab","doubling":false,"extras":"loose"},"bots":"novice"},"sitters":[{"name":"长孙惊霜","avatar":6},"87snfh6gvvx6",{"name":"顾凌风","avatar":0}],"stacks":[20000,9990,20000],"turn_seconds":20}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',1,1798742485744,'{"t":"shuffled","nonces":[null,null,null]}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',2,1798742485751,'{"t":"piloted","seat":1,"pilot":"trustee"}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',3,1798742486227,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":484}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',4,1798742486237,'{"t":"acted","seat":0,"action":"call","by":"bot","took_ms":10}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',5,1798742486246,'{"t":"acted","seat":1,"action":"pass","by":"trustee","took_ms":9}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',6,1798742486251,'{"t":"acted","seat":0,"action":"play 4h 4c","by":"bot","took_ms":4}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',7,1798742486254,'{"t":"acted","seat":1,"action":"play 6h 6d","by":"trustee","took_ms":4}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',8,1798742486257,'{"t":"acted","seat":2,"action":"play Js Jc","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',9,1798742486260,'{"t":"acted","seat":0,"action":"play 2s 2h","by":"bot","took_ms":3}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',10,1798742486263,'{"t":"acted","seat":1,"action":"pass","by":"trustee","took_ms":3}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',11,1798742486265,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":3}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',12,1798742486268,'{"t":"acted","seat":0,"action":"play 7h","by":"bot","took_ms":3}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',13,1798742486271,'{"t":"acted","seat":1,"action":"play Jh","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',14,1798742486273,'{"t":"acted","seat":2,"action":"play As","by":"bot","took_ms":3}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',15,1798742486276,'{"t":"acted","seat":0,"action":"pass","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',16,1798742486278,'{"t":"acted","seat":1,"action":"pass","by":"trustee","took_ms":3}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',17,1798742486281,'{"t":"acted","seat":2,"action":"play 9c","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',18,1798742486283,'{"t":"acted","seat":0,"action":"play Jd","by":"bot","took_ms":3}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',19,1798742486286,'{"t":"acted","seat":1,"action":"play Ac","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',20,1798742486288,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":3}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',21,1798742486291,'{"t":"acted","seat":0,"action":"play 2c","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',22,1798742486293,'{"t":"acted","seat":1,"action":"pass","by":"trustee","took_ms":3}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',23,1798742486295,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',24,1798742486298,'{"t":"acted","seat":0,"action":"play 3h 4d 5d 6c 7d 8c","by":"bot","took_ms":3}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',25,1798742486300,'{"t":"acted","seat":1,"action":"pass","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',26,1798742486303,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',27,1798742486305,'{"t":"acted","seat":0,"action":"play Qh Qd","by":"bot","took_ms":3}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',28,1798742486307,'{"t":"acted","seat":1,"action":"pass","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',29,1798742486310,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',30,1798742486312,'{"t":"acted","seat":0,"action":"play Ah","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',31,1798742486314,'{"t":"acted","seat":1,"action":"pass","by":"trustee","took_ms":3}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',32,1798742486316,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',33,1798742486318,'{"t":"acted","seat":0,"action":"play Ad","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',34,1798742486321,'{"t":"acted","seat":1,"action":"pass","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',35,1798742486323,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":3}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',36,1798742486325,'{"t":"acted","seat":0,"action":"play 2d","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',37,1798742486328,'{"t":"acted","seat":1,"action":"pass","by":"trustee","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',38,1798742486330,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8enmnzchjaps2',39,1798742486332,'{"t":"acted","seat":0,"action":"play B R","by":"bot","took_ms":2}');
INSERT INTO "journal" VALUES('table:1nkd8ep1q2fjzyk0y',0,1798742486340,'{"t":"opened","header":"{\"scheme\":1,\"hand\":\"1nkd8ep314224d10t\",\"game\":\"doudizhu\",\"rules\":{\"bidding\":\"grab\",\"doubling\":false,\"extras\":\"loose\"},\"carry\":{},\"commitment\":\"255ce3306820da804365a40bf77f56188bb84c285694b808fa98bb77098f2416\",\"pledges\":[null,null,null]}","secret":"db52f3627d17eb134c03f396dd4de386cc7f84390777f54c8b1c2ed680b1b447","revision":1,"arena":{"id":"wanderer","base":50,"fee":10,"min_gold":1000,"max_gold":60000,"cap":20000,"rules":{"bidding":"grab","doubling":false,"extras":"loose"},"bots":"novice"},"sitters":["87snfh6gvvx6",{"name":"楚凌鹤","avatar":6},{"name":"云抱川","avatar":11}],"stacks":[9880,20000,20000],"turn_seconds":20}');
INSERT INTO "journal" VALUES('table:1nkd8ep1q2fjzyk0y',1,1798742486348,'{"t":"shuffled","nonces":[null,null,null]}');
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
	code TEXT NOT NULL, node TEXT, club_id TEXT, 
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
INSERT INTO "network_counts" VALUES('2027-01-01','127.0.0.1','guests',1);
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
INSERT INTO "open_hands" VALUES('1nkd8ep314224d10t','1nkd8ep1q2fjzyk0y',0,'');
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
INSERT INTO "players" VALUES('87snfh6gvvx6','卓归霜',9,'doudizhu',1798742485710,NULL,NULL);
CREATE TABLE postings (
	"key" TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	at_ms INTEGER NOT NULL, 
	PRIMARY KEY ("key")
)
 STRICT

;
INSERT INTO "postings" VALUES('welcome:87snfh6gvvx6','welcome',1798742485710);
INSERT INTO "postings" VALUES('stake:1nkd8eny0qtcz6sy8','stake',1798742485739);
INSERT INTO "postings" VALUES('settle:1nkd8eny0qtcz6sy8','settle',1798742486332);
INSERT INTO "postings" VALUES('stake:1nkd8ep314224d10t','stake',1798742486340);
CREATE TABLE progress (
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	value INTEGER NOT NULL, 
	PRIMARY KEY (player_id, name), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "progress" VALUES('87snfh6gvvx6','chest hands',1);
INSERT INTO "progress" VALUES('87snfh6gvvx6','task daily_hands',1);
INSERT INTO "progress" VALUES('87snfh6gvvx6','task daily_hands@',1798732800000);
INSERT INTO "progress" VALUES('87snfh6gvvx6','task weekly_hands',1);
INSERT INTO "progress" VALUES('87snfh6gvvx6','task weekly_hands@',1798387200000);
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
INSERT INTO "rating_days" VALUES('87snfh6gvvx6','doudizhu','2027-01-01',0);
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
INSERT INTO "ratings" VALUES('87snfh6gvvx6','doudizhu','2027-1',21027,7800,0,1,'');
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
INSERT INTO "seats" VALUES('87snfh6gvvx6','1nkd8ep314224d10t',9880,10);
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
INSERT INTO "sessions" VALUES('1a35776b373968c205ab694f15fd74b8badd8028f6fc1e52d573fa5184ea3715','87snfh6gvvx6',1798742485710,1798742485710,'');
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
INSERT INTO "streaks" VALUES('race-streak_race-1798387200000','87snfh6gvvx6',0,0,0);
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
INSERT INTO "tallies" VALUES('87snfh6gvvx6','doudizhu','hands',1);
INSERT INTO "tallies" VALUES('87snfh6gvvx6','doudizhu','wins',0);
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
INSERT INTO "terms" VALUES('event','new_year',1798732800000,1798992000000,'{"title":"新年纳福","title_en":"New Year","kind":"festival","when":{"on":["01-01"],"hours":72.0,"at":"00:00"},"prizes":[],"least_streak":2}');
INSERT INTO "terms" VALUES('task','daily_hands',1798732800000,1798819200000,'{"title":"任意对局 5 局","title_en":"Play 5 hands","period":"daily","game":null,"counter":"hands","goal":5,"prize":{"gold":200,"dew":1}}');
INSERT INTO "terms" VALUES('task','daily_wins',1798732800000,1798819200000,'{"title":"赢下 3 局","title_en":"Win 3 hands","period":"daily","game":null,"counter":"wins","goal":3,"prize":{"gold":200,"ingot":1}}');
INSERT INTO "terms" VALUES('task','weekly_hands',1798387200000,1798992000000,'{"title":"本周对局 40 局","title_en":"Play 40 hands this week","period":"weekly","game":null,"counter":"hands","goal":40,"prize":{"gold":1000,"ingot":3}}');
INSERT INTO "terms" VALUES('task','weekly_wins',1798387200000,1798992000000,'{"title":"本周赢下 20 局","title_en":"Win 20 hands this week","period":"weekly","game":null,"counter":"wins","goal":20,"prize":{"ingot":5,"mend":1}}');
INSERT INTO "terms" VALUES('task','new_year_wins',1798732800000,1798992000000,'{"title":"开门红：赢下 8 局","title_en":"A lucky start: win 8 hands","period":"new_year","game":null,"counter":"wins","goal":8,"prize":{"gold":1888,"ingot":8}}');
INSERT INTO "terms" VALUES('task','doudizhu_daily',1798732800000,1798819200000,'{"title":"斗地主：当地主赢 1 局","title_en":"Dou Dizhu: win as the landlord","period":"daily","game":"doudizhu","counter":"landlord_wins","goal":1,"prize":{"gold":200}}');
INSERT INTO "terms" VALUES('task','doudizhu_weekly',1798387200000,1798992000000,'{"title":"斗地主：打出 5 个炸弹","title_en":"Dou Dizhu: play 5 bombs","period":"weekly","game":"doudizhu","counter":"bombs","goal":5,"prize":{"gold":500,"ingot":2}}');
INSERT INTO "terms" VALUES('task','sichuan_daily',1798732800000,1798819200000,'{"title":"四川麻将：胡牌 2 次","title_en":"Sichuan Mahjong: win twice","period":"daily","game":"sichuan","counter":"mahjongs","goal":2,"prize":{"gold":200}}');
INSERT INTO "terms" VALUES('task','sichuan_weekly',1798387200000,1798992000000,'{"title":"四川麻将：自摸 5 次","title_en":"Sichuan Mahjong: draw 5 wins yourself","period":"weekly","game":"sichuan","counter":"self_draws","goal":5,"prize":{"gold":500,"ingot":2}}');
INSERT INTO "terms" VALUES('task','zhajinhua_daily',1798732800000,1798819200000,'{"title":"炸金花：比牌赢 2 次","title_en":"Zha Jin Hua: win 2 comparisons","period":"daily","game":"zhajinhua","counter":"duels_won","goal":2,"prize":{"gold":200}}');
INSERT INTO "terms" VALUES('task','zhajinhua_weekly',1798387200000,1798992000000,'{"title":"炸金花：拿到 3 次金花或顺金","title_en":"Zha Jin Hua: be dealt 3 flushes","period":"weekly","game":"zhajinhua","counter":"flushes","goal":3,"prize":{"gold":500,"ingot":2}}');
INSERT INTO "terms" VALUES('task','paodekuai_daily',1798732800000,1798819200000,'{"title":"跑得快：打出 3 个顺子","title_en":"Pao De Kuai: play 3 straights","period":"daily","game":"paodekuai","counter":"straights","goal":3,"prize":{"gold":200}}');
INSERT INTO "terms" VALUES('task','paodekuai_weekly',1798387200000,1798992000000,'{"title":"跑得快：赢下 8 局","title_en":"Pao De Kuai: win 8 hands","period":"weekly","game":"paodekuai","counter":"wins","goal":8,"prize":{"gold":500,"ingot":2}}');
INSERT INTO "terms" VALUES('task','guandan_daily',1798732800000,1798819200000,'{"title":"掼蛋：打出 3 个炸弹","title_en":"Guandan: play 3 bombs","period":"daily","game":"guandan","counter":"bombs","goal":3,"prize":{"gold":200}}');
INSERT INTO "terms" VALUES('task','guandan_weekly',1798387200000,1798992000000,'{"title":"掼蛋：赢下 6 局","title_en":"Guandan: win 6 hands","period":"weekly","game":"guandan","counter":"wins","goal":6,"prize":{"gold":500,"ingot":2}}');
INSERT INTO "terms" VALUES('task','xiangqi_daily',1798732800000,1798819200000,'{"title":"象棋：吃掉 10 个子","title_en":"Xiangqi: capture 10 pieces","period":"daily","game":"xiangqi","counter":"captures","goal":10,"prize":{"gold":200}}');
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
INSERT INTO "winnings" VALUES('2026-12-28','87snfh6gvvx6',-100);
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
CREATE INDEX club_members_by_player ON club_members (player_id);
CREATE INDEX club_hands_by_sheet ON club_hands (club_id, sheet_id, number);
CREATE INDEX club_scores_by_player ON club_scores (player_id);
CREATE INDEX club_rivalries_by_player ON club_rivalries (player_id);
CREATE INDEX competitions_by_clock ON competitions (clock_runs);
CREATE INDEX competitions_by_club ON competitions (club_id, is_over, made_ms);
CREATE INDEX matches_by_club ON matches (club_id);
COMMIT;
