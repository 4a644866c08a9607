// A worker that synthesises music, with a copy of the game.
import {Game} from './game.js';

let copy;

self.onmessage = async ({data: {code, theme}}) => {
  copy = copy || Game.from(code);
  const channels = (await copy).synthesise('music', theme, 2);
  postMessage({theme, channels}, channels.map((samples) => samples.buffer));
};
