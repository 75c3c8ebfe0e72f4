id: PTO-AVS-SCALAR-SWAPD-RESULT-001
summary: SWAPD at the limits of its values
instruction: SWAPD
origin: avs fill, with the model's results
given: {a2: -91}
run: swapd [a0], a1, ->a2
cases:
- rule: Memory gets the low bytes of SrcR
  cases:
  - name: the smallest
    given: {a0: 0x8f8, a1: 0x7fffffffffffffff, memory: {0x8f6: 0332000000000000 008049d5}}
    expect: {a2: 0x8000000000000000, memory: {0x8f8: ffffffffffffff7f}}
  - name: the largest
    given: {a0: 0x940, a1: 0x8000000000000000, memory: {0x93e: 57cbffffffffffff ff7fb28a}}
    expect: {a2: 0x7fffffffffffffff, memory: {0x940: 0000000000000080}}
  - name: mixed bytes
    given: {a0: 0x768, a1: 0x7b294e46c76ae290, memory: {0x766: 8bde6f1d9538b9b1 d684c630}}
    expect: {a2: 0x84d6b1b938951d6f, memory: {0x768: 90e26ac7464e297b}}
  - name: zero
    given: {a0: 0xab8, a1: -1, memory: {0xab6: e32c, 0xac0: a82f}}
    expect: {a2: 0, memory: {0xab8: ffffffffffffffff}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x5d5988e39f0d26b1, memory: {0xff8: b43ef83211377246}}
    run: swapd.rlf [a0], a1, ->a2
    expect: {a2: 0x4672371132f83eb4, memory: {0xff8: b1260d9fe388595d}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x68272a7a9e5ea2c4, ring: 3, memory: {0xbf8: 8bdbfce4ede75645}}
    expect: {a2: 0x4556e7ede4fcdb8b, memory: {0xbf8: c4a25e9e7a2a2768}}
