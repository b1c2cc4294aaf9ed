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
INSERT INTO "activity" VALUES(1,1,1.79890418547050452233e+09,'owner@example.org','Changed recruitment settings: SONA');
INSERT INTO "activity" VALUES(2,1,1.79890418595763778688e+09,'owner@example.org','Changed recruitment settings: Prolific');
INSERT INTO "activity" VALUES(3,1,1.79890418662590503688e+09,'owner@example.org','Changed recruitment settings: Mechanical Turk');
INSERT INTO "activity" VALUES(4,1,1.79890418687118768684e+09,'owner@example.org','Changed recruitment settings: CloudResearch Connect');
INSERT INTO "activity" VALUES(5,1,1.79890418707570242879e+09,'owner@example.org','Changed recruitment settings: Survey tool or panel');
INSERT INTO "activity" VALUES(6,1,1.79890418737074589731e+09,'owner@example.org','Changed recruitment settings: Single-use links');
INSERT INTO "activity" VALUES(7,1,1.79890418737208724027e+09,'a test','Made single-use links: 1');
INSERT INTO "activity" VALUES(8,1,1.79890418771526050568e+09,'owner@example.org','Changed recruitment settings: Prolific');
INSERT INTO "activity" VALUES(9,1,1.79890418877167868614e+09,'owner@example.org','Uploaded Prolific’s export');
INSERT INTO "activity" VALUES(10,1,1.79890418908844375613e+09,'owner@example.org','Payment 1: Paid outside categorylab, $5.55, for participants 4, 5');
INSERT INTO "activity" VALUES(11,1,1.79890418919456219668e+09,'owner@example.org','Excluded live participant 3');
INSERT INTO "activity" VALUES(12,1,1.79890418929461956025e+09,'owner@example.org','Invited aowner@example.org as viewer');
INSERT INTO "activity" VALUES(13,4,1.79890425086032986639e+09,'command line','Exported the data set of the simulated participants');
INSERT INTO "activity" VALUES(14,1,1.79890425096238470081e+09,'participant','Withdrew as live participant 7, and was erased');
INSERT INTO "activity" VALUES(15,1,1.7989042520540990829e+09,'command line','Exported the data set of the simulated participants');
INSERT INTO "activity" VALUES(16,2,1.79890425307857131954e+09,'command line','Exported the data set of the simulated participants');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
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
INSERT INTO "answers" VALUES(11,14,'typed','closing',1,'',NULL);
INSERT INTO "answers" VALUES(11,14,'chosen','closing',1,'',NULL);
INSERT INTO "answers" VALUES(10,14,'typed','closing',1,'',NULL);
INSERT INTO "answers" VALUES(10,14,'chosen','closing',1,'',NULL);
INSERT INTO "answers" VALUES(12,0,'typed','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(12,0,'chosen','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(13,0,'typed','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(13,0,'chosen','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(12,2,'check','comprehension',1,'Made up, "quoted"',1);
INSERT INTO "answers" VALUES(13,2,'check','comprehension',1,'Made up, "quoted"',1);
INSERT INTO "answers" VALUES(13,10,'typed','closing',1,'',NULL);
INSERT INTO "answers" VALUES(13,10,'chosen','closing',1,'',NULL);
INSERT INTO "answers" VALUES(12,10,'typed','closing',1,'',NULL);
INSERT INTO "answers" VALUES(12,10,'chosen','closing',1,'',NULL);
INSERT INTO "answers" VALUES(14,0,'age','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(14,0,'gender','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(14,0,'country','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(15,0,'age','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(15,0,'gender','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(15,0,'country','demographics',1,'',NULL);
INSERT INTO "answers" VALUES(14,10,'comment','closing',1,'',NULL);
INSERT INTO "answers" VALUES(15,10,'comment','closing',1,'',NULL);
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
INSERT INTO "assessments" VALUES(14,6);
INSERT INTO "assessments" VALUES(15,6);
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
INSERT INTO "browser_errors" VALUES(1,1,0,1.7989041856810536385e+09,'Made up, "quoted" at [link]','Made up, "quoted"','Other');
INSERT INTO "browser_errors" VALUES(2,2,0,1.79890418609860372545e+09,'Made up, "quoted" at [link]','Made up, "quoted"','Other');
INSERT INTO "browser_errors" VALUES(3,3,0,1.79890418669940233224e+09,'Made up, "quoted" at [link]','Made up, "quoted"','Other');
INSERT INTO "browser_errors" VALUES(4,4,0,1.79890418693330717088e+09,'Made up, "quoted" at [link]','Made up, "quoted"','Other');
INSERT INTO "browser_errors" VALUES(5,5,0,1.79890418717376732822e+09,'Made up, "quoted" at [link]','Made up, "quoted"','Other');
INSERT INTO "browser_errors" VALUES(6,6,0,1.79890418744451284407e+09,'Made up, "quoted" at [link]','Made up, "quoted"','Other');
CREATE TABLE choice_trials (
	session_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	received_at DOUBLE, 
	block INTEGER NOT NULL, 
	trial INTEGER NOT NULL, 
	stimulus JSON NOT NULL, 
	label INTEGER NOT NULL, 
	response INTEGER NOT NULL, 
	correct BOOLEAN NOT NULL, 
	feedback BOOLEAN NOT NULL, 
	rt_ms DOUBLE, 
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
	CONSTRAINT pk_choice_trials PRIMARY KEY (session_id, step), 
	CONSTRAINT fk_choice_trials_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "choice_trials" VALUES(14,2,1.79890424956523633007e+09,1,1,'{"length":21.13741364241983,"height":69}',0,2,0,1,2236.0,'simulated',0,NULL,500,NULL,NULL,NULL,1500,NULL,NULL);
INSERT INTO "choice_trials" VALUES(14,3,1.79890424958358931544e+09,1,2,'{"length":68.87706533566454,"height":54}',2,1,0,1,2085.0,'simulated',0,NULL,500,NULL,NULL,NULL,1500,NULL,NULL);
INSERT INTO "choice_trials" VALUES(14,4,1.79890424961359930038e+09,1,3,'{"length":19.003902688828887,"height":57}',0,0,1,1,3271.0,'simulated',0,NULL,500,NULL,NULL,NULL,1500,NULL,NULL);
INSERT INTO "choice_trials" VALUES(14,6,1.79890424966526794436e+09,2,4,'{"length":11.714516027459203,"height":40}',0,0,1,0,919.0,'simulated',0,NULL,500,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "choice_trials" VALUES(14,7,1.79890424969332861902e+09,2,5,'{"length":35.187977512778204,"height":42}',0,0,1,0,1790.0,'simulated',0,NULL,500,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "choice_trials" VALUES(14,8,1.79890424970671820642e+09,2,6,'{"length":32.71748303322434,"height":36}',0,0,1,0,1538.0,'simulated',0,NULL,500,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "choice_trials" VALUES(15,2,1.79890424959587073329e+09,1,1,'{"length":26.563586123793144,"height":48}',0,2,0,1,2778.0,'simulated',0,NULL,500,NULL,NULL,NULL,1500,NULL,NULL);
INSERT INTO "choice_trials" VALUES(15,3,1.79890424962706494326e+09,1,2,'{"length":21.212707968486125,"height":55}',0,0,1,1,1107.0,'simulated',0,NULL,500,NULL,NULL,NULL,1500,NULL,NULL);
INSERT INTO "choice_trials" VALUES(15,4,1.79890424964657402034e+09,1,3,'{"length":52.94430244809391,"height":57}',1,2,0,1,1202.0,'simulated',0,NULL,500,NULL,NULL,NULL,1500,NULL,NULL);
INSERT INTO "choice_trials" VALUES(15,6,1.79890424970614790914e+09,2,4,'{"length":49.99151608655303,"height":39}',1,1,1,0,1029.0,'simulated',0,NULL,500,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "choice_trials" VALUES(15,7,1.7989042497452540398e+09,2,5,'{"length":79.87864392473277,"height":43}',2,0,0,0,2773.0,'simulated',0,NULL,500,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "choice_trials" VALUES(15,8,1.79890424976537632939e+09,2,6,'{"length":24.03675072960863,"height":59}',0,0,1,0,1971.0,'simulated',0,NULL,500,NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "classification_trials" VALUES(1,6,1.79890418572741341593e+09,1,1,'1010','15b 2a 16a 4a','1 3 4 2',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,7,1.79890418574945259088e+09,1,2,'1001','15b 2a 16b 4b','1 3 4 2',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,8,1.79890418576530861853e+09,1,3,'1111','15b 2b 16a 4b','1 3 4 2',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,10,1.79890418578659129142e+09,2,4,'1111','15b 2b 16a 4b','1 3 4 2',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,11,1.79890418579366326333e+09,2,5,'0101','15a 2b 16b 4b','1 3 4 2',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(1,12,1.79890418580555248263e+09,2,6,'0000','15a 2a 16b 4a','1 3 4 2',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,6,1.79890418617998981472e+09,1,1,'1000','10a 16a 5a 13b','4 1 2 3',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,7,1.79890418620578646661e+09,1,2,'1100','10a 16b 5a 13b','4 1 2 3',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,8,1.7989041862101294994e+09,1,3,'0010','10b 16a 5b 13b','4 1 2 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,10,1.7989041862581357956e+09,2,4,'1011','10a 16a 5b 13a','4 1 2 3',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,11,1.79890418628642773631e+09,2,5,'1011','10a 16a 5b 13a','4 1 2 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(2,12,1.79890418655584836005e+09,2,6,'1100','10a 16b 5a 13b','4 1 2 3',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,6,1.79890418675365614887e+09,1,1,'1101','6a 7a 14b 2b','4 2 1 3',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,7,1.7989041867619211674e+09,1,2,'0000','6b 7b 14b 2a','4 2 1 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,8,1.79890418677290296559e+09,1,3,'1001','6a 7b 14b 2b','4 2 1 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,10,1.7989041868056643009e+09,2,4,'0111','6b 7a 14a 2b','4 2 1 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,11,1.79890418682054448133e+09,2,5,'1100','6a 7a 14b 2a','4 2 1 3',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(3,12,1.79890418682755446428e+09,2,6,'0011','6b 7b 14a 2b','4 2 1 3',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(4,6,1.79890418697850799564e+09,1,1,'1000','2b 11a 16b 10b','1 4 3 2',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(4,7,1.79890418698992490768e+09,1,2,'0010','2a 11a 16a 10b','1 4 3 2',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(4,8,1.79890418699955677989e+09,1,3,'1101','2b 11b 16b 10a','1 4 3 2',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(4,10,1.79890418701524615286e+09,2,4,'1110','2b 11b 16a 10b','1 4 3 2',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(4,11,1.79890418702334570883e+09,2,5,'0100','2a 11b 16b 10b','1 4 3 2',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(4,12,1.79890418703138160703e+09,2,6,'1110','2b 11b 16a 10b','1 4 3 2',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(5,6,1.7989041872390196323e+09,1,1,'1001','7b 3a 2a 12a','2 1 3 4',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(5,7,1798904187.25171,1,2,'1000','7b 3a 2a 12b','2 1 3 4',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(5,8,1.79890418725933623313e+09,1,3,'1001','7b 3a 2a 12a','2 1 3 4',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(5,10,1.79890418728174138066e+09,2,4,'0001','7a 3a 2a 12a','2 1 3 4',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(5,11,1.79890418729139351847e+09,2,5,'1110','7b 3b 2b 12b','2 1 3 4',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(5,12,1.79890418730210208892e+09,2,6,'1111','7b 3b 2b 12a','2 1 3 4',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(6,6,1.7989041874985146523e+09,1,1,'1101','1a 16b 15b 14a','2 4 3 1',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(6,7,1.79890418751917958257e+09,1,2,'1100','1a 16b 15b 14b','2 4 3 1',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(6,8,1.79890418753773355482e+09,1,3,'0001','1b 16a 15b 14a','2 4 3 1',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(6,10,1.79890418758612537384e+09,2,4,'0001','1b 16a 15b 14a','2 4 3 1',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(6,11,1.79890418761275982855e+09,2,5,'1100','1a 16b 15b 14b','2 4 3 1',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(6,12,1798904187.62969,2,6,'1110','1a 16b 15a 14b','2 4 3 1',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(9,6,1.79890418843430256842e+09,1,1,'1010','15a 7a 4a 1b','4 1 2 3',1,0,0,1500.0,0,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(9,7,1.79890418846262264244e+09,1,2,'0001','15b 7a 4b 1a','4 1 2 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(9,8,1.7989041884818406105e+09,1,3,'0111','15b 7b 4a 1a','4 1 2 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(9,10,1.79890418852962923048e+09,2,4,'0110','15b 7b 4a 1b','4 1 2 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(9,11,1.79890418854571962356e+09,2,5,'1010','15a 7a 4a 1b','4 1 2 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(9,12,1.79890418856256914135e+09,2,6,'0001','15b 7a 4b 1a','4 1 2 3',0,0,1,1500.0,13,'keyboard',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(10,6,1798904223.90645,1,1,'0010','2a 1b 4a 9a','3 4 2 1',0,0,1,1622.0,13,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(10,7,1.79890422392530655859e+09,1,2,'0101','2a 1a 4b 9b','3 4 2 1',0,0,1,2617.0,12,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(10,8,1.79890422395670866967e+09,1,3,'1010','2b 1b 4a 9a','3 4 2 1',1,0,0,1593.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(10,10,1.79890422400021171567e+09,2,4,'1010','2b 1b 4a 9a','3 4 2 1',1,0,0,2261.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(10,11,1.79890422401792454722e+09,2,5,'1101','2b 1a 4b 9b','3 4 2 1',1,0,0,3663.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(10,12,1.79890422405567073824e+09,2,6,'0100','2a 1a 4b 9a','3 4 2 1',0,1,0,2643.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(11,6,1.79890422391506123547e+09,1,1,'1001','2a 10b 4a 8a','4 3 2 1',1,0,0,1990.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(11,7,1.79890422393063879012e+09,1,2,'1001','2a 10b 4a 8a','4 3 2 1',1,1,1,2706.0,12,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(11,8,1.79890422394287633899e+09,1,3,'1100','2a 10a 4a 8b','4 3 2 1',1,1,1,1551.0,13,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(11,10,1.79890422398156666758e+09,2,4,'0010','2b 10b 4b 8b','4 3 2 1',0,1,0,3704.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(11,11,1.79890422400500917432e+09,2,5,'0111','2b 10a 4b 8a','4 3 2 1',0,1,0,1129.0,0,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
INSERT INTO "classification_trials" VALUES(11,12,1.79890422403391981123e+09,2,6,'1110','2a 10a 4b 8b','4 3 2 1',1,1,1,1855.0,13,'simulated',0,NULL,1000,NULL,NULL,NULL,3000,NULL,NULL);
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
INSERT INTO "credits" VALUES(1,1,'3490157040','failed',0,0.0,'Made up, "quoted"');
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
INSERT INTO "dues" VALUES(1,1,1,'sona','5fc6bed68ec7d2abad58bcbf171430b7b43b7ca024b21a1319c383c63afb79b5',1,'USD',240,30,1.79890418583585429187e+09);
INSERT INTO "dues" VALUES(2,1,2,'prolific','3dee0f444f06aa2ab6966ccd733e53e18936d2a926256c2131f96fdc7bf79965',1,'USD',240,30,1.7989041865658373832e+09);
INSERT INTO "dues" VALUES(3,1,3,'mturk','ba0362f376a328232d63496cdb5c61b1515c40535cbd70da87d5c2175f453c9b',1,'USD',240,45,1.79890418683464312554e+09);
INSERT INTO "dues" VALUES(4,1,4,'connect','a6b54a58aaebef09039d92832b3c6dfb3814fe643eb80833bff06cfad3cbeabb',1,'USD',240,30,1.79890418703388118744e+09);
INSERT INTO "dues" VALUES(5,1,5,'custom','75365a26089f50d3ba4bb8cf264c432326871317ce0e3e743a1aca3b26a7178e',1,'USD',240,45,1.79890418731560492509e+09);
INSERT INTO "dues" VALUES(6,1,6,'lab','a11feb89a968d8180a2dd5ee09d67cf5952106959b7d2890bd144f90847fb498',1,'USD',240,30,1.79890418763217687604e+09);
INSERT INTO "dues" VALUES(7,1,7,'prolific','0f619c3f9b05c0e834b391342718534d8e78f2b78a89bcd2cb47aa335c3d699a',1,'USD',240,45,1.79890418804651498795e+09);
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
INSERT INTO "erasures" VALUES('097c8154aac955dd06471590400cb5432bc0a613842a5b7c987893e687ee1bfb','0e10ba762b1500ae58b8efdf5fea0ce28679182a599074274bd665ceebd5e7ad',1,'live',7,'0f619c3f9b05c0e834b391342718534d8e78f2b78a89bcd2cb47aa335c3d699a','participant');
CREATE TABLE flags (
	session_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	evidence TEXT NOT NULL, 
	CONSTRAINT pk_flags PRIMARY KEY (session_id, name), 
	CONSTRAINT fk_flags_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "flags" VALUES(1,'clock','6 of 6 responses arrived sooner than their reported times allow, typically by 5.5 s.');
INSERT INTO "flags" VALUES(2,'clock','6 of 6 responses arrived sooner than their reported times allow, typically by 5.4 s.');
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
INSERT INTO "identities" VALUES(1,'sona','5fc6bed68ec7d2abad58bcbf171430b7b43b7ca024b21a1319c383c63afb79b5','3490157040',NULL,NULL,0);
INSERT INTO "identities" VALUES(2,'prolific','3dee0f444f06aa2ab6966ccd733e53e18936d2a926256c2131f96fdc7bf79965','5710325600','7721036160','{"study":"2404555520"}',0);
INSERT INTO "identities" VALUES(3,'mturk','ba0362f376a328232d63496cdb5c61b1515c40535cbd70da87d5c2175f453c9b','4993903760','8702357360','{"hit":"2714869600","sandbox":false}',0);
INSERT INTO "identities" VALUES(4,'connect','a6b54a58aaebef09039d92832b3c6dfb3814fe643eb80833bff06cfad3cbeabb','1347589840','3512157920','{"project":null}',0);
INSERT INTO "identities" VALUES(5,'custom','75365a26089f50d3ba4bb8cf264c432326871317ce0e3e743a1aca3b26a7178e','2034415840',NULL,NULL,0);
INSERT INTO "identities" VALUES(6,'lab','a11feb89a968d8180a2dd5ee09d67cf5952106959b7d2890bd144f90847fb498','06b88dc16bd6d204',NULL,NULL,0);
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
INSERT INTO "installation" VALUES('identity_key','PR0PdxAqXDnnq9ZYpoX0fvgkJOiLHNhEFGtMaanSmeE');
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
INSERT INTO "invitations" VALUES(1,'b3a4b4073025b86a247e0f394723d630e4df19623ee010196ffef9d7b69a9163','aowner@example.org','viewer',1,3,1.79950898929562091823e+09);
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
INSERT INTO "jobs" VALUES(1,'analysis',1,'live','{}','outdated',1.0,'A participant was erased after this began, so its results were removed. Run it again.',1.79890422207780575751e+09,1.79890426708941674228e+09,'a test');
INSERT INTO "jobs" VALUES(2,'importing',NULL,'3f4a318e653b246800b6dc71d40d6981','{"name":"imported","file":"x.csv","design":"amoeba-structure","definition":"{\"format\":1,\"title\":\"Learning about amoebas\",\"language\":\"en\",\"direction\":\"auto\",\"task\":{\"type\":\"classification\",\"structures\":[{\"name\":\"all\",\"predictiveness\":[0.9]},{\"name\":\"intermediate\",\"predictiveness\":[0.9,0.7]},{\"name\":\"single\",\"predictiveness\":[0.9,0.5]}],\"dimensions\":[4,10,16],\"timer\":\"crossed\",\"blocks\":5,\"trials_per_block\":20,\"blank_ms\":1000,\"feedback_ms\":3000,\"timer_ms\":10000,\"points_correct\":5,\"variant_mapping\":\"random\",\"categories\":[{\"name\":\"bivimia\",\"colour\":\"#7db8f0\",\"key\":\"F\"},{\"name\":\"lorifen\",\"colour\":\"#8a3fb0\",\"key\":\"J\"}]},\"assignment\":{\"method\":\"balanced\",\"quota\":50,\"idle_minutes\":30.0},\"demographics\":[{\"name\":\"age\",\"prompt\":\"How old are you?\",\"type\":\"number\",\"options\":[],\"required\":false,\"minimum\":0,\"maximum\":120},{\"name\":\"gender\",\"prompt\":\"What is your gender?\",\"type\":\"choice\",\"options\":[\"Woman\",\"Man\",\"Another gender\",\"Prefer not to say\"],\"required\":false,\"minimum\":0,\"maximum\":1000000},{\"name\":\"country\",\"prompt\":\"Which country do you live in?\",\"type\":\"text\",\"options\":[],\"required\":false,\"minimum\":0,\"maximum\":1000000}],\"comprehension\":null,\"comprehension_attempts\":3,\"closing\":[{\"name\":\"comment\",\"prompt\":\"Is there anything you would like to tell us, such as how you decided?\",\"type\":\"paragraph\",\"options\":[],\"required\":false,\"minimum\":0,\"maximum\":1000000}],\"pay\":{\"currency\":\"USD\",\"amount\":0,\"bonus_amount\":0,\"bonus_every\":1,\"bonus_for\":\"right_answers\",\"bonus_cap\":0,\"fee_percent\":null},\"exclusions\":{\"accuracy_below_percent\":0,\"fast_percent\":0,\"fast_ms\":300,\"same_answer_run\":0,\"times_away\":0,\"reloads\":0,\"failed_checks\":0,\"late_frames\":false,\"automation\":false,\"clock\":false},\"texts\":{}}","researcher":3}','failed',0.0,'Made up, "quoted"',1.79890422220581984525e+09,NULL,NULL);
CREATE TABLE login_tries (
	counter TEXT NOT NULL, 
	forgiven_at DOUBLE NOT NULL, 
	CONSTRAINT pk_login_tries PRIMARY KEY (counter)
);
INSERT INTO "login_tries" VALUES('61c61e68d14fdc21fdfd80b953bbcec60b1154455d8ca9e66a6e8b76cf7743fa',0.0);
INSERT INTO "login_tries" VALUES('18',0.0);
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
INSERT INTO "pay_states" VALUES(1,NULL,NULL,NULL,1.79890418870832848553e+09,NULL,'Made up, "quoted"',NULL);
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
INSERT INTO "payment_batches" VALUES(1,1,'84b1a285fbdcfa2b00613c930b64a576','direct','owner@example.org',1.79890418906653618818e+09,2,555,0.0,'[]');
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
INSERT INTO "payouts" VALUES(4,'bonus',1,30,'paid');
INSERT INTO "payouts" VALUES(5,'bonus',1,45,'paid');
INSERT INTO "payouts" VALUES(4,'reward',1,240,'paid');
INSERT INTO "payouts" VALUES(5,'reward',1,240,'paid');
CREATE TABLE plans (
	session_id INTEGER NOT NULL, 
	"plan" JSON NOT NULL, 
	CONSTRAINT pk_plans PRIMARY KEY (session_id), 
	CONSTRAINT fk_plans_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "plans" VALUES(1,'{"setup":{"timer":true,"drawings":[["15a","15b"],["2a","2b"],["16b","16a"],["4a","4b"]],"positions":[1,3,4,2],"example":"1011"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[1,0]]},{"type":"comprehension","attempt":2,"orders":[[0,1]]},{"type":"comprehension","attempt":3,"orders":[[0,1]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":1,"features":"1010"},{"type":"trial","trial":2,"label":1,"features":"1001"},{"type":"trial","trial":3,"label":1,"features":"1111"},{"type":"rest","block":1},{"type":"trial","trial":4,"label":1,"features":"1111"},{"type":"trial","trial":5,"label":0,"features":"0101"},{"type":"trial","trial":6,"label":0,"features":"0000"},{"type":"rest","block":2},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(2,'{"setup":{"timer":true,"drawings":[["10b","10a"],["16a","16b"],["5a","5b"],["13b","13a"]],"positions":[4,1,2,3],"example":"1011"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[1,0]]},{"type":"comprehension","attempt":2,"orders":[[0,1]]},{"type":"comprehension","attempt":3,"orders":[[1,0]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":1,"features":"1000"},{"type":"trial","trial":2,"label":1,"features":"1100"},{"type":"trial","trial":3,"label":0,"features":"0010"},{"type":"rest","block":1},{"type":"trial","trial":4,"label":1,"features":"1011"},{"type":"trial","trial":5,"label":0,"features":"1011"},{"type":"trial","trial":6,"label":1,"features":"1100"},{"type":"rest","block":2},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(3,'{"setup":{"timer":true,"drawings":[["6b","6a"],["7b","7a"],["14b","14a"],["2a","2b"]],"positions":[4,2,1,3],"example":"1001"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[1,0]]},{"type":"comprehension","attempt":2,"orders":[[0,1]]},{"type":"comprehension","attempt":3,"orders":[[1,0]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":1,"features":"1101"},{"type":"trial","trial":2,"label":0,"features":"0000"},{"type":"trial","trial":3,"label":0,"features":"1001"},{"type":"rest","block":1},{"type":"trial","trial":4,"label":0,"features":"0111"},{"type":"trial","trial":5,"label":1,"features":"1100"},{"type":"trial","trial":6,"label":1,"features":"0011"},{"type":"rest","block":2},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(4,'{"setup":{"timer":true,"drawings":[["2a","2b"],["11a","11b"],["16b","16a"],["10b","10a"]],"positions":[1,4,3,2],"example":"1001"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[1,0]]},{"type":"comprehension","attempt":2,"orders":[[1,0]]},{"type":"comprehension","attempt":3,"orders":[[0,1]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":1,"features":"1000"},{"type":"trial","trial":2,"label":0,"features":"0010"},{"type":"trial","trial":3,"label":1,"features":"1101"},{"type":"rest","block":1},{"type":"trial","trial":4,"label":1,"features":"1110"},{"type":"trial","trial":5,"label":0,"features":"0100"},{"type":"trial","trial":6,"label":1,"features":"1110"},{"type":"rest","block":2},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(5,'{"setup":{"timer":true,"drawings":[["7a","7b"],["3a","3b"],["2a","2b"],["12b","12a"]],"positions":[2,1,3,4],"example":"0111"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[0,1]]},{"type":"comprehension","attempt":2,"orders":[[1,0]]},{"type":"comprehension","attempt":3,"orders":[[0,1]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":1,"features":"1001"},{"type":"trial","trial":2,"label":1,"features":"1000"},{"type":"trial","trial":3,"label":0,"features":"1001"},{"type":"rest","block":1},{"type":"trial","trial":4,"label":0,"features":"0001"},{"type":"trial","trial":5,"label":0,"features":"1110"},{"type":"trial","trial":6,"label":1,"features":"1111"},{"type":"rest","block":2},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(6,'{"setup":{"timer":true,"drawings":[["1b","1a"],["16a","16b"],["15b","15a"],["14b","14a"]],"positions":[2,4,3,1],"example":"0010"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[1,0]]},{"type":"comprehension","attempt":2,"orders":[[1,0]]},{"type":"comprehension","attempt":3,"orders":[[1,0]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":1,"features":"1101"},{"type":"trial","trial":2,"label":1,"features":"1100"},{"type":"trial","trial":3,"label":0,"features":"0001"},{"type":"rest","block":1},{"type":"trial","trial":4,"label":0,"features":"0001"},{"type":"trial","trial":5,"label":1,"features":"1100"},{"type":"trial","trial":6,"label":1,"features":"1110"},{"type":"rest","block":2},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(8,'{"setup":{"trials":[{"items":[[3,3,0,1,4,4,4,1],[2,3,6,1,1,4,0,0],[1,7,0,3,3,0,4,7],[4,7,3,2,2,6,4,6]],"categories":[0,0,1,1],"coherent":[0,1,3,6],"questions":[{"order":1,"probe_index":2,"probe":[1,7,0,3,3,0,4,7],"options":[[1,7,2,3,5,4,4,0],[0,1,0,6,3,0,5,7]],"right":0},{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[9,9,8,9,8,8,9,8],[8,8,9,8,9,9,8,9]],"right":1}],"condition":{"supervised":false,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[46,14,26,62,13,49,80,79,59,60,7,6,71,43,63,50,40,18,57,30,25,38,20,61,28,35,15,72,58,66,1,55,24,64,16,77,34,21,51,69,39,32,56,2,23,31,10,22,17,27,36,44,11,48,52,41,47,76,9,5,4,8,3,12,37,53,67,42,45,74,73,65,33,29,68,70,54,78,19,75]}],"example":[43,15,52,74,32,24,58,68]},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[0,1]]},{"type":"comprehension","attempt":2,"orders":[[0,1]]},{"type":"comprehension","attempt":3,"orders":[[0,1]]},{"type":"screened_out"},{"type":"sort","trial":1},{"type":"choice","trial":1,"question":1},{"type":"choice","trial":1,"question":2},{"type":"score","trial":1},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(9,'{"setup":{"timer":true,"drawings":[["15b","15a"],["7a","7b"],["4b","4a"],["1b","1a"]],"positions":[4,1,2,3],"example":"0111"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[0,1]]},{"type":"comprehension","attempt":2,"orders":[[0,1]]},{"type":"comprehension","attempt":3,"orders":[[1,0]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":1,"features":"1010"},{"type":"trial","trial":2,"label":0,"features":"0001"},{"type":"trial","trial":3,"label":0,"features":"0111"},{"type":"rest","block":1},{"type":"trial","trial":4,"label":0,"features":"0110"},{"type":"trial","trial":5,"label":0,"features":"1010"},{"type":"trial","trial":6,"label":0,"features":"0001"},{"type":"rest","block":2},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(10,'{"setup":{"timer":true,"drawings":[["2a","2b"],["1b","1a"],["4b","4a"],["9a","9b"]],"positions":[3,4,2,1],"example":"0110"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[1,0]]},{"type":"comprehension","attempt":2,"orders":[[1,0]]},{"type":"comprehension","attempt":3,"orders":[[1,0]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":0,"features":"0010"},{"type":"trial","trial":2,"label":0,"features":"0101"},{"type":"trial","trial":3,"label":1,"features":"1010"},{"type":"rest","block":1},{"type":"trial","trial":4,"label":1,"features":"1010"},{"type":"trial","trial":5,"label":1,"features":"1101"},{"type":"trial","trial":6,"label":0,"features":"0100"},{"type":"rest","block":2},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(11,'{"setup":{"timer":true,"drawings":[["2b","2a"],["10b","10a"],["4a","4b"],["8b","8a"]],"positions":[4,3,2,1],"example":"1001"},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[0,1]]},{"type":"comprehension","attempt":2,"orders":[[0,1]]},{"type":"comprehension","attempt":3,"orders":[[1,0]]},{"type":"screened_out"},{"type":"trial","trial":1,"label":1,"features":"1001"},{"type":"trial","trial":2,"label":1,"features":"1001"},{"type":"trial","trial":3,"label":1,"features":"1100"},{"type":"rest","block":1},{"type":"trial","trial":4,"label":0,"features":"0010"},{"type":"trial","trial":5,"label":0,"features":"0111"},{"type":"trial","trial":6,"label":1,"features":"1110"},{"type":"rest","block":2},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(12,'{"setup":{"trials":[{"items":[[1,2,2,4,1,5,7,0],[1,6,1,1,3,7,5,3],[1,2,2,4,7,3,7,4],[1,3,1,2,3,0,5,0]],"categories":[0,1,0,1],"coherent":[1,2,4,6],"questions":[{"order":1,"probe_index":2,"probe":[1,2,2,4,7,3,7,4],"options":[[1,1,5,4,1,3,1,4],[6,2,2,0,7,0,7,0]],"right":1},{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[8,9,9,8,9,8,9,8],[9,8,8,9,8,9,8,9]],"right":1}],"condition":{"supervised":false,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[77,45,23,71,31,7,26,47,6,34,72,41,5,67,36,69,27,79,12,29,3,19,2,62,22,40,78,49,56,38,20,18,17,70,64,25,76,51,58,4,68,8,53,63,32,16,74,28,61,21,9,54,75,55,65,33,66,46,11,59,44,50,10,80,15,42,13,14,24,52,57,37,48,1,73,39,60,43,30,35]}],"example":[36,64,11,33,45,34,54,71]},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[0,1]]},{"type":"comprehension","attempt":2,"orders":[[1,0]]},{"type":"comprehension","attempt":3,"orders":[[1,0]]},{"type":"screened_out"},{"type":"sort","trial":1},{"type":"choice","trial":1,"question":1},{"type":"choice","trial":1,"question":2},{"type":"score","trial":1},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(13,'{"setup":{"trials":[{"items":[[3,5,7,7,6,5,5,3],[7,4,6,0,0,0,2,2],[7,7,4,0,0,0,5,2],[3,5,4,3,6,0,7,3]],"categories":[0,1,1,0],"coherent":[0,1,4,7],"questions":[{"order":1,"probe_index":2,"probe":[7,7,4,0,0,0,5,2],"options":[[6,3,4,0,1,0,5,3],[7,7,2,4,0,4,7,2]],"right":1},{"order":2,"probe_index":null,"probe":[8,8,8,8,8,8,8,8],"options":[[8,8,9,9,8,9,9,8],[9,9,8,8,9,8,8,9]],"right":0}],"condition":{"supervised":false,"coherence":0.8,"categories":2,"items_per_category":2},"characters":[19,71,20,76,69,75,16,50,1,36,7,28,79,57,15,74,30,8,51,24,40,55,65,77,37,72,52,18,49,10,5,23,11,21,6,61,80,47,9,33,62,54,34,27,48,78,60,13,32,59,46,25,73,4,35,26,22,12,41,67,43,14,66,17,64,3,39,29,45,70,68,63,2,56,42,44,38,31,53,58]}],"example":[56,61,49,43,35,23,39,44]},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"comprehension","attempt":1,"orders":[[0,1]]},{"type":"comprehension","attempt":2,"orders":[[0,1]]},{"type":"comprehension","attempt":3,"orders":[[1,0]]},{"type":"screened_out"},{"type":"sort","trial":1},{"type":"choice","trial":1,"question":1},{"type":"choice","trial":1,"question":2},{"type":"score","trial":1},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":6}');
INSERT INTO "plans" VALUES(14,'{"setup":{"example":{"length":61.9115704943039,"height":67}},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"trial","trial":1,"stimulus":{"length":21.13741364241983,"height":69},"label":0,"feedback":true},{"type":"trial","trial":2,"stimulus":{"length":68.87706533566454,"height":54},"label":2,"feedback":true},{"type":"trial","trial":3,"stimulus":{"length":19.003902688828887,"height":57},"label":0,"feedback":true},{"type":"rest","block":1},{"type":"trial","trial":4,"stimulus":{"length":11.714516027459203,"height":40},"label":0,"feedback":false},{"type":"trial","trial":5,"stimulus":{"length":35.187977512778204,"height":42},"label":0,"feedback":false},{"type":"trial","trial":6,"stimulus":{"length":32.71748303322434,"height":36},"label":0,"feedback":false},{"type":"rest","block":2},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":2}');
INSERT INTO "plans" VALUES(15,'{"setup":{"example":{"length":27.627002276978246,"height":48}},"steps":[{"type":"questions","section":"demographics"},{"type":"instructions"},{"type":"trial","trial":1,"stimulus":{"length":26.563586123793144,"height":48},"label":0,"feedback":true},{"type":"trial","trial":2,"stimulus":{"length":21.212707968486125,"height":55},"label":0,"feedback":true},{"type":"trial","trial":3,"stimulus":{"length":52.94430244809391,"height":57},"label":1,"feedback":true},{"type":"rest","block":1},{"type":"trial","trial":4,"stimulus":{"length":49.99151608655303,"height":39},"label":1,"feedback":false},{"type":"trial","trial":5,"stimulus":{"length":79.87864392473277,"height":43},"label":2,"feedback":false},{"type":"trial","trial":6,"stimulus":{"length":24.03675072960863,"height":59},"label":0,"feedback":false},{"type":"rest","block":2},{"type":"questions","section":"closing"},{"type":"finished"}],"task_start":2}');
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
INSERT INTO "recruitment_settings" VALUES(1,1,'sona','{"completion_url":"https://school.sona-systems.com/a.aspx?experiment_id=1&credit_token=sona-token-2"}','[]',1.79890418546959972379e+09,'owner@example.org');
INSERT INTO "recruitment_settings" VALUES(2,1,'prolific','{"completed_code":"PROLIFICCODE5","no_consent_code":"C535D8367","failed_comprehension_code":"CBF779485","unsuitable_device_code":"C698597D6","signed_link":false}','[]',1.79890418595714664459e+09,'owner@example.org');
INSERT INTO "recruitment_settings" VALUES(3,1,'mturk','{"hit":"external question"}','[]',1.79890418662551188466e+09,'owner@example.org');
INSERT INTO "recruitment_settings" VALUES(4,1,'connect','{"redirect_url":"","completion_code":"CONNECTCODE4","screen_out_url":""}','[]',1.79890418687079286577e+09,'owner@example.org');
INSERT INTO "recruitment_settings" VALUES(5,1,'custom','{"parameter":"id","return_url":"https://a.example/exit-key-3x","early_url":""}','[]',1.79890418707529544826e+09,'owner@example.org');
INSERT INTO "recruitment_settings" VALUES(6,1,'lab','{}','[]',1.79890418737036800384e+09,'owner@example.org');
INSERT INTO "recruitment_settings" VALUES(7,1,'prolific','{"completed_code":"PROLIFICCODE5","no_consent_code":"CB684FAA0","failed_comprehension_code":"C222B9A1D","unsuitable_device_code":"CD89FB5D7","signed_link":false}','[]',1.79890418771488308901e+09,'owner@example.org');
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
INSERT INTO "researchers" VALUES(1,0,'64acba92@example.org','pbkdf2:sha256:1$pEFnORsUNILnYzpY$44d4cfa8bd5d5ccbe2612be4ab9db2cbd7178269ffda5be9a1f32f925f477413','dbe1691baec52238e16738dcd1f0adc6');
INSERT INTO "researchers" VALUES(2,0,'144c0b1a@example.org','pbkdf2:sha256:1$pEFnORsUNILnYzpY$44d4cfa8bd5d5ccbe2612be4ab9db2cbd7178269ffda5be9a1f32f925f477413','fa3d07f257eed8058c2f1cb39428ba1a');
INSERT INTO "researchers" VALUES(3,0,'owner@example.org','pbkdf2:sha256:1$pEFnORsUNILnYzpY$44d4cfa8bd5d5ccbe2612be4ab9db2cbd7178269ffda5be9a1f32f925f477413','acff9acbc3e4f148aa1f9a0345914e35');
INSERT INTO "researchers" VALUES(4,0,'ee232c78@example.org','pbkdf2:sha256:1$pEFnORsUNILnYzpY$44d4cfa8bd5d5ccbe2612be4ab9db2cbd7178269ffda5be9a1f32f925f477413','e2e7630e867dabd1d058bfec13483b59');
INSERT INTO "researchers" VALUES(5,1,'6cbda162@example.org','pbkdf2:sha256:1$pEFnORsUNILnYzpY$44d4cfa8bd5d5ccbe2612be4ab9db2cbd7178269ffda5be9a1f32f925f477413','fcf3e3a503be88320e6102882b6d1668');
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
INSERT INTO "sessions" VALUES(1,1,'live',1,'7nO5NVKhBMtcLDApRaQ5qKJ_O_m5vfai','t91RXXrzEYuvbCXgYD3GkQb3f1e9cefded','single/4/timer','finished','script','X6GAVUVDTJ','0.2.0','3bed2e9d8bb6',1.79890418562362670897e+09,1.79890418592568325992e+09,1.79890418592568325992e+09,1.79890598592568325998e+09,1,0,15,'{"blocks":[[3,0,0],[3,2,26]]}',6,'6bc6800dbdbbe381',NULL,14,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(2,1,'live',2,'m5CFXKtTR6RASHiMOP9aSZFG0N1EsbDS','JMA9UcsOjRbeD1G9-XYMXAb3f1e9cefded','single/4/timer','finished','script','F9U9RCYCJK','0.2.0','3bed2e9d8bb6',1.7989041860461816788e+09,1.79890418661533379551e+09,1.79890418661533379551e+09,1.79890598661533379553e+09,1,0,15,'{"blocks":[[3,1,13],[3,1,13]]}',6,'e172a6f52640fa12',NULL,14,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(3,1,'live',3,'uQRts04k-jOAOChgS_Wc_NB-oQcjy74G','eu42gx-TZMgU-yITN5GQzAb3f1e9cefded','single/4/timer','finished','script','QMVXMPY9TV','0.2.0','3bed2e9d8bb6',1.79890418666950201989e+09,1.79890418685976099968e+09,1.79890418685976099968e+09,1.7989059868597609997e+09,1,0,15,'{"blocks":[[3,2,26],[3,1,13]]}',6,'07434714fd3149fc',NULL,14,NULL,'hand','Made up, "quoted"');
INSERT INTO "sessions" VALUES(4,1,'live',4,'hSXNzRquaK0T_3w3s3BDeHoW3EExkYug','alhmFL_ctMMKs92yP37I6Ab3f1e9cefded','single/4/timer','finished','script','HXGA6U6VVH','0.2.0','3bed2e9d8bb6',1.79890418690654087068e+09,1.79890418706672120096e+09,1.79890418706672120096e+09,1.79890598706672120098e+09,1,0,15,'{"blocks":[[3,1,13],[3,1,13]]}',6,'8041bc59a5a71580',NULL,14,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(5,1,'live',5,'uXmtdih7KQTJzf1OjGUD9w8fK4qjKtJW','ERhQqpGfdvFRwYXsluzB_Ab3f1e9cefded','single/4/timer','finished','script','XA3KN4PW7M','0.2.0','3bed2e9d8bb6',1.79890418712806773185e+09,1.79890418735926938052e+09,1.79890418735926938052e+09,1.79890598735926938054e+09,1,0,15,'{"blocks":[[3,1,13],[3,2,26]]}',6,'fc41ae00f14cff80',NULL,14,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(6,1,'live',6,'hqPr7b_Awr-HkC3-agfCkaugkvF5Fp2M','Ds-tgTVyAHkHkLNdhqhTrgb3f1e9cefded','single/4/timer','finished','script','AUF7PV33T7','0.2.0','3bed2e9d8bb6',1.79890418741377854346e+09,1.79890418769536566739e+09,1.79890418769536566739e+09,1.79890598769536566733e+09,1,0,15,'{"blocks":[[3,1,13],[3,1,13]]}',6,'20066bf16686e418',NULL,14,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(8,2,'live',1,'o0vMTebBltxYB6E9QbMUkR6jhdFwfouJ','Oby8tDtrHcYXORNNcAlLmwb3f1e9cefded','everyone','active','script',NULL,'0.2.0','b0f619c83cf2',1.79890418816212177273e+09,1.79890418826430845264e+09,NULL,1.79890602431033039092e+09,0,0,6,'{}',0,'93bcc0afaa19ab17',NULL,2,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(9,1,'preview',1,'XPxKmhKfqD1tTuf1sD5Vq-ZgRPfgSQbn','R9t5mHBiAXCHgIsiTFG8nAb3f1e9cefded','single/4/timer','finished','script','Y46AYX7YHC','0.2.0','3bed2e9d8bb6',1.79890418832142591478e+09,1.79890418860936141011e+09,1.79890418860936141011e+09,1.79890598860936141013e+09,1,0,15,'{"blocks":[[3,2,26],[3,3,39]]}',6,'26ca7fa01cdef699',NULL,14,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(10,1,'simulated',1,'ILK1MVEtnPxL554LnWuoZnfCC5rjb35s','3z5GoexknUF86iYYx_3hAQb3f1e9cefded','single/4/timer','finished','limited','GVQHRJPPH3','0.2.0','3bed2e9d8bb6',1.7989042237819845676e+09,1.79890422414135408395e+09,1.79890422414135408395e+09,1.79890602414135408401e+09,1,0,15,'{"blocks":[[3,2,25],[3,0,0]]}',6,'AxqWysho5fBwDg2r',NULL,14,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(11,1,'simulated',2,'0zGvU0YYmdc7-a0q-iB8q7snysJnXuf3','lDI_55gYa8ZjmwwHC3qNpQb3f1e9cefded','single/4/timer','finished','limited','FVUWHRKJCU','0.2.0','3bed2e9d8bb6',1.79890422381132149701e+09,1.79890422411833739279e+09,1.79890422411833739279e+09,1.79890602411833739281e+09,1,0,15,'{"blocks":[[3,2,25],[3,1,13]]}',6,'kwMOt6-WizjEiABv',NULL,14,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(12,2,'simulated',1,'PIfcfVHMrdMxOk8hZkTYgveDtGmYW1sg','2W7w2iKtIAPvHngFOXK-jAb3f1e9cefded','everyone','finished','hbm','J3D4RKR94R','0.2.0','b0f619c83cf2',1.79890422555077052115e+09,1.79890424825323128697e+09,1.79890424825323128697e+09,1.79890604825323128699e+09,1,0,11,'{}',1,'8lxQtoZlWf3HDv0a',NULL,10,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(13,2,'simulated',2,'jy0TzSy483-jAe1UsLciy9WP6caD9SSq','qP0ZGZT_lkl4zPRIs0n3Xgb3f1e9cefded','everyone','finished','hbm','FTCU9D346N','0.2.0','b0f619c83cf2',1.79890422558568835258e+09,1.79890424824129557604e+09,1.79890424824129557604e+09,1.7989060482412955761e+09,1,0,11,'{}',1,'2Z1-kMiOyfVlOLqH',NULL,10,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(14,4,'simulated',1,'DDxtaXBgiDl8yE8gsX7YHjWL5bwQ8EoX','C_bFcfwNOJNKq0i63TcRKw618d7b51be5c','9.0','finished','exemplar','DHJGFQ9CY7','0.2.0','107b7e033772',1.7989042494820270538e+09,1.79890424974904322621e+09,1.79890424974904322621e+09,1.79890604974904322627e+09,1,0,11,'{}',6,'JrdV8eENxbLkV_Mj',NULL,10,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(15,4,'simulated',2,'z8YKrx9IIeT9mSnhXtNm7aR8xs9sA-Rh','T3qU2SL6BJ_rpSn0mU606w618d7b51be5c','4.0','finished','exemplar','X4JC47CDKN','0.2.0','107b7e033772',1.79890424949413204195e+09,1.79890424978032636644e+09,1.79890424978032636644e+09,1.79890604978032636641e+09,1,0,11,'{}',6,'sK8Tx0c7_AKYlTC9',NULL,10,NULL,NULL,NULL);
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
INSERT INTO "sorting_layouts" VALUES(12,6,1.79890424813796687133e+09,'box',1,1,NULL,NULL,0,0,333,680,NULL);
INSERT INTO "sorting_layouts" VALUES(12,6,1.79890424813796687133e+09,'box',2,1,NULL,NULL,333,0,333,680,NULL);
INSERT INTO "sorting_layouts" VALUES(12,6,1.79890424813796687133e+09,'box',3,1,NULL,NULL,666,0,333,680,NULL);
INSERT INTO "sorting_layouts" VALUES(12,6,1.79890424813796687133e+09,'item',1,1,317,73,166,56,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(12,6,1.79890424813796687133e+09,'item',2,1,439,73,499,56,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(12,6,1.79890424813796687133e+09,'item',3,1,561,73,166,169,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(12,6,1.79890424813796687133e+09,'item',4,1,683,73,832,56,NULL,NULL,3);
INSERT INTO "sorting_layouts" VALUES(13,6,1.79890424810367250438e+09,'box',1,1,NULL,NULL,0,0,500,680,NULL);
INSERT INTO "sorting_layouts" VALUES(13,6,1.79890424810367250438e+09,'box',2,1,NULL,NULL,500,0,500,680,NULL);
INSERT INTO "sorting_layouts" VALUES(13,6,1.79890424810367250438e+09,'item',1,1,317,73,250,56,NULL,NULL,1);
INSERT INTO "sorting_layouts" VALUES(13,6,1.79890424810367250438e+09,'item',2,1,439,73,750,56,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(13,6,1.79890424810367250438e+09,'item',3,1,561,73,750,169,NULL,NULL,2);
INSERT INTO "sorting_layouts" VALUES(13,6,1.79890424810367250438e+09,'item',4,1,683,73,250,169,NULL,NULL,1);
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
INSERT INTO "sorting_moves" VALUES(12,6,1.79890424813796687133e+09,1,1,1,'move_item',0.0,3000.0,'simulated','item',1,166,56,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(12,6,1.79890424813796687133e+09,2,1,2,'move_item',3000.0,6000.0,'simulated','item',2,499,56,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(12,6,1.79890424813796687133e+09,3,1,3,'move_item',6000.0,9000.0,'simulated','item',3,166,169,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(12,6,1.79890424813796687133e+09,4,1,4,'move_item',9000.0,12000.0,'simulated','item',4,832,56,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(12,6,1.79890424813796687133e+09,5,1,5,'draw_box',12000.0,15000.0,'simulated','box',1,0,0,333,680);
INSERT INTO "sorting_moves" VALUES(12,6,1.79890424813796687133e+09,6,1,6,'draw_box',15000.0,18000.0,'simulated','box',2,333,0,333,680);
INSERT INTO "sorting_moves" VALUES(12,6,1.79890424813796687133e+09,7,1,7,'draw_box',18000.0,21000.0,'simulated','box',3,666,0,333,680);
INSERT INTO "sorting_moves" VALUES(13,6,1.79890424810367250438e+09,1,1,1,'move_item',0.0,3000.0,'simulated','item',1,250,56,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(13,6,1.79890424810367250438e+09,2,1,2,'move_item',3000.0,6000.0,'simulated','item',2,750,56,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(13,6,1.79890424810367250438e+09,3,1,3,'move_item',6000.0,9000.0,'simulated','item',3,750,169,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(13,6,1.79890424810367250438e+09,4,1,4,'move_item',9000.0,12000.0,'simulated','item',4,250,169,NULL,NULL);
INSERT INTO "sorting_moves" VALUES(13,6,1.79890424810367250438e+09,5,1,5,'draw_box',12000.0,15000.0,'simulated','box',1,0,0,500,680);
INSERT INTO "sorting_moves" VALUES(13,6,1.79890424810367250438e+09,6,1,6,'draw_box',15000.0,18000.0,'simulated','box',2,500,0,500,680);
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
INSERT INTO "sorting_questions" VALUES(12,7,1.79890424816532874105e+09,1,1,1,3,'v12247374','v11541314','v62207070',2,2,1,8405.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(12,8,1.79890424820700049399e+09,1,2,2,NULL,'v88888888','v89989898','v98898989',2,2,1,6526.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(13,7,1.79890424815329432492e+09,1,1,1,3,'v77400052','v63401053','v77240472',2,2,1,7729.0,'simulated',0);
INSERT INTO "sorting_questions" VALUES(13,8,1.79890424818941783904e+09,1,2,2,NULL,'v88888888','v88998998','v99889889',1,1,1,8629.0,'simulated',0);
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
INSERT INTO "sorting_sorts" VALUES(12,6,1.79890424813796687133e+09,1,0,0.8,2,2,'v12241570 v16113753 v12247374 v13123050','[2 3 5 7]','[1 2 1 2]','[1 2 1 3]',5.7142857142857139685e-01,'[77 45 23 71 31 7 26 47 6 34 72 41 5 67 36 69 27 79 12 29 3 19 2 62 22 40 78 49 56 38 20 18 17 70 64 25 76 51 58 4 68 8 53 63 32 16 74 28 61 21 9 54 75 55 65 33 66 46 11 59 44 50 10 80 15 42 13 14 24 52 57 37 48 1 73 39 60 43 30 35]',21000.0,7,7,NULL,0);
INSERT INTO "sorting_sorts" VALUES(13,6,1.79890424810367250438e+09,1,0,0.8,2,2,'v35776553 v74600022 v77400052 v35436073','[1 2 5 8]','[1 2 2 1]','[1 2 2 1]',1.0,'[19 71 20 76 69 75 16 50 1 36 7 28 79 57 15 74 30 8 51 24 40 55 65 77 37 72 52 18 49 10 5 23 11 21 6 61 80 47 9 33 62 54 34 27 48 78 60 13 32 59 46 25 73 4 35 26 22 12 41 67 43 14 66 17 64 3 39 29 45 70 68 63 2 56 42 44 38 31 53 58]',18000.0,6,6,NULL,0);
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
INSERT INTO "standings" VALUES(1,1,1,240,30,'owed','owed',0,0,1,NULL);
INSERT INTO "standings" VALUES(2,1,2,240,30,'approved','owed',0,1,0,NULL);
INSERT INTO "standings" VALUES(3,1,3,240,45,'owed','owed',0,0,1,NULL);
INSERT INTO "standings" VALUES(4,1,4,240,30,'paid','paid',0,0,0,NULL);
INSERT INTO "standings" VALUES(5,1,5,240,45,'paid','paid',0,0,0,NULL);
INSERT INTO "standings" VALUES(6,1,6,240,30,'owed','owed',0,0,1,NULL);
INSERT INTO "standings" VALUES(7,1,7,240,45,'approved','owed',0,1,0,NULL);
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
INSERT INTO "studies" VALUES(1,'amoebas','{"format":1,"title":"Made up, \"quoted\"","language":"en","direction":"auto","task":{"type":"classification","structures":[{"name":"single","predictiveness":[0.9,0.5]}],"dimensions":[4],"timer":"on","blocks":2,"trials_per_block":3,"blank_ms":1000,"feedback_ms":3000,"timer_ms":10000,"points_correct":5,"variant_mapping":"random","categories":[{"name":"x<","colour":"#7db8f0","key":"<"},{"name":"x\"","colour":"#7db8f0","key":"\""}]},"assignment":{"method":"balanced","quota":50,"idle_minutes":30.0},"demographics":[{"name":"typed","prompt":"Made up, \"quoted\"","type":"text","options":[],"required":false,"minimum":0,"maximum":1000000},{"name":"chosen","prompt":"Made up, \"quoted\"","type":"choice","options":["Made up, \"quoted\"","b"],"required":false,"minimum":0,"maximum":1000000}],"comprehension":[{"name":"check","prompt":"Made up, \"quoted\"","right":"Made up, \"quoted\"","wrong":["b"]}],"comprehension_attempts":3,"closing":[{"name":"typed","prompt":"Made up, \"quoted\"","type":"paragraph","options":[],"required":false,"minimum":0,"maximum":1000000},{"name":"chosen","prompt":"Made up, \"quoted\"","type":"choice","options":["Made up, \"quoted\"","b"],"required":false,"minimum":0,"maximum":1000000}],"pay":{"currency":"USD","amount":240,"bonus_amount":15,"bonus_every":1,"bonus_for":"right_answers","bonus_cap":100,"fee_percent":null},"exclusions":{"accuracy_below_percent":0,"fast_percent":0,"fast_ms":300,"same_answer_run":0,"times_away":0,"reloads":0,"failed_checks":0,"late_frames":false,"automation":false,"clock":false},"texts":{"consent":"Made up, \"quoted\"","agree":"Made up, \"quoted\"","decline":"Made up, \"quoted\"","declined":"Made up, \"quoted\"","consent_changed":"Made up, \"quoted\"","not_open":"Made up, \"quoted\"","full":"Made up, \"quoted\"","too_small":"Made up, \"quoted\"","started_before":"Made up, \"quoted\"","resume":"Made up, \"quoted\"","someone_else":"Made up, \"quoted\"","continue":"Made up, \"quoted\"","optional":"Made up, \"quoted\"","answer_required":"Made up, \"quoted\"","number_needed":"Made up, \"quoted\"","decimal_mark":"Made up, \"quoted\"","demographics_heading":"Made up, \"quoted\"","instructions_heading":"Made up, \"quoted\"","comprehension_heading":"Made up, \"quoted\"","comprehension_retry":"Made up, \"quoted\"","comprehension_attempt":"Made up, \"quoted\"","screened_out":"Made up, \"quoted\"","closing_heading":"Made up, \"quoted\"","end_heading":"Made up, \"quoted\"","code":"Made up, \"quoted\"","copy":"Made up, \"quoted\"","copied":"Made up, \"quoted\"","stop":"Made up, \"quoted\"","stop_heading":"Made up, \"quoted\"","stop_explanation":"Made up, \"quoted\"","stop_cancel":"Made up, \"quoted\"","stop_and_keep":"Made up, \"quoted\"","stop_and_delete":"Made up, \"quoted\"","stopped":"Made up, \"quoted\"","withdraw":"Made up, \"quoted\"","withdraw_heading":"Made up, \"quoted\"","withdraw_explanation":"Made up, \"quoted\"","withdraw_confirm":"Made up, \"quoted\"","withdraw_by_contact":"Made up, \"quoted\"","withdrawn":"Made up, \"quoted\"","paused":"Made up, \"quoted\"","took_part":"Made up, \"quoted\"","signed_up_again":"Made up, \"quoted\"","took_earlier":"Made up, \"quoted\"","welcome_back":"Made up, \"quoted\"","bad_link":"Made up, \"quoted\"","unverified_link":"Made up, \"quoted\"","no_larger_screen":"Made up, \"quoted\"","platform_declined":"Made up, \"quoted\"","unsuitable_device":"Made up, \"quoted\"","platform_preview":"Made up, \"quoted\"","rehearsal":"Made up, \"quoted\"","platform_finish":"Made up, \"quoted\"","platform_button":"Made up, \"quoted\"","platform_soon":"Made up, \"quoted\"","platform_stay":"Made up, \"quoted\"","platform_code":"Made up, \"quoted\"","prolific_return":"Made up, \"quoted\"","sona_cancel":"Made up, \"quoted\"","sona_ask":"Made up, \"quoted\"","sona_waiting":"Made up, \"quoted\"","sona_delayed":"Made up, \"quoted\"","sona_granted":"Made up, \"quoted\"","sona_failed":"Made up, \"quoted\"","connect_return":"Made up, \"quoted\"","mturk_accept":"Made up, \"quoted\"","mturk_return":"Made up, \"quoted\"","mturk_submit":"Made up, \"quoted\"","mturk_worker_id":"Made up, \"quoted\"","mturk_paste_code":"Made up, \"quoted\"","lab_tell":"Made up, \"quoted\"","custom_go_on":"Made up, \"quoted\"","bonus_point":"Made up, \"quoted\"","bonus_points":"Made up, \"quoted\"","bonus_right_answer":"Made up, \"quoted\"","bonus_right_answers":"Made up, \"quoted\"","loading":"Made up, \"quoted\"","needs_javascript":"Made up, \"quoted\"","offline":"Made up, \"quoted\"","elsewhere":"Made up, \"quoted\"","failed":"Made up, \"quoted\"","continue_here":"Made up, \"quoted\"","preview":"Made up, \"quoted\"","instructions":"Made up, \"quoted\"","instructions_timer":"Made up, \"quoted\"","debrief":"Made up, \"quoted\"","example_caption":"Made up, \"quoted\"","amoeba":"Made up, \"quoted\"","trial_question":"Made up, \"quoted\"","right":"Made up, \"quoted\"","wrong":"Made up, \"quoted\"","feedback":"Made up, \"quoted\"","trial":"Made up, \"quoted\"","block":"Made up, \"quoted\"","accuracy":"Made up, \"quoted\"","points":"Made up, \"quoted\"","progress":"Made up, \"quoted\"","percent":"Made up, \"quoted\"","rest_heading":"Made up, \"quoted\""}}','open','sQEBCPpyci4TllcYizueVss-',1.79890418475561046597e+09);
INSERT INTO "studies" VALUES(2,'sorts','{"format":1,"title":"Made up, \"quoted\"","language":"en","direction":"auto","task":{"type":"sorting","supervision":["unsupervised"],"coherence":[0.8],"shapes":[{"categories":2,"items_per_category":2}],"trials":null,"practice":false,"blank_ms":0},"assignment":{"method":"balanced","quota":50,"idle_minutes":30.0},"demographics":[{"name":"typed","prompt":"Made up, \"quoted\"","type":"text","options":[],"required":false,"minimum":0,"maximum":1000000},{"name":"chosen","prompt":"Made up, \"quoted\"","type":"choice","options":["Made up, \"quoted\"","b"],"required":false,"minimum":0,"maximum":1000000}],"comprehension":[{"name":"check","prompt":"Made up, \"quoted\"","right":"Made up, \"quoted\"","wrong":["b"]}],"comprehension_attempts":3,"closing":[{"name":"typed","prompt":"Made up, \"quoted\"","type":"paragraph","options":[],"required":false,"minimum":0,"maximum":1000000},{"name":"chosen","prompt":"Made up, \"quoted\"","type":"choice","options":["Made up, \"quoted\"","b"],"required":false,"minimum":0,"maximum":1000000}],"pay":{"currency":"USD","amount":240,"bonus_amount":15,"bonus_every":1,"bonus_for":"right_answers","bonus_cap":100,"fee_percent":null},"exclusions":{"accuracy_below_percent":0,"fast_percent":0,"fast_ms":300,"same_answer_run":0,"times_away":0,"reloads":0,"failed_checks":0,"late_frames":false,"automation":false,"clock":false},"texts":{"consent":"Made up, \"quoted\"","agree":"Made up, \"quoted\"","decline":"Made up, \"quoted\"","declined":"Made up, \"quoted\"","consent_changed":"Made up, \"quoted\"","not_open":"Made up, \"quoted\"","full":"Made up, \"quoted\"","too_small":"Made up, \"quoted\"","started_before":"Made up, \"quoted\"","resume":"Made up, \"quoted\"","someone_else":"Made up, \"quoted\"","continue":"Made up, \"quoted\"","optional":"Made up, \"quoted\"","answer_required":"Made up, \"quoted\"","number_needed":"Made up, \"quoted\"","decimal_mark":"Made up, \"quoted\"","demographics_heading":"Made up, \"quoted\"","instructions_heading":"Made up, \"quoted\"","comprehension_heading":"Made up, \"quoted\"","comprehension_retry":"Made up, \"quoted\"","comprehension_attempt":"Made up, \"quoted\"","screened_out":"Made up, \"quoted\"","closing_heading":"Made up, \"quoted\"","end_heading":"Made up, \"quoted\"","code":"Made up, \"quoted\"","copy":"Made up, \"quoted\"","copied":"Made up, \"quoted\"","stop":"Made up, \"quoted\"","stop_heading":"Made up, \"quoted\"","stop_explanation":"Made up, \"quoted\"","stop_cancel":"Made up, \"quoted\"","stop_and_keep":"Made up, \"quoted\"","stop_and_delete":"Made up, \"quoted\"","stopped":"Made up, \"quoted\"","withdraw":"Made up, \"quoted\"","withdraw_heading":"Made up, \"quoted\"","withdraw_explanation":"Made up, \"quoted\"","withdraw_confirm":"Made up, \"quoted\"","withdraw_by_contact":"Made up, \"quoted\"","withdrawn":"Made up, \"quoted\"","paused":"Made up, \"quoted\"","took_part":"Made up, \"quoted\"","signed_up_again":"Made up, \"quoted\"","took_earlier":"Made up, \"quoted\"","welcome_back":"Made up, \"quoted\"","bad_link":"Made up, \"quoted\"","unverified_link":"Made up, \"quoted\"","no_larger_screen":"Made up, \"quoted\"","platform_declined":"Made up, \"quoted\"","unsuitable_device":"Made up, \"quoted\"","platform_preview":"Made up, \"quoted\"","rehearsal":"Made up, \"quoted\"","platform_finish":"Made up, \"quoted\"","platform_button":"Made up, \"quoted\"","platform_soon":"Made up, \"quoted\"","platform_stay":"Made up, \"quoted\"","platform_code":"Made up, \"quoted\"","prolific_return":"Made up, \"quoted\"","sona_cancel":"Made up, \"quoted\"","sona_ask":"Made up, \"quoted\"","sona_waiting":"Made up, \"quoted\"","sona_delayed":"Made up, \"quoted\"","sona_granted":"Made up, \"quoted\"","sona_failed":"Made up, \"quoted\"","connect_return":"Made up, \"quoted\"","mturk_accept":"Made up, \"quoted\"","mturk_return":"Made up, \"quoted\"","mturk_submit":"Made up, \"quoted\"","mturk_worker_id":"Made up, \"quoted\"","mturk_paste_code":"Made up, \"quoted\"","lab_tell":"Made up, \"quoted\"","custom_go_on":"Made up, \"quoted\"","bonus_point":"Made up, \"quoted\"","bonus_points":"Made up, \"quoted\"","bonus_right_answer":"Made up, \"quoted\"","bonus_right_answers":"Made up, \"quoted\"","loading":"Made up, \"quoted\"","needs_javascript":"Made up, \"quoted\"","offline":"Made up, \"quoted\"","elsewhere":"Made up, \"quoted\"","failed":"Made up, \"quoted\"","continue_here":"Made up, \"quoted\"","preview":"Made up, \"quoted\"","instructions":"Made up, \"quoted\"","debrief":"Made up, \"quoted\"","example_caption":"Made up, \"quoted\"","round":"Made up, \"quoted\"","sort_unsupervised":"Made up, \"quoted\"","sort_supervised":"Made up, \"quoted\"","question_number":"Made up, \"quoted\"","question_probe":"Made up, \"quoted\"","question_options":"Made up, \"quoted\"","question_keys":"Made up, \"quoted\"","score":"Made up, \"quoted\"","score_next":"Made up, \"quoted\"","score_last":"Made up, \"quoted\"","practice_heading":"Made up, \"quoted\"","practice_move_item":"Made up, \"quoted\"","practice_draw_box":"Made up, \"quoted\"","practice_move_box":"Made up, \"quoted\"","practice_resize_box":"Made up, \"quoted\"","practice_delete_box":"Made up, \"quoted\"","practice_undo":"Made up, \"quoted\"","practice_finish":"Made up, \"quoted\"","undo":"Made up, \"quoted\"","delete_box":"Made up, \"quoted\"","unboxed":"Made up, \"quoted\"","overboxed":"Made up, \"quoted\"","all_sorted":"Made up, \"quoted\"","too_many_boxes":"Made up, \"quoted\"","keys_heading":"Made up, \"quoted\"","keys":"Made up, \"quoted\"","board":"Made up, \"quoted\"","item_unboxed":"Made up, \"quoted\"","item_boxed":"Made up, \"quoted\"","box":"Made up, \"quoted\"","probe":"Made up, \"quoted\"","option":"Made up, \"quoted\""}}','open','WJ30Jk0NMfXP5k6B6mMCpha0',1.79890418479065370555e+09);
INSERT INTO "studies" VALUES(3,'study-df0acb2f','{"format":1,"title":"Learning about amoebas","language":"en","direction":"auto","task":{"type":"classification","structures":[{"name":"single","predictiveness":[0.9,0.5]}],"dimensions":[4],"timer":"on","blocks":5,"trials_per_block":20,"blank_ms":1000,"feedback_ms":3000,"timer_ms":10000,"points_correct":5,"variant_mapping":"random","categories":[{"name":"bivimia","colour":"#7db8f0","key":"F"},{"name":"lorifen","colour":"#8a3fb0","key":"J"}]},"assignment":{"method":"balanced","quota":50,"idle_minutes":30.0},"demographics":[{"name":"age","prompt":"How old are you?","type":"number","options":[],"required":false,"minimum":0,"maximum":120},{"name":"gender","prompt":"What is your gender?","type":"choice","options":["Woman","Man","Another gender","Prefer not to say"],"required":false,"minimum":0,"maximum":1000000},{"name":"country","prompt":"Which country do you live in?","type":"text","options":[],"required":false,"minimum":0,"maximum":1000000}],"comprehension":[{"name":"legs","prompt":"What tells the two kinds of amoeba apart?","right":"Their legs","wrong":["Their size","How they move"]},{"name":"rule","prompt":"Is there one simple rule that always gives the right answer?","right":"No, and the task will be hard","wrong":["Yes, and I will be told it","Yes, and I have to find it"]},{"name":"points","prompt":"What happens to your points after a wrong answer?","right":"They stay the same","wrong":["They go down","They go up"]}],"comprehension_attempts":3,"closing":[{"name":"comment","prompt":"Is there anything you would like to tell us, such as how you decided?","type":"paragraph","options":[],"required":false,"minimum":0,"maximum":1000000}],"pay":{"currency":"USD","amount":0,"bonus_amount":0,"bonus_every":1,"bonus_for":"right_answers","bonus_cap":0,"fee_percent":null},"exclusions":{"accuracy_below_percent":0,"fast_percent":0,"fast_ms":300,"same_answer_run":0,"times_away":0,"reloads":0,"failed_checks":0,"late_frames":false,"automation":false,"clock":false},"texts":{"consent":"You are invited to take part in a study of how people learn categories. It takes about {minutes} minutes.\n\nWe record your answers, how long they take, when you leave this window, any technical faults, and what you choose to tell us about yourself. We do not ask for your name or store your IP address. The data may be published and shared with other researchers, in a form that does not identify you.\n\nTaking part is voluntary. You can stop at any time with the Stop button, and choose whether the answers that you have given are kept or deleted. If you just close the page, they are kept.\n\nBy continuing, you confirm that you are at least 18 and agree to take part.","agree":"I agree","decline":"I do not agree","declined":"Nothing has been recorded. You can close this page.","consent_changed":"The information about this study has just changed. Please read it again.","not_open":"This study is not taking participants at the moment.","full":"This study is full. Thank you for your interest.","too_small":"This window is too small for the study. Make it larger, turn your device, or open the link on a computer or tablet.","started_before":"This study has already been started in this browser.","resume":"Continue where I left off","someone_else":"That was someone else","continue":"Continue","optional":"optional","answer_required":"Please answer this question.","number_needed":"Please enter a whole number from {minimum} to {maximum}.","decimal_mark":".","demographics_heading":"About you","instructions_heading":"Instructions","comprehension_heading":"Check your understanding","comprehension_retry":"At least one answer was not right. Please read the instructions and try again.","comprehension_attempt":"Attempt {attempt} of {attempts}","screened_out":"Some of your answers about the instructions were not right, so the study ends here. Thank you for your time.","closing_heading":"Almost done","end_heading":"Thank you","code":"Your answers are saved. Your completion code is:","copy":"Copy","copied":"Copied","stop":"Stop","stop_heading":"Do you want to stop?","stop_explanation":"You can leave without giving a reason, but you cannot continue later. We can keep the answers that you have given so far, or delete them.","stop_cancel":"Go back","stop_and_keep":"Stop and keep my answers","stop_and_delete":"Stop and delete my answers","stopped":"You have stopped, and the answers that you gave are kept. Thank you for your time.","withdraw":"Withdraw","withdraw_heading":"Delete your answers?","withdraw_explanation":"All your answers will be deleted. This cannot be undone. We keep only a record of any payment, and a code that shows that you have taken part.","withdraw_confirm":"Delete my answers","withdraw_by_contact":"To have your answers deleted, please contact the researchers.","withdrawn":"Your answers have been deleted. Thank you for your time.","paused":"This study is paused, and is not taking participants at the moment.","took_part":"You have already taken part in this study, and can do so only once.","signed_up_again":"Have you signed up a second time?","took_earlier":"You have taken part in a related study, so you cannot take this one.","welcome_back":"You have already started this study.","bad_link":"The id in this link is missing or wrong, so the study cannot start. Please go back to where you found the study and open it from there. If this happens again, tell the researcher.","unverified_link":"This link could not be verified, or is too old. Please open the study again from {platform}. If this happens again, tell the researcher.","no_larger_screen":"I cannot use a larger screen","platform_declined":"Nothing has been recorded.","unsuitable_device":"This study cannot be done on this device. Nothing has been recorded.","platform_preview":"This is a preview from {platform}, and its link is in order. It goes further only while the study is open.","rehearsal":"This is a rehearsal. Nothing is sent to another site, and no code is real.","platform_finish":"To finish, go back to {platform}.","platform_button":"Back to {platform}","platform_soon":"This page will go there by itself, once you have had time to read it.","platform_stay":"Stay on this page","platform_code":"If you are asked for a code, use this one:","prolific_return":"Please go back to Prolific and return your submission. A return is not a rejection.","sona_cancel":"Please cancel your sign-up on SONA, or write to the researcher named there.","sona_ask":"Please write to the researcher named on SONA about your credit.","sona_waiting":"Your credit is being sent to SONA.","sona_delayed":"SONA has not answered yet. We will keep trying to grant your credit, so you can close this page.","sona_granted":"Your credit has been granted on SONA. You can close this page.","sona_failed":"Your credit could not be granted automatically. Please send this code to the researcher named on SONA.","connect_return":"Please go back to Connect and return the project.","mturk_accept":"This is a preview. Accept the HIT to take part.","mturk_return":"Please return the HIT on Mechanical Turk. A return is not a rejection.","mturk_submit":"Submit the HIT","mturk_worker_id":"Your Mechanical Turk worker ID (letters and digits only)","mturk_paste_code":"To finish, paste this code into the HIT and submit it.","lab_tell":"Please tell the researcher.","custom_go_on":"Please continue to the next page.","bonus_point":"**You also earn a bonus** of {bonus_amount} for each point, up to {bonus_cap} in all.","bonus_points":"**You also earn a bonus** of {bonus_amount} for every {bonus_every} points, up to {bonus_cap} in all.","bonus_right_answer":"**You also earn a bonus** of {bonus_amount} for each right answer, up to {bonus_cap} in all.","bonus_right_answers":"**You also earn a bonus** of {bonus_amount} for every {bonus_every} right answers, up to {bonus_cap} in all.","loading":"Loading. If nothing appears, please reload this page.","needs_javascript":"This study needs JavaScript.","offline":"Waiting for the connection. Keep this page open: it will go on by itself.","elsewhere":"This study is now open in another tab or window. Please go on there.","failed":"Something went wrong. What you did before this is saved.","continue_here":"Continue here","preview":"Preview","instructions":"You will learn to tell two similar kinds of amoeba apart: **{first_category}** and **{second_category}**. They differ in their **legs**.\n\nYou will see {trials} amoebas, one at a time. Decide which kind each one is, and you will be told the right answer. **No one simple rule always works, so this will be hard.** At first you will have to guess.\n\nAnswer with the buttons, or with the **{first_key}** key for {first_category} and the **{second_key}** key for {second_category}.\n\nA right answer earns {points} points. A wrong answer earns none, and costs none.","instructions_timer":"A green bar on the right drains over {timer_seconds} seconds. A right answer earns one more point for each whole second left. You can still answer once the bar is empty.","debrief":"This study is about how people learn categories: which features they come to rely on, and how quickly. Any clues to an amoeba''s kind were in its legs.","example_caption":"An example amoeba","amoeba":"An amoeba","trial_question":"Which kind is this?","right":"Correct","wrong":"Incorrect","feedback":"It is {category}. +{earned} points","trial":"Trial","block":"Block","accuracy":"Accuracy","points":"Points","progress":"{done} / {total}","percent":"{number}%","rest_heading":"End of block {block} of {blocks}"}}','open','U9Bjtb7sHkGezJMF1boy0Mrs',1.79890418480990505216e+09);
INSERT INTO "studies" VALUES(4,'lines','{"format":1,"title":"Learning categories","language":"en","direction":"auto","task":{"type":"lines","blocks":2,"trials_per_block":3,"blank_ms":500,"feedback_ms":1500,"choices":[{"name":"dax","key":"F"},{"name":"wug","key":"G"},{"name":"fep","key":"H"}],"spread":[4.0,9.0],"sensitivity":0.3},"assignment":{"method":"balanced","quota":50,"idle_minutes":30.0},"demographics":[{"name":"age","prompt":"How old are you?","type":"number","options":[],"required":false,"minimum":0,"maximum":120},{"name":"gender","prompt":"What is your gender?","type":"choice","options":["Woman","Man","Another gender","Prefer not to say"],"required":false,"minimum":0,"maximum":1000000},{"name":"country","prompt":"Which country do you live in?","type":"text","options":[],"required":false,"minimum":0,"maximum":1000000}],"comprehension":[],"comprehension_attempts":3,"closing":[{"name":"comment","prompt":"Is there anything you would like to tell us, such as how you decided?","type":"paragraph","options":[],"required":false,"minimum":0,"maximum":1000000}],"pay":{"currency":"USD","amount":0,"bonus_amount":0,"bonus_every":1,"bonus_for":"right_answers","bonus_cap":0,"fee_percent":null},"exclusions":{"accuracy_below_percent":0,"fast_percent":0,"fast_ms":300,"same_answer_run":0,"times_away":0,"reloads":0,"failed_checks":0,"late_frames":false,"automation":false,"clock":false},"texts":{"consent":"You are invited to take part in a study of how people learn categories. It takes about {minutes} minutes.\n\nWe record your answers, how long they take, when you leave this window, any technical faults, and what you choose to tell us about yourself. We do not ask for your name or store your IP address. The data may be published and shared with other researchers, in a form that does not identify you.\n\nTaking part is voluntary. You can stop at any time with the Stop button, and choose whether the answers that you have given are kept or deleted. If you just close the page, they are kept.\n\nBy continuing, you confirm that you are at least 18 and agree to take part.","agree":"I agree","decline":"I do not agree","declined":"Nothing has been recorded. You can close this page.","consent_changed":"The information about this study has just changed. Please read it again.","not_open":"This study is not taking participants at the moment.","full":"This study is full. Thank you for your interest.","too_small":"This window is too small for the study. Make it larger, turn your device, or open the link on a computer or tablet.","started_before":"This study has already been started in this browser.","resume":"Continue where I left off","someone_else":"That was someone else","continue":"Continue","optional":"optional","answer_required":"Please answer this question.","number_needed":"Please enter a whole number from {minimum} to {maximum}.","decimal_mark":".","demographics_heading":"About you","instructions_heading":"Instructions","comprehension_heading":"Check your understanding","comprehension_retry":"At least one answer was not right. Please read the instructions and try again.","comprehension_attempt":"Attempt {attempt} of {attempts}","screened_out":"Some of your answers about the instructions were not right, so the study ends here. Thank you for your time.","closing_heading":"Almost done","end_heading":"Thank you","code":"Your answers are saved. Your completion code is:","copy":"Copy","copied":"Copied","stop":"Stop","stop_heading":"Do you want to stop?","stop_explanation":"You can leave without giving a reason, but you cannot continue later. We can keep the answers that you have given so far, or delete them.","stop_cancel":"Go back","stop_and_keep":"Stop and keep my answers","stop_and_delete":"Stop and delete my answers","stopped":"You have stopped, and the answers that you gave are kept. Thank you for your time.","withdraw":"Withdraw","withdraw_heading":"Delete your answers?","withdraw_explanation":"All your answers will be deleted. This cannot be undone. We keep only a record of any payment, and a code that shows that you have taken part.","withdraw_confirm":"Delete my answers","withdraw_by_contact":"To have your answers deleted, please contact the researchers.","withdrawn":"Your answers have been deleted. Thank you for your time.","paused":"This study is paused, and is not taking participants at the moment.","took_part":"You have already taken part in this study, and can do so only once.","signed_up_again":"Have you signed up a second time?","took_earlier":"You have taken part in a related study, so you cannot take this one.","welcome_back":"You have already started this study.","bad_link":"The id in this link is missing or wrong, so the study cannot start. Please go back to where you found the study and open it from there. If this happens again, tell the researcher.","unverified_link":"This link could not be verified, or is too old. Please open the study again from {platform}. If this happens again, tell the researcher.","no_larger_screen":"I cannot use a larger screen","platform_declined":"Nothing has been recorded.","unsuitable_device":"This study cannot be done on this device. Nothing has been recorded.","platform_preview":"This is a preview from {platform}, and its link is in order. It goes further only while the study is open.","rehearsal":"This is a rehearsal. Nothing is sent to another site, and no code is real.","platform_finish":"To finish, go back to {platform}.","platform_button":"Back to {platform}","platform_soon":"This page will go there by itself, once you have had time to read it.","platform_stay":"Stay on this page","platform_code":"If you are asked for a code, use this one:","prolific_return":"Please go back to Prolific and return your submission. A return is not a rejection.","sona_cancel":"Please cancel your sign-up on SONA, or write to the researcher named there.","sona_ask":"Please write to the researcher named on SONA about your credit.","sona_waiting":"Your credit is being sent to SONA.","sona_delayed":"SONA has not answered yet. We will keep trying to grant your credit, so you can close this page.","sona_granted":"Your credit has been granted on SONA. You can close this page.","sona_failed":"Your credit could not be granted automatically. Please send this code to the researcher named on SONA.","connect_return":"Please go back to Connect and return the project.","mturk_accept":"This is a preview. Accept the HIT to take part.","mturk_return":"Please return the HIT on Mechanical Turk. A return is not a rejection.","mturk_submit":"Submit the HIT","mturk_worker_id":"Your Mechanical Turk worker ID (letters and digits only)","mturk_paste_code":"To finish, paste this code into the HIT and submit it.","lab_tell":"Please tell the researcher.","custom_go_on":"Please continue to the next page.","bonus_point":"**You also earn a bonus** of {bonus_amount} for each point, up to {bonus_cap} in all.","bonus_points":"**You also earn a bonus** of {bonus_amount} for every {bonus_every} points, up to {bonus_cap} in all.","bonus_right_answer":"**You also earn a bonus** of {bonus_amount} for each right answer, up to {bonus_cap} in all.","bonus_right_answers":"**You also earn a bonus** of {bonus_amount} for every {bonus_every} right answers, up to {bonus_cap} in all.","loading":"Loading. If nothing appears, please reload this page.","needs_javascript":"This study needs JavaScript.","offline":"Waiting for the connection. Keep this page open: it will go on by itself.","elsewhere":"This study is now open in another tab or window. Please go on there.","failed":"Something went wrong. What you did before this is saved.","continue_here":"Continue here","preview":"Preview","instructions":"Learn which of {trials} lines is which kind, by these keys: {keys}. In the last block you will not be told the answers.","debrief":"This study is about how people learn categories.","example_caption":"An example","stimulus":"The picture to judge","trial_question":"Which kind is this?","right":"Correct","wrong":"Incorrect","feedback":"It is {category}.","trial":"Trial","block":"Block","progress":"{done} / {total}","rest_heading":"End of block {block} of {blocks}"}}','draft','Glg09v99R2IeUtTqDUV5vs4d',1798904248.45155);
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
INSERT INTO "submissions" VALUES(1,'0f619c3f9b05c0e834b391342718534d8e78f2b78a89bcd2cb47aa335c3d699a','APPROVED','finished',NULL,0,0,1);
INSERT INTO "submissions" VALUES(1,'3dee0f444f06aa2ab6966ccd733e53e18936d2a926256c2131f96fdc7bf79965','APPROVED','finished',NULL,0,0,1);
INSERT INTO "submissions" VALUES(1,'bb984feda88bb6a22ba6fc22d28b253d1ccdc7a9e7c1e3bf3b383c7f722d065f','APPROVED','finished','neverarrived6',0,0,0);
CREATE TABLE tickets (
	id INTEGER NOT NULL, 
	study_id INTEGER NOT NULL, 
	code TEXT, 
	person_hash TEXT NOT NULL, 
	CONSTRAINT pk_tickets PRIMARY KEY (id), 
	CONSTRAINT fk_tickets_study_id FOREIGN KEY(study_id) REFERENCES studies (id) ON DELETE CASCADE, 
	CONSTRAINT uq_tickets_person_hash UNIQUE (person_hash)
);
INSERT INTO "tickets" VALUES(1,1,'06b88dc16bd6d204','a11feb89a968d8180a2dd5ee09d67cf5952106959b7d2890bd144f90847fb498');
CREATE TABLE upload_parts (
	upload TEXT NOT NULL, 
	part INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_upload_parts PRIMARY KEY (upload, part)
);
INSERT INTO "upload_parts" VALUES('3f4a318e653b246800b6dc71d40d6981',0,1.79890422219432020187e+09,X'612C62');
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
