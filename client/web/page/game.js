// The game's WebAssembly, and calls of the functions in exports.cpp.
import instantiate from './sidelong.js';

export async function download(onProgress) {
  const response = await fetch('sidelong.wasm', {cache: 'no-cache'});
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const size = response.headers.get('X-Plain-Length') || response.headers.get('Content-Length') || Infinity;
  let received = 0;
  const counted = response.body.pipeThrough(new TransformStream({
    transform(chunk, next) {
      received += chunk.length;
      onProgress(Math.min(1, received / size));
      next.enqueue(chunk);
    },
  }));
  return WebAssembly.compileStreaming(new Response(counted, {headers: {'Content-Type': 'application/wasm'}}));
}

export class Game {
  static async from(code) {
    const game = new Game();
    game.module = await new Promise((resolve, reject) => {
      const instantiateWasm = (imports, done) => {
        WebAssembly.instantiate(code, imports).then(done, reject);
      };
      instantiate({instantiateWasm}).then(resolve, reject);
    });
    return game;
  }

  call(name, ...values) {
    return this.callFor('number', name, values);
  }

  // Calls a function that returns JSON, and throws its fault.
  ask(name, ...values) {
    const answer = JSON.parse(this.callFor('string', name, values));
    if (answer.fault) throw new Error(answer.fault);
    return answer;
  }

  // Returns an effect or a theme's music, as one array of samples for each channel.
  synthesise(kind, number, channels) {
    const length = this.call(`synthesise_${kind}`, number) / channels;
    const samples = this.module.HEAP16.subarray(this.call('samples') / 2);
    return Array.from({length: channels}, (_, channel) =>
      new Float32Array(length).map((_, at) => samples[at * channels + channel] / 32768));
  }

  callFor(result, name, values) {
    return this.module.ccall(`game_${name}`, result, values.map((value) => typeof value), values);
  }
}
