import type { Component, Snippet } from 'svelte';
import type { ResolvedPathname } from '$app/types';
import type { Seed } from '$lib/core/random';
import type { GameTypes, Progress, Rules, Table } from '$lib/core/rules';
import type { Ghost, Origin, Rival } from '$lib/core/run';
import type { Scale } from '$lib/core/stars';
import type { MessageKey } from '$lib/i18n';
import type { Results } from '$lib/records/queries/figures';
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
  ghost?: Ghost;
}

/** Starts a run and shows it. Asks first if that would discard the run in its slot. */
export type Start<T extends GameTypes = GameTypes> = (
  deal: Deal<T>,
  how?: { ask?: boolean },
) => Promise<void>;

/** What every set-up page asks. A game's choices add whatever else it needs. */
export interface BaseChoices {
  mode: string;
  /** Kept while a mode without levels is picked. */
  level: string;
}

export interface LevelCard<Level> {
  value: Level;
  name: string;
  detail: string;
  /** The one to fall back on, where that is not the first, when the last mode's level is not offered. */
  usual?: boolean;
  /** Set where it is only longer than the one before, so that a win does not lead on to it. */
  longer?: boolean;
  /** Makes the level a rung of a ladder, with a face and the player's wins and losses. */
  opponent?: { portrait: string; note: string };
}

/** A game's part of its set-up page. The shell owns the choices, and works all else out from them. */
export interface SetupForm<T extends GameTypes, Choices extends BaseChoices> {
  /**
   * Choices may hold more than options do, such as a custom size while another mode is picked.
   * Given the player's progress, they lead on to the next level of a journey.
   */
  choicesOf(options: T['options'], progress?: Progress): Choices;
  /** Null while the choices are impossible. */
  deal(choices: Choices): Deal<T> | null;
  modes(): { value: Choices['mode']; name: string; note: string }[];
  /** Fills a box half again as wide as it is high. */
  ModePicture: Component<{ mode: Choices['mode'] }>;
  /** The chosen mode's difficulties, easiest first, each with its grid size or speed. */
  levels(choices: Choices): LevelCard<Choices['level']>[];
  /** What else the chosen mode needs, such as a maze. */
  Fields?: Component<{ choices: Choices }, object, 'choices'>;
  /** Choices that most players never change. The game's `Preferences` follow them. */
  Options?: Component<{ choices: Choices }, object, 'choices'>;
}

/** A board only draws. It owns no clock, storage or keys, so a page may hold any number of them. */
export interface BoardProps<T extends GameTypes = GameTypes> {
  state: T['state'];
  /** The room that it may fill, in CSS pixels. */
  width: number;
  height: number;
  /** For a rival's run on the player's own deal: it shows how far they are, and nothing of the deal. */
  veiled?: boolean;
}

export interface PlayAreaProps<T extends GameTypes = GameTypes> {
  play: Play<T>;
  start: Start<T>;
  /** Starts what Restart would. A replay has none. */
  restart?: (how?: { ask?: boolean }) => void;
  /** The shell's own buttons, such as Pause, for `GameFrame`. */
  menu: Snippet;
}

/** How far a run has come, for comparing it with a par, a best or a rival. */
export interface Headway {
  /** By the game's own clock, penalties included. It may stand still while the run's goes on. */
  ticks: number;
  /** The score or, in a table ranked by time, how much of the task is done. */
  done: number;
}

/** A game's part of the result. */
export interface Summary {
  note?: string;
  /** Those of value 0 are left out. `text` is for one that is not shown as a whole number. */
  figures: { label: string; value: number; text?: string }[];
  /** Two people's results in this sitting, in the order of their names. It stands in for their tally. */
  series?: Results[];
}

/** Something to do after a result. */
export type Action = {
  label: string;
  icon: string;
  /** Whether it leads forward, as the next maze does, and so comes first. */
  leads?: boolean;
} & ({ run(): unknown } | { href: ResolvedPathname });

export interface ScreenProps<T extends GameTypes = GameTypes> {
  start: Start<T>;
}

/** A game's view, loaded when the player picks the game. */
export interface GameView<
  T extends GameTypes = GameTypes,
  Choices extends BaseChoices = BaseChoices,
> {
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
  /** Where some runs have music of their own. The same options give the same object. */
  tuneFor?(options: T['options']): Tune | undefined;
  /** Whether time or room is running short, which quickens the music. */
  isUrgent?(state: T['state']): boolean;
  /** Left out by a game that has nothing to show for a run until it ends. */
  headway?(state: T['state']): Headway;
  /** Names a table in the player's language. */
  describe(table: Table): { mode: string; level: string };
  /** A day's daily, given the options last played. */
  daily?(day: string, last: T['options']): T['options'];
  /** The options for Restart and Play again, where they differ. */
  again?(options: T['options']): T['options'];
  /** What Restart and Play again deal, where that depends on how this run went. */
  rematch?(play: Play<T>): Deal<T>;
  /** Of two people, the name of the one who would lose by giving up now. */
  conceder?(play: Play<T>): string | null;
  /** The players' names where the deal gives none. By default, one: the name last used. */
  names?(options: T['options']): string[];
  /** The result's title, where "You won" and the like would be wrong. */
  headline?(play: Play<T>): string;
  setup: SetupForm<T, Choices>;
  Board: Component<BoardProps<T>>;
  /** A run on screen: the board with its figures, input, effects and sound. */
  PlayArea: Component<PlayAreaProps<T>>;
  summary(play: Play<T>): Summary;
  /** Goes under the summary, for what is more than a few figures. */
  Details?: Component<{ play: Play<T> }>;
  /** What the game offers after a result. The shell adds the next difficulty, Play again and sharing. */
  actions?(play: Play<T>, start: Start<T>): Action[];
  /** The screen that such a run is picked on, such as a map. The pause overlay leads back to it. */
  pickedOn?(options: T['options']): { label: string; href: ResolvedPathname } | undefined;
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
export interface Game<T extends GameTypes = GameTypes, Choices extends BaseChoices = BaseChoices> {
  id: string;
  name: MessageKey;
  tagline: MessageKey;
  /** A small picture that fills a square. */
  Emblem: Component;
  scale: Scale;
  /** By mode, what a win takes, where that is not simply to beat an opponent. */
  wins?: Record<string, MessageKey | undefined>;
  /** Whether its view has a `daily`, or it has a screen of that name, which takes `?day=`. */
  hasDaily?: boolean;
  view: Lazy<GameView<T, Choices>>;
  /** Extra pages, each at `/<game>/<key>/`. One that starts no run may take no props. */
  screens?: Record<string, Lazy<Component<ScreenProps<T>> | Component>>;
}

/**
 * Forgets a game's own types, so that all games fit one list. This is sound because the shell only
 * ever hands a game values that the same game's rules made or parsed.
 */
export function defineGame<T extends GameTypes, Choices extends BaseChoices>(
  game: Game<T, Choices>,
): Game {
  return game as unknown as Game;
}

export function isReviewable(game: Game | undefined): boolean {
  return game?.screens?.review !== undefined;
}

/**
 * A run between opponents has no deal to play again, and a replay proves only that its moves were
 * legal, so it is shared as a game and never as a score to beat.
 */
export function isBetweenOpponents(game: Game | undefined, table: Table): boolean {
  return isReviewable(game) || table.by === 'tally';
}
