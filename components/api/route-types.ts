import type { Handler } from "@/lib/server/route";
import type { Routes } from "./routes";

export type Address = keyof Routes;
export type Verb = "GET" | "POST" | "PUT" | "DELETE";

type TypesOf<V extends Verb, A extends Address> =
  Routes[A] extends Record<V, Handler<infer Types>> ? Types : never;
type Part<Types, Name extends string> = Types extends Record<Name, infer Value> ? Value : never;

export type QueryOf<V extends Verb, A extends Address> = Part<TypesOf<V, A>, "query">;
export type BodyOf<V extends Verb, A extends Address> = Part<TypesOf<V, A>, "body">;
export type ResultOf<V extends Verb, A extends Address> = Part<TypesOf<V, A>, "result">;
export type ProgressOf<A extends Address> = Part<TypesOf<"POST", A>, "progress">;

/** The addresses whose POST is a `streamingRoute`. */
export type StreamingAddress = { [A in Address]: ProgressOf<A> extends never ? never : A }[Address];

/** The addresses that answer the verb in one piece. */
export type AddressFor<V extends Verb> = Exclude<
  { [A in Address]: V extends keyof Routes[A] ? A : never }[Address],
  V extends "POST" ? StreamingAddress : never
>;

/** A page's address gives `null` for a key that it lacks, and such a key is not sent. */
type NullForAbsent<Query> = {
  [Key in keyof Query]: undefined extends Query[Key] ? Query[Key] | null : Query[Key];
};

/** What completes an address: its `[name]` and its query, each only if the route has one. */
export type Params<V extends Verb, A extends Address> = (A extends `${string}[name]${string}`
  ? { name: string }
  : { name?: never }) &
  (QueryOf<V, A> extends undefined ? { query?: never } : { query: NullForAbsent<QueryOf<V, A>> });
