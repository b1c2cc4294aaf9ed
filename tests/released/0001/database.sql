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
INSERT INTO "answers" VALUES(1,14,'comment','closing',1,'',NULL);
INSERT INTO "answers" VALUES(2,14,'comment','closing',1,'',NULL);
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
INSERT INTO "classification_trials" VALUES(1,6,1.79888576927240657803e+09,1,1,'0100','4b 15b 13b 14b','3 2 1 4',0,1,0,1684.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,7,1.79888576928322482112e+09,1,2,'0011','4b 15a 13a 14a','3 2 1 4',1,0,0,588.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,8,1.79888576929192900658e+09,1,3,'0100','4b 15b 13b 14b','3 2 1 4',0,1,0,821.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,10,1.79888576930606436726e+09,2,4,'0100','4b 15b 13b 14b','3 2 1 4',0,0,1,2848.0,5,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,11,1.79888576931357765196e+09,2,5,'0000','4b 15a 13b 14b','3 2 1 4',0,0,1,1958.0,5,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,12,1.79888576932014966009e+09,2,6,'1000','4a 15a 13b 14b','3 2 1 4',0,0,1,2143.0,5,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,6,1.79888576927906036371e+09,1,1,'1111','14a 13b 5b 6a','1 4 2 3',1,1,1,1876.0,13,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,7,1.79888576928838443756e+09,1,2,'1111','14a 13b 5b 6a','1 4 2 3',1,1,1,1621.0,13,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,8,1.79888576929565691944e+09,1,3,'1111','14a 13b 5b 6a','1 4 2 3',1,1,1,706.0,14,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,10,1.79888576931033515931e+09,2,4,'1110','14a 13b 5b 6b','1 4 2 3',1,1,1,2750.0,12,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,11,1.79888576931622385973e+09,2,5,'0011','14b 13a 5b 6a','1 4 2 3',0,1,0,2759.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,12,1.79888576932287096981e+09,2,6,'0000','14b 13a 5a 6b','1 4 2 3',0,1,0,2740.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,6,1.798885769538567543e+09,1,1,'0000','13a 10b 14b 12a','1 4 3 2',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,7,1.79888576954348349576e+09,1,2,'0110','13a 10a 14a 12a','1 4 3 2',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,8,1.79888576954757666587e+09,1,3,'0001','13a 10b 14b 12b','1 4 3 2',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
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
INSERT INTO "plans" VALUES(1,'{"setup":{"timer":false,"drawings":[["4b","4a"],["15a","15b"],["13b","13a"],["14b","14a"]],"positions":[3,2,1,4],"example":"0101"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[2,1,0],[0,2,1],[1,2,0]]},{"type":"comprehension","attempt":2,"orders":[[2,0,1],[1,2,0],[0,2,1]]},{"type":"comprehension","attempt":3,"orders":[[0,1,2],[0,1,2],[1,2,0]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":0,"features":"0100"},{"type":"trial","trial":2,"label":1,"features":"0011"},{"type":"trial","trial":3,"label":0,"features":"0100"},{"type":"rest"},{"type":"trial","trial":4,"label":0,"features":"0100"},{"type":"trial","trial":5,"label":0,"features":"0000"},{"type":"trial","trial":6,"label":0,"features":"1000"},{"type":"rest"},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(2,'{"setup":{"timer":true,"drawings":[["14b","14a"],["13a","13b"],["5a","5b"],["6b","6a"]],"positions":[1,4,2,3],"example":"1111"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[1,0,2],[0,2,1],[2,0,1]]},{"type":"comprehension","attempt":2,"orders":[[0,1,2],[2,1,0],[0,2,1]]},{"type":"comprehension","attempt":3,"orders":[[1,0,2],[1,0,2],[0,2,1]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":1,"features":"1111"},{"type":"trial","trial":2,"label":1,"features":"1111"},{"type":"trial","trial":3,"label":1,"features":"1111"},{"type":"rest"},{"type":"trial","trial":4,"label":1,"features":"1110"},{"type":"trial","trial":5,"label":0,"features":"0011"},{"type":"trial","trial":6,"label":0,"features":"0000"},{"type":"rest"},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(3,'{"setup":{"timer":true,"drawings":[["13a","13b"],["10b","10a"],["14b","14a"],["12a","12b"]],"positions":[1,4,3,2],"example":"1111"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[1,0,2],[2,1,0],[0,2,1]]},{"type":"comprehension","attempt":2,"orders":[[1,2,0],[1,0,2],[0,1,2]]},{"type":"comprehension","attempt":3,"orders":[[0,2,1],[1,0,2],[0,2,1]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":0,"features":"0000"},{"type":"trial","trial":2,"label":1,"features":"0110"},{"type":"trial","trial":3,"label":0,"features":"0001"},{"type":"rest"},{"type":"trial","trial":4,"label":1,"features":"1111"},{"type":"trial","trial":5,"label":0,"features":"0000"},{"type":"trial","trial":6,"label":1,"features":"1111"},{"type":"rest"},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(4,'{"setup":{"trials":[{"items":[[2,3,4,3,1,0,4,1],[0,3,4,5,7,5,4,6],[1,7,6,4,6,7,5,6],[1,6,6,6,6,4,3,4]],"categories":[1,1,0,0],"coherent":[0,2,6,7],"questions":[{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[8,9,8,9,9,9,8,8],[9,8,9,8,8,8,9,9]],"right":0},{"order":1,"probe_index":3,"probe":[1,6,6,6,6,4,3,4],"options":[[4,6,3,6,6,4,6,6],[1,5,6,2,2,0,3,4]],"right":1}],"condition":{"supervised":true,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[62,7,15,2,9,65,77,45,12,16,32,17,13,66,73,80,14,61,51,71,69,40,72,43,28,6,78,18,1,76,5,60,22,23,26,49,70,3,47,42,34,33,30,31,58,52,11,53,36,19,64,54,56,21,59,25,79,74,48,27,20,8,39,4,67,55,41,46,50,68,63,38,24,44,35,37,75,10,29,57]},{"items":[[3,6,5,6,1,6,3,2],[7,2,0,3,0,3,1,2],[3,2,2,7,1,0,3,2],[7,2,7,1,0,7,1,7]],"categories":[0,1,0,1],"coherent":[0,1,4,6],"questions":[{"order":1,"probe_index":0,"probe":[3,6,5,6,1,6,3,2],"options":[[4,7,5,6,5,6,5,2],[3,6,1,2,1,0,3,1]],"right":1},{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[9,9,8,8,9,8,9,8],[8,8,9,9,8,9,8,9]],"right":1}],"condition":{"supervised":false,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[13,47,19,34,61,50,17,46,56,4,29,72,60,33,76,55,59,43,79,30,31,58,10,70,1,49,38,64,24,32,39,15,26,42,21,25,11,63,77,69,51,71,35,66,68,12,23,67,65,7,48,18,57,5,54,53,14,45,74,6,27,75,40,52,22,80,44,20,28,78,37,41,62,3,9,8,73,2,36,16]}],"example":[70,11,68,6,59,56,4,5]},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[1,0,2],[2,0,1]]},{"type":"comprehension","attempt":2,"orders":[[0,2,1],[1,0,2]]},{"type":"comprehension","attempt":3,"orders":[[2,1,0],[0,1,2]]},{"type":"screened_out"},{"type":"practice"},{"type":"sort","trial":1},{"type":"choice","trial":1,"question":1},{"type":"choice","trial":1,"question":2},{"type":"score","trial":1},{"type":"sort","trial":2},{"type":"choice","trial":2,"question":1},{"type":"choice","trial":2,"question":2},{"type":"score","trial":2},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(5,'{"setup":{"trials":[{"items":[[4,4,0,3,3,4,4,7],[4,6,5,6,3,2,4,7],[3,7,4,6,7,7,0,5],[3,6,4,6,5,5,0,0]],"categories":[1,1,0,0],"coherent":[0,2,4,6],"questions":[{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[9,8,9,8,9,8,9,8],[8,9,8,9,8,9,8,9]],"right":1},{"order":1,"probe_index":0,"probe":[4,4,0,3,3,4,4,7],"options":[[4,7,0,2,3,0,4,2],[3,4,7,3,4,4,2,7]],"right":0}],"condition":{"supervised":true,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[30,10,69,62,36,14,20,49,48,60,54,64,19,34,53,79,35,72,45,70,21,5,7,57,44,47,75,74,39,1,17,71,25,52,76,40,63,59,32,24,41,4,8,78,80,26,13,61,58,23,43,12,56,46,33,68,3,66,73,77,28,15,55,11,27,50,29,22,16,42,9,65,37,38,2,67,18,6,31,51]},{"items":[[1,2,2,4,6,1,1,2],[7,2,7,2,5,2,4,7],[6,5,7,2,7,4,6,7],[7,3,2,7,0,5,0,2]],"categories":[1,0,0,1],"coherent":[1,2,6,7],"questions":[{"order":1,"probe_index":1,"probe":[7,2,7,2,5,2,4,7],"options":[[4,2,7,7,7,6,4,7],[7,5,3,2,5,2,1,6]],"right":0},{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[8,9,9,8,8,8,9,9],[9,8,8,9,9,9,8,8]],"right":1}],"condition":{"supervised":false,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[50,40,57,17,30,55,4,66,27,18,39,54,8,51,26,33,71,44,28,45,35,10,2,80,34,11,65,75,9,19,56,68,25,36,47,76,6,42,14,22,67,79,3,12,31,1,13,53,62,24,37,72,59,15,21,58,32,43,48,29,41,23,70,7,78,46,60,61,20,38,69,52,16,5,74,77,73,64,63,49]}],"example":[9,51,26,56,66,45,64,14]},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[2,1,0],[1,0,2]]},{"type":"comprehension","attempt":2,"orders":[[0,1,2],[0,2,1]]},{"type":"comprehension","attempt":3,"orders":[[1,2,0],[0,2,1]]},{"type":"screened_out"},{"type":"practice"},{"type":"sort","trial":1},{"type":"choice","trial":1,"question":1},{"type":"choice","trial":1,"question":2},{"type":"score","trial":1},{"type":"sort","trial":2},{"type":"choice","trial":2,"question":1},{"type":"choice","trial":2,"question":2},{"type":"score","trial":2},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(6,'{"setup":{"trials":[{"items":[[2,0,3,5,7,5,5,1],[2,6,0,5,1,6,5,3],[0,1,7,5,2,0,2,2],[0,1,4,7,2,6,0,5]],"categories":[1,1,0,0],"coherent":[0,1,4,6],"questions":[{"order":1,"probe_index":0,"probe":[2,0,3,5,7,5,5,1],"options":[[4,6,3,5,5,5,4,1],[2,0,0,7,7,4,5,6]],"right":1},{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[9,9,8,8,9,8,9,8],[8,8,9,9,8,9,8,9]],"right":1}],"condition":{"supervised":false,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[78,79,54,36,26,42,37,23,44,70,17,77,59,73,27,5,25,3,21,19,74,2,56,32,24,4,60,69,31,57,64,53,16,75,34,7,52,15,35,41,72,40,8,9,55,58,46,39,50,11,20,45,65,71,76,47,28,12,22,80,38,66,68,61,1,48,51,33,63,49,14,30,62,29,43,67,10,6,13,18]},{"items":[[5,5,2,6,5,0,1,6],[5,5,0,3,7,0,1,3],[0,6,3,6,6,1,5,6],[0,5,5,6,4,2,5,2]],"categories":[1,1,0,0],"coherent":[0,3,5,6],"questions":[{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[8,9,9,8,9,8,8,9],[9,8,8,9,8,9,9,8]],"right":0},{"order":1,"probe_index":2,"probe":[0,6,3,6,6,1,5,6],"options":[[3,6,3,1,6,7,2,6],[0,2,4,6,3,1,5,1]],"right":1}],"condition":{"supervised":true,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[61,74,53,51,8,24,31,69,4,64,48,23,60,66,78,46,55,52,65,6,47,17,33,9,59,67,28,80,77,38,72,13,5,19,29,26,58,11,43,36,16,71,42,18,49,57,1,63,14,10,25,73,76,22,37,75,20,7,32,21,54,45,35,39,44,79,62,70,41,56,40,2,50,34,15,30,12,27,68,3]}],"example":[70,47,40,73,36,1,56,7]},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[0,2,1],[1,2,0]]},{"type":"comprehension","attempt":2,"orders":[[1,2,0],[2,0,1]]},{"type":"comprehension","attempt":3,"orders":[[1,0,2],[1,2,0]]},{"type":"screened_out"},{"type":"practice"},{"type":"sort","trial":1},{"type":"choice","trial":1,"question":1},{"type":"choice","trial":1,"question":2},{"type":"score","trial":1},{"type":"sort","trial":2},{"type":"choice","trial":2,"question":1},{"type":"choice","trial":2,"question":2},{"type":"score","trial":2},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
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
INSERT INTO "sessions" VALUES(1,1,'simulated',1,'YO66ZUY4RxQWV7xsk0qYUyPIu4EGVG8A','2efIS4xIGmOW0TVy09FK5A','all/4/no-timer','finished','limited','JWUTD3H9Q9','0.1.0','08d31fe63bdb',1.79888576911483645441e+09,1.79888576933128905297e+09,1.79888576933128905297e+09,1.79888756933128905303e+09,1,0,15,'{"blocks":[[3,0,0],[3,3,15]]}',6,'pvDGTeMCqlQi4sO6',NULL,14,NULL);
INSERT INTO "sessions" VALUES(2,1,'simulated',2,'bNqJ56oq0UY6SxsQa_qBlKXvyfumMP17','_ZJE6PXfNOz1uy-YzD3nrg','all/4/timer','finished','limited','FWYUU3MAMF','0.1.0','08d31fe63bdb',1.79888576914720273018e+09,1.79888576933545637128e+09,1.79888576933545637128e+09,1.7988875693354563713e+09,1,0,15,'{"blocks":[[3,3,40],[3,1,12]]}',6,'sHD_hyhYP7Hb4UpA',NULL,14,NULL);
INSERT INTO "sessions" VALUES(3,1,'preview',1,'1v-77bOynyHz9jk6hWOa4zDA1mf87vm_','Q6AlE2NMNkpp11Cv8ZjvUw','all/4/timer','active',NULL,NULL,'0.1.0','08d31fe63bdb',1.79888576950904607769e+09,1.79888576954757666587e+09,NULL,1.79888756954757666585e+09,0,0,9,'{"blocks":[[3,2,26]]}',3,'7466356bfdd3cf73',NULL,8,'{"legs":["13a","12b","14b","10b"],"timer":true,"reshown":false,"status":{"trial":3,"block":1,"answered":3,"correct":2,"points":26},"label":0,"choice":0,"points":13}');
INSERT INTO "sessions" VALUES(4,2,'simulated',1,'oCHARsz2e_epF9RQ2V8nlJNqJ4IGYJQz','ZyhFkQq-WYCPHuqxrE8ObA','everyone','finished','hbm','R34TFRNXFU','0.1.0','90aea4017c7f',1.7988857714152560234e+09,1.79888578464497685431e+09,1.79888578464497685431e+09,1.79888758464497685437e+09,1,0,16,'{}',2,'t0GJp6mCdjWe6fEI',NULL,15,NULL);
INSERT INTO "sessions" VALUES(5,2,'simulated',2,'zxRc5kAw9H7JoMNEu_HCAIBf-G1cIhbZ','l_ux9GiTSKJAMUpDsmJEpQ','everyone','finished','hbm','AMT37QXY9M','0.1.0','90aea4017c7f',1.79888577142997455591e+09,1.79888578463962459565e+09,1.79888578463962459565e+09,1.79888758463962459568e+09,1,0,16,'{}',2,'gFggbU7ON0js3nxZ',NULL,15,NULL);
INSERT INTO "sessions" VALUES(6,2,'preview',1,'QZ6r9p-DrjkElUNVBql8vd6nHmRpIweA','q6zBXnxJRl4q0a7T0HpeUg','everyone','active',NULL,NULL,'0.1.0','90aea4017c7f',1.79888578546619153021e+09,1.79888578549569845199e+09,NULL,1.79888758549569845201e+09,0,0,1,'{}',0,'ef75bc976b0c3283',NULL,0,NULL);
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
INSERT INTO "sorting_layouts" VALUES(4,7,1.79888577149661135672e+09,'box',1,1,236,206,236,206,146,268,NULL);
INSERT INTO "sorting_layouts" VALUES(4,7,1.79888577149661135672e+09,'box',2,1,618,206,618,206,146,268,NULL);
INSERT INTO "sorting_layouts" VALUES(4,7,1.79888577149661135672e+09,'item',1,1,691,279,691,279,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(4,7,1.79888577149661135672e+09,'item',2,1,691,401,691,401,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(4,7,1.79888577149661135672e+09,'item',3,1,309,279,309,279,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(4,7,1.79888577149661135672e+09,'item',4,1,309,401,309,401,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(4,11,1.7988857845778541565e+09,'box',1,2,NULL,NULL,0,0,500,680,NULL);
INSERT INTO "sorting_layouts" VALUES(4,11,1.7988857845778541565e+09,'box',2,2,NULL,NULL,500,0,500,680,NULL);
INSERT INTO "sorting_layouts" VALUES(4,11,1.7988857845778541565e+09,'item',1,2,317,73,250,136,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(4,11,1.7988857845778541565e+09,'item',2,2,439,73,750,272,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(4,11,1.7988857845778541565e+09,'item',3,2,561,73,250,408,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(4,11,1.7988857845778541565e+09,'item',4,2,683,73,750,544,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(5,7,1.79888577152320337294e+09,'box',1,1,236,206,236,206,146,268,NULL);
INSERT INTO "sorting_layouts" VALUES(5,7,1.79888577152320337294e+09,'box',2,1,618,206,618,206,146,268,NULL);
INSERT INTO "sorting_layouts" VALUES(5,7,1.79888577152320337294e+09,'item',1,1,691,279,691,279,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(5,7,1.79888577152320337294e+09,'item',2,1,691,401,691,401,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(5,7,1.79888577152320337294e+09,'item',3,1,309,279,309,279,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(5,7,1.79888577152320337294e+09,'item',4,1,309,401,309,401,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(5,11,1.79888578453862333292e+09,'box',1,2,NULL,NULL,0,0,250,680,NULL);
INSERT INTO "sorting_layouts" VALUES(5,11,1.79888578453862333292e+09,'box',2,2,NULL,NULL,250,0,250,680,NULL);
INSERT INTO "sorting_layouts" VALUES(5,11,1.79888578453862333292e+09,'box',3,2,NULL,NULL,500,0,250,680,NULL);
INSERT INTO "sorting_layouts" VALUES(5,11,1.79888578453862333292e+09,'box',4,2,NULL,NULL,750,0,250,680,NULL);
INSERT INTO "sorting_layouts" VALUES(5,11,1.79888578453862333292e+09,'item',1,2,317,73,125,136,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(5,11,1.79888578453862333292e+09,'item',2,2,439,73,375,272,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(5,11,1.79888578453862333292e+09,'item',3,2,561,73,625,408,NULL,NULL,3);
INSERT INTO "sorting_layouts" VALUES(5,11,1.79888578453862333292e+09,'item',4,2,683,73,875,544,NULL,NULL,4);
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
INSERT INTO "sorting_moves" VALUES(4,11,1.7988857845778541565e+09,1,2,1,'move_item',0.0,3000.0,'simulated','item',1,250,136,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(4,11,1.7988857845778541565e+09,2,2,2,'move_item',3000.0,6000.0,'simulated','item',2,750,272,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(4,11,1.7988857845778541565e+09,3,2,3,'move_item',6000.0,9000.0,'simulated','item',3,250,408,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(4,11,1.7988857845778541565e+09,4,2,4,'move_item',9000.0,12000.0,'simulated','item',4,750,544,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(4,11,1.7988857845778541565e+09,5,2,5,'draw_box',12000.0,15000.0,'simulated','box',1,0,0,500,680);
INSERT INTO "sorting_moves" VALUES(4,11,1.7988857845778541565e+09,6,2,6,'draw_box',15000.0,18000.0,'simulated','box',2,500,0,500,680);
INSERT INTO "sorting_moves" VALUES(5,11,1.79888578453862333292e+09,1,2,1,'move_item',0.0,3000.0,'simulated','item',1,125,136,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(5,11,1.79888578453862333292e+09,2,2,2,'move_item',3000.0,6000.0,'simulated','item',2,375,272,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(5,11,1.79888578453862333292e+09,3,2,3,'move_item',6000.0,9000.0,'simulated','item',3,625,408,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(5,11,1.79888578453862333292e+09,4,2,4,'move_item',9000.0,12000.0,'simulated','item',4,875,544,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(5,11,1.79888578453862333292e+09,5,2,5,'draw_box',12000.0,15000.0,'simulated','box',1,0,0,250,680);
INSERT INTO "sorting_moves" VALUES(5,11,1.79888578453862333292e+09,6,2,6,'draw_box',15000.0,18000.0,'simulated','box',2,250,0,250,680);
INSERT INTO "sorting_moves" VALUES(5,11,1.79888578453862333292e+09,7,2,7,'draw_box',18000.0,21000.0,'simulated','box',3,500,0,250,680);
INSERT INTO "sorting_moves" VALUES(5,11,1.79888578453862333292e+09,8,2,8,'draw_box',21000.0,24000.0,'simulated','box',4,750,0,250,680);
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
INSERT INTO "sorting_questions" VALUES(4,8,1.79888577330665469164e+09,1,1,2,NULL,'v88888888','v89899988','v98988899',1,2,0,3418.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(4,9,1.79888577332394504547e+09,1,2,1,4,'v16666434','v46366466','v15622034',2,1,0,8835.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(4,12,1.79888578460686254494e+09,2,1,1,1,'v36561632','v47565652','v36121031',2,2,1,4024.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(4,13,1.79888578462544369701e+09,2,2,2,NULL,'v88888888','v99889898','v88998989',2,2,1,1888.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(5,8,1.79888577329885101315e+09,1,1,2,NULL,'v88888888','v98989898','v89898989',2,2,1,1802.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(5,9,1.79888577331329154972e+09,1,2,1,1,'v44033447','v47023042','v34734427',1,1,1,7474.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(5,12,1.79888578459757423394e+09,2,1,1,2,'v72725247','v42777647','v75325216',1,1,1,2894.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(5,13,1.79888578461838436126e+09,2,2,2,NULL,'v88888888','v89988899','v98899988',2,2,1,4256.0,'simulated',0);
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
INSERT INTO "sorting_sorts" VALUES(4,7,1.79888577149661135672e+09,1,1,0.8,2,2,'v23431041 v03457546 v17646756 v16666434','[1 3 7 8]','[2 2 1 1]','[2 2 1 1]',NULL,'[62 7 15 2 9 65 77 45 12 16 32 17 13 66 73 80 14 61 51 71 69 40 72 43 28 6 78 18 1 76 5 60 22 23 26 49 70 3 47 42 34 33 30 31 58 52 11 53 36 19 64 54 56 21 59 25 79 74 48 27 20 8 39 4 67 55 41 46 50 68 63 38 24 44 35 37 75 10 29 57]',6000.0,0,0,NULL,0);
INSERT INTO "sorting_sorts" VALUES(4,11,1.7988857845778541565e+09,2,0,0.8,2,2,'v36561632 v72030312 v32271032 v72710717','[1 2 5 7]','[1 2 1 2]','[1 2 1 2]',1.0,'[13 47 19 34 61 50 17 46 56 4 29 72 60 33 76 55 59 43 79 30 31 58 10 70 1 49 38 64 24 32 39 15 26 42 21 25 11 63 77 69 51 71 35 66 68 12 23 67 65 7 48 18 57 5 54 53 14 45 74 6 27 75 40 52 22 80 44 20 28 78 37 41 62 3 9 8 73 2 36 16]',18000.0,6,6,NULL,0);
INSERT INTO "sorting_sorts" VALUES(5,7,1.79888577152320337294e+09,1,1,0.8,2,2,'v44033447 v46563247 v37467705 v36465500','[1 3 5 7]','[2 2 1 1]','[2 2 1 1]',NULL,'[30 10 69 62 36 14 20 49 48 60 54 64 19 34 53 79 35 72 45 70 21 5 7 57 44 47 75 74 39 1 17 71 25 52 76 40 63 59 32 24 41 4 8 78 80 26 13 61 58 23 43 12 56 46 33 68 3 66 73 77 28 15 55 11 27 50 29 22 16 42 9 65 37 38 2 67 18 6 31 51]',6000.0,0,0,NULL,0);
INSERT INTO "sorting_sorts" VALUES(5,11,1.79888578453862333292e+09,2,0,0.8,2,2,'v12246112 v72725247 v65727467 v73270502','[2 3 7 8]','[2 1 1 2]','[1 2 3 4]',0.0,'[50 40 57 17 30 55 4 66 27 18 39 54 8 51 26 33 71 44 28 45 35 10 2 80 34 11 65 75 9 19 56 68 25 36 47 76 6 42 14 22 67 79 3 12 31 1 13 53 62 24 37 72 59 15 21 58 32 43 48 29 41 23 70 7 78 46 60 61 20 38 69 52 16 5 74 77 73 64 63 49]',24000.0,8,8,NULL,0);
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
INSERT INTO "studies" VALUES(1,'amoebas','{"format":1,"title":"Learning about amoebas","comprehension_attempts":3,"task":{"type":"classification","structures":[{"name":"all","predictiveness":[0.9]},{"name":"intermediate","predictiveness":[0.9,0.7]},{"name":"single","predictiveness":[0.9,0.5]}],"dimensions":[4],"timer":"crossed","blocks":2,"trials_per_block":3,"blank_ms":1000,"feedback_ms":3000,"timer_ms":10000,"points_correct":5,"variant_mapping":"random","categories":[{"name":"bivimia","colour":"#7db8f0","key":"f"},{"name":"lorifen","colour":"#8a3fb0","key":"j"}]},"assignment":{"method":"balanced","quota":50,"idle_minutes":30.0},"demographics":[{"name":"age","prompt":"How old are you?","type":"number","options":[],"required":false,"minimum":0,"maximum":120},{"name":"gender","prompt":"What is your gender?","type":"choice","options":["Woman","Man","Another gender","Prefer not to say"],"required":false,"minimum":0,"maximum":1000000},{"name":"country","prompt":"Which country do you live in?","type":"text","options":[],"required":false,"minimum":0,"maximum":1000000}],"comprehension":[{"name":"legs","prompt":"What tells the two kinds of amoeba apart?","right":"Their legs","wrong":["Their size","How they move"]},{"name":"rule","prompt":"Is there one simple rule that always gives the right answer?","right":"No, and the task will be hard","wrong":["Yes, and I will be told it","Yes, and I have to find it"]},{"name":"points","prompt":"What happens to your points after a wrong answer?","right":"They stay the same","wrong":["They go down","They go up"]}],"closing":[{"name":"comment","prompt":"Is there anything you would like to tell us, such as how you decided?","type":"paragraph","options":[],"required":false,"minimum":0,"maximum":1000000}],"texts":{"consent":"You are invited to take part in a study of how people learn categories. It takes about {minutes} minutes.\n\nWe record your answers, how long they take, and what you choose to tell us about yourself. We do not ask for your name or store your IP address. The data may be published and shared with other researchers, in a form that does not identify you.\n\nTaking part is voluntary. You can stop at any time by closing this page; the answers that you have given by then are kept.\n\nBy continuing, you confirm that you are at least 18 and agree to take part.","agree":"I agree","decline":"I do not agree","declined":"Nothing has been recorded. You can close this page.","not_open":"This study is not taking participants at the moment.","full":"This study is full. Thank you for your interest.","too_small":"This window is too small for the study. Make it larger, turn your device, or open the link on a computer or tablet.","unfinished":"This study was started in this browser and not finished.","resume":"Continue where I left off","someone_else":"That was someone else","continue":"Continue","optional":"optional","demographics_heading":"About you","instructions_heading":"Instructions","comprehension_heading":"Check your understanding","comprehension_retry":"At least one answer was not right. Please read the instructions and try again.","comprehension_attempt":"Attempt {attempt} of {attempts}","screened_out":"Some of your answers about the instructions were not right, so the study ends here. Thank you for your time.","closing_heading":"Almost done","end_heading":"Thank you","code":"Your answers are saved. Your completion code is:","copy":"Copy","copied":"Copied","offline":"Waiting for the connection. Keep this page open: it will go on by itself.","elsewhere":"This study is now open in another tab or window. Please go on there.","failed":"Something went wrong. What you did before this is saved.","continue_here":"Continue here","preview":"Preview","instructions":"You will learn to tell two similar kinds of amoeba apart: **{first_category}** and **{second_category}**. They differ in their **legs**.\n\nYou will see {trials} amoebas, one at a time. Decide which kind each one is, and you will be told the right answer. **No one simple rule always works, so this will be hard.** At first you will have to guess.\n\nAnswer with the buttons, or with the **{first_key}** key for {first_category} and the **{second_key}** key for {second_category}.\n\nA right answer earns {points} points. A wrong answer earns none, and costs none.","instructions_timer":"A green bar on the right drains over {timer_seconds} seconds. A right answer earns one more point for each whole second left. You can still answer once the bar is empty.","debrief":"This study is about how people learn categories, and whether having more features to look at makes that easier or harder. Some of the legs were clues to an amoeba''s kind. The number of legs, and how good the clues were, can differ from one participant to the next.","example_caption":"An example amoeba","amoeba":"An amoeba","trial_question":"Which kind is this?","right":"Correct","wrong":"Incorrect","feedback":"It is {category}. +{earned} points","trial":"Trial","block":"Block","accuracy":"Accuracy","points":"Points","rest_heading":"End of block {block} of {blocks}"}}','open','C9o-7xpk5Tk9_jnNDhcAv7WS',1.79888576844518256183e+09);
INSERT INTO "studies" VALUES(2,'sorts','{"format":1,"title":"Sorting objects","comprehension_attempts":3,"task":{"type":"sorting","supervision":["supervised","unsupervised"],"coherence":[0.8],"shapes":[{"categories":2,"items_per_category":2}],"trials":null,"practice":true,"blank_ms":500},"assignment":{"method":"balanced","quota":50,"idle_minutes":30.0},"demographics":[{"name":"age","prompt":"How old are you?","type":"number","options":[],"required":false,"minimum":0,"maximum":120},{"name":"gender","prompt":"What is your gender?","type":"choice","options":["Woman","Man","Another gender","Prefer not to say"],"required":false,"minimum":0,"maximum":1000000},{"name":"country","prompt":"Which country do you live in?","type":"text","options":[],"required":false,"minimum":0,"maximum":1000000}],"comprehension":[{"name":"rounds","prompt":"What does each round show?","right":"A new set of objects, with its own categories","wrong":["The same objects as the round before","New objects from the same categories"]},{"name":"questions","prompt":"What do the questions ask?","right":"Which of two objects is in the same category as a third","wrong":["How many objects there were","Which of two objects I like more"]}],"closing":[{"name":"comment","prompt":"Is there anything you would like to tell us, such as how you decided?","type":"paragraph","options":[],"required":false,"minimum":0,"maximum":1000000}],"texts":{"consent":"You are invited to take part in a study of how people learn categories. It takes about {minutes} minutes.\n\nWe record your answers, how long they take, and what you choose to tell us about yourself. We do not ask for your name or store your IP address. The data may be published and shared with other researchers, in a form that does not identify you.\n\nTaking part is voluntary. You can stop at any time by closing this page; the answers that you have given by then are kept.\n\nBy continuing, you confirm that you are at least 18 and agree to take part.","agree":"I agree","decline":"I do not agree","declined":"Nothing has been recorded. You can close this page.","not_open":"This study is not taking participants at the moment.","full":"This study is full. Thank you for your interest.","too_small":"This window is too small for the study. Make it larger, turn your device, or open the link on a computer or tablet.","unfinished":"This study was started in this browser and not finished.","resume":"Continue where I left off","someone_else":"That was someone else","continue":"Continue","optional":"optional","demographics_heading":"About you","instructions_heading":"Instructions","comprehension_heading":"Check your understanding","comprehension_retry":"At least one answer was not right. Please read the instructions and try again.","comprehension_attempt":"Attempt {attempt} of {attempts}","screened_out":"Some of your answers about the instructions were not right, so the study ends here. Thank you for your time.","closing_heading":"Almost done","end_heading":"Thank you","code":"Your answers are saved. Your completion code is:","copy":"Copy","copied":"Copied","offline":"Waiting for the connection. Keep this page open: it will go on by itself.","elsewhere":"This study is now open in another tab or window. Please go on there.","failed":"Something went wrong. What you did before this is saved.","continue_here":"Continue here","preview":"Preview","instructions":"You will see sets of objects like this one. The objects in a set belong to two or more **categories**.\n\nIn some rounds the objects come sorted, with a box around each category. In the others you sort them yourself: drag them about, and draw a box around each group that you think is a category.\n\nThen come **two questions**, with the groups still in view. Each shows an object and asks which of two others is in the same category. Afterwards you learn how many of the two you got right.\n\nThere are {trials} rounds. **Each round is a new set of objects**, with categories of its own. Take the time that you need, and rest between rounds if you like.","debrief":"This study is about how people learn what kind of thing makes a category. In each round, four of the eight positions were clues to an object''s category, and the other four were random. We compare people''s answers with those of a model that learns the categories, and which positions matter, at the same time.","example_caption":"An example object","round":"Round {trial} of {trials}","sort_unsupervised":"Sort these objects into categories. Drag them into groups, and draw a box around each group.","sort_supervised":"These objects are already sorted: each box is one category. Look them over, then continue.","question_number":"Question {question} of 2","question_probe":"Look at this object.","question_options":"Which of these is in the same category?","question_keys":"Pick one, or press the left or right arrow key.","score":"You got {right} of 2 right.","score_next":"The next round has a new set of objects.","score_last":"That was the last round.","practice_heading":"Practice: step {step} of {steps}","practice_move_item":"These blank objects are for trying the controls. Drag one of them to another place.","practice_draw_box":"Draw a box around one or more objects: start on an empty spot and drag across them.","practice_move_box":"Drag a box by its number, or by an empty spot inside it. Its objects come along.","practice_resize_box":"Drag a corner or an edge of a box to change its size.","practice_delete_box":"Select a box, then press Remove box.","practice_undo":"Press Undo to take that back.","practice_finish":"Now put every object in exactly one box, in any way you like. Then press Continue.","undo":"Undo","delete_box":"Remove box","unboxed":"Not in a box: {count}","overboxed":"In more than one box: {count}","all_sorted":"Every object is in a box.","too_many_boxes":"Remove a box before you draw another.","keys_heading":"Using the keyboard","keys":"Tab: pick an object or a box\nArrows: move it\nShift + arrows: resize the box\nB: draw a box around the object\n1 to 9: put it in that box\nDelete: remove the box\nZ: undo","board":"The objects and their boxes","item_unboxed":"Object {item}, not in a box","item_boxed":"Object {item}, in box {boxes}","box":"Box {box}","probe":"The object to match","option":"Option {option}"}}','open','ELhgHoDPU-uPm8Jn-0pVRAlY',1.79888577054488062864e+09);
CREATE INDEX ix_jobs_status ON jobs (status);
CREATE INDEX ix_jobs_study_id ON jobs (study_id);
CREATE INDEX ix_interruptions_session_id ON interruptions (session_id);
DELETE FROM "sqlite_sequence";
COMMIT;
