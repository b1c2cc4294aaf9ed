BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE answers (
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	question TEXT NOT NULL, 
	section TEXT NOT NULL, 
	attempt INTEGER NOT NULL, 
	answer TEXT NOT NULL, 
	correct BOOLEAN, 
	CONSTRAINT pk_answers PRIMARY KEY (session_id, step, question), 
	CONSTRAINT fk_answers_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "answers" VALUES(1,0,'age','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(1,0,'gender','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(1,0,'country','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(2,0,'age','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(2,0,'gender','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(2,0,'country','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(1,2,'legs','comprehension',1,'Their legs',1);
INSERT INTO "answers" VALUES(1,2,'rule','comprehension',1,'No, and the task will be hard',1);
INSERT INTO "answers" VALUES(1,2,'points','comprehension',1,'They stay the same',1);
INSERT INTO "answers" VALUES(2,2,'legs','comprehension',1,'Their legs',1);
INSERT INTO "answers" VALUES(2,2,'rule','comprehension',1,'No, and the task will be hard',1);
INSERT INTO "answers" VALUES(2,2,'points','comprehension',1,'They stay the same',1);
INSERT INTO "answers" VALUES(2,14,'comment','closing',1,'',NULL);
INSERT INTO "answers" VALUES(1,14,'comment','closing',1,'',NULL);
INSERT INTO "answers" VALUES(3,0,'age','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(3,0,'gender','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(3,0,'country','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(3,2,'legs','comprehension',1,'Their legs',1);
INSERT INTO "answers" VALUES(3,2,'rule','comprehension',1,'No, and the task will be hard',1);
INSERT INTO "answers" VALUES(3,2,'points','comprehension',1,'They stay the same',1);
INSERT INTO "answers" VALUES(4,0,'age','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(4,0,'gender','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(4,0,'country','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(5,0,'age','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(5,0,'gender','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(5,0,'country','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(4,2,'rounds','comprehension',1,'A new set of objects, with its own categories',1);
INSERT INTO "answers" VALUES(4,2,'questions','comprehension',1,'Which of two objects is in the same category as a third',1);
INSERT INTO "answers" VALUES(5,2,'rounds','comprehension',1,'A new set of objects, with its own categories',1);
INSERT INTO "answers" VALUES(5,2,'questions','comprehension',1,'Which of two objects is in the same category as a third',1);
INSERT INTO "answers" VALUES(5,15,'comment','closing',1,'',NULL);
INSERT INTO "answers" VALUES(4,15,'comment','closing',1,'',NULL);
INSERT INTO "answers" VALUES(6,0,'age','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(6,0,'gender','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(6,0,'country','demographics',1,'',NULL);
CREATE TABLE classification_trials (
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	received_at DOUBLE NOT NULL, 
	block INTEGER NOT NULL, 
	trial INTEGER NOT NULL, 
	features TEXT NOT NULL, 
	legs TEXT NOT NULL, 
	positions TEXT NOT NULL, 
	label INTEGER NOT NULL, 
	response INTEGER NOT NULL, 
	correct BOOLEAN NOT NULL, 
	rt_ms DOUBLE, 
	points INTEGER NOT NULL, 
	input TEXT NOT NULL, 
	reshown BOOLEAN NOT NULL, 
	stimulus_px INTEGER, 
	blank_intended_ms INTEGER NOT NULL, 
	blank_ms DOUBLE, 
	stimulus_ms DOUBLE, 
	feedback_delay_ms DOUBLE, 
	feedback_intended_ms INTEGER NOT NULL, 
	feedback_ms DOUBLE, 
	feedback_replayed BOOLEAN, 
	CONSTRAINT pk_classification_trials PRIMARY KEY (session_id, step), 
	CONSTRAINT fk_classification_trials_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "classification_trials" VALUES(1,6,1.79888644386225962637e+09,1,1,'0100','5a 12b 15b 9a','2 3 4 1',0,1,0,1264.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,7,1.79888644387656927107e+09,1,2,'0111','5a 12b 15a 9b','2 3 4 1',0,0,1,3099.0,11,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,8,1.79888644388259434699e+09,1,3,'0100','5a 12b 15b 9a','2 3 4 1',0,0,1,1761.0,13,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,10,1.79888644389743614202e+09,2,4,'1000','5b 12a 15b 9a','2 3 4 1',1,0,0,3822.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,11,1.79888644390642881394e+09,2,5,'0110','5a 12b 15a 9a','2 3 4 1',0,0,1,6573.0,8,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,12,1.79888644391286158562e+09,2,6,'0110','5a 12b 15a 9a','2 3 4 1',0,0,1,2741.0,12,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,6,1.79888644387124180786e+09,1,1,'0010','16a 12b 9a 10b','4 1 3 2',0,1,0,1085.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,7,1.79888644387918519972e+09,1,2,'1111','16b 12a 9a 10a','4 1 3 2',1,0,0,3013.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,8,1.79888644388572955133e+09,1,3,'1101','16b 12a 9b 10a','4 1 3 2',1,0,0,1213.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,10,1.79888644390021705627e+09,2,4,'1111','16b 12a 9a 10a','4 1 3 2',1,1,1,776.0,5,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,11,1.79888644390447401998e+09,2,5,'0010','16a 12b 9a 10b','4 1 3 2',0,1,0,547.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,12,1.79888644390905904765e+09,2,6,'1011','16b 12b 9a 10a','4 1 3 2',1,1,1,1994.0,5,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,6,1.79888644404299473758e+09,1,1,'0111','14b 7a 6b 10a','3 4 2 1',0,0,1,1500.0,5,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,7,1.79888644404890656472e+09,1,2,'1001','14a 7b 6a 10a','3 4 2 1',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,8,1.79888644405404686922e+09,1,3,'1001','14a 7b 6a 10a','3 4 2 1',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
CREATE TABLE drafts (
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	content JSON NOT NULL, 
	CONSTRAINT pk_drafts PRIMARY KEY (session_id), 
	CONSTRAINT fk_drafts_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
CREATE TABLE installation (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_installation PRIMARY KEY (name)
);
CREATE TABLE interruptions (
	id INTEGER NOT NULL, 
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	trials INTEGER NOT NULL, 
	last_seen_at DOUBLE NOT NULL, 
	resumed_at DOUBLE NOT NULL, 
	CONSTRAINT pk_interruptions PRIMARY KEY (id), 
	CONSTRAINT fk_interruptions_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
CREATE TABLE job_files (
	job_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_job_files PRIMARY KEY (job_id, name), 
	CONSTRAINT fk_job_files_job_id FOREIGN KEY(job_id) REFERENCES jobs (id) ON DELETE CASCADE
);
CREATE TABLE jobs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	type TEXT NOT NULL, 
	study_id INTEGER, 
	kind TEXT, 
	arguments JSON NOT NULL, 
	status TEXT NOT NULL, 
	progress DOUBLE NOT NULL, 
	message TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	lease_until DOUBLE, 
	CONSTRAINT fk_jobs_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE
);
CREATE TABLE plans (
	session_id INTEGER NOT NULL, 
	"plan" JSON NOT NULL, 
	CONSTRAINT pk_plans PRIMARY KEY (session_id), 
	CONSTRAINT fk_plans_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "plans" VALUES(1,'{"setup":{"timer":true,"drawings":[["5a","5b"],["12a","12b"],["15b","15a"],["9a","9b"]],"positions":[2,3,4,1],"example":"0011"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[2,1,0],[0,2,1],[2,0,1]]},{"type":"comprehension","attempt":2,"orders":[[0,1,2],[1,0,2],[0,2,1]]},{"type":"comprehension","attempt":3,"orders":[[2,0,1],[2,0,1],[2,0,1]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":0,"features":"0100"},{"type":"trial","trial":2,"label":0,"features":"0111"},{"type":"trial","trial":3,"label":0,"features":"0100"},{"type":"rest"},{"type":"trial","trial":4,"label":1,"features":"1000"},{"type":"trial","trial":5,"label":0,"features":"0110"},{"type":"trial","trial":6,"label":0,"features":"0110"},{"type":"rest"},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(2,'{"setup":{"timer":false,"drawings":[["16a","16b"],["12b","12a"],["9b","9a"],["10b","10a"]],"positions":[4,1,3,2],"example":"1110"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[2,1,0],[2,1,0],[2,1,0]]},{"type":"comprehension","attempt":2,"orders":[[2,1,0],[2,1,0],[1,2,0]]},{"type":"comprehension","attempt":3,"orders":[[2,1,0],[2,1,0],[1,2,0]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":0,"features":"0010"},{"type":"trial","trial":2,"label":1,"features":"1111"},{"type":"trial","trial":3,"label":1,"features":"1101"},{"type":"rest"},{"type":"trial","trial":4,"label":1,"features":"1111"},{"type":"trial","trial":5,"label":0,"features":"0010"},{"type":"trial","trial":6,"label":1,"features":"1011"},{"type":"rest"},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(3,'{"setup":{"timer":false,"drawings":[["14b","14a"],["7b","7a"],["6a","6b"],["10b","10a"]],"positions":[3,4,2,1],"example":"1100"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[0,2,1],[2,1,0],[0,2,1]]},{"type":"comprehension","attempt":2,"orders":[[0,2,1],[0,2,1],[1,2,0]]},{"type":"comprehension","attempt":3,"orders":[[2,1,0],[0,1,2],[2,1,0]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":0,"features":"0111"},{"type":"trial","trial":2,"label":1,"features":"1001"},{"type":"trial","trial":3,"label":1,"features":"1001"},{"type":"rest"},{"type":"trial","trial":4,"label":0,"features":"1100"},{"type":"trial","trial":5,"label":0,"features":"0100"},{"type":"trial","trial":6,"label":0,"features":"0100"},{"type":"rest"},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(4,'{"setup":{"trials":[{"items":[[3,2,3,7,5,3,7,6],[5,4,0,3,3,2,4,3],[6,0,3,1,2,3,7,7],[0,4,0,0,4,2,2,3]],"categories":[0,1,0,1],"coherent":[2,5,6,7],"questions":[{"order":1,"probe_index":1,"probe":[5,4,0,3,3,2,4,3],"options":[[7,5,0,0,6,2,4,3],[5,4,3,3,3,4,3,2]],"right":0},{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[8,8,9,8,8,9,9,9],[9,9,8,9,9,8,8,8]],"right":1}],"condition":{"supervised":true,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[1,60,40,25,15,76,23,9,70,44,59,10,24,67,65,46,17,47,77,37,58,79,8,35,33,80,28,38,61,32,42,55,13,26,39,73,41,3,27,54,19,50,20,56,7,75,12,62,72,14,52,68,34,16,71,18,5,64,21,2,11,74,45,53,22,49,6,29,43,51,31,63,36,66,78,69,4,48,30,57]},{"items":[[6,2,1,4,0,4,1,1],[0,0,0,2,5,7,5,7],[3,2,5,2,3,1,1,0],[1,0,7,1,1,7,5,1]],"categories":[1,0,1,0],"coherent":[1,4,5,6],"questions":[{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[9,8,9,9,8,8,8,9],[8,9,8,8,9,9,9,8]],"right":0},{"order":1,"probe_index":1,"probe":[0,0,0,2,5,7,5,7],"options":[[4,0,2,1,5,7,5,5],[0,4,0,2,3,1,1,7]],"right":0}],"condition":{"supervised":false,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[76,63,27,56,61,1,47,36,54,37,12,16,34,64,46,55,67,25,42,14,48,75,72,2,21,18,19,58,35,39,77,60,69,73,5,7,33,43,51,23,50,74,15,49,59,6,53,70,40,8,45,26,44,31,32,66,24,17,10,38,65,3,68,78,13,20,57,71,52,30,41,80,62,79,28,9,22,4,11,29]}],"example":[23,71,33,3,39,53,19,9]},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[0,1,2],[2,0,1]]},{"type":"comprehension","attempt":2,"orders":[[2,0,1],[0,2,1]]},{"type":"comprehension","attempt":3,"orders":[[2,1,0],[2,0,1]]},{"type":"screened_out"},{"type":"practice"},{"type":"sort","trial":1},{"type":"choice","trial":1,"question":1},{"type":"choice","trial":1,"question":2},{"type":"score","trial":1},{"type":"sort","trial":2},{"type":"choice","trial":2,"question":1},{"type":"choice","trial":2,"question":2},{"type":"score","trial":2},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(5,'{"setup":{"trials":[{"items":[[3,3,5,5,3,2,1,7],[6,3,5,5,0,6,5,2],[4,5,7,6,2,3,6,7],[4,5,7,6,2,6,2,6]],"categories":[1,1,0,0],"coherent":[1,2,3,5],"questions":[{"order":1,"probe_index":0,"probe":[3,3,5,5,3,2,1,7],"options":[[3,6,2,4,3,7,1,7],[2,3,5,5,1,2,6,2]],"right":1},{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[9,8,8,8,9,8,9,9],[8,9,9,9,8,9,8,8]],"right":0}],"condition":{"supervised":true,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[61,16,78,11,29,72,6,46,48,58,70,34,43,60,4,32,44,69,52,1,45,14,19,66,56,18,39,73,71,47,20,22,31,3,2,68,65,26,74,12,80,27,5,76,24,50,57,36,54,33,51,15,8,62,30,38,40,55,13,21,64,17,37,42,53,10,41,75,59,77,49,7,35,25,63,9,23,28,67,79]},{"items":[[7,7,4,1,7,6,6,7],[3,2,2,0,1,6,7,0],[3,7,2,7,6,7,4,1],[7,7,7,2,7,3,6,6]],"categories":[1,0,0,1],"coherent":[0,1,2,6],"questions":[{"order":1,"probe_index":1,"probe":[3,2,2,0,1,6,7,0],"options":[[3,2,2,6,7,2,7,7],[1,0,3,0,1,6,6,0]],"right":0},{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[8,8,8,9,9,9,8,9],[9,9,9,8,8,8,9,8]],"right":0}],"condition":{"supervised":false,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[50,73,74,11,1,45,61,71,48,17,68,64,31,49,46,30,58,56,75,36,28,37,52,32,41,15,35,25,18,39,42,16,43,76,51,29,33,13,54,12,63,53,66,57,20,14,59,80,8,72,3,10,27,55,77,79,26,60,62,65,40,9,23,24,4,21,47,78,6,38,34,5,7,70,2,22,19,44,69,67]}],"example":[12,21,23,25,20,68,63,53]},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[1,2,0],[0,1,2]]},{"type":"comprehension","attempt":2,"orders":[[2,1,0],[1,0,2]]},{"type":"comprehension","attempt":3,"orders":[[2,1,0],[1,0,2]]},{"type":"screened_out"},{"type":"practice"},{"type":"sort","trial":1},{"type":"choice","trial":1,"question":1},{"type":"choice","trial":1,"question":2},{"type":"score","trial":1},{"type":"sort","trial":2},{"type":"choice","trial":2,"question":1},{"type":"choice","trial":2,"question":2},{"type":"score","trial":2},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(6,'{"setup":{"trials":[{"items":[[1,0,0,7,5,3,0,1],[7,7,0,6,5,5,0,1],[6,6,3,5,4,6,4,2],[1,0,3,0,4,0,4,4]],"categories":[0,0,1,1],"coherent":[4,5,6,7],"questions":[{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[9,9,9,9,8,8,8,8],[8,8,8,8,9,9,9,9]],"right":0},{"order":1,"probe_index":0,"probe":[1,0,0,7,5,3,0,1],"options":[[1,0,0,7,1,6,2,2],[7,1,4,1,5,3,0,1]],"right":1}],"condition":{"supervised":true,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[59,34,16,6,43,58,65,72,42,63,26,28,30,21,4,7,69,67,46,53,75,71,62,23,44,41,18,48,27,29,10,9,57,2,66,51,45,31,38,35,36,24,3,77,54,76,22,74,8,79,80,39,37,70,68,78,19,12,55,64,32,20,56,1,73,52,60,14,61,13,40,47,49,5,33,15,11,25,17,50]},{"items":[[1,7,6,7,2,2,0,0],[1,7,0,0,5,1,3,1],[0,3,1,0,2,2,0,5],[6,5,2,0,5,1,3,1]],"categories":[1,0,1,0],"coherent":[0,4,5,6],"questions":[{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[9,8,8,8,9,9,9,8],[8,9,9,9,8,8,8,9]],"right":1},{"order":1,"probe_index":2,"probe":[0,3,1,0,2,2,0,5],"options":[[4,3,1,0,7,7,7,5],[0,6,3,5,2,2,0,2]],"right":1}],"condition":{"supervised":false,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[14,62,67,10,34,39,48,63,26,1,77,69,32,27,42,13,79,33,75,74,43,17,21,58,46,15,56,80,54,30,9,68,47,37,49,18,50,59,73,3,78,65,29,31,72,8,6,44,20,45,25,71,7,11,66,51,38,22,53,4,41,2,24,19,28,61,70,40,12,16,57,35,76,64,52,23,36,60,55,5]}],"example":[68,13,64,71,25,46,15,42]},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[0,1,2],[1,2,0]]},{"type":"comprehension","attempt":2,"orders":[[1,2,0],[2,0,1]]},{"type":"comprehension","attempt":3,"orders":[[2,1,0],[0,2,1]]},{"type":"screened_out"},{"type":"practice"},{"type":"sort","trial":1},{"type":"choice","trial":1,"question":1},{"type":"choice","trial":1,"question":2},{"type":"score","trial":1},{"type":"sort","trial":2},{"type":"choice","trial":2,"question":1},{"type":"choice","trial":2,"question":2},{"type":"score","trial":2},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
CREATE TABLE predictions (
	study_id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_predictions PRIMARY KEY (study_id, "key"), 
	CONSTRAINT fk_predictions_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE
);
CREATE TABLE researchers (
	id INTEGER NOT NULL, 
	email TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	login_key TEXT NOT NULL, 
	failed_logins INTEGER NOT NULL, 
	locked_until DOUBLE NOT NULL, 
	CONSTRAINT pk_researchers PRIMARY KEY (id), 
	CONSTRAINT uq_researchers_email UNIQUE (email), 
	CONSTRAINT uq_researchers_login_key UNIQUE (login_key)
);
CREATE TABLE sessions (
	id INTEGER NOT NULL, 
	study_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	participant INTEGER NOT NULL, 
	token TEXT NOT NULL, 
	nonce TEXT NOT NULL, 
	cell TEXT NOT NULL, 
	status TEXT NOT NULL, 
	simulated_model TEXT, 
	completion_code TEXT, 
	software_version TEXT NOT NULL, 
	texts_version TEXT NOT NULL, 
	started_at DOUBLE NOT NULL, 
	last_seen_at DOUBLE NOT NULL, 
	finished_at DOUBLE, 
	place_until DOUBLE NOT NULL, 
	task_done BOOLEAN NOT NULL, 
	over_quota BOOLEAN NOT NULL, 
	step INTEGER NOT NULL, 
	tally JSON NOT NULL, 
	trials INTEGER NOT NULL, 
	page TEXT, 
	reshown_step INTEGER, 
	last_step INTEGER, 
	last_feedback JSON, 
	CONSTRAINT pk_sessions PRIMARY KEY (id), 
	CONSTRAINT fk_sessions_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE, 
	CONSTRAINT uq_sessions_nonce UNIQUE (nonce), 
	CONSTRAINT uq_sessions_study_id_kind_participant UNIQUE (study_id, kind, participant), 
	CONSTRAINT uq_sessions_token UNIQUE (token)
);
INSERT INTO "sessions" VALUES(1,1,'simulated',1,'_MTpEsSVDi9E-ZNcOeNfxPA4uYlG6CPC','7ReFpnI8-v1Oc0LZg0Svpg','single/4/timer','finished','limited','FTRRV4V3TG','0.1.0','7884d263c6c7',1.79888644371425843234e+09,1.79888644392330551147e+09,1.79888644392330551147e+09,1.79888824392330551145e+09,1,0,15,'{"blocks":[[3,2,24],[3,2,20]]}',6,'Gzx6HRd23zKhxw6b',NULL,14,NULL);
INSERT INTO "sessions" VALUES(2,1,'simulated',2,'sSw8z21Dr-hAnBk6CzmcZvSJ4zAQREOl','ztxOxH4k5iIj1qTeGKfELQ','intermediate/4/no-timer','finished','limited','HDMMYFH9CW','0.1.0','7884d263c6c7',1.7988864437297227383e+09,1.79888644391930341715e+09,1.79888644391930341715e+09,1.79888824391930341722e+09,1,0,15,'{"blocks":[[3,0,0],[3,2,10]]}',6,'MR3Xnn-DrFrBTQvT',NULL,14,NULL);
INSERT INTO "sessions" VALUES(3,1,'preview',1,'YpvL8U4jPNqfzxpu73GeeniAXKg_jNwt','WZ26Evr6ALU1P8IZPkkVFw','single/4/no-timer','active',NULL,NULL,'0.1.0','7884d263c6c7',1.79888644401789903645e+09,1.79888644405404686922e+09,NULL,1.79888824405404686929e+09,0,0,9,'{"blocks":[[3,1,5]]}',3,'17feb73f01e7f57b',NULL,8,'{"legs":["10a","6a","14a","7b"],"timer":false,"reshown":false,"status":{"trial":3,"block":1,"answered":3,"correct":1,"points":5},"label":1,"choice":0,"points":0}');
INSERT INTO "sessions" VALUES(4,2,'simulated',1,'LvU93hlbTyCbKSHzkMxz6Qf5blOMQgxr','cKsFkzhLTQH3WJU6iy44nw','everyone','finished','hbm','GXUANT4Y3V','0.1.0','108252582d53',1.79888644531049871448e+09,1.79888645417031550408e+09,1.79888645417031550408e+09,1.79888825417031550414e+09,1,0,16,'{}',2,'2cmDwtWdZDSwz8OZ',NULL,15,NULL);
INSERT INTO "sessions" VALUES(5,2,'simulated',2,'0EZhE3dVK1QQ3ErlfaZfSZSglST3ZLZb','pO7xKhlP1dcg6cPjAU51OQ','everyone','finished','hbm','QURKCH4NVP','0.1.0','108252582d53',1.79888644532029128072e+09,1.79888645415684056286e+09,1.79888645415684056286e+09,1.7988882541568405628e+09,1,0,16,'{}',2,'aAs-DRFHIL-2HHqY',NULL,15,NULL);
INSERT INTO "sessions" VALUES(6,2,'preview',1,'N1JW6U4P6EjsfSYQBCfpCoqhjSebwGmV','vRUjzBmPoQocx8P2zcT-Zw','everyone','active',NULL,NULL,'0.1.0','108252582d53',1.79888645474408149721e+09,1.79888645476028013235e+09,NULL,1.79888825476028013225e+09,0,0,1,'{}',0,'61e85d94ea163306',NULL,0,NULL);
CREATE TABLE sorting_layouts (
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	received_at DOUBLE NOT NULL, 
	piece TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	trial INTEGER NOT NULL, 
	start_x INTEGER, 
	start_y INTEGER, 
	x INTEGER NOT NULL, 
	y INTEGER NOT NULL, 
	width INTEGER, 
	height INTEGER, 
	box INTEGER, 
	CONSTRAINT pk_sorting_layouts PRIMARY KEY (session_id, step, piece, number), 
	CONSTRAINT fk_sorting_layouts_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "sorting_layouts" VALUES(4,7,1.79888644535519647603e+09,'box',1,1,236,206,236,206,146,268,NULL);
INSERT INTO "sorting_layouts" VALUES(4,7,1.79888644535519647603e+09,'box',2,1,618,206,618,206,146,268,NULL);
INSERT INTO "sorting_layouts" VALUES(4,7,1.79888644535519647603e+09,'item',1,1,309,279,309,279,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(4,7,1.79888644535519647603e+09,'item',2,1,691,279,691,279,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(4,7,1.79888644535519647603e+09,'item',3,1,309,401,309,401,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(4,7,1.79888644535519647603e+09,'item',4,1,691,401,691,401,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(4,11,1.79888645409548425676e+09,'box',1,2,NULL,NULL,0,0,250,680,NULL);
INSERT INTO "sorting_layouts" VALUES(4,11,1.79888645409548425676e+09,'box',2,2,NULL,NULL,250,0,250,680,NULL);
INSERT INTO "sorting_layouts" VALUES(4,11,1.79888645409548425676e+09,'box',3,2,NULL,NULL,500,0,250,680,NULL);
INSERT INTO "sorting_layouts" VALUES(4,11,1.79888645409548425676e+09,'box',4,2,NULL,NULL,750,0,250,680,NULL);
INSERT INTO "sorting_layouts" VALUES(4,11,1.79888645409548425676e+09,'item',1,2,317,73,125,136,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(4,11,1.79888645409548425676e+09,'item',2,2,439,73,375,272,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(4,11,1.79888645409548425676e+09,'item',3,2,561,73,625,408,NULL,NULL,3);
INSERT INTO "sorting_layouts" VALUES(4,11,1.79888645409548425676e+09,'item',4,2,683,73,875,544,NULL,NULL,4);
INSERT INTO "sorting_layouts" VALUES(5,7,1.79888644536145257948e+09,'box',1,1,236,206,236,206,146,268,NULL);
INSERT INTO "sorting_layouts" VALUES(5,7,1.79888644536145257948e+09,'box',2,1,618,206,618,206,146,268,NULL);
INSERT INTO "sorting_layouts" VALUES(5,7,1.79888644536145257948e+09,'item',1,1,691,279,691,279,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(5,7,1.79888644536145257948e+09,'item',2,1,691,401,691,401,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(5,7,1.79888644536145257948e+09,'item',3,1,309,279,309,279,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(5,7,1.79888644536145257948e+09,'item',4,1,309,401,309,401,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(5,11,1.79888645406128764147e+09,'box',1,2,NULL,NULL,0,0,333,680,NULL);
INSERT INTO "sorting_layouts" VALUES(5,11,1.79888645406128764147e+09,'box',2,2,NULL,NULL,333,0,333,680,NULL);
INSERT INTO "sorting_layouts" VALUES(5,11,1.79888645406128764147e+09,'box',3,2,NULL,NULL,666,0,333,680,NULL);
INSERT INTO "sorting_layouts" VALUES(5,11,1.79888645406128764147e+09,'item',1,2,317,73,166,136,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(5,11,1.79888645406128764147e+09,'item',2,2,439,73,499,272,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(5,11,1.79888645406128764147e+09,'item',3,2,561,73,832,408,NULL,NULL,3);
INSERT INTO "sorting_layouts" VALUES(5,11,1.79888645406128764147e+09,'item',4,2,683,73,166,544,NULL,NULL,1);
CREATE TABLE sorting_moves (
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	received_at DOUBLE NOT NULL, 
	line INTEGER NOT NULL, 
	trial INTEGER NOT NULL, 
	move INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	start_ms DOUBLE NOT NULL, 
	end_ms DOUBLE NOT NULL, 
	input TEXT NOT NULL, 
	piece TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	x INTEGER, 
	y INTEGER, 
	width INTEGER, 
	height INTEGER, 
	CONSTRAINT pk_sorting_moves PRIMARY KEY (session_id, step, line), 
	CONSTRAINT fk_sorting_moves_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "sorting_moves" VALUES(4,11,1.79888645409548425676e+09,1,2,1,'move_item',0.0,3000.0,'simulated','item',1,125,136,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(4,11,1.79888645409548425676e+09,2,2,2,'move_item',3000.0,6000.0,'simulated','item',2,375,272,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(4,11,1.79888645409548425676e+09,3,2,3,'move_item',6000.0,9000.0,'simulated','item',3,625,408,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(4,11,1.79888645409548425676e+09,4,2,4,'move_item',9000.0,12000.0,'simulated','item',4,875,544,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(4,11,1.79888645409548425676e+09,5,2,5,'draw_box',12000.0,15000.0,'simulated','box',1,0,0,250,680);
INSERT INTO "sorting_moves" VALUES(4,11,1.79888645409548425676e+09,6,2,6,'draw_box',15000.0,18000.0,'simulated','box',2,250,0,250,680);
INSERT INTO "sorting_moves" VALUES(4,11,1.79888645409548425676e+09,7,2,7,'draw_box',18000.0,21000.0,'simulated','box',3,500,0,250,680);
INSERT INTO "sorting_moves" VALUES(4,11,1.79888645409548425676e+09,8,2,8,'draw_box',21000.0,24000.0,'simulated','box',4,750,0,250,680);
INSERT INTO "sorting_moves" VALUES(5,11,1.79888645406128764147e+09,1,2,1,'move_item',0.0,3000.0,'simulated','item',1,166,136,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(5,11,1.79888645406128764147e+09,2,2,2,'move_item',3000.0,6000.0,'simulated','item',2,499,272,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(5,11,1.79888645406128764147e+09,3,2,3,'move_item',6000.0,9000.0,'simulated','item',3,832,408,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(5,11,1.79888645406128764147e+09,4,2,4,'move_item',9000.0,12000.0,'simulated','item',4,166,544,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(5,11,1.79888645406128764147e+09,5,2,5,'draw_box',12000.0,15000.0,'simulated','box',1,0,0,333,680);
INSERT INTO "sorting_moves" VALUES(5,11,1.79888645406128764147e+09,6,2,6,'draw_box',15000.0,18000.0,'simulated','box',2,333,0,333,680);
INSERT INTO "sorting_moves" VALUES(5,11,1.79888645406128764147e+09,7,2,7,'draw_box',18000.0,21000.0,'simulated','box',3,666,0,333,680);
CREATE TABLE sorting_questions (
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	received_at DOUBLE NOT NULL, 
	trial INTEGER NOT NULL, 
	question INTEGER NOT NULL, 
	"order" INTEGER NOT NULL, 
	probe_item INTEGER, 
	probe TEXT NOT NULL, 
	option_1 TEXT NOT NULL, 
	option_2 TEXT NOT NULL, 
	right_option INTEGER NOT NULL, 
	response INTEGER NOT NULL, 
	correct BOOLEAN NOT NULL, 
	rt_ms DOUBLE, 
	input TEXT NOT NULL, 
	reshown BOOLEAN NOT NULL, 
	CONSTRAINT pk_sorting_questions PRIMARY KEY (session_id, step), 
	CONSTRAINT fk_sorting_questions_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "sorting_questions" VALUES(4,8,1.79888644690365648269e+09,1,1,1,2,'v54033243','v75006243','v54333432',1,1,1,4423.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(4,9,1.7988864469142673016e+09,1,2,2,NULL,'v88888888','v88988999','v99899888',2,2,1,7212.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(4,12,1.79888645413094067568e+09,2,1,2,NULL,'v88888888','v98998889','v89889998',1,1,1,3869.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(4,13,1.7988864541505773068e+09,2,2,1,2,'v00025757','v40215755','v04023117',1,1,1,9369.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(5,8,1.79888644690903377531e+09,1,1,1,1,'v33553217','v36243717','v23551262',2,2,1,7565.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(5,9,1.79888644691791772843e+09,1,2,2,NULL,'v88888888','v98889899','v89998988',1,1,1,16858.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(5,12,1.79888645407761979099e+09,2,1,1,2,'v32201670','v32267277','v10301660',1,1,1,4130.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(5,13,1.79888645411696720122e+09,2,2,2,NULL,'v88888888','v88899989','v99988898',1,1,1,7026.0,'simulated',0);
CREATE TABLE sorting_sorts (
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	received_at DOUBLE NOT NULL, 
	trial INTEGER NOT NULL, 
	supervised BOOLEAN NOT NULL, 
	coherence DOUBLE NOT NULL, 
	categories INTEGER NOT NULL, 
	items_per_category INTEGER NOT NULL, 
	items TEXT NOT NULL, 
	coherent_features TEXT NOT NULL, 
	true_categories TEXT NOT NULL, 
	groups TEXT NOT NULL, 
	adjusted_rand_index DOUBLE, 
	characters TEXT NOT NULL, 
	sort_ms DOUBLE, 
	moves INTEGER NOT NULL, 
	moves_stored INTEGER NOT NULL, 
	item_px INTEGER, 
	reshown BOOLEAN NOT NULL, 
	CONSTRAINT pk_sorting_sorts PRIMARY KEY (session_id, step), 
	CONSTRAINT fk_sorting_sorts_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	CONSTRAINT uq_sorting_sorts_session_id_trial UNIQUE (session_id, trial)
)
 WITHOUT ROWID

;
INSERT INTO "sorting_sorts" VALUES(4,7,1.79888644535519647603e+09,1,1,0.8,2,2,'v32375376 v54033243 v60312377 v04004223','[3 6 7 8]','[1 2 1 2]','[1 2 1 2]',NULL,'[1 60 40 25 15 76 23 9 70 44 59 10 24 67 65 46 17 47 77 37 58 79 8 35 33 80 28 38 61 32 42 55 13 26 39 73 41 3 27 54 19 50 20 56 7 75 12 62 72 14 52 68 34 16 71 18 5 64 21 2 11 74 45 53 22 49 6 29 43 51 31 63 36 66 78 69 4 48 30 57]',6000.0,0,0,NULL,0);
INSERT INTO "sorting_sorts" VALUES(4,11,1.79888645409548425676e+09,2,0,0.8,2,2,'v62140411 v00025757 v32523110 v10711751','[2 5 6 7]','[2 1 2 1]','[1 2 3 4]',0.0,'[76 63 27 56 61 1 47 36 54 37 12 16 34 64 46 55 67 25 42 14 48 75 72 2 21 18 19 58 35 39 77 60 69 73 5 7 33 43 51 23 50 74 15 49 59 6 53 70 40 8 45 26 44 31 32 66 24 17 10 38 65 3 68 78 13 20 57 71 52 30 41 80 62 79 28 9 22 4 11 29]',24000.0,8,8,NULL,0);
INSERT INTO "sorting_sorts" VALUES(5,7,1.79888644536145257948e+09,1,1,0.8,2,2,'v33553217 v63550652 v45762367 v45762626','[2 3 4 6]','[2 2 1 1]','[2 2 1 1]',NULL,'[61 16 78 11 29 72 6 46 48 58 70 34 43 60 4 32 44 69 52 1 45 14 19 66 56 18 39 73 71 47 20 22 31 3 2 68 65 26 74 12 80 27 5 76 24 50 57 36 54 33 51 15 8 62 30 38 40 55 13 21 64 17 37 42 53 10 41 75 59 77 49 7 35 25 63 9 23 28 67 79]',6000.0,0,0,NULL,0);
INSERT INTO "sorting_sorts" VALUES(5,11,1.79888645406128764147e+09,2,0,0.8,2,2,'v77417667 v32201670 v37276741 v77727366','[1 2 3 7]','[2 1 1 2]','[1 2 3 1]',5.7142857142857139685e-01,'[50 73 74 11 1 45 61 71 48 17 68 64 31 49 46 30 58 56 75 36 28 37 52 32 41 15 35 25 18 39 42 16 43 76 51 29 33 13 54 12 63 53 66 57 20 14 59 80 8 72 3 10 27 55 77 79 26 60 62 65 40 9 23 24 4 21 47 78 6 38 34 5 7 70 2 22 19 44 69 67]',21000.0,7,7,NULL,0);
CREATE TABLE studies (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	definition TEXT NOT NULL, 
	status TEXT NOT NULL, 
	pilot_secret TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_studies PRIMARY KEY (id), 
	CONSTRAINT uq_studies_name UNIQUE (name), 
	CONSTRAINT uq_studies_pilot_secret UNIQUE (pilot_secret)
);
INSERT INTO "studies" VALUES(1,'amoebas','{"format":1,"title":"Learning about amoebas","comprehension_attempts":3,"task":{"type":"classification","structures":[{"name":"all","predictiveness":[0.9]},{"name":"intermediate","predictiveness":[0.9,0.7]},{"name":"single","predictiveness":[0.9,0.5]}],"dimensions":[4],"timer":"crossed","blocks":2,"trials_per_block":3,"blank_ms":1000,"feedback_ms":3000,"timer_ms":10000,"points_correct":5,"variant_mapping":"random","categories":[{"name":"bivimia","colour":"#7db8f0","key":"F"},{"name":"lorifen","colour":"#8a3fb0","key":"J"}]},"assignment":{"method":"balanced","quota":50,"idle_minutes":30.0},"demographics":[{"name":"age","prompt":"How old are you?","type":"number","options":[],"required":false,"minimum":0,"maximum":120},{"name":"gender","prompt":"What is your gender?","type":"choice","options":["Woman","Man","Another gender","Prefer not to say"],"required":false,"minimum":0,"maximum":1000000},{"name":"country","prompt":"Which country do you live in?","type":"text","options":[],"required":false,"minimum":0,"maximum":1000000}],"comprehension":[{"name":"legs","prompt":"What tells the two kinds of amoeba apart?","right":"Their legs","wrong":["Their size","How they move"]},{"name":"rule","prompt":"Is there one simple rule that always gives the right answer?","right":"No, and the task will be hard","wrong":["Yes, and I will be told it","Yes, and I have to find it"]},{"name":"points","prompt":"What happens to your points after a wrong answer?","right":"They stay the same","wrong":["They go down","They go up"]}],"closing":[{"name":"comment","prompt":"Is there anything you would like to tell us, such as how you decided?","type":"paragraph","options":[],"required":false,"minimum":0,"maximum":1000000}],"texts":{"consent":"You are invited to take part in a study of how people learn categories. It takes about {minutes} minutes.\n\nWe record your answers, how long they take, and what you choose to tell us about yourself. We do not ask for your name or store your IP address. The data may be published and shared with other researchers, in a form that does not identify you.\n\nTaking part is voluntary. You can stop at any time by closing this page; the answers that you have given by then are kept.\n\nBy continuing, you confirm that you are at least 18 and agree to take part.","agree":"I agree","decline":"I do not agree","declined":"Nothing has been recorded. You can close this page.","not_open":"This study is not taking participants at the moment.","full":"This study is full. Thank you for your interest.","too_small":"This window is too small for the study. Make it larger, turn your device, or open the link on a computer or tablet.","started_before":"This study has already been started in this browser.","resume":"Continue where I left off","someone_else":"That was someone else","loading":"Loading. If nothing appears, please reload this page.","continue":"Continue","optional":"optional","demographics_heading":"About you","instructions_heading":"Instructions","comprehension_heading":"Check your understanding","comprehension_retry":"At least one answer was not right. Please read the instructions and try again.","comprehension_attempt":"Attempt {attempt} of {attempts}","screened_out":"Some of your answers about the instructions were not right, so the study ends here. Thank you for your time.","closing_heading":"Almost done","end_heading":"Thank you","code":"Your answers are saved. Your completion code is:","copy":"Copy","copied":"Copied","offline":"Waiting for the connection. Keep this page open: it will go on by itself.","elsewhere":"This study is now open in another tab or window. Please go on there.","failed":"Something went wrong. What you did before this is saved.","continue_here":"Continue here","preview":"Preview","instructions":"You will learn to tell two similar kinds of amoeba apart: **{first_category}** and **{second_category}**. They differ in their **legs**.\n\nYou will see {trials} amoebas, one at a time. Decide which kind each one is, and you will be told the right answer. **No one simple rule always works, so this will be hard.** At first you will have to guess.\n\nAnswer with the buttons, or with the **{first_key}** key for {first_category} and the **{second_key}** key for {second_category}.\n\nA right answer earns {points} points. A wrong answer earns none, and costs none.","instructions_timer":"A green bar on the right drains over {timer_seconds} seconds. A right answer earns one more point for each whole second left. You can still answer once the bar is empty.","debrief":"This study is about how people learn categories, and whether having more features to look at makes that easier or harder. Some of the legs were clues to an amoeba''s kind. The number of legs, and how good the clues were, can differ from one participant to the next.","example_caption":"An example amoeba","amoeba":"An amoeba","trial_question":"Which kind is this?","right":"Correct","wrong":"Incorrect","feedback":"It is {category}. +{earned} points","trial":"Trial","block":"Block","accuracy":"Accuracy","points":"Points","rest_heading":"End of block {block} of {blocks}"}}','open','LF0fZuTQJAr6Y3COc3gP8Lku',1.79888644291149020189e+09);
INSERT INTO "studies" VALUES(2,'sorts','{"format":1,"title":"Sorting objects","comprehension_attempts":3,"task":{"type":"sorting","supervision":["supervised","unsupervised"],"coherence":[0.8],"shapes":[{"categories":2,"items_per_category":2}],"trials":null,"practice":true,"blank_ms":500},"assignment":{"method":"balanced","quota":50,"idle_minutes":30.0},"demographics":[{"name":"age","prompt":"How old are you?","type":"number","options":[],"required":false,"minimum":0,"maximum":120},{"name":"gender","prompt":"What is your gender?","type":"choice","options":["Woman","Man","Another gender","Prefer not to say"],"required":false,"minimum":0,"maximum":1000000},{"name":"country","prompt":"Which country do you live in?","type":"text","options":[],"required":false,"minimum":0,"maximum":1000000}],"comprehension":[{"name":"rounds","prompt":"What does each round show?","right":"A new set of objects, with its own categories","wrong":["The same objects as the round before","New objects from the same categories"]},{"name":"questions","prompt":"What do the questions ask?","right":"Which of two objects is in the same category as a third","wrong":["How many objects there were","Which of two objects I like more"]}],"closing":[{"name":"comment","prompt":"Is there anything you would like to tell us, such as how you decided?","type":"paragraph","options":[],"required":false,"minimum":0,"maximum":1000000}],"texts":{"consent":"You are invited to take part in a study of how people learn categories. It takes about {minutes} minutes.\n\nWe record your answers, how long they take, and what you choose to tell us about yourself. We do not ask for your name or store your IP address. The data may be published and shared with other researchers, in a form that does not identify you.\n\nTaking part is voluntary. You can stop at any time by closing this page; the answers that you have given by then are kept.\n\nBy continuing, you confirm that you are at least 18 and agree to take part.","agree":"I agree","decline":"I do not agree","declined":"Nothing has been recorded. You can close this page.","not_open":"This study is not taking participants at the moment.","full":"This study is full. Thank you for your interest.","too_small":"This window is too small for the study. Make it larger, turn your device, or open the link on a computer or tablet.","started_before":"This study has already been started in this browser.","resume":"Continue where I left off","someone_else":"That was someone else","loading":"Loading. If nothing appears, please reload this page.","continue":"Continue","optional":"optional","demographics_heading":"About you","instructions_heading":"Instructions","comprehension_heading":"Check your understanding","comprehension_retry":"At least one answer was not right. Please read the instructions and try again.","comprehension_attempt":"Attempt {attempt} of {attempts}","screened_out":"Some of your answers about the instructions were not right, so the study ends here. Thank you for your time.","closing_heading":"Almost done","end_heading":"Thank you","code":"Your answers are saved. Your completion code is:","copy":"Copy","copied":"Copied","offline":"Waiting for the connection. Keep this page open: it will go on by itself.","elsewhere":"This study is now open in another tab or window. Please go on there.","failed":"Something went wrong. What you did before this is saved.","continue_here":"Continue here","preview":"Preview","instructions":"You will see sets of objects like this one. The objects in a set belong to two or more **categories**.\n\nIn some rounds the objects come sorted, with a box around each category. In the others you sort them yourself: drag them about, and draw a box around each group that you think is a category.\n\nThen come **two questions**, with the groups still in view. Each shows an object and asks which of two others is in the same category. Afterwards you learn how many of the two you got right.\n\nThere are {trials} rounds. **Each round is a new set of objects**, with categories of its own. Take the time that you need, and rest between rounds if you like.","debrief":"This study is about how people learn what kind of thing makes a category. In each round, four of the eight positions were clues to an object''s category, and the other four were random. We compare people''s answers with those of a model that learns the categories, and which positions matter, at the same time.","example_caption":"An example object","round":"Round {trial} of {trials}","sort_unsupervised":"Sort these objects into categories. Drag them into groups, and draw a box around each group.","sort_supervised":"These objects are already sorted: each box is one category. Look them over, then continue.","question_number":"Question {question} of 2","question_probe":"Look at this object.","question_options":"Which of these is in the same category?","question_keys":"Pick one, or press the left or right arrow key.","score":"You got {right} of 2 right.","score_next":"The next round has a new set of objects.","score_last":"That was the last round.","practice_heading":"Practice: step {step} of {steps}","practice_move_item":"These blank objects are for trying the controls. Drag one of them to another place.","practice_draw_box":"Draw a box around one or more objects: start on an empty spot and drag across them.","practice_move_box":"Drag a box by its number, or by an empty spot inside it. Its objects come along.","practice_resize_box":"Drag a corner or an edge of a box to change its size.","practice_delete_box":"Select a box, then press Remove box.","practice_undo":"Press Undo to take that back.","practice_finish":"Now put every object in exactly one box, in any way you like. Then press Continue.","undo":"Undo","delete_box":"Remove box","unboxed":"Not in a box: {count}","overboxed":"In more than one box: {count}","all_sorted":"Every object is in a box.","too_many_boxes":"Remove a box before you draw another.","keys_heading":"Using the keyboard","keys":"Tab: pick an object or a box\nArrows: move it\nShift + arrows: resize the box\nB: draw a box around the object\n1 to 9: put it in that box\nDelete: remove the box\nZ: undo","board":"The objects and their boxes","item_unboxed":"Object {item}, not in a box","item_boxed":"Object {item}, in box {boxes}","box":"Box {box}","probe":"The object to match","option":"Option {option}"}}','open','mdYHxk3Ye79UzOVy8nOjL95o',1.79888644475736379627e+09);
CREATE INDEX ix_jobs_status ON jobs (status);
CREATE INDEX ix_jobs_study_id ON jobs (study_id);
CREATE INDEX ix_interruptions_session_id ON interruptions (session_id);
DELETE FROM "sqlite_sequence";
COMMIT;
