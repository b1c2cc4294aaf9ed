BEGIN TRANSACTION;
CREATE TABLE activity (
	id INTEGER NOT NULL, 
	study_id INTEGER, 
	at DOUBLE NOT NULL, 
	who TEXT NOT NULL, 
	what TEXT NOT NULL, 
	CONSTRAINT pk_activity PRIMARY KEY (id), 
	CONSTRAINT fk_activity_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE
);
INSERT INTO "activity" VALUES(1,1,1.79889672776549530025e+09,'owner@example.org','Changed recruitment settings: SONA');
INSERT INTO "activity" VALUES(2,1,1.79889672791729140284e+09,'owner@example.org','Changed recruitment settings: Prolific');
INSERT INTO "activity" VALUES(3,1,1.79889672798403429986e+09,'owner@example.org','Changed recruitment settings: Mechanical Turk');
INSERT INTO "activity" VALUES(4,1,1.79889672804789090164e+09,'owner@example.org','Changed recruitment settings: CloudResearch Connect');
INSERT INTO "activity" VALUES(5,1,1.79889672819557642938e+09,'owner@example.org','Changed recruitment settings: Survey tool or panel');
INSERT INTO "activity" VALUES(6,1,1.79889672825401473045e+09,'owner@example.org','Changed recruitment settings: Single-use links');
INSERT INTO "activity" VALUES(7,1,1.79889672825512647626e+09,'a test','Made single-use links: 1');
INSERT INTO "activity" VALUES(8,1,1.79889672832955431936e+09,'owner@example.org','Changed recruitment settings: Prolific');
INSERT INTO "activity" VALUES(9,1,1.79889672849051332472e+09,'owner@example.org','Uploaded Prolific’s export');
INSERT INTO "activity" VALUES(10,1,1.79889672859547853473e+09,'owner@example.org','Payment 1: Paid outside categorylab, $5.70, for participants 4, 5');
INSERT INTO "activity" VALUES(11,1,1.79889672861579656606e+09,'owner@example.org','Excluded live participant 3');
INSERT INTO "activity" VALUES(12,1,1.79889672863130235672e+09,'owner@example.org','Invited aowner@example.org as viewer');
INSERT INTO "activity" VALUES(13,1,1.79889674016660332678e+09,'participant','Withdrew as live participant 7, and was erased');
INSERT INTO "activity" VALUES(14,1,1.79889674089627194407e+09,'command line','Exported the data set of the simulated participants');
INSERT INTO "activity" VALUES(15,2,1.79889674169534564017e+09,'command line','Exported the data set of the simulated participants');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
INSERT INTO "answers" VALUES(1,0,'typed','demographics',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(1,0,'chosen','demographics',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(1,2,'check','comprehension',1,'Made up, "quoted"',1);
INSERT INTO "answers" VALUES(1,14,'typed','closing',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(1,14,'chosen','closing',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(2,0,'typed','demographics',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(2,0,'chosen','demographics',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(2,2,'check','comprehension',1,'Made up, "quoted"',1);
INSERT INTO "answers" VALUES(2,14,'typed','closing',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(2,14,'chosen','closing',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(3,0,'typed','demographics',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(3,0,'chosen','demographics',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(3,2,'check','comprehension',1,'Made up, "quoted"',1);
INSERT INTO "answers" VALUES(3,14,'typed','closing',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(3,14,'chosen','closing',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(4,0,'typed','demographics',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(4,0,'chosen','demographics',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(4,2,'check','comprehension',1,'Made up, "quoted"',1);
INSERT INTO "answers" VALUES(4,14,'typed','closing',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(4,14,'chosen','closing',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(5,0,'typed','demographics',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(5,0,'chosen','demographics',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(5,2,'check','comprehension',1,'Made up, "quoted"',1);
INSERT INTO "answers" VALUES(5,14,'typed','closing',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(5,14,'chosen','closing',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(6,0,'typed','demographics',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(6,0,'chosen','demographics',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(6,2,'check','comprehension',1,'Made up, "quoted"',1);
INSERT INTO "answers" VALUES(6,14,'typed','closing',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(6,14,'chosen','closing',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(8,0,'typed','demographics',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(8,0,'chosen','demographics',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(8,2,'check','comprehension',1,'Made up, "quoted"',1);
INSERT INTO "answers" VALUES(9,0,'typed','demographics',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(9,0,'chosen','demographics',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(9,2,'check','comprehension',1,'Made up, "quoted"',1);
INSERT INTO "answers" VALUES(9,14,'typed','closing',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(9,14,'chosen','closing',1,'Made up, "quoted"',NULL);
INSERT INTO "answers" VALUES(10,0,'typed','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(10,0,'chosen','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(11,0,'typed','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(11,0,'chosen','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(10,2,'check','comprehension',1,'Made up, "quoted"',1);
INSERT INTO "answers" VALUES(11,2,'check','comprehension',1,'Made up, "quoted"',1);
INSERT INTO "answers" VALUES(10,14,'typed','closing',1,'',NULL);
INSERT INTO "answers" VALUES(10,14,'chosen','closing',1,'',NULL);
INSERT INTO "answers" VALUES(11,14,'typed','closing',1,'',NULL);
INSERT INTO "answers" VALUES(11,14,'chosen','closing',1,'',NULL);
INSERT INTO "answers" VALUES(12,0,'typed','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(12,0,'chosen','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(13,0,'typed','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(13,0,'chosen','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(13,2,'check','comprehension',1,'Made up, "quoted"',1);
INSERT INTO "answers" VALUES(12,2,'check','comprehension',1,'Made up, "quoted"',1);
INSERT INTO "answers" VALUES(13,10,'typed','closing',1,'',NULL);
INSERT INTO "answers" VALUES(13,10,'chosen','closing',1,'',NULL);
INSERT INTO "answers" VALUES(12,10,'typed','closing',1,'',NULL);
INSERT INTO "answers" VALUES(12,10,'chosen','closing',1,'',NULL);
CREATE TABLE arrival_alerts (
	study_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	times INTEGER NOT NULL, 
	last_at DOUBLE NOT NULL, 
	CONSTRAINT pk_arrival_alerts PRIMARY KEY (study_id, name), 
	CONSTRAINT fk_arrival_alerts_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE
);
CREATE TABLE assessments (
	session_id INTEGER NOT NULL, 
	trials INTEGER NOT NULL, 
	CONSTRAINT pk_assessments PRIMARY KEY (session_id), 
	CONSTRAINT fk_assessments_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "assessments" VALUES(1,6);
INSERT INTO "assessments" VALUES(2,6);
INSERT INTO "assessments" VALUES(3,6);
INSERT INTO "assessments" VALUES(4,6);
INSERT INTO "assessments" VALUES(5,6);
INSERT INTO "assessments" VALUES(6,6);
INSERT INTO "assessments" VALUES(9,6);
INSERT INTO "assessments" VALUES(10,6);
INSERT INTO "assessments" VALUES(11,6);
INSERT INTO "assessments" VALUES(12,1);
INSERT INTO "assessments" VALUES(13,1);
CREATE TABLE browser_errors (
	id INTEGER NOT NULL, 
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	message TEXT NOT NULL, 
	source TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	CONSTRAINT pk_browser_errors PRIMARY KEY (id), 
	CONSTRAINT fk_browser_errors_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "browser_errors" VALUES(1,1,0,1.79889672784512615207e+09,'Made up, "quoted" at [link]','Made up, "quoted"','Other');
INSERT INTO "browser_errors" VALUES(2,2,0,1.79889672794106721879e+09,'Made up, "quoted" at [link]','Made up, "quoted"','Other');
INSERT INTO "browser_errors" VALUES(3,3,0,1.79889672800457739833e+09,'Made up, "quoted" at [link]','Made up, "quoted"','Other');
INSERT INTO "browser_errors" VALUES(4,4,0,1.79889672806943964953e+09,'Made up, "quoted" at [link]','Made up, "quoted"','Other');
INSERT INTO "browser_errors" VALUES(5,5,0,1.79889672821371579165e+09,'Made up, "quoted" at [link]','Made up, "quoted"','Other');
INSERT INTO "browser_errors" VALUES(6,6,0,1.79889672827726292613e+09,'Made up, "quoted" at [link]','Made up, "quoted"','Other');
CREATE TABLE classification_blocks (
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	received_at DOUBLE, 
	block INTEGER NOT NULL, 
	accuracy DOUBLE NOT NULL, 
	CONSTRAINT pk_classification_blocks PRIMARY KEY (session_id, step), 
	CONSTRAINT fk_classification_blocks_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE "classification_trials" (
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	received_at DOUBLE, 
	block INTEGER NOT NULL, 
	trial INTEGER NOT NULL, 
	features TEXT, 
	legs TEXT, 
	positions TEXT, 
	label INTEGER, 
	response INTEGER, 
	correct BOOLEAN NOT NULL, 
	rt_ms DOUBLE, 
	points INTEGER, 
	input TEXT, 
	reshown BOOLEAN, 
	stimulus_px INTEGER, 
	blank_intended_ms INTEGER, 
	blank_ms DOUBLE, 
	stimulus_ms DOUBLE, 
	feedback_delay_ms DOUBLE, 
	feedback_intended_ms INTEGER, 
	feedback_ms DOUBLE, 
	feedback_replayed BOOLEAN, 
	CONSTRAINT pk_classification_trials PRIMARY KEY (session_id, step), 
	CONSTRAINT fk_classification_trials_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "classification_trials" VALUES(1,6,1.79889672786310124397e+09,1,1,'1100','11a 6b 12a 8a','1 3 4 2',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,7,1.79889672786856603622e+09,1,2,'0001','11b 6a 12a 8b','1 3 4 2',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,8,1.79889672787186670303e+09,1,3,'0101','11b 6b 12a 8b','1 3 4 2',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,10,1.79889672787761878969e+09,2,4,'1111','11a 6b 12b 8b','1 3 4 2',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,11,1.79889672788153624533e+09,2,5,'0111','11b 6b 12b 8b','1 3 4 2',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,12,1.79889672788427901271e+09,2,6,'1110','11a 6b 12b 8a','1 3 4 2',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,6,1.7988967279530827999e+09,1,1,'1101','11b 5a 2b 7a','2 4 3 1',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,7,1.79889672795588111877e+09,1,2,'1000','11b 5b 2b 7b','2 4 3 1',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,8,1.798896727958714962e+09,1,3,'0101','11a 5a 2b 7a','2 4 3 1',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,10,1.79889672796442055702e+09,2,4,'0011','11a 5b 2a 7a','2 4 3 1',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,11,1.79889672796711826323e+09,2,5,'1000','11b 5b 2b 7b','2 4 3 1',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,12,1.79889672797029948232e+09,2,6,'1100','11b 5a 2b 7b','2 4 3 1',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,6,1.79889672801566576952e+09,1,1,'0111','7a 10b 13b 3a','1 3 2 4',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,7,1.79889672801866984364e+09,1,2,'0000','7a 10a 13a 3b','1 3 2 4',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,8,1.79889672802136421202e+09,1,3,'1011','7b 10a 13b 3a','1 3 2 4',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,10,1.79889672802641034125e+09,2,4,'1100','7b 10b 13a 3b','1 3 2 4',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,11,1.79889672802933144567e+09,2,5,'0111','7a 10b 13b 3a','1 3 2 4',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,12,1.79889672803184890751e+09,2,6,'1111','7b 10b 13b 3a','1 3 2 4',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(4,6,1.79889672808120608328e+09,1,1,'0001','4a 2a 16b 13b','1 2 4 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(4,7,1.79889672808389210699e+09,1,2,'0000','4a 2a 16b 13a','1 2 4 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(4,8,1.7988967280865795612e+09,1,3,'0101','4a 2b 16b 13b','1 2 4 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(4,10,1.79889672817103505133e+09,2,4,'0011','4a 2a 16a 13b','1 2 4 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(4,11,1.79889672817561531068e+09,2,5,'1010','4b 2a 16a 13a','1 2 4 3',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(4,12,1.79889672817970800401e+09,2,6,'1111','4b 2b 16a 13b','1 2 4 3',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(5,6,1.79889672822407388694e+09,1,1,'0110','11a 8b 7a 4b','1 2 4 3',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(5,7,1798896728.22669,1,2,'0010','11a 8a 7a 4b','1 2 4 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(5,8,1.79889672822943592076e+09,1,3,'1100','11b 8b 7b 4b','1 2 4 3',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(5,10,1.79889672823414158825e+09,2,4,'0001','11a 8a 7b 4a','1 2 4 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(5,11,1.79889672823663282399e+09,2,5,'1001','11b 8a 7b 4a','1 2 4 3',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(5,12,1.79889672823930597302e+09,2,6,'1011','11b 8a 7a 4a','1 2 4 3',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(6,6,1.79889672829111957547e+09,1,1,'0010','12a 3b 14b 13b','4 2 3 1',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(6,7,1.79889672829391789434e+09,1,2,'1001','12b 3b 14a 13a','4 2 3 1',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(6,8,1.79889672830241799349e+09,1,3,'1100','12b 3a 14a 13b','4 2 3 1',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(6,10,1.79889672830858588217e+09,2,4,'0111','12a 3a 14b 13a','4 2 3 1',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(6,11,1.7988967283137891292e+09,2,5,'1001','12b 3b 14a 13a','4 2 3 1',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(6,12,1.79889672831649899487e+09,2,6,'1000','12b 3b 14a 13b','4 2 3 1',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(9,6,1.79889672843842315669e+09,1,1,'1110','2a 5a 16a 10b','1 2 4 3',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(9,7,1.79889672844128274912e+09,1,2,'1000','2a 5b 16b 10b','1 2 4 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(9,8,1.79889672844396233562e+09,1,3,'1010','2a 5b 16a 10b','1 2 4 3',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(9,10,1.79889672844961929316e+09,2,4,'0101','2b 5a 16b 10a','1 2 4 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(9,11,1.79889672845221114155e+09,2,5,'1000','2a 5b 16b 10b','1 2 4 3',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(9,12,1.79889672845480394361e+09,2,6,'0111','2b 5a 16a 10a','1 2 4 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(10,6,1.79889673817091369631e+09,1,1,'1001','15a 13b 14a 3b','4 2 1 3',0,0,1,1801.0,13,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(10,7,1.79889673818047261238e+09,1,2,'0100','15b 13a 14a 3a','4 2 1 3',0,0,1,2174.0,12,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(10,8,1.79889673818844532966e+09,1,3,'1010','15a 13b 14b 3a','4 2 1 3',1,0,0,2433.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(10,10,1.79889673820447087287e+09,2,4,'0100','15b 13a 14a 3a','4 2 1 3',0,0,1,1873.0,13,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(10,11,1.79889673822062635425e+09,2,5,'1110','15a 13a 14b 3a','4 2 1 3',1,0,0,3445.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(10,12,1.79889673822931385038e+09,2,6,'1010','15a 13b 14b 3a','4 2 1 3',1,0,0,4036.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(11,6,1.79889673817536211017e+09,1,1,'0010','2b 6a 15b 9a','4 3 2 1',0,0,1,1989.0,13,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(11,7,1.79889673818457245827e+09,1,2,'0100','2b 6b 15a 9a','4 3 2 1',0,0,1,1841.0,13,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(11,8,1.79889673819255566599e+09,1,3,'1110','2a 6b 15b 9a','4 3 2 1',1,0,0,1766.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(11,10,1.79889673820492553705e+09,2,4,'1111','2a 6b 15b 9b','4 3 2 1',1,0,0,3646.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(11,11,1.7988967382238688469e+09,2,5,'0111','2b 6b 15b 9b','4 3 2 1',0,1,0,2416.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(11,12,1.79889673824666666986e+09,2,6,'1010','2a 6a 15b 9a','4 3 2 1',1,0,0,2394.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
CREATE TABLE credits (
	study_id INTEGER NOT NULL, 
	participant INTEGER NOT NULL, 
	person TEXT, 
	status TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	next_try_at DOUBLE NOT NULL, 
	problem TEXT, 
	CONSTRAINT pk_credits PRIMARY KEY (study_id, participant), 
	CONSTRAINT fk_credits_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE
);
INSERT INTO "credits" VALUES(1,1,'6899078000','failed',0,0.0,'Made up, "quoted"');
CREATE TABLE drafts (
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	content JSON NOT NULL, 
	CONSTRAINT pk_drafts PRIMARY KEY (session_id), 
	CONSTRAINT fk_drafts_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
CREATE TABLE dues (
	id INTEGER NOT NULL, 
	study_id INTEGER NOT NULL, 
	participant INTEGER NOT NULL, 
	platform TEXT, 
	person_hash TEXT, 
	completed BOOLEAN NOT NULL, 
	currency TEXT NOT NULL, 
	reward INTEGER NOT NULL, 
	bonus INTEGER NOT NULL, 
	recorded_at DOUBLE NOT NULL, 
	CONSTRAINT pk_dues PRIMARY KEY (id), 
	CONSTRAINT fk_dues_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE, 
	CONSTRAINT uq_dues_study_id_participant UNIQUE (study_id, participant)
);
INSERT INTO "dues" VALUES(1,1,1,'sona','55dd883c38e65016b4ac416b9433e062f0956d2d5302b8a5e894ef1a27b5c14d',1,'USD',240,45,1798896727.89448);
INSERT INTO "dues" VALUES(2,1,2,'prolific','b1ab2243d8da5c9cc0955a6c2c3357dda27499293c7ee4cb36e508a03f166d3b',1,'USD',240,30,1.79889672797253346442e+09);
INSERT INTO "dues" VALUES(3,1,3,'mturk','ab2e66aaea217e0f230e997bb4c118a60db4a36175983ca576238eaddf9d0f79',1,'USD',240,45,1.79889672803415179248e+09);
INSERT INTO "dues" VALUES(4,1,4,'connect','256242db84319f06d4ff2f392dd126a6e1ee5503de4b9cd7aab964d0aaa8986c',1,'USD',240,60,1.79889672818217563631e+09);
INSERT INTO "dues" VALUES(5,1,5,'custom','e74250ec6dd47ad05b1f11865f1479d082d6e3d8647acd9763600f1feeadd720',1,'USD',240,30,1.79889672824149155611e+09);
INSERT INTO "dues" VALUES(6,1,6,'lab','10bd4e8ec1b69182f98acfbfc989291d872aa426420d6ab3449e42e8d2b45b2b',1,'USD',240,30,1.79889672831862330436e+09);
INSERT INTO "dues" VALUES(7,1,7,'prolific','cb4ec29d5efe8e70f270494eb17fbcb2cba5940a379a34d2b141659e8224137d',1,'USD',240,0,1.79889672837726330759e+09);
CREATE TABLE ended_logins (
	nonce TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_ended_logins PRIMARY KEY (nonce)
);
CREATE TABLE erased_counts (
	study_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	cell TEXT NOT NULL, 
	withdrew INTEGER NOT NULL, 
	erased INTEGER NOT NULL, 
	CONSTRAINT pk_erased_counts PRIMARY KEY (study_id, kind, cell), 
	CONSTRAINT fk_erased_counts_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE
);
INSERT INTO "erased_counts" VALUES(1,'live','single/4/timer',1,0);
CREATE TABLE erasures (
	session_hash TEXT NOT NULL, 
	link_hash TEXT NOT NULL, 
	study_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	participant INTEGER NOT NULL, 
	person_hash TEXT, 
	asked_by TEXT NOT NULL, 
	CONSTRAINT pk_erasures PRIMARY KEY (session_hash), 
	CONSTRAINT fk_erasures_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE
);
INSERT INTO "erasures" VALUES('44b2494e53267608fd475a875f2a0c51d5f35b7244f9abfd650169a7153eeb37','cd1b2e87fb14365182243362f602b9f52403d06b4f00bbd10ba2714bd06c3a37',1,'live',7,'cb4ec29d5efe8e70f270494eb17fbcb2cba5940a379a34d2b141659e8224137d','participant');
CREATE TABLE flags (
	session_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	evidence TEXT NOT NULL, 
	CONSTRAINT pk_flags PRIMARY KEY (session_id, name), 
	CONSTRAINT fk_flags_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "flags" VALUES(1,'clock','6 of 6 responses arrived sooner than their reported times allow, typically by 5.5 s.');
INSERT INTO "flags" VALUES(2,'clock','6 of 6 responses arrived sooner than their reported times allow, typically by 5.5 s.');
INSERT INTO "flags" VALUES(3,'clock','6 of 6 responses arrived sooner than their reported times allow, typically by 5.5 s.');
INSERT INTO "flags" VALUES(4,'clock','6 of 6 responses arrived sooner than their reported times allow, typically by 5.5 s.');
INSERT INTO "flags" VALUES(5,'clock','6 of 6 responses arrived sooner than their reported times allow, typically by 5.5 s.');
INSERT INTO "flags" VALUES(6,'clock','6 of 6 responses arrived sooner than their reported times allow, typically by 5.5 s.');
INSERT INTO "flags" VALUES(9,'clock','6 of 6 responses arrived sooner than their reported times allow, typically by 5.5 s.');
CREATE TABLE id_erasures (
	session_hash TEXT NOT NULL, 
	study_id INTEGER NOT NULL, 
	CONSTRAINT pk_id_erasures PRIMARY KEY (session_hash), 
	CONSTRAINT fk_id_erasures_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE
);
CREATE TABLE identities (
	session_id INTEGER NOT NULL, 
	platform TEXT NOT NULL, 
	person_hash TEXT NOT NULL, 
	person TEXT, 
	visit TEXT, 
	details JSON, 
	resumed_by_guessable_id BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_identities PRIMARY KEY (session_id), 
	CONSTRAINT fk_identities_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "identities" VALUES(1,'sona','55dd883c38e65016b4ac416b9433e062f0956d2d5302b8a5e894ef1a27b5c14d','6899078000',NULL,NULL,0);
INSERT INTO "identities" VALUES(2,'prolific','b1ab2243d8da5c9cc0955a6c2c3357dda27499293c7ee4cb36e508a03f166d3b','4317354320','8709426320','{"study":"1973961760"}',0);
INSERT INTO "identities" VALUES(3,'mturk','ab2e66aaea217e0f230e997bb4c118a60db4a36175983ca576238eaddf9d0f79','4530408320','2536121280','{"hit":"1320415840","sandbox":false}',0);
INSERT INTO "identities" VALUES(4,'connect','256242db84319f06d4ff2f392dd126a6e1ee5503de4b9cd7aab964d0aaa8986c','6576150720','8713042480','{"project":null}',0);
INSERT INTO "identities" VALUES(5,'custom','e74250ec6dd47ad05b1f11865f1479d082d6e3d8647acd9763600f1feeadd720','6480462720',NULL,NULL,0);
INSERT INTO "identities" VALUES(6,'lab','10bd4e8ec1b69182f98acfbfc989291d872aa426420d6ab3449e42e8d2b45b2b','0a9e77e00d75fd2e',NULL,NULL,0);
CREATE TABLE imported_sessions (
	session_id INTEGER NOT NULL, 
	label TEXT, 
	facts JSON NOT NULL, 
	CONSTRAINT pk_imported_sessions PRIMARY KEY (session_id), 
	CONSTRAINT fk_imported_sessions_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
CREATE TABLE installation (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_installation PRIMARY KEY (name)
);
INSERT INTO "installation" VALUES('identity_key','AuAbBLdMTVfy5Tr5HD9XMTYfsffBmJLkSyY0urZbK5Y');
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
CREATE TABLE invitations (
	id INTEGER NOT NULL, 
	token_hash TEXT NOT NULL, 
	email TEXT NOT NULL, 
	grants TEXT NOT NULL, 
	study_id INTEGER, 
	inviter_id INTEGER, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (id), 
	CONSTRAINT fk_invitations_inviter_id FOREIGN KEY(inviter_id) REFERENCES researchers (id) ON DELETE CASCADE, 
	CONSTRAINT fk_invitations_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE, 
	CONSTRAINT uq_invitations_token_hash UNIQUE (token_hash)
);
INSERT INTO "invitations" VALUES(1,'ef9d0ae0af02ea809644dea42b6a23485bf6db2a9076665dcaac51bf5be102a1','aowner@example.org','viewer',1,3,1.79950152863204073903e+09);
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
	lease_until DOUBLE, runner TEXT, 
	CONSTRAINT fk_jobs_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE
);
INSERT INTO "jobs" VALUES(1,'analysis',1,'live','{}','outdated',1.0,'A participant was erased after this began, so its results were removed. Run it again.',1.7988967371430857182e+09,1.79889678215227580065e+09,'a test');
INSERT INTO "jobs" VALUES(2,'importing',NULL,'f9a1b493e3b8605013e9bbea06c8a5e8','{"name":"imported","file":"x.csv","design":"amoeba-structure","definition":"{\"format\":1,\"title\":\"Learning about amoebas\",\"language\":\"en\",\"direction\":\"auto\",\"task\":{\"type\":\"classification\",\"structures\":[{\"name\":\"all\",\"predictiveness\":[0.9]},{\"name\":\"intermediate\",\"predictiveness\":[0.9,0.7]},{\"name\":\"single\",\"predictiveness\":[0.9,0.5]}],\"dimensions\":[4,10,16],\"timer\":\"crossed\",\"blocks\":5,\"trials_per_block\":20,\"blank_ms\":1000,\"feedback_ms\":3000,\"timer_ms\":10000,\"points_correct\":5,\"variant_mapping\":\"random\",\"categories\":[{\"name\":\"bivimia\",\"colour\":\"#7db8f0\",\"key\":\"F\"},{\"name\":\"lorifen\",\"colour\":\"#8a3fb0\",\"key\":\"J\"}]},\"assignment\":{\"method\":\"balanced\",\"quota\":50,\"idle_minutes\":30.0},\"demographics\":[{\"name\":\"age\",\"prompt\":\"How old are you?\",\"type\":\"number\",\"options\":[],\"required\":false,\"minimum\":0,\"maximum\":120},{\"name\":\"gender\",\"prompt\":\"What is your gender?\",\"type\":\"choice\",\"options\":[\"Woman\",\"Man\",\"Another gender\",\"Prefer not to say\"],\"required\":false,\"minimum\":0,\"maximum\":1000000},{\"name\":\"country\",\"prompt\":\"Which country do you live in?\",\"type\":\"text\",\"options\":[],\"required\":false,\"minimum\":0,\"maximum\":1000000}],\"comprehension\":null,\"comprehension_attempts\":3,\"closing\":[{\"name\":\"comment\",\"prompt\":\"Is there anything you would like to tell us, such as how you decided?\",\"type\":\"paragraph\",\"options\":[],\"required\":false,\"minimum\":0,\"maximum\":1000000}],\"pay\":{\"currency\":\"USD\",\"amount\":0,\"bonus_amount\":0,\"bonus_every\":1,\"bonus_for\":\"right_answers\",\"bonus_cap\":0,\"fee_percent\":null},\"exclusions\":{\"accuracy_below_percent\":0,\"fast_percent\":0,\"fast_ms\":300,\"same_answer_run\":0,\"times_away\":0,\"reloads\":0,\"failed_checks\":0,\"late_frames\":false,\"automation\":false,\"clock\":false},\"texts\":{}}","researcher":3}','failed',0.0,'Made up, "quoted"',1.7988967372257897854e+09,NULL,NULL);
CREATE TABLE login_tries (
	counter TEXT NOT NULL, 
	forgiven_at DOUBLE NOT NULL, 
	CONSTRAINT pk_login_tries PRIMARY KEY (counter)
);
INSERT INTO "login_tries" VALUES('cd1807c12740b9b7f1946404ce9d2843697f0d65554df929a27d48bbc337ea6b',0.0);
INSERT INTO "login_tries" VALUES('3a',0.0);
CREATE TABLE members (
	study_id INTEGER NOT NULL, 
	researcher_id INTEGER NOT NULL, 
	role TEXT NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (study_id, researcher_id), 
	CONSTRAINT fk_members_researcher_id FOREIGN KEY(researcher_id) REFERENCES researchers (id) ON DELETE CASCADE, 
	CONSTRAINT fk_members_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES(1,1,'viewer');
INSERT INTO "members" VALUES(1,2,'editor');
INSERT INTO "members" VALUES(1,3,'owner');
INSERT INTO "members" VALUES(3,4,'owner');
INSERT INTO "members" VALUES(2,1,'viewer');
INSERT INTO "members" VALUES(2,2,'editor');
INSERT INTO "members" VALUES(2,3,'owner');
CREATE TABLE pay_states (
	study_id INTEGER NOT NULL, 
	prolific_id TEXT, 
	drafting_at DOUBLE, 
	described JSON, 
	listed_at DOUBLE, 
	next_sync_at DOUBLE, 
	sync_error TEXT, 
	reconciled_restore TEXT, 
	CONSTRAINT pk_pay_states PRIMARY KEY (study_id), 
	CONSTRAINT fk_pay_states_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE, 
	CONSTRAINT uq_pay_states_prolific_id UNIQUE (prolific_id)
);
INSERT INTO "pay_states" VALUES(1,NULL,NULL,NULL,1.79889672848058104507e+09,NULL,'Made up, "quoted"',NULL);
CREATE TABLE payment_batches (
	id INTEGER NOT NULL, 
	study_id INTEGER NOT NULL, 
	nonce TEXT NOT NULL, 
	method TEXT NOT NULL, 
	who TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	people INTEGER NOT NULL, 
	amount INTEGER NOT NULL, 
	settles_at DOUBLE NOT NULL, 
	unnamed JSON NOT NULL, 
	CONSTRAINT pk_payment_batches PRIMARY KEY (id), 
	CONSTRAINT fk_payment_batches_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE, 
	CONSTRAINT uq_payment_batches_nonce UNIQUE (nonce)
);
INSERT INTO "payment_batches" VALUES(1,1,'37999b1c62ed3f7f554666acdc3ca811','direct','owner@example.org',1.79889672859181690223e+09,2,570,0.0,'[]');
CREATE TABLE payouts (
	due_id INTEGER NOT NULL, 
	part TEXT NOT NULL, 
	batch_id INTEGER NOT NULL, 
	amount INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT pk_payouts PRIMARY KEY (due_id, part), 
	CONSTRAINT fk_payouts_batch_id FOREIGN KEY(batch_id) REFERENCES payment_batches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_payouts_due_id FOREIGN KEY(due_id) REFERENCES dues (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "payouts" VALUES(5,'bonus',1,30,'paid');
INSERT INTO "payouts" VALUES(4,'bonus',1,60,'paid');
INSERT INTO "payouts" VALUES(4,'reward',1,240,'paid');
INSERT INTO "payouts" VALUES(5,'reward',1,240,'paid');
CREATE TABLE plans (
	session_id INTEGER NOT NULL, 
	"plan" JSON NOT NULL, 
	CONSTRAINT pk_plans PRIMARY KEY (session_id), 
	CONSTRAINT fk_plans_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "plans" VALUES(1,'{"setup":{"timer":true,"drawings":[["11b","11a"],["6a","6b"],["12a","12b"],["8a","8b"]],"positions":[1,3,4,2],"example":"0001"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[0,1]]},{"type":"comprehension","attempt":2,"orders":[[0,1]]},{"type":"comprehension","attempt":3,"orders":[[1,0]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":1,"features":"1100"},{"type":"trial","trial":2,"label":0,"features":"0001"},{"type":"trial","trial":3,"label":0,"features":"0101"},{"type":"rest"},{"type":"trial","trial":4,"label":1,"features":"1111"},{"type":"trial","trial":5,"label":0,"features":"0111"},{"type":"trial","trial":6,"label":1,"features":"1110"},{"type":"rest"},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(2,'{"setup":{"timer":true,"drawings":[["11a","11b"],["5b","5a"],["2b","2a"],["7b","7a"]],"positions":[2,4,3,1],"example":"0100"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[1,0]]},{"type":"comprehension","attempt":2,"orders":[[1,0]]},{"type":"comprehension","attempt":3,"orders":[[0,1]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":1,"features":"1101"},{"type":"trial","trial":2,"label":1,"features":"1000"},{"type":"trial","trial":3,"label":0,"features":"0101"},{"type":"rest"},{"type":"trial","trial":4,"label":0,"features":"0011"},{"type":"trial","trial":5,"label":1,"features":"1000"},{"type":"trial","trial":6,"label":1,"features":"1100"},{"type":"rest"},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(3,'{"setup":{"timer":true,"drawings":[["7a","7b"],["10a","10b"],["13a","13b"],["3b","3a"]],"positions":[1,3,2,4],"example":"0011"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[1,0]]},{"type":"comprehension","attempt":2,"orders":[[1,0]]},{"type":"comprehension","attempt":3,"orders":[[0,1]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":0,"features":"0111"},{"type":"trial","trial":2,"label":0,"features":"0000"},{"type":"trial","trial":3,"label":1,"features":"1011"},{"type":"rest"},{"type":"trial","trial":4,"label":1,"features":"1100"},{"type":"trial","trial":5,"label":0,"features":"0111"},{"type":"trial","trial":6,"label":1,"features":"1111"},{"type":"rest"},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(4,'{"setup":{"timer":true,"drawings":[["4a","4b"],["2a","2b"],["16b","16a"],["13a","13b"]],"positions":[1,2,4,3],"example":"1000"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[0,1]]},{"type":"comprehension","attempt":2,"orders":[[0,1]]},{"type":"comprehension","attempt":3,"orders":[[1,0]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":0,"features":"0001"},{"type":"trial","trial":2,"label":0,"features":"0000"},{"type":"trial","trial":3,"label":0,"features":"0101"},{"type":"rest"},{"type":"trial","trial":4,"label":0,"features":"0011"},{"type":"trial","trial":5,"label":1,"features":"1010"},{"type":"trial","trial":6,"label":1,"features":"1111"},{"type":"rest"},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(5,'{"setup":{"timer":true,"drawings":[["11a","11b"],["8a","8b"],["7b","7a"],["4b","4a"]],"positions":[1,2,4,3],"example":"1010"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[1,0]]},{"type":"comprehension","attempt":2,"orders":[[1,0]]},{"type":"comprehension","attempt":3,"orders":[[0,1]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":1,"features":"0110"},{"type":"trial","trial":2,"label":0,"features":"0010"},{"type":"trial","trial":3,"label":1,"features":"1100"},{"type":"rest"},{"type":"trial","trial":4,"label":0,"features":"0001"},{"type":"trial","trial":5,"label":1,"features":"1001"},{"type":"trial","trial":6,"label":1,"features":"1011"},{"type":"rest"},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(6,'{"setup":{"timer":true,"drawings":[["12a","12b"],["3b","3a"],["14a","14b"],["13b","13a"]],"positions":[4,2,3,1],"example":"0100"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[0,1]]},{"type":"comprehension","attempt":2,"orders":[[1,0]]},{"type":"comprehension","attempt":3,"orders":[[1,0]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":0,"features":"0010"},{"type":"trial","trial":2,"label":1,"features":"1001"},{"type":"trial","trial":3,"label":1,"features":"1100"},{"type":"rest"},{"type":"trial","trial":4,"label":0,"features":"0111"},{"type":"trial","trial":5,"label":1,"features":"1001"},{"type":"trial","trial":6,"label":1,"features":"1000"},{"type":"rest"},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(8,'{"setup":{"trials":[{"items":[[2,4,7,5,7,6,6,7],[5,6,5,2,5,5,6,5],[2,0,7,5,7,6,2,7],[1,0,5,2,5,5,2,3]],"categories":[1,0,1,0],"coherent":[2,3,4,5],"questions":[{"order":1,"probe_index":2,"probe":[2,0,7,5,7,6,2,7],"options":[[3,3,7,5,7,6,6,3],[2,0,2,7,6,0,2,7]],"right":0},{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[8,8,9,9,9,9,8,8],[9,9,8,8,8,8,9,9]],"right":1}],"condition":{"supervised":false,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[49,67,26,56,46,15,50,51,1,77,43,44,66,48,73,68,65,14,75,42,23,25,24,7,21,31,60,52,63,2,3,8,39,55,16,33,41,64,57,12,22,71,45,20,28,34,53,37,29,59,69,40,35,32,47,6,79,76,58,38,62,80,4,72,61,74,17,27,18,70,13,11,10,19,9,78,30,36,54,5]}],"example":[40,47,50,42,60,63,72,75]},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[1,0]]},{"type":"comprehension","attempt":2,"orders":[[1,0]]},{"type":"comprehension","attempt":3,"orders":[[0,1]]},{"type":"screened_out"},{"type":"sort","trial":1},{"type":"choice","trial":1,"question":1},{"type":"choice","trial":1,"question":2},{"type":"score","trial":1},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(9,'{"setup":{"timer":true,"drawings":[["2b","2a"],["5b","5a"],["16b","16a"],["10b","10a"]],"positions":[1,2,4,3],"example":"0100"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[0,1]]},{"type":"comprehension","attempt":2,"orders":[[0,1]]},{"type":"comprehension","attempt":3,"orders":[[1,0]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":1,"features":"1110"},{"type":"trial","trial":2,"label":0,"features":"1000"},{"type":"trial","trial":3,"label":1,"features":"1010"},{"type":"rest"},{"type":"trial","trial":4,"label":0,"features":"0101"},{"type":"trial","trial":5,"label":1,"features":"1000"},{"type":"trial","trial":6,"label":0,"features":"0111"},{"type":"rest"},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(10,'{"setup":{"timer":true,"drawings":[["15b","15a"],["13b","13a"],["14a","14b"],["3a","3b"]],"positions":[4,2,1,3],"example":"0101"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[0,1]]},{"type":"comprehension","attempt":2,"orders":[[0,1]]},{"type":"comprehension","attempt":3,"orders":[[1,0]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":0,"features":"1001"},{"type":"trial","trial":2,"label":0,"features":"0100"},{"type":"trial","trial":3,"label":1,"features":"1010"},{"type":"rest"},{"type":"trial","trial":4,"label":0,"features":"0100"},{"type":"trial","trial":5,"label":1,"features":"1110"},{"type":"trial","trial":6,"label":1,"features":"1010"},{"type":"rest"},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(11,'{"setup":{"timer":true,"drawings":[["2b","2a"],["6a","6b"],["15a","15b"],["9a","9b"]],"positions":[4,3,2,1],"example":"0000"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[1,0]]},{"type":"comprehension","attempt":2,"orders":[[1,0]]},{"type":"comprehension","attempt":3,"orders":[[0,1]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":0,"features":"0010"},{"type":"trial","trial":2,"label":0,"features":"0100"},{"type":"trial","trial":3,"label":1,"features":"1110"},{"type":"rest"},{"type":"trial","trial":4,"label":1,"features":"1111"},{"type":"trial","trial":5,"label":0,"features":"0111"},{"type":"trial","trial":6,"label":1,"features":"1010"},{"type":"rest"},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(12,'{"setup":{"trials":[{"items":[[0,2,2,5,4,1,4,4],[0,5,4,5,4,4,4,4],[4,6,7,4,3,7,5,7],[7,1,6,7,6,0,0,7]],"categories":[0,0,1,1],"coherent":[1,2,4,7],"questions":[{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[9,8,8,9,8,9,9,8],[8,9,9,8,9,8,8,9]],"right":0},{"order":1,"probe_index":1,"probe":[0,5,4,5,4,4,4,4],"options":[[0,2,7,5,6,4,4,7],[3,5,4,0,4,2,0,4]],"right":1}],"condition":{"supervised":false,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[58,37,24,55,25,74,19,52,33,71,1,32,48,29,63,42,40,51,59,60,39,10,64,14,28,34,61,31,72,3,26,13,20,47,65,43,7,18,66,54,67,2,36,56,21,5,69,6,45,62,46,76,80,77,4,73,35,53,11,27,70,49,44,30,9,17,75,78,57,16,8,12,15,50,41,23,38,68,79,22]}],"example":[68,61,57,39,26,38,77,48]},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[0,1]]},{"type":"comprehension","attempt":2,"orders":[[1,0]]},{"type":"comprehension","attempt":3,"orders":[[0,1]]},{"type":"screened_out"},{"type":"sort","trial":1},{"type":"choice","trial":1,"question":1},{"type":"choice","trial":1,"question":2},{"type":"score","trial":1},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(13,'{"setup":{"trials":[{"items":[[4,3,3,1,4,0,1,5],[5,4,1,5,5,0,4,2],[4,3,3,3,4,1,1,5],[1,5,0,6,5,3,3,2]],"categories":[0,1,0,1],"coherent":[1,2,4,7],"questions":[{"order":1,"probe_index":0,"probe":[4,3,3,1,4,0,1,5],"options":[[4,7,2,1,2,0,1,7],[1,3,3,3,4,4,7,5]],"right":1},{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[8,9,9,8,9,8,8,9],[9,8,8,9,8,9,9,8]],"right":1}],"condition":{"supervised":false,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[75,19,49,23,8,11,9,57,27,4,12,34,64,51,21,13,56,74,20,3,2,46,41,78,80,73,43,14,47,10,7,25,35,36,32,67,72,18,50,48,31,69,30,5,71,54,77,42,29,28,15,17,62,6,61,39,24,76,37,59,66,68,52,16,70,53,58,22,55,79,1,33,44,38,60,45,65,63,26,40]}],"example":[37,39,66,44,7,61,71,6]},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[0,1]]},{"type":"comprehension","attempt":2,"orders":[[1,0]]},{"type":"comprehension","attempt":3,"orders":[[0,1]]},{"type":"screened_out"},{"type":"sort","trial":1},{"type":"choice","trial":1,"question":1},{"type":"choice","trial":1,"question":2},{"type":"score","trial":1},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
CREATE TABLE predictions (
	study_id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_predictions PRIMARY KEY (study_id, "key"), 
	CONSTRAINT fk_predictions_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE
);
CREATE TABLE recruitment_settings (
	id INTEGER NOT NULL, 
	study_id INTEGER NOT NULL, 
	platform TEXT NOT NULL, 
	settings JSON NOT NULL, 
	earlier_studies JSON NOT NULL, 
	at DOUBLE NOT NULL, 
	who TEXT NOT NULL, 
	CONSTRAINT pk_recruitment_settings PRIMARY KEY (id), 
	CONSTRAINT fk_recruitment_settings_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE
);
INSERT INTO "recruitment_settings" VALUES(1,1,'sona','{"completion_url":"https://school.sona-systems.com/a.aspx?experiment_id=1&credit_token=sona-token-2"}','[]',1.7988967277645452023e+09,'owner@example.org');
INSERT INTO "recruitment_settings" VALUES(2,1,'prolific','{"completed_code":"PROLIFICCODE5","no_consent_code":"CAE296042","failed_comprehension_code":"C1A33216B","unsuitable_device_code":"C4A584BA5","signed_link":false}','[]',1.7988967279170062542e+09,'owner@example.org');
INSERT INTO "recruitment_settings" VALUES(3,1,'mturk','{"hit":"external question"}','[]',1.79889672798374795912e+09,'owner@example.org');
INSERT INTO "recruitment_settings" VALUES(4,1,'connect','{"redirect_url":"","completion_code":"CONNECTCODE4","screen_out_url":""}','[]',1.79889672804762363426e+09,'owner@example.org');
INSERT INTO "recruitment_settings" VALUES(5,1,'custom','{"parameter":"id","return_url":"https://a.example/exit-key-3x","early_url":""}','[]',1.7988967281952805519e+09,'owner@example.org');
INSERT INTO "recruitment_settings" VALUES(6,1,'lab','{}','[]',1.79889672825370550155e+09,'owner@example.org');
INSERT INTO "recruitment_settings" VALUES(7,1,'prolific','{"completed_code":"PROLIFICCODE5","no_consent_code":"CFE3D8722","failed_comprehension_code":"CC43018FF","unsuitable_device_code":"C5B6A16A5","signed_link":false}','[]',1.79889672832930588722e+09,'owner@example.org');
CREATE TABLE "researchers" (
	id INTEGER NOT NULL, 
	is_admin BOOLEAN DEFAULT 0 NOT NULL, 
	email TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	login_key TEXT NOT NULL, 
	CONSTRAINT pk_researchers PRIMARY KEY (id), 
	CONSTRAINT uq_researchers_email UNIQUE (email), 
	CONSTRAINT uq_researchers_login_key UNIQUE (login_key)
);
INSERT INTO "researchers" VALUES(1,0,'d67907e4@example.org','pbkdf2:sha256:1$vjJIxyH9fMuABmUI$c55ed3199ddd7800248fabda7cae870908203561fe80ab6900d3e820c91d5d2f','eedd7e1c2feb25ac72feb10b51b7c20c');
INSERT INTO "researchers" VALUES(2,0,'cf69e9a0@example.org','pbkdf2:sha256:1$vjJIxyH9fMuABmUI$c55ed3199ddd7800248fabda7cae870908203561fe80ab6900d3e820c91d5d2f','b40f52a0ac5d8c2aa4ebf31f52bd2812');
INSERT INTO "researchers" VALUES(3,0,'owner@example.org','pbkdf2:sha256:1$vjJIxyH9fMuABmUI$c55ed3199ddd7800248fabda7cae870908203561fe80ab6900d3e820c91d5d2f','4137fdd574a6e6a5e24eb37deba1b38c');
INSERT INTO "researchers" VALUES(4,0,'bf354b89@example.org','pbkdf2:sha256:1$vjJIxyH9fMuABmUI$c55ed3199ddd7800248fabda7cae870908203561fe80ab6900d3e820c91d5d2f','5b134b41f4378c933ed6e547d64d9eb7');
INSERT INTO "researchers" VALUES(5,1,'a1870797@example.org','pbkdf2:sha256:1$vjJIxyH9fMuABmUI$c55ed3199ddd7800248fabda7cae870908203561fe80ab6900d3e820c91d5d2f','1cba7407a36379763f3e920ebfbce525');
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
	last_feedback JSON, excluded_by TEXT, exclusion_reason TEXT, 
	CONSTRAINT pk_sessions PRIMARY KEY (id), 
	CONSTRAINT fk_sessions_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE, 
	CONSTRAINT uq_sessions_nonce UNIQUE (nonce), 
	CONSTRAINT uq_sessions_study_id_kind_participant UNIQUE (study_id, kind, participant), 
	CONSTRAINT uq_sessions_token UNIQUE (token)
);
INSERT INTO "sessions" VALUES(1,1,'live',1,'ptb0RfS1lGS8GPT672K1XK7lClNQqtTc','mmIpWTHm0rk98omsFb7vHAb3f1e9cefded','single/4/timer','finished','script','D9YTTQV9GJ','0.2.0','95ef3026aa2a',1.79889672782641124723e+09,1.79889672791163730616e+09,1.79889672791163730616e+09,1.79889852791163730623e+09,1,0,15,'{"blocks":[[3,2,26],[3,1,13]]}',6,'b04b6a17f0c95d8f',NULL,14,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(2,1,'live',2,'axSI3wRn17hL41GbVGHFme9c5b5efRvx','PUaIXM4iuWij7TJLMdwEEQb3f1e9cefded','single/4/timer','finished','script','QG6M6UWHV6','0.2.0','95ef3026aa2a',1.79889672793139386176e+09,1.79889672798093199724e+09,1.79889672798093199724e+09,1.79889852798093199731e+09,1,0,15,'{"blocks":[[3,1,13],[3,1,13]]}',6,'148e3ed4d4b1560a',NULL,14,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(3,1,'live',3,'KhpzYR9f6PWPuzSaKPc6z7KV47svkOON','lF8OCIPIPlY7Lq-pILbc1Qb3f1e9cefded','single/4/timer','finished','script','HWCYCNFYYM','0.2.0','95ef3026aa2a',1.79889672799352073667e+09,1.79889672804449582098e+09,1.79889672804449582098e+09,1.798898528044495821e+09,1,0,15,'{"blocks":[[3,2,26],[3,1,13]]}',6,'d42295cd76f20d93',NULL,14,NULL,'hand','Made up, "quoted"');
INSERT INTO "sessions" VALUES(4,1,'live',4,'Uc8zEcYi-Ny4u8A8_jYPufL6oeA8UUG9','QC047DsTXx_BEzctq7eKHgb3f1e9cefded','single/4/timer','finished','script','DWAHJHTKAD','0.2.0','95ef3026aa2a',1.79889672806083846089e+09,1.79889672819144630431e+09,1.79889672819144630431e+09,1.79889852819144630434e+09,1,0,15,'{"blocks":[[3,3,39],[3,1,13]]}',6,'6b1fdc0d19b974ec',NULL,14,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(5,1,'live',5,'7XjMiX-DkUz0eOu14eYdy2GQtg-Kv1cD','oZnG71_kEWwj0Vl1Np_fcQb3f1e9cefded','single/4/timer','finished','script','NQYXCPRTCM','0.2.0','95ef3026aa2a',1.79889672820550203325e+09,1.79889672824995231628e+09,1.79889672824995231628e+09,1.79889852824995231626e+09,1,0,15,'{"blocks":[[3,1,13],[3,1,13]]}',6,'1a8c08e5a70f155a',NULL,14,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(6,1,'live',6,'IsujbmHrnjoKK1_NNdsj3sc2DF23gUIK','S43HBIRwbrcb0ZQFR4WwTAb3f1e9cefded','single/4/timer','finished','script','GCTY939XQA','0.2.0','95ef3026aa2a',1.7988967282659473419e+09,1.79889672832684373859e+09,1.79889672832684373859e+09,1.79889852832684373849e+09,1,0,15,'{"blocks":[[3,1,13],[3,1,13]]}',6,'82f9eb7ff7565809',NULL,14,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(8,2,'live',1,'IQDN3O5OjY44oqiUAUw0yhxJ7NVLE4Iw','_heqlXvvKEpfPmRaCANWrAb3f1e9cefded','everyone','active','script',NULL,'0.2.0','955bc71c93f5',1.79889672839598727224e+09,1.79889672841100478175e+09,NULL,1.79889852841100478177e+09,0,0,6,'{}',0,'f9afa23cbbc6205b',NULL,2,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(9,1,'preview',1,'TsFvT5OHl4Ao-vnt1K1L3reMFeO9plcl','NyXjxm5usKiSLUiVJKpIkAb3f1e9cefded','single/4/timer','finished','script','NH4CGC6CGH','0.2.0','95ef3026aa2a',1.79889672842149472235e+09,1.79889672846104884144e+09,1.79889672846104884144e+09,1.79889852846104884151e+09,1,0,15,'{"blocks":[[3,1,13],[3,2,26]]}',6,'daafd02c53e55ead',NULL,14,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(10,1,'simulated',1,'-wTQw0s2kxjMPVGJ9HJT4i66ij-mgEhh','YyHF0GhMnn5LjcKj7HgV2wb3f1e9cefded','single/4/timer','finished','limited','GXK9RVWR6U','0.2.0','95ef3026aa2a',1.79889673808923459055e+09,1.79889673825917649268e+09,1.79889673825917649268e+09,1.79889853825917649275e+09,1,0,15,'{"blocks":[[3,2,25],[3,1,13]]}',6,'_w9WK2tww3PZYryg',NULL,14,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(11,1,'simulated',2,'W85vED2p7D8KwonOeA2PXBmMEAbQYkZx','t6jnucwIdEueBsX3bVdmwgb3f1e9cefded','single/4/timer','finished','limited','P7D64WC49R','0.2.0','95ef3026aa2a',1.79889673809766173365e+09,1.79889673827456378937e+09,1.79889673827456378937e+09,1.79889853827456378939e+09,1,0,15,'{"blocks":[[3,2,26],[3,0,0]]}',6,'tOvAnTq9qS9QhdXe',NULL,14,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(12,2,'simulated',1,'KOM_2PwAjOOMfUGKNvbYJPUqAgqGO1y0','hutwiKJMATlR0oHEPxRu5Ab3f1e9cefded','everyone','finished','hbm','DAWXHKN3UJ','0.2.0','955bc71c93f5',1.79889673909015941621e+09,1.79889674011371207239e+09,1.79889674011371207239e+09,1.79889854011371207241e+09,1,0,11,'{}',1,'C5SFWVrOWGpJg6u6',NULL,10,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(13,2,'simulated',2,'bJzzKawUK5SbH-mX3e79yZzu0Pc05m6W','WrQEBxutXmiDonHkHyYeSwb3f1e9cefded','everyone','finished','hbm','ATUGDV7DFH','0.2.0','955bc71c93f5',1.79889673910274481768e+09,1.79889674011155581475e+09,1.79889674011155581475e+09,1.79889854011155581473e+09,1,0,11,'{}',1,'EErSVA9zKY3DUMk6',NULL,10,NULL,NULL,NULL);
CREATE TABLE signals (
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	away INTEGER NOT NULL, 
	away_ms DOUBLE NOT NULL, 
	late_ms DOUBLE NOT NULL, 
	untrusted INTEGER NOT NULL, 
	webdriver BOOLEAN NOT NULL, 
	CONSTRAINT pk_signals PRIMARY KEY (session_id, step), 
	CONSTRAINT fk_signals_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
CREATE TABLE "sorting_layouts" (
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	received_at DOUBLE, 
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
INSERT INTO "sorting_layouts" VALUES(12,6,1.79889674004655432696e+09,'box',1,1,NULL,NULL,0,0,333,680,NULL);
INSERT INTO "sorting_layouts" VALUES(12,6,1.79889674004655432696e+09,'box',2,1,NULL,NULL,333,0,333,680,NULL);
INSERT INTO "sorting_layouts" VALUES(12,6,1.79889674004655432696e+09,'box',3,1,NULL,NULL,666,0,333,680,NULL);
INSERT INTO "sorting_layouts" VALUES(12,6,1.79889674004655432696e+09,'item',1,1,317,73,166,56,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(12,6,1.79889674004655432696e+09,'item',2,1,439,73,166,169,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(12,6,1.79889674004655432696e+09,'item',3,1,561,73,499,56,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(12,6,1.79889674004655432696e+09,'item',4,1,683,73,832,56,NULL,NULL,3);
INSERT INTO "sorting_layouts" VALUES(13,6,1.79889674003756737711e+09,'box',1,1,NULL,NULL,0,0,333,680,NULL);
INSERT INTO "sorting_layouts" VALUES(13,6,1.79889674003756737711e+09,'box',2,1,NULL,NULL,333,0,333,680,NULL);
INSERT INTO "sorting_layouts" VALUES(13,6,1.79889674003756737711e+09,'box',3,1,NULL,NULL,666,0,333,680,NULL);
INSERT INTO "sorting_layouts" VALUES(13,6,1.79889674003756737711e+09,'item',1,1,317,73,166,56,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(13,6,1.79889674003756737711e+09,'item',2,1,439,73,499,56,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(13,6,1.79889674003756737711e+09,'item',3,1,561,73,166,169,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(13,6,1.79889674003756737711e+09,'item',4,1,683,73,832,56,NULL,NULL,3);
CREATE TABLE "sorting_moves" (
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	received_at DOUBLE, 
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
INSERT INTO "sorting_moves" VALUES(12,6,1.79889674004655432696e+09,1,1,1,'move_item',0.0,3000.0,'simulated','item',1,166,56,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(12,6,1.79889674004655432696e+09,2,1,2,'move_item',3000.0,6000.0,'simulated','item',2,166,169,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(12,6,1.79889674004655432696e+09,3,1,3,'move_item',6000.0,9000.0,'simulated','item',3,499,56,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(12,6,1.79889674004655432696e+09,4,1,4,'move_item',9000.0,12000.0,'simulated','item',4,832,56,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(12,6,1.79889674004655432696e+09,5,1,5,'draw_box',12000.0,15000.0,'simulated','box',1,0,0,333,680);
INSERT INTO "sorting_moves" VALUES(12,6,1.79889674004655432696e+09,6,1,6,'draw_box',15000.0,18000.0,'simulated','box',2,333,0,333,680);
INSERT INTO "sorting_moves" VALUES(12,6,1.79889674004655432696e+09,7,1,7,'draw_box',18000.0,21000.0,'simulated','box',3,666,0,333,680);
INSERT INTO "sorting_moves" VALUES(13,6,1.79889674003756737711e+09,1,1,1,'move_item',0.0,3000.0,'simulated','item',1,166,56,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(13,6,1.79889674003756737711e+09,2,1,2,'move_item',3000.0,6000.0,'simulated','item',2,499,56,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(13,6,1.79889674003756737711e+09,3,1,3,'move_item',6000.0,9000.0,'simulated','item',3,166,169,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(13,6,1.79889674003756737711e+09,4,1,4,'move_item',9000.0,12000.0,'simulated','item',4,832,56,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(13,6,1.79889674003756737711e+09,5,1,5,'draw_box',12000.0,15000.0,'simulated','box',1,0,0,333,680);
INSERT INTO "sorting_moves" VALUES(13,6,1.79889674003756737711e+09,6,1,6,'draw_box',15000.0,18000.0,'simulated','box',2,333,0,333,680);
INSERT INTO "sorting_moves" VALUES(13,6,1.79889674003756737711e+09,7,1,7,'draw_box',18000.0,21000.0,'simulated','box',3,666,0,333,680);
CREATE TABLE "sorting_questions" (
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	received_at DOUBLE, 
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
	input TEXT, 
	reshown BOOLEAN, 
	CONSTRAINT pk_sorting_questions PRIMARY KEY (session_id, step), 
	CONSTRAINT fk_sorting_questions_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "sorting_questions" VALUES(12,7,1.7988967400788416863e+09,1,1,2,NULL,'v88888888','v98898998','v89989889',1,1,1,3759.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(12,8,1.79889674009739303586e+09,1,2,1,2,'v05454444','v02756447','v35404204',2,1,0,6086.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(13,7,1.79889674006572937966e+09,1,1,1,1,'v43314015','v47212017','v13334475',2,2,1,4618.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(13,8,1.79889674008606290818e+09,1,2,2,NULL,'v88888888','v89989889','v98898998',2,2,1,4060.0,'simulated',0);
CREATE TABLE "sorting_sorts" (
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	received_at DOUBLE, 
	trial INTEGER NOT NULL, 
	supervised BOOLEAN NOT NULL, 
	coherence DOUBLE NOT NULL, 
	categories INTEGER NOT NULL, 
	items_per_category INTEGER NOT NULL, 
	items TEXT NOT NULL, 
	coherent_features TEXT, 
	true_categories TEXT NOT NULL, 
	groups TEXT NOT NULL, 
	adjusted_rand_index DOUBLE, 
	characters TEXT, 
	sort_ms DOUBLE, 
	moves INTEGER, 
	moves_stored INTEGER, 
	item_px INTEGER, 
	reshown BOOLEAN, 
	CONSTRAINT pk_sorting_sorts PRIMARY KEY (session_id, step), 
	CONSTRAINT fk_sorting_sorts_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	CONSTRAINT uq_sorting_sorts_session_id_trial UNIQUE (session_id, trial)
)
 WITHOUT ROWID

;
INSERT INTO "sorting_sorts" VALUES(12,6,1.79889674004655432696e+09,1,0,0.8,2,2,'v02254144 v05454444 v46743757 v71676007','[2 3 5 8]','[1 1 2 2]','[1 1 2 3]',5.7142857142857139685e-01,'[58 37 24 55 25 74 19 52 33 71 1 32 48 29 63 42 40 51 59 60 39 10 64 14 28 34 61 31 72 3 26 13 20 47 65 43 7 18 66 54 67 2 36 56 21 5 69 6 45 62 46 76 80 77 4 73 35 53 11 27 70 49 44 30 9 17 75 78 57 16 8 12 15 50 41 23 38 68 79 22]',21000.0,7,7,NULL,0);
INSERT INTO "sorting_sorts" VALUES(13,6,1.79889674003756737711e+09,1,0,0.8,2,2,'v43314015 v54155042 v43334115 v15065332','[2 3 5 8]','[1 2 1 2]','[1 2 1 3]',5.7142857142857139685e-01,'[75 19 49 23 8 11 9 57 27 4 12 34 64 51 21 13 56 74 20 3 2 46 41 78 80 73 43 14 47 10 7 25 35 36 32 67 72 18 50 48 31 69 30 5 71 54 77 42 29 28 15 17 62 6 61 39 24 76 37 59 66 68 52 16 70 53 58 22 55 79 1 33 44 38 60 45 65 63 26 40]',21000.0,7,7,NULL,0);
CREATE TABLE standings (
	due_id INTEGER NOT NULL, 
	study_id INTEGER NOT NULL, 
	participant INTEGER NOT NULL, 
	reward INTEGER NOT NULL, 
	bonus INTEGER NOT NULL, 
	reward_state TEXT NOT NULL, 
	bonus_state TEXT NOT NULL, 
	in_approve INTEGER NOT NULL, 
	in_bonus INTEGER NOT NULL, 
	in_direct INTEGER NOT NULL, 
	disagreement TEXT, 
	CONSTRAINT pk_standings PRIMARY KEY (due_id), 
	CONSTRAINT fk_standings_due_id FOREIGN KEY(due_id) REFERENCES dues (id) ON DELETE CASCADE
);
INSERT INTO "standings" VALUES(1,1,1,240,45,'owed','owed',0,0,1,NULL);
INSERT INTO "standings" VALUES(2,1,2,240,30,'approved','owed',0,1,0,NULL);
INSERT INTO "standings" VALUES(3,1,3,240,45,'owed','owed',0,0,1,NULL);
INSERT INTO "standings" VALUES(4,1,4,240,60,'paid','paid',0,0,0,NULL);
INSERT INTO "standings" VALUES(5,1,5,240,30,'paid','paid',0,0,0,NULL);
INSERT INTO "standings" VALUES(6,1,6,240,30,'owed','owed',0,0,1,NULL);
INSERT INTO "standings" VALUES(7,1,7,240,0,'approved','owed',0,0,0,NULL);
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
INSERT INTO "studies" VALUES(1,'amoebas','{"format":1,"title":"Made up, \"quoted\"","language":"en","direction":"auto","task":{"type":"classification","structures":[{"name":"single","predictiveness":[0.9,0.5]}],"dimensions":[4],"timer":"on","blocks":2,"trials_per_block":3,"blank_ms":1000,"feedback_ms":3000,"timer_ms":10000,"points_correct":5,"variant_mapping":"random","categories":[{"name":"x<","colour":"#7db8f0","key":"<"},{"name":"x\"","colour":"#7db8f0","key":"\""}]},"assignment":{"method":"balanced","quota":50,"idle_minutes":30.0},"demographics":[{"name":"typed","prompt":"Made up, \"quoted\"","type":"text","options":[],"required":false,"minimum":0,"maximum":1000000},{"name":"chosen","prompt":"Made up, \"quoted\"","type":"choice","options":["Made up, \"quoted\"","b"],"required":false,"minimum":0,"maximum":1000000}],"comprehension":[{"name":"check","prompt":"Made up, \"quoted\"","right":"Made up, \"quoted\"","wrong":["b"]}],"comprehension_attempts":3,"closing":[{"name":"typed","prompt":"Made up, \"quoted\"","type":"paragraph","options":[],"required":false,"minimum":0,"maximum":1000000},{"name":"chosen","prompt":"Made up, \"quoted\"","type":"choice","options":["Made up, \"quoted\"","b"],"required":false,"minimum":0,"maximum":1000000}],"pay":{"currency":"USD","amount":240,"bonus_amount":15,"bonus_every":1,"bonus_for":"right_answers","bonus_cap":100,"fee_percent":null},"exclusions":{"accuracy_below_percent":0,"fast_percent":0,"fast_ms":300,"same_answer_run":0,"times_away":0,"reloads":0,"failed_checks":0,"late_frames":false,"automation":false,"clock":false},"texts":{"consent":"Made up, \"quoted\"","agree":"Made up, \"quoted\"","decline":"Made up, \"quoted\"","declined":"Made up, \"quoted\"","consent_changed":"Made up, \"quoted\"","not_open":"Made up, \"quoted\"","full":"Made up, \"quoted\"","too_small":"Made up, \"quoted\"","started_before":"Made up, \"quoted\"","resume":"Made up, \"quoted\"","someone_else":"Made up, \"quoted\"","continue":"Made up, \"quoted\"","optional":"Made up, \"quoted\"","answer_required":"Made up, \"quoted\"","number_needed":"Made up, \"quoted\"","decimal_mark":"Made up, \"quoted\"","demographics_heading":"Made up, \"quoted\"","instructions_heading":"Made up, \"quoted\"","comprehension_heading":"Made up, \"quoted\"","comprehension_retry":"Made up, \"quoted\"","comprehension_attempt":"Made up, \"quoted\"","screened_out":"Made up, \"quoted\"","closing_heading":"Made up, \"quoted\"","end_heading":"Made up, \"quoted\"","code":"Made up, \"quoted\"","copy":"Made up, \"quoted\"","copied":"Made up, \"quoted\"","stop":"Made up, \"quoted\"","stop_heading":"Made up, \"quoted\"","stop_explanation":"Made up, \"quoted\"","stop_cancel":"Made up, \"quoted\"","stop_and_keep":"Made up, \"quoted\"","stop_and_delete":"Made up, \"quoted\"","stopped":"Made up, \"quoted\"","withdraw":"Made up, \"quoted\"","withdraw_heading":"Made up, \"quoted\"","withdraw_explanation":"Made up, \"quoted\"","withdraw_confirm":"Made up, \"quoted\"","withdraw_by_contact":"Made up, \"quoted\"","withdrawn":"Made up, \"quoted\"","paused":"Made up, \"quoted\"","took_part":"Made up, \"quoted\"","signed_up_again":"Made up, \"quoted\"","took_earlier":"Made up, \"quoted\"","welcome_back":"Made up, \"quoted\"","bad_link":"Made up, \"quoted\"","unverified_link":"Made up, \"quoted\"","no_larger_screen":"Made up, \"quoted\"","platform_declined":"Made up, \"quoted\"","unsuitable_device":"Made up, \"quoted\"","platform_preview":"Made up, \"quoted\"","rehearsal":"Made up, \"quoted\"","platform_finish":"Made up, \"quoted\"","platform_button":"Made up, \"quoted\"","platform_soon":"Made up, \"quoted\"","platform_stay":"Made up, \"quoted\"","platform_code":"Made up, \"quoted\"","prolific_return":"Made up, \"quoted\"","connect_return":"Made up, \"quoted\"","mturk_accept":"Made up, \"quoted\"","mturk_return":"Made up, \"quoted\"","mturk_submit":"Made up, \"quoted\"","mturk_worker_id":"Made up, \"quoted\"","mturk_paste_code":"Made up, \"quoted\"","sona_cancel":"Made up, \"quoted\"","sona_ask":"Made up, \"quoted\"","sona_waiting":"Made up, \"quoted\"","sona_delayed":"Made up, \"quoted\"","sona_granted":"Made up, \"quoted\"","sona_failed":"Made up, \"quoted\"","lab_tell":"Made up, \"quoted\"","custom_go_on":"Made up, \"quoted\"","bonus_point":"Made up, \"quoted\"","bonus_points":"Made up, \"quoted\"","bonus_right_answer":"Made up, \"quoted\"","bonus_right_answers":"Made up, \"quoted\"","loading":"Made up, \"quoted\"","needs_javascript":"Made up, \"quoted\"","offline":"Made up, \"quoted\"","elsewhere":"Made up, \"quoted\"","failed":"Made up, \"quoted\"","continue_here":"Made up, \"quoted\"","preview":"Made up, \"quoted\"","instructions":"Made up, \"quoted\"","instructions_timer":"Made up, \"quoted\"","debrief":"Made up, \"quoted\"","example_caption":"Made up, \"quoted\"","amoeba":"Made up, \"quoted\"","trial_question":"Made up, \"quoted\"","right":"Made up, \"quoted\"","wrong":"Made up, \"quoted\"","feedback":"Made up, \"quoted\"","trial":"Made up, \"quoted\"","block":"Made up, \"quoted\"","accuracy":"Made up, \"quoted\"","points":"Made up, \"quoted\"","progress":"Made up, \"quoted\"","percent":"Made up, \"quoted\"","rest_heading":"Made up, \"quoted\""}}','open','wBgeJKqTb2HQfNnlEuvEg1GV',1.79889672752000117305e+09);
INSERT INTO "studies" VALUES(2,'sorts','{"format":1,"title":"Made up, \"quoted\"","language":"en","direction":"auto","task":{"type":"sorting","supervision":["unsupervised"],"coherence":[0.8],"shapes":[{"categories":2,"items_per_category":2}],"trials":null,"practice":false,"blank_ms":0},"assignment":{"method":"balanced","quota":50,"idle_minutes":30.0},"demographics":[{"name":"typed","prompt":"Made up, \"quoted\"","type":"text","options":[],"required":false,"minimum":0,"maximum":1000000},{"name":"chosen","prompt":"Made up, \"quoted\"","type":"choice","options":["Made up, \"quoted\"","b"],"required":false,"minimum":0,"maximum":1000000}],"comprehension":[{"name":"check","prompt":"Made up, \"quoted\"","right":"Made up, \"quoted\"","wrong":["b"]}],"comprehension_attempts":3,"closing":[{"name":"typed","prompt":"Made up, \"quoted\"","type":"paragraph","options":[],"required":false,"minimum":0,"maximum":1000000},{"name":"chosen","prompt":"Made up, \"quoted\"","type":"choice","options":["Made up, \"quoted\"","b"],"required":false,"minimum":0,"maximum":1000000}],"pay":{"currency":"USD","amount":240,"bonus_amount":15,"bonus_every":1,"bonus_for":"right_answers","bonus_cap":100,"fee_percent":null},"exclusions":{"accuracy_below_percent":0,"fast_percent":0,"fast_ms":300,"same_answer_run":0,"times_away":0,"reloads":0,"failed_checks":0,"late_frames":false,"automation":false,"clock":false},"texts":{"consent":"Made up, \"quoted\"","agree":"Made up, \"quoted\"","decline":"Made up, \"quoted\"","declined":"Made up, \"quoted\"","consent_changed":"Made up, \"quoted\"","not_open":"Made up, \"quoted\"","full":"Made up, \"quoted\"","too_small":"Made up, \"quoted\"","started_before":"Made up, \"quoted\"","resume":"Made up, \"quoted\"","someone_else":"Made up, \"quoted\"","continue":"Made up, \"quoted\"","optional":"Made up, \"quoted\"","answer_required":"Made up, \"quoted\"","number_needed":"Made up, \"quoted\"","decimal_mark":"Made up, \"quoted\"","demographics_heading":"Made up, \"quoted\"","instructions_heading":"Made up, \"quoted\"","comprehension_heading":"Made up, \"quoted\"","comprehension_retry":"Made up, \"quoted\"","comprehension_attempt":"Made up, \"quoted\"","screened_out":"Made up, \"quoted\"","closing_heading":"Made up, \"quoted\"","end_heading":"Made up, \"quoted\"","code":"Made up, \"quoted\"","copy":"Made up, \"quoted\"","copied":"Made up, \"quoted\"","stop":"Made up, \"quoted\"","stop_heading":"Made up, \"quoted\"","stop_explanation":"Made up, \"quoted\"","stop_cancel":"Made up, \"quoted\"","stop_and_keep":"Made up, \"quoted\"","stop_and_delete":"Made up, \"quoted\"","stopped":"Made up, \"quoted\"","withdraw":"Made up, \"quoted\"","withdraw_heading":"Made up, \"quoted\"","withdraw_explanation":"Made up, \"quoted\"","withdraw_confirm":"Made up, \"quoted\"","withdraw_by_contact":"Made up, \"quoted\"","withdrawn":"Made up, \"quoted\"","paused":"Made up, \"quoted\"","took_part":"Made up, \"quoted\"","signed_up_again":"Made up, \"quoted\"","took_earlier":"Made up, \"quoted\"","welcome_back":"Made up, \"quoted\"","bad_link":"Made up, \"quoted\"","unverified_link":"Made up, \"quoted\"","no_larger_screen":"Made up, \"quoted\"","platform_declined":"Made up, \"quoted\"","unsuitable_device":"Made up, \"quoted\"","platform_preview":"Made up, \"quoted\"","rehearsal":"Made up, \"quoted\"","platform_finish":"Made up, \"quoted\"","platform_button":"Made up, \"quoted\"","platform_soon":"Made up, \"quoted\"","platform_stay":"Made up, \"quoted\"","platform_code":"Made up, \"quoted\"","prolific_return":"Made up, \"quoted\"","connect_return":"Made up, \"quoted\"","mturk_accept":"Made up, \"quoted\"","mturk_return":"Made up, \"quoted\"","mturk_submit":"Made up, \"quoted\"","mturk_worker_id":"Made up, \"quoted\"","mturk_paste_code":"Made up, \"quoted\"","sona_cancel":"Made up, \"quoted\"","sona_ask":"Made up, \"quoted\"","sona_waiting":"Made up, \"quoted\"","sona_delayed":"Made up, \"quoted\"","sona_granted":"Made up, \"quoted\"","sona_failed":"Made up, \"quoted\"","lab_tell":"Made up, \"quoted\"","custom_go_on":"Made up, \"quoted\"","bonus_point":"Made up, \"quoted\"","bonus_points":"Made up, \"quoted\"","bonus_right_answer":"Made up, \"quoted\"","bonus_right_answers":"Made up, \"quoted\"","loading":"Made up, \"quoted\"","needs_javascript":"Made up, \"quoted\"","offline":"Made up, \"quoted\"","elsewhere":"Made up, \"quoted\"","failed":"Made up, \"quoted\"","continue_here":"Made up, \"quoted\"","preview":"Made up, \"quoted\"","instructions":"Made up, \"quoted\"","debrief":"Made up, \"quoted\"","example_caption":"Made up, \"quoted\"","round":"Made up, \"quoted\"","sort_unsupervised":"Made up, \"quoted\"","sort_supervised":"Made up, \"quoted\"","question_number":"Made up, \"quoted\"","question_probe":"Made up, \"quoted\"","question_options":"Made up, \"quoted\"","question_keys":"Made up, \"quoted\"","score":"Made up, \"quoted\"","score_next":"Made up, \"quoted\"","score_last":"Made up, \"quoted\"","practice_heading":"Made up, \"quoted\"","practice_move_item":"Made up, \"quoted\"","practice_draw_box":"Made up, \"quoted\"","practice_move_box":"Made up, \"quoted\"","practice_resize_box":"Made up, \"quoted\"","practice_delete_box":"Made up, \"quoted\"","practice_undo":"Made up, \"quoted\"","practice_finish":"Made up, \"quoted\"","undo":"Made up, \"quoted\"","delete_box":"Made up, \"quoted\"","unboxed":"Made up, \"quoted\"","overboxed":"Made up, \"quoted\"","all_sorted":"Made up, \"quoted\"","too_many_boxes":"Made up, \"quoted\"","keys_heading":"Made up, \"quoted\"","keys":"Made up, \"quoted\"","board":"Made up, \"quoted\"","item_unboxed":"Made up, \"quoted\"","item_boxed":"Made up, \"quoted\"","box":"Made up, \"quoted\"","probe":"Made up, \"quoted\"","option":"Made up, \"quoted\""}}','open','mNGjnT8v425ZjS3azn6GrS6K',1.79889672752872395522e+09);
INSERT INTO "studies" VALUES(3,'study-48c8363b','{"format":1,"title":"Learning about amoebas","language":"en","direction":"auto","task":{"type":"classification","structures":[{"name":"single","predictiveness":[0.9,0.5]}],"dimensions":[4],"timer":"on","blocks":5,"trials_per_block":20,"blank_ms":1000,"feedback_ms":3000,"timer_ms":10000,"points_correct":5,"variant_mapping":"random","categories":[{"name":"bivimia","colour":"#7db8f0","key":"F"},{"name":"lorifen","colour":"#8a3fb0","key":"J"}]},"assignment":{"method":"balanced","quota":50,"idle_minutes":30.0},"demographics":[{"name":"age","prompt":"How old are you?","type":"number","options":[],"required":false,"minimum":0,"maximum":120},{"name":"gender","prompt":"What is your gender?","type":"choice","options":["Woman","Man","Another gender","Prefer not to say"],"required":false,"minimum":0,"maximum":1000000},{"name":"country","prompt":"Which country do you live in?","type":"text","options":[],"required":false,"minimum":0,"maximum":1000000}],"comprehension":[{"name":"legs","prompt":"What tells the two kinds of amoeba apart?","right":"Their legs","wrong":["Their size","How they move"]},{"name":"rule","prompt":"Is there one simple rule that always gives the right answer?","right":"No, and the task will be hard","wrong":["Yes, and I will be told it","Yes, and I have to find it"]},{"name":"points","prompt":"What happens to your points after a wrong answer?","right":"They stay the same","wrong":["They go down","They go up"]}],"comprehension_attempts":3,"closing":[{"name":"comment","prompt":"Is there anything you would like to tell us, such as how you decided?","type":"paragraph","options":[],"required":false,"minimum":0,"maximum":1000000}],"pay":{"currency":"USD","amount":0,"bonus_amount":0,"bonus_every":1,"bonus_for":"right_answers","bonus_cap":0,"fee_percent":null},"exclusions":{"accuracy_below_percent":0,"fast_percent":0,"fast_ms":300,"same_answer_run":0,"times_away":0,"reloads":0,"failed_checks":0,"late_frames":false,"automation":false,"clock":false},"texts":{"consent":"You are invited to take part in a study of how people learn categories. It takes about {minutes} minutes.\n\nWe record your answers, how long they take, when you leave this window, any technical faults, and what you choose to tell us about yourself. We do not ask for your name or store your IP address. The data may be published and shared with other researchers, in a form that does not identify you.\n\nTaking part is voluntary. You can stop at any time with the Stop button, and choose whether the answers that you have given are kept or deleted. If you just close the page, they are kept.\n\nBy continuing, you confirm that you are at least 18 and agree to take part.","agree":"I agree","decline":"I do not agree","declined":"Nothing has been recorded. You can close this page.","consent_changed":"The information about this study has just changed. Please read it again.","not_open":"This study is not taking participants at the moment.","full":"This study is full. Thank you for your interest.","too_small":"This window is too small for the study. Make it larger, turn your device, or open the link on a computer or tablet.","started_before":"This study has already been started in this browser.","resume":"Continue where I left off","someone_else":"That was someone else","continue":"Continue","optional":"optional","answer_required":"Please answer this question.","number_needed":"Please enter a whole number from {minimum} to {maximum}.","decimal_mark":".","demographics_heading":"About you","instructions_heading":"Instructions","comprehension_heading":"Check your understanding","comprehension_retry":"At least one answer was not right. Please read the instructions and try again.","comprehension_attempt":"Attempt {attempt} of {attempts}","screened_out":"Some of your answers about the instructions were not right, so the study ends here. Thank you for your time.","closing_heading":"Almost done","end_heading":"Thank you","code":"Your answers are saved. Your completion code is:","copy":"Copy","copied":"Copied","stop":"Stop","stop_heading":"Do you want to stop?","stop_explanation":"You can leave without giving a reason, but you cannot continue later. We can keep the answers that you have given so far, or delete them.","stop_cancel":"Go back","stop_and_keep":"Stop and keep my answers","stop_and_delete":"Stop and delete my answers","stopped":"You have stopped, and the answers that you gave are kept. Thank you for your time.","withdraw":"Withdraw","withdraw_heading":"Delete your answers?","withdraw_explanation":"All your answers will be deleted. This cannot be undone. We keep only a record of any payment, and a code that shows that you have taken part.","withdraw_confirm":"Delete my answers","withdraw_by_contact":"To have your answers deleted, please contact the researchers.","withdrawn":"Your answers have been deleted. Thank you for your time.","paused":"This study is paused, and is not taking participants at the moment.","took_part":"You have already taken part in this study, and can do so only once.","signed_up_again":"Have you signed up a second time?","took_earlier":"You have taken part in a related study, so you cannot take this one.","welcome_back":"You have already started this study.","bad_link":"The id in this link is missing or wrong, so the study cannot start. Please go back to where you found the study and open it from there. If this happens again, tell the researcher.","unverified_link":"This link could not be verified, or is too old. Please open the study again from {platform}. If this happens again, tell the researcher.","no_larger_screen":"I cannot use a larger screen","platform_declined":"Nothing has been recorded.","unsuitable_device":"This study cannot be done on this device. Nothing has been recorded.","platform_preview":"This is a preview from {platform}, and its link is in order. It goes further only while the study is open.","rehearsal":"This is a rehearsal. Nothing is sent to another site, and no code is real.","platform_finish":"To finish, go back to {platform}.","platform_button":"Back to {platform}","platform_soon":"This page will go there by itself, once you have had time to read it.","platform_stay":"Stay on this page","platform_code":"If you are asked for a code, use this one:","prolific_return":"Please go back to Prolific and return your submission. A return is not a rejection.","connect_return":"Please go back to Connect and return the project.","mturk_accept":"This is a preview. Accept the HIT to take part.","mturk_return":"Please return the HIT on Mechanical Turk. A return is not a rejection.","mturk_submit":"Submit the HIT","mturk_worker_id":"Your Mechanical Turk worker ID (letters and digits only)","mturk_paste_code":"To finish, paste this code into the HIT and submit it.","sona_cancel":"Please cancel your sign-up on SONA, or write to the researcher named there.","sona_ask":"Please write to the researcher named on SONA about your credit.","sona_waiting":"Your credit is being sent to SONA.","sona_delayed":"SONA has not answered yet. We will keep trying to grant your credit, so you can close this page.","sona_granted":"Your credit has been granted on SONA. You can close this page.","sona_failed":"Your credit could not be granted automatically. Please send this code to the researcher named on SONA.","lab_tell":"Please tell the researcher.","custom_go_on":"Please continue to the next page.","bonus_point":"**You also earn a bonus** of {bonus_amount} for each point, up to {bonus_cap} in all.","bonus_points":"**You also earn a bonus** of {bonus_amount} for every {bonus_every} points, up to {bonus_cap} in all.","bonus_right_answer":"**You also earn a bonus** of {bonus_amount} for each right answer, up to {bonus_cap} in all.","bonus_right_answers":"**You also earn a bonus** of {bonus_amount} for every {bonus_every} right answers, up to {bonus_cap} in all.","loading":"Loading. If nothing appears, please reload this page.","needs_javascript":"This study needs JavaScript.","offline":"Waiting for the connection. Keep this page open: it will go on by itself.","elsewhere":"This study is now open in another tab or window. Please go on there.","failed":"Something went wrong. What you did before this is saved.","continue_here":"Continue here","preview":"Preview","instructions":"You will learn to tell two similar kinds of amoeba apart: **{first_category}** and **{second_category}**. They differ in their **legs**.\n\nYou will see {trials} amoebas, one at a time. Decide which kind each one is, and you will be told the right answer. **No one simple rule always works, so this will be hard.** At first you will have to guess.\n\nAnswer with the buttons, or with the **{first_key}** key for {first_category} and the **{second_key}** key for {second_category}.\n\nA right answer earns {points} points. A wrong answer earns none, and costs none.","instructions_timer":"A green bar on the right drains over {timer_seconds} seconds. A right answer earns one more point for each whole second left. You can still answer once the bar is empty.","debrief":"This study is about how people learn categories: which features they come to rely on, and how quickly. Any clues to an amoeba''s kind were in its legs.","example_caption":"An example amoeba","amoeba":"An amoeba","trial_question":"Which kind is this?","right":"Correct","wrong":"Incorrect","feedback":"It is {category}. +{earned} points","trial":"Trial","block":"Block","accuracy":"Accuracy","points":"Points","progress":"{done} / {total}","percent":"{number}%","rest_heading":"End of block {block} of {blocks}"}}','open','MMDfvWNg1Ai99r2-lmI45wis',1.79889672753462839119e+09);
CREATE TABLE study_versions (
	study_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	definition TEXT NOT NULL, 
	texts_version TEXT NOT NULL, 
	replaced_at DOUBLE NOT NULL, 
	replaced_by TEXT NOT NULL, 
	CONSTRAINT pk_study_versions PRIMARY KEY (study_id, number), 
	CONSTRAINT fk_study_versions_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE
);
CREATE TABLE submissions (
	study_id INTEGER NOT NULL, 
	person_hash TEXT NOT NULL, 
	status TEXT NOT NULL, 
	code TEXT NOT NULL, 
	person TEXT, 
	bonuses INTEGER NOT NULL, 
	other_bonuses INTEGER NOT NULL, 
	finished BOOLEAN NOT NULL, 
	CONSTRAINT pk_submissions PRIMARY KEY (study_id, person_hash), 
	CONSTRAINT fk_submissions_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "submissions" VALUES(1,'79ee63fb2bd07f10c69ae2b8e6481f41b95f123402ebee97a64f1921af284f5b','APPROVED','finished','neverarrived6',0,0,0);
INSERT INTO "submissions" VALUES(1,'b1ab2243d8da5c9cc0955a6c2c3357dda27499293c7ee4cb36e508a03f166d3b','APPROVED','finished',NULL,0,0,1);
INSERT INTO "submissions" VALUES(1,'cb4ec29d5efe8e70f270494eb17fbcb2cba5940a379a34d2b141659e8224137d','APPROVED','finished',NULL,0,0,1);
CREATE TABLE tickets (
	id INTEGER NOT NULL, 
	study_id INTEGER NOT NULL, 
	code TEXT, 
	person_hash TEXT NOT NULL, 
	CONSTRAINT pk_tickets PRIMARY KEY (id), 
	CONSTRAINT fk_tickets_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE, 
	CONSTRAINT uq_tickets_person_hash UNIQUE (person_hash)
);
INSERT INTO "tickets" VALUES(1,1,'0a9e77e00d75fd2e','10bd4e8ec1b69182f98acfbfc989291d872aa426420d6ab3449e42e8d2b45b2b');
CREATE TABLE upload_parts (
	upload TEXT NOT NULL, 
	part INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_upload_parts PRIMARY KEY (upload, part)
);
INSERT INTO "upload_parts" VALUES('f9a1b493e3b8605013e9bbea06c8a5e8',0,1.79889673721908950805e+09,X'612C62');
CREATE INDEX ix_jobs_status ON jobs (status);
CREATE INDEX ix_jobs_study_id ON jobs (study_id);
CREATE INDEX ix_interruptions_session_id ON interruptions (session_id);
CREATE INDEX ix_activity_study_id ON activity (study_id);
CREATE INDEX ix_credits_status ON credits (status);
CREATE INDEX ix_dues_study_id_person_hash ON dues (study_id, person_hash);
CREATE INDEX ix_erasures_link_hash ON erasures (link_hash);
CREATE INDEX ix_erasures_person_hash ON erasures (person_hash);
CREATE INDEX ix_erasures_study_id_kind_participant ON erasures (study_id, kind, participant);
CREATE INDEX ix_id_erasures_study_id ON id_erasures (study_id);
CREATE INDEX ix_payment_batches_study_id ON payment_batches (study_id);
CREATE INDEX ix_recruitment_settings_study_id ON recruitment_settings (study_id);
CREATE INDEX ix_submissions_study_id_finished_status ON submissions (study_id, finished, status);
CREATE INDEX ix_tickets_study_id ON tickets (study_id);
CREATE INDEX ix_browser_errors_session_id ON browser_errors (session_id);
CREATE INDEX ix_identities_person ON identities (person);
CREATE INDEX ix_identities_person_hash ON identities (person_hash);
CREATE INDEX ix_identities_visit ON identities (visit);
CREATE INDEX ix_payouts_batch_id_state_amount ON payouts (batch_id, state, amount);
CREATE INDEX ix_payouts_state ON payouts (state);
CREATE INDEX ix_standings_in_approve ON standings (study_id, in_approve, participant);
CREATE INDEX ix_standings_in_bonus ON standings (study_id, in_bonus, participant);
CREATE INDEX ix_standings_in_direct ON standings (study_id, in_direct, participant);
CREATE INDEX ix_standings_study_id_disagreement ON standings (study_id, disagreement);
CREATE INDEX ix_standings_totals ON standings (study_id, reward_state, bonus_state, reward, bonus);
CREATE INDEX ix_sessions_counting ON sessions (study_id, status, kind, cell, excluded_by);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('jobs',2);
COMMIT;
