CREATE TABLE `failures` (
	`judge` text NOT NULL,
	`question` text NOT NULL,
	`state` text NOT NULL,
	`message` text NOT NULL,
	PRIMARY KEY(`judge`, `question`, `state`)
);
--> statement-breakpoint
CREATE TABLE `judges` (
	`judge` text PRIMARY KEY NOT NULL,
	`model` text NOT NULL,
	`latency_ms` real NOT NULL
);
--> statement-breakpoint
CREATE TABLE `scores` (
	`judge` text NOT NULL,
	`question` text NOT NULL,
	`state` text NOT NULL,
	`repeat` integer NOT NULL,
	`score` real NOT NULL,
	`model` text NOT NULL,
	`matches` text,
	PRIMARY KEY(`judge`, `question`, `state`, `repeat`)
);
