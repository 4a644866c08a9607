// Passes the mouse, taps, swipes and dropped maps to the game.
import {touchPad} from './touch.js';

const swipeStep = 36;
const pointerLingerMs = 2000;

export function listenToPointer(game, canvas) {
  const placeOf = (event) => {
    const scale = canvas.width / canvas.clientWidth;
    return [event.clientX * scale, event.clientY * scale];
  };
  let swipe;
  let hiding;
  canvas.addEventListener('pointerdown', (event) => {
    if (event.pointerType === 'touch') swipe = {y: event.clientY, hasMoved: false};
    else if (event.button === 0) game.call('click', ...placeOf(event), -1);
    else if (event.button === 2) game.call('back');
  });
  canvas.addEventListener('pointermove', (event) => {
    if (event.pointerType !== 'touch') {
      game.call('point', ...placeOf(event));
      canvas.style.cursor = '';
      clearTimeout(hiding);
      hiding = setTimeout(() => canvas.style.cursor = 'none', pointerLingerMs);
    } else if (Math.abs(event.clientY - swipe.y) > swipeStep) {
      game.call('scroll', event.clientY > swipe.y);
      swipe = {y: event.clientY, hasMoved: true};
    }
  });
  canvas.addEventListener('pointerup', (event) => {
    if (event.pointerType === 'touch' && !swipe.hasMoved) game.call('click', ...placeOf(event), touchPad);
  });

  // A touchpad sends many small steps.
  let scrolled = 0;
  canvas.addEventListener('wheel', (event) => {
    scrolled += event.deltaY;
    if (Math.abs(scrolled) < swipeStep && event.deltaMode === WheelEvent.DOM_DELTA_PIXEL) return;
    game.call('scroll', scrolled < 0);
    scrolled = 0;
  }, {passive: true});
  addEventListener('contextmenu', (event) => {
    if (!event.target.closest('#typing, #notice')) event.preventDefault();
  });
}

export function listenToDrops(game) {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', async (event) => {
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    for (const file of files) {
      game.module.FS.writeFile(`/tmp/${file.name}`, new Uint8Array(await file.arrayBuffer()));
    }
    // A map's tilesets and pictures may be dropped with it.
    const map = files.find((file) => /\.(tmx|tmj)$/i.test(file.name)) || files[0];
    if (map) game.call('open_map', `/tmp/${map.name}`);
  });
}
