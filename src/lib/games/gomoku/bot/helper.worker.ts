import { createHelper, type Order } from '../engine/threads/team';

const obey = createHelper();
addEventListener('message', ({ data }: MessageEvent<Order>) => obey(data));
postMessage('started');
