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
INSERT INTO "alembic_version" VALUES('13');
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
INSERT INTO "attempts" VALUES('qn0nk255nnka','house doudizhu wanderer','2027-01-01',-100);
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
INSERT INTO "balances" VALUES('qn0nk255nnka','gold',0);
CREATE TABLE bouts (
	player_id TEXT NOT NULL, 
	bout TEXT NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
CREATE TABLE browsers (
	player_id TEXT NOT NULL, 
	mark TEXT NOT NULL, 
	seen_ms INTEGER NOT NULL, 
	PRIMARY KEY (player_id, mark), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "browsers" VALUES('qn0nk255nnka','6574768c68d8b8bf9093918816e06d1dfd0412376e0b654a25284da3dab45b26',1798744573185);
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
INSERT INTO "dossiers" VALUES('qn0nk255nnka','{"hands":1,"habits":{},"mates":{},"newcomers":{},"took_ms":[],"timed_hands":0}');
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
INSERT INTO "entries" VALUES(1,'welcome:qn0nk255nnka','mint',NULL,'gold',-10000);
INSERT INTO "entries" VALUES(2,'welcome:qn0nk255nnka','player','qn0nk255nnka','gold',10000);
INSERT INTO "entries" VALUES(3,'stake:1nkdafx5pq54z44n2','player','qn0nk255nnka','gold',-10000);
INSERT INTO "entries" VALUES(4,'stake:1nkdafx5pq54z44n2','escrow','qn0nk255nnka','gold',10000);
INSERT INTO "entries" VALUES(5,'settle:1nkdafx5pq54z44n2','escrow','qn0nk255nnka','gold',-10000);
INSERT INTO "entries" VALUES(6,'settle:1nkdafx5pq54z44n2','player','qn0nk255nnka','gold',9890);
INSERT INTO "entries" VALUES(7,'settle:1nkdafx5pq54z44n2','sink',NULL,'gold',10);
INSERT INTO "entries" VALUES(8,'settle:1nkdafx5pq54z44n2','house',NULL,'gold',100);
INSERT INTO "entries" VALUES(9,'stake:1nkdafzz7w9dvb21t','player','qn0nk255nnka','gold',-9890);
INSERT INTO "entries" VALUES(10,'stake:1nkdafzz7w9dvb21t','escrow','qn0nk255nnka','gold',9890);
CREATE TABLE facts (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
)
 STRICT

;
INSERT INTO "facts" VALUES('oldest_schema','12');
INSERT INTO "facts" VALUES('first_run','dee797d0cf5435c7bdfe3c16c44538df');
INSERT INTO "facts" VALUES('hall_id','7b1zwt0xyeam');
INSERT INTO "facts" VALUES('quiz_secret','e3cdd457fc5b5ec7c13bfe4f92f34153');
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
INSERT INTO "hand_seats" VALUES('1nkdafx5pq54z44n2',0,'qn0nk255nnka',NULL,-100,0,2,'{"landlord":1}',1798744575013,1);
INSERT INTO "hand_seats" VALUES('1nkdafx5pq54z44n2',1,NULL,'长孙踏歌',50,1,1,'{}',1798744575013,1);
INSERT INTO "hand_seats" VALUES('1nkdafx5pq54z44n2',2,NULL,'公孙踏鹤',50,1,1,'{}',1798744575013,1);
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
INSERT INTO "hands" VALUES('1nkdafx5pq54z44n2','doudizhu','wanderer','played',10,1798744575013,'{"game":"doudizhu","rules":{"bidding":"grab","doubling":false,"extras":"loose","wild":false,"open":false,"clumped":false},"base":50,"stacks":[9990,20000,20000],"first":2,"revision":1,"hands":[["3h","3c","3d","4s","4h","5s","5c","5d","8c","9d","Qh","Qc","Qd","Ks","Ah","2c","R"],["3s","4c","4d","5h","6s","6h","6d","7d","8h","8d","Ts","Jh","Jd","Qs","As","2h","B"],["6c","7s","7h","7c","8s","9s","9h","9c","Tc","Js","Jc","Kc","Kd","Ac","Ad","2s","2d"]],"kitty":["Kh","Th","Td"],"actions":[[2,"pass"],[0,"call"],[1,"pass"],[0,"play 3h 3c 3d 9d"],[1,"play 5h 6s 6h 6d"],[2,"play 6c 7s 7h 7c"],[0,"play Qh Qc Qd Ah"],[1,"pass"],[2,"pass"],[0,"play 4s 4h 5s 5c 5d"],[1,"pass"],[2,"play 9s 9h 9c Js Jc"],[0,"pass"],[1,"pass"],[2,"play Tc"],[0,"play Ks"],[1,"play As"],[2,"pass"],[0,"play 2c"],[1,"play B"],[2,"pass"],[0,"play R"],[1,"pass"],[2,"pass"],[0,"play Th Td"],[1,"play Jh Jd"],[2,"play Ac Ad"],[0,"pass"],[1,"pass"],[2,"play 8s"],[0,"play Kh"],[1,"play 2h"],[2,"pass"],[0,"pass"],[1,"play 7d"],[2,"play 2s"],[0,"pass"],[1,"pass"],[2,"play Kc Kd"],[0,"pass"],[1,"pass"],[2,"play 2d"]],"choosers":["bot","trustee","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot","trustee","bot","bot"],"took_ms":[1227,36,32,16,9,7,18,15,8,14,4,14,9,6,16,11,12,9,8,15,10,7,16,8,8,11,13,9,14,12,8,12,5,16,7,12,16,5,23,14,14,16],"result":{"net":[-100,50,50],"reason":"peasants","breakdown":[{"code":"base","value":50,"seat":null},{"code":"multiplier","value":1,"seat":null}]},"proof":{"header":"{\"scheme\":1,\"hand\":\"1nkdafx5pq54z44n2\",\"game\":\"doudizhu\",\"rules\":{\"bidding\":\"grab\",\"doubling\":false,\"extras\":\"loose\",\"wild\":false,\"open\":false,\"clumped\":false},\"carry\":{},\"commitment\":\"7dd0612741ad962e519e0a4daff64b5f778e766ded5ac8d0ede3309cfe78adbd\",\"pledges\":[null,null,null]}","secret":"cf46f4c8750722ce768eba773e38f2e5ccd4b3d43f6887c59e84cef60cb41706","nonces":[null,null,null]}}',NULL,NULL);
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
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',0,1798744573254,'{"t":"opened","header":"{\"scheme\":1,\"hand\":\"1nkdafx5pq54z44n2\",\"game\":\"doudizhu\",\"rules\":{\"bidding\":\"grab\",\"doubling\":false,\"extras\":\"loose\",\"wild\":false,\"open\":false,\"clumped\":false},\"carry\":{},\"commitment\":\"7dd0612741ad962e519e0a4daff64b5f778e766ded5ac8d0ede3309cfe78adbd\",\"pledges\":[null,null,null]}","secret":"cf46f4c8750722ce768eba773e38f2e5ccd4b3d43f6887c59e84cef60cb41706","revision":1,"arena":{"id":"wanderer","base":50,"fee":10,"min_gold":1000,"max_gold":60000,"cap":20000,"rules":{"bidding":"grab","doubling":false,"extras":"loose","wild":false,"open":false,"clumped":false},"bots":"novice"},"sitters":["qn0nk255nnka",{"name":"长孙踏歌","avatar":7},{"name":"公孙踏鹤","avatar":4}],"stacks":[9990,20000,20000],"turn_seconds":20}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',1,1798744573270,'{"t":"shuffled","nonces":[null,null,null]}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',2,1798744573294,'{"t":"piloted","seat":0,"pilot":"trustee"}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',3,1798744574498,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":1227}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',4,1798744574533,'{"t":"acted","seat":0,"action":"call","by":"trustee","took_ms":36}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',5,1798744574566,'{"t":"acted","seat":1,"action":"pass","by":"bot","took_ms":32}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',6,1798744574581,'{"t":"acted","seat":0,"action":"play 3h 3c 3d 9d","by":"trustee","took_ms":16}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',7,1798744574590,'{"t":"acted","seat":1,"action":"play 5h 6s 6h 6d","by":"bot","took_ms":9}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',8,1798744574597,'{"t":"acted","seat":2,"action":"play 6c 7s 7h 7c","by":"bot","took_ms":7}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',9,1798744574616,'{"t":"acted","seat":0,"action":"play Qh Qc Qd Ah","by":"trustee","took_ms":18}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',10,1798744574631,'{"t":"acted","seat":1,"action":"pass","by":"bot","took_ms":15}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',11,1798744574639,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":8}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',12,1798744574653,'{"t":"acted","seat":0,"action":"play 4s 4h 5s 5c 5d","by":"trustee","took_ms":14}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',13,1798744574658,'{"t":"acted","seat":1,"action":"pass","by":"bot","took_ms":4}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',14,1798744574672,'{"t":"acted","seat":2,"action":"play 9s 9h 9c Js Jc","by":"bot","took_ms":14}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',15,1798744574680,'{"t":"acted","seat":0,"action":"pass","by":"trustee","took_ms":9}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',16,1798744574687,'{"t":"acted","seat":1,"action":"pass","by":"bot","took_ms":6}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',17,1798744574702,'{"t":"acted","seat":2,"action":"play Tc","by":"bot","took_ms":16}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',18,1798744574713,'{"t":"acted","seat":0,"action":"play Ks","by":"trustee","took_ms":11}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',19,1798744574725,'{"t":"acted","seat":1,"action":"play As","by":"bot","took_ms":12}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',20,1798744574734,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":9}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',21,1798744574743,'{"t":"acted","seat":0,"action":"play 2c","by":"trustee","took_ms":8}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',22,1798744574757,'{"t":"acted","seat":1,"action":"play B","by":"bot","took_ms":15}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',23,1798744574768,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":10}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',24,1798744574775,'{"t":"acted","seat":0,"action":"play R","by":"trustee","took_ms":7}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',25,1798744574790,'{"t":"acted","seat":1,"action":"pass","by":"bot","took_ms":16}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',26,1798744574798,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":8}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',27,1798744574807,'{"t":"acted","seat":0,"action":"play Th Td","by":"trustee","took_ms":8}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',28,1798744574817,'{"t":"acted","seat":1,"action":"play Jh Jd","by":"bot","took_ms":11}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',29,1798744574830,'{"t":"acted","seat":2,"action":"play Ac Ad","by":"bot","took_ms":13}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',30,1798744574840,'{"t":"acted","seat":0,"action":"pass","by":"trustee","took_ms":9}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',31,1798744574853,'{"t":"acted","seat":1,"action":"pass","by":"bot","took_ms":14}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',32,1798744574865,'{"t":"acted","seat":2,"action":"play 8s","by":"bot","took_ms":12}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',33,1798744574873,'{"t":"acted","seat":0,"action":"play Kh","by":"trustee","took_ms":8}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',34,1798744574886,'{"t":"acted","seat":1,"action":"play 2h","by":"bot","took_ms":12}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',35,1798744574891,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":5}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',36,1798744574906,'{"t":"acted","seat":0,"action":"pass","by":"trustee","took_ms":16}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',37,1798744574913,'{"t":"acted","seat":1,"action":"play 7d","by":"bot","took_ms":7}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',38,1798744574926,'{"t":"acted","seat":2,"action":"play 2s","by":"bot","took_ms":12}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',39,1798744574941,'{"t":"acted","seat":0,"action":"pass","by":"trustee","took_ms":16}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',40,1798744574946,'{"t":"acted","seat":1,"action":"pass","by":"bot","took_ms":5}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',41,1798744574969,'{"t":"acted","seat":2,"action":"play Kc Kd","by":"bot","took_ms":23}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',42,1798744574983,'{"t":"acted","seat":0,"action":"pass","by":"trustee","took_ms":14}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',43,1798744574997,'{"t":"acted","seat":1,"action":"pass","by":"bot","took_ms":14}');
INSERT INTO "journal" VALUES('table:1nkdafx8wpg02pgjs',44,1798744575013,'{"t":"acted","seat":2,"action":"play 2d","by":"bot","took_ms":16}');
INSERT INTO "journal" VALUES('table:1nkdafzjqtbv9rw6p',0,1798744575037,'{"t":"opened","header":"{\"scheme\":1,\"hand\":\"1nkdafzz7w9dvb21t\",\"game\":\"doudizhu\",\"rules\":{\"bidding\":\"grab\",\"doubling\":false,\"extras\":\"loose\",\"wild\":false,\"open\":false,\"clumped\":false},\"carry\":{},\"commitment\":\"6e99dbc6ceaba04f5a5ba0b2c5cd775c375484dc5f8f5f54689fa8b97f60a159\",\"pledges\":[null,null,null]}","secret":"fbbb8a9a59995b3c01e1c5f7684aba4583cad56d51e52db9c7841c4862554640","revision":1,"arena":{"id":"wanderer","base":50,"fee":10,"min_gold":1000,"max_gold":60000,"cap":20000,"rules":{"bidding":"grab","doubling":false,"extras":"loose","wild":false,"open":false,"clumped":false},"bots":"novice"},"sitters":["qn0nk255nnka",{"name":"楚问雪","avatar":6},{"name":"慕容清尘","avatar":11}],"stacks":[9880,20000,20000],"turn_seconds":20}');
INSERT INTO "journal" VALUES('table:1nkdafzjqtbv9rw6p',1,1798744575077,'{"t":"shuffled","nonces":[null,null,null]}');
INSERT INTO "journal" VALUES('table:1nkdafzjqtbv9rw6p',2,1798744575112,'{"t":"acted","seat":2,"action":"pass","by":"bot","took_ms":35}');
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
INSERT INTO "open_hands" VALUES('1nkdafzz7w9dvb21t','1nkdafzjqtbv9rw6p',0,'');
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
INSERT INTO "players" VALUES('qn0nk255nnka','唐醉霜',1,'doudizhu',1798744573127,NULL,NULL);
CREATE TABLE postings (
	"key" TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	at_ms INTEGER NOT NULL, 
	PRIMARY KEY ("key")
)
 STRICT

;
INSERT INTO "postings" VALUES('welcome:qn0nk255nnka','welcome',1798744573127);
INSERT INTO "postings" VALUES('stake:1nkdafx5pq54z44n2','stake',1798744573254);
INSERT INTO "postings" VALUES('settle:1nkdafx5pq54z44n2','settle',1798744575013);
INSERT INTO "postings" VALUES('stake:1nkdafzz7w9dvb21t','stake',1798744575037);
CREATE TABLE progress (
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	value INTEGER NOT NULL, 
	PRIMARY KEY (player_id, name), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 STRICT

;
INSERT INTO "progress" VALUES('qn0nk255nnka','chest hands',1);
INSERT INTO "progress" VALUES('qn0nk255nnka','task daily_hands',1);
INSERT INTO "progress" VALUES('qn0nk255nnka','task daily_hands@',1798732800000);
INSERT INTO "progress" VALUES('qn0nk255nnka','task weekly_hands',1);
INSERT INTO "progress" VALUES('qn0nk255nnka','task weekly_hands@',1798387200000);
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
INSERT INTO "rating_days" VALUES('qn0nk255nnka','doudizhu','2027-01-01',0);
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
INSERT INTO "ratings" VALUES('qn0nk255nnka','doudizhu','2027-1',21027,7800,0,1,'');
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
INSERT INTO "seats" VALUES('qn0nk255nnka','1nkdafzz7w9dvb21t',9880,10);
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
INSERT INTO "sessions" VALUES('9389ac4103158d248eefc4764779893c2d7319f4798a9e2cb4249d77abb53f51','qn0nk255nnka',1798744573127,1798744573127,'');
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
INSERT INTO "streaks" VALUES('race-streak_race-1798387200000','qn0nk255nnka',0,0,0);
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
INSERT INTO "tallies" VALUES('qn0nk255nnka','doudizhu','hands',1);
INSERT INTO "tallies" VALUES('qn0nk255nnka','doudizhu','landlord',1);
INSERT INTO "tallies" VALUES('qn0nk255nnka','doudizhu','wins',0);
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
INSERT INTO "winnings" VALUES('2026-12-28','qn0nk255nnka',-100);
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
