// Keeps the game's folder in the browser. Each file is stored whole, and only when it has changed, so that
// tabs do not undo each other's work.
const root = '/data';
const notKept = `${root}/cache`;
// The token that takes seats back belongs to one tab.
const tokenFile = `${root}/tokens/1.token`;
const openingTimeoutMs = 3000;

const finished = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
  setTimeout(reject, openingTimeoutMs);
});

// What survives a reload of this tab. Where storage is refused, nothing does.
export const tab = {
  get(key) {
    try {
      return sessionStorage.getItem(location.pathname + key);
    } catch (refused) {
      return null;
    }
  },
  set(key, value) {
    try {
      sessionStorage.setItem(location.pathname + key, value);
    } catch (refused) {
      // The same refusal of the folder has been reported.
    }
  },
};

// Returns the database and its files, or null if the browser refuses them.
export async function readStored() {
  try {
    const opening = indexedDB.open('sidelong', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('files', {keyPath: 'path'});
    const database = await finished(opening);
    return {database, files: await finished(database.transaction('files').objectStore('files').getAll())};
  } catch (refused) {
    return null;
  }
}

export class Folder {
  constructor(FS, stored, onRefusal) {
    this.FS = FS;
    this.onRefusal = onRefusal;
    this.stamps = new Map();
    FS.mkdir(root);
    if (tab.get('token')) this.take({path: tokenFile, bytes: tab.get('token')});
    if (!stored) return;
    this.database = stored.database;
    stored.files.forEach((file) => this.take(file));
    this.otherTabs = new BroadcastChannel('sidelong');
    this.otherTabs.onmessage = ({data}) => this.take(data);
  }

  // Stores what has changed since the last call.
  save() {
    const paths = this.pathsUnder(root);
    const changes = [...this.stamps.keys()].filter((path) => !paths.includes(path)).map((path) => ({path}));
    changes.forEach(({path}) => this.stamps.delete(path));
    for (const path of paths.filter((one) => this.stamps.get(one) !== this.stampOf(one))) {
      this.stamps.set(path, this.stampOf(path));
      if (path === tokenFile) tab.set('token', this.FS.readFile(path, {encoding: 'utf8'}));
      else changes.push({path, bytes: this.FS.readFile(path)});
    }
    if (changes.length === 0) return;
    try {
      const transaction = this.database.transaction('files', 'readwrite');
      transaction.onabort = () => this.noteRefusal();
      for (const change of changes) {
        if (change.bytes) transaction.objectStore('files').put(change);
        else transaction.objectStore('files').delete(change.path);
        this.otherTabs.postMessage(change);
      }
      transaction.commit();
    } catch (refused) {
      this.noteRefusal();
    }
  }

  noteRefusal() {
    if (!this.wasRefused) this.onRefusal();
    this.wasRefused = true;
  }

  // Takes a stored file, or with no bytes its deletion.
  take({path, bytes}) {
    if (bytes) {
      this.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      this.FS.writeFile(path, bytes);
      this.stamps.set(path, this.stampOf(path));
    } else if (this.stamps.delete(path) && this.FS.analyzePath(path).exists) {
      this.FS.unlink(path);
    }
  }

  pathsUnder(folder) {
    const names = this.FS.readdir(folder).filter((name) => name[0] !== '.');
    return names.map((name) => `${folder}/${name}`).filter((path) => path !== notKept)
      .flatMap((path) => this.FS.isDir(this.FS.stat(path).mode) ? this.pathsUnder(path) : path);
  }

  stampOf(path) {
    const {ino, size, mtime} = this.FS.stat(path);
    return `${ino} ${size} ${mtime.getTime()}`;
  }
}
