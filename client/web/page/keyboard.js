// Passes keys to the game by their place on the keyboard, under the names that its settings use.
const names = {
  Enter: 'Return', NumpadEnter: 'Return', Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']',
  Backslash: '\\', Semicolon: ';', Quote: "'", Backquote: '`', Comma: ',', Period: '.', Slash: '/',
  NumpadDivide: 'Keypad /', NumpadMultiply: 'Keypad *', NumpadSubtract: 'Keypad -', NumpadAdd: 'Keypad +',
  NumpadDecimal: 'Keypad .', IntlBackslash: 'Intl Backslash', IntlRo: 'Intl Ro', IntlYen: 'Intl Yen',
};

const patterns = [
  [/^(?:Key|Digit|Arrow)(.+)$/, '$1'],
  [/^Numpad(\d)$/, 'Keypad $1'],
  [/^(Shift|Alt)(Left|Right)$/, '$2 $1'],
  [/^Control(Left|Right)$/, '$1 Ctrl'],
  [/^(Escape|Backspace|Tab|Space|CapsLock|Insert|Delete|Home|End|PageUp|PageDown|F\d|F10|F11)$/, '$1'],
];

function controlOf(code) {
  const pattern = patterns.find(([form]) => form.test(code));
  return names[code] || (pattern && code.replace(...pattern));
}

export function listenToKeys(game, typing) {
  const held = new Set();
  addEventListener('keydown', (event) => {
    const control = controlOf(event.code);
    if (!control || typing.hasFocus() || event.target.closest('#notice')) return;
    // Reloading and the browser's shortcuts keep working. Right Ctrl is a player's key.
    if (control === 'F5' || event.metaKey || (event.ctrlKey && held.has('Left Ctrl'))) return;
    event.preventDefault();
    held.add(control);
    game.call('key', control, true);
    if ([...event.key].length === 1) game.call('type', event.key);
  });
  addEventListener('keyup', (event) => {
    const control = controlOf(event.code);
    if (held.delete(control)) game.call('key', control, false);
  });
  addEventListener('blur', () => {
    held.clear();
    game.call('blur');
  });
  // One player's Right Ctrl and another's W would close the tab, which a page can only make the browser ask
  // about.
  addEventListener('beforeunload', (event) => {
    if (held.has('Right Ctrl')) event.preventDefault();
  });
}
