import type { Component, Snippet } from 'svelte';
import type { Seed } from '$lib/core/random';
import type { GameTypes, Rules, Table } from '$lib/core/rules';
import type { Origin, Rival } from '$lib/core/run';
import type { Scale } from '$lib/core/stars';
import type { MessageKey } from '$lib/i18n';
import type { Tune } from '$lib/platform/sound/tune';
import type { Play } from './play';

type Lazy<Module> = () => Promise<{ default: Module }>;

/** What a new run is made from. */
export interface Deal<T extends GameTypes = GameTypes> {
  options: T['options'];
  /** By default `fresh`; a daily run's origin and seed follow from its table's day. */
  origin?: Origin;
  seed?: Seed;
  /** By default the name last used. */
  names?: string[];
  rival?: Rival;
}

/** Starts a run and shows it. Asks first if that would discard the run in its slot. */
export type Start<T extends GameTypes = GameTypes> = (
  deal: Deal<T>,
  how?: { ask?: boolean },
) => Promise<void>;

/** A game's part of its set-up page. The shell owns the choices, and works all else out from them. */
export interface SetupForm<T extends GameTypes, Choices> {
  /** Choices may hold more than options do, such as a custom size while another mode is picked. */
  choicesOf(options: T['options']): Choices;
  /** Null while the choices are impossible. */
  deal(choices: Choices): Deal<T> | null;
  Fields: Component<{ choices: Choices }, object, 'choices'>;
}

/** A board only draws. It owns no clock, storage or keys, so a page may hold any number of them. */
export interface BoardProps<T extends GameTypes = GameTypes> {
  state: T['state'];
  /** The room that it may fill, in CSS pixels. */
  width: number;
  height: number;
}

export interface PlayAreaProps<T extends GameTypes = GameTypes> {
  play: Play<T>;
  start: Start<T>;
  /** The shell's own buttons, such as Pause, for `GameFrame`. */
  menu: Snippet;
}

export interface SummaryProps<T extends GameTypes = GameTypes> {
  /** A run that has its outcome. */
  play: Play<T>;
  start: Start<T>;
}

export interface ScreenProps<T extends GameTypes = GameTypes> {
  start: Start<T>;
}

/** A game's view, loaded when the player picks the game. */
export interface GameView<T extends GameTypes = GameTypes, Choices = unknown> {
  /** The newest rules, which new runs use. */
  rules: Rules<T>;
  /** Every version that was ever released, the newest among them. */
  versions: Rules[];
  defaults: T['options'];
  /** A real-time game runs every frame and its board holds a `Countdown`; the other kind sleeps. */
  pace: 'realtime' | 'turns';
  /** Whether a new run, too, begins with the countdown. */
  countIn?: boolean;
  /** For turns: the ticks until the clock next changes what is shown. By default, each second. */
  wakeIn?(state: T['state']): number;
  tune: Tune;
  /** Names a table in the player's language. */
  describe(table: Table): { mode: string; level: string };
  /** The options for Restart and Play again, where they differ: a daily run moves on to today. */
  again?(options: T['options']): T['options'];
  /** The players' names where the deal gives none. By default, one: the name last used. */
  names?(options: T['options']): string[];
  /** The result dialog's title, where "You won" and the like would be wrong. */
  headline?(play: Play<T>): string;
  /** The choice of mode and difficulty. The shell adds Start, Continue and the best records. */
  setup: SetupForm<T, Choices>;
  Board: Component<BoardProps<T>>;
  /** A run on screen: the board with its figures, input, effects and sound. */
  PlayArea: Component<PlayAreaProps<T>>;
  /** The game's part of the result dialog: the sum's parts, statistics, what to play next. */
  Summary: Component<SummaryProps<T>>;
  /** The game's own settings, shown on the settings page and from the pause overlay. */
  Preferences: Component;
  /** Rules, tips and keys, in the player's language. */
  help(): HelpSection[];
}

export interface HelpSection {
  title: string;
  /** Short paragraphs, one a line, shown as a list. */
  text?: string;
  keys?: [keys: string, does: string][];
}

/** What the shell knows of a game before any of it is loaded. Every page carries this. */
export interface Game<T extends GameTypes = GameTypes, Choices = unknown> {
  id: string;
  name: MessageKey;
  tagline: MessageKey;
  /** A small picture that fills a square. */
  Emblem: Component;
  scale: Scale;
  /** Whether its view has a `daily`. */
  hasDaily?: boolean;
  view: Lazy<GameView<T, Choices>>;
  /** Extra pages, each at `/<game>/<key>/`. */
  screens?: Record<string, Lazy<Component<ScreenProps<T>>>>;
}

/**
 * Forgets a game's own types, so that all games fit one list. This is sound because the shell only
 * ever hands a game values that the same game's rules made or parsed.
 */
export function defineGame<T extends GameTypes, Choices>(game: Game<T, Choices>): Game {
  return game as unknown as Game;
}
/**
 * A game with a review screen is one between opponents. It has no deal to play again, and a replay
 * proves only that its moves were legal, so it is shared as a game and never as a score to beat.
 */
export function isReviewable(game: Game | undefined): boolean {
  return game?.screens?.review !== undefined;
}
