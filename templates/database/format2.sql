-- From format 1 to 2. A document is known by its text as well as its id. Rows of format 1 keep NULL in both columns.
ALTER TABLE documents ADD COLUMN text_hash BLOB;
ALTER TABLE documents ADD COLUMN record_hash BLOB;
CREATE INDEX documents_by_text ON documents (pack, id, text_hash, run);
CREATE INDEX documents_by_record ON documents (pack, record_hash, run) WHERE record_hash IS NOT NULL;
CREATE INDEX documents_unread ON documents (pack, source, run) WHERE error IS NOT NULL;
-- A place says where it is. Rows of format 1 keep NULL here too.
ALTER TABLE fills ADD COLUMN country TEXT;
ALTER TABLE fills ADD COLUMN country_code TEXT;
ALTER TABLE fills ADD COLUMN region TEXT;
ALTER TABLE fills ADD COLUMN latitude REAL;
ALTER TABLE fills ADD COLUMN longitude REAL;
