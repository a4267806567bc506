import { expose } from 'comlink';
import { think } from './think';

const service = { think };
export type ThinkService = typeof service;

expose(service);
