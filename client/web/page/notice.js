// The words that cover the game while it loads, or when it cannot go on.
const element = (id) => document.getElementById(id);

export function showProgress(fraction) {
  element('progress').value = fraction;
  element('words').textContent = `Loading… ${Math.floor(100 * fraction)}%`;
}

export function showProblem(words) {
  element('words').textContent = words;
  element('progress').hidden = true;
  element('reload').hidden = false;
  element('reload').onclick = () => location.reload();
  element('notice').hidden = false;
}

export function hideNotice() {
  element('notice').hidden = true;
}
