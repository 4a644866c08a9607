// Carries datagrams to the server that the page came from: by a WebSocket, and by WebRTC while that works.
const [opening, open, closed] = [0, 1, 2];  // as LinkState in imports.hpp

const openingTimeoutMs = 10000;
const goodbyeMs = 500;
// A link that only lists the rooms has closed by then.
const channelDelayMs = 500;
// The server's heartbeats come every 250 ms.
const channelSilenceMs = 600;
const probeIntervalMs = 250;
const maxUnsentBytes = 2048;
const maxUnread = 1024;

// Returns what the server says of itself, or null where the page is served as plain files.
export async function askHost() {
  const response = await fetch('host.json', {cache: 'no-store'});
  if (response.status >= 429) throw new Error(`the server answered ${response.status}`);
  return response.ok ? response.json().catch(() => null) : null;
}

class Link {
  constructor(allowsRtc, onDatagram) {
    this.state = opening;
    this.unread = [];
    this.onDatagram = onDatagram;
    this.heardOnChannelAt = this.probedAt = -Infinity;
    setTimeout(() => this.state === opening && this.close(), openingTimeoutMs);
    this.connect(allowsRtc).catch(() => this.close());
  }

  get pipe() {
    const works = performance.now() - this.heardOnChannelAt < channelSilenceMs;
    return works && this.channel.readyState === 'open' ? 'webrtc' : 'websocket';
  }

  async connect(allowsRtc) {
    // It is asked each time, since a server that has restarted takes another ticket.
    const host = await askHost();
    if (this.state === closed) return;
    this.socket = new WebSocket(new URL(`pipe?ticket=${host.ticket}`, location).href.replace(/^http/, 'ws'));
    this.socket.binaryType = 'arraybuffer';
    this.socket.onclose = () => this.close();
    this.socket.onopen = () => {
      if (this.state === opening) this.state = open;
      if (!allowsRtc || !host.webrtc) return;
      setTimeout(() => this.offer(host.stun).catch(console.warn), channelDelayMs);
    };
    this.socket.onmessage = ({data}) => {
      if (typeof data !== 'string') this.keep(data);
      else this.peer.setRemoteDescription({type: 'answer', sdp: data}).catch(console.warn);
    };
  }

  async offer(stun) {
    if (this.state === closed) return;
    this.peer = new RTCPeerConnection({iceServers: stun ? [{urls: `stun:${stun}`}] : []});
    const unreliable = {negotiated: true, id: 0, ordered: false, maxRetransmits: 0};
    this.channel = this.peer.createDataChannel('datagrams', unreliable);
    this.channel.binaryType = 'arraybuffer';
    this.channel.onmessage = ({data}) => {
      this.heardOnChannelAt = performance.now();
      if (data.byteLength > 1) this.keep(data);
    };
    this.peer.onicecandidate = ({candidate}) => candidate && this.sendOnSocket(candidate.candidate);
    const offer = await this.peer.createOffer();
    this.sendOnSocket(offer.sdp);
    await this.peer.setLocalDescription(offer);
  }

  keep(datagram) {
    if (this.unread.length < maxUnread) this.unread.push(new Uint8Array(datagram));
    this.onDatagram();
  }

  receive(buffer) {
    const datagram = (this.unread.shift() || buffer.subarray(0, 0)).subarray(0, buffer.length);
    buffer.set(datagram);
    return datagram.length;
  }

  // A datagram that would have to wait is dropped: inputs are repeated, and ENet resends the rest.
  send(datagram) {
    if (this.state !== open) return;
    if (this.pipe === 'websocket') {
      if (this.socket.bufferedAmount < maxUnsentBytes) this.sendOnSocket(datagram);
      this.probe();
    } else if (this.channel.bufferedAmount < maxUnsentBytes) {
      this.channel.send(datagram);
    }
  }

  // A socket begins to close before it says so.
  sendOnSocket(message) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(message);
  }

  // The server echoes one byte, which shows that the channel works both ways.
  probe() {
    const isDue = performance.now() - this.probedAt >= probeIntervalMs;
    if (!isDue || !this.channel || this.channel.readyState !== 'open') return;
    this.probedAt = performance.now();
    this.channel.send(new Uint8Array(1));
  }

  close() {
    this.state = closed;
    setTimeout(() => [this.peer, this.socket].forEach((pipe) => pipe && pipe.close()), goodbyeMs);
  }
}

// The links that the game has open, by number.
export class Links extends Map {
  constructor(allowsRtc, onDatagram) {
    super();
    this.make = () => new Link(allowsRtc, onDatagram);
    this.count = 0;
  }

  get pipe() {
    return this.has(this.count) ? this.get(this.count).pipe : 'websocket';
  }

  open() {
    this.set(++this.count, this.make());
    return this.count;
  }

  close(number) {
    this.get(number).close();
    this.delete(number);
  }
}
