/** Made by `npm run build:engine`. */
export const KERNEL_FILE = new URL('./kernel.wasm', import.meta.url);
/** Made by `tools/gomoku/tuning/train.ts`. */
export const NETWORK_FILE = new URL('./network.bin', import.meta.url);
