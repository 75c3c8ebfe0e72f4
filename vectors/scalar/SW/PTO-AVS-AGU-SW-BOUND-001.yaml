id: PTO-AVS-AGU-SW-BOUND-001
summary: SW at the limits of its offset and of memory
instruction: SW
origin: avs fill, with the model's results
run: sw a0, [a1, a2<<2]
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x8018cc838346ac71, a1: 0x2ad9a2370ed68a18, a2: 0x354997723c4a5f86, memory: {0x830: 69506935}}
    expect: {memory: {0x830: 71ac4683}}
  - name: its complement
    given: {a0: 0x6e8718be18772d3d, a1: 0xd5265dc8f12984a8, a2: 0xcab6688dc3b5a079, memory: {0x68c: cdc31085}}
    expect: {memory: {0x68c: 3d2d7718}}
  - name: ".sw of a negative word"
    given: {a0: 0xcee2c599c7e85199, a1: 0x1ab37ec28, a2: 0x5e66b2f7953206f6, memory: {0x800: 6d48e388}}
    run: sw a0, [a1, a2.sw<<2]
    expect: {memory: {0x800: 9951e8c7}}
  - name: ".uw of a negative word"
    given: {a0: 0x9ec07881bba58459, a1: 0xfffffffd29b8e9c4, a2: 0xfdf2579b591c6b9, memory: {0x4a8: 77d18ec7}}
    run: sw a0, [a1, a2.uw<<2]
    expect: {memory: {0x4a8: 5984a5bb}}
  - name: ".neg of a negative word"
    given: {a0: 0xb7ba5448a81cbb89, a1: 0x447b9eaee8c69d70, a2: 0x111ee7abba31a52f, memory: {0x8b4: f1f01dbf}}
    run: sw a0, [a1, a2.neg<<2]
    expect: {memory: {0x8b4: 89bb1ca8}}
  - name: ".sw of a positive word"
    given: {a0: 0xeee2d41880a7479d, a1: 0xfffffffed51cc914, a2: 0xb1a24f014ab8cf8f, memory: {0x750: c1656479}}
    run: sw a0, [a1, a2.sw<<2]
    expect: {memory: {0x750: 9d47a780}}
  - name: a page back
    given: {a0: 0x1b5d6b96420aa761, a1: 0x18e0, a2: 0xfffffffffffffc00, memory: {0x8e0: 071578c9}}
    expect: {memory: {0x8e0: 61a70a42}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xc3bcba9f6318c018, a1: 0x1038, a2: -15, ring: 1, memory: {0xffc: ab6dc397}}
    expect: {memory: {0xffc: 18c01863}}
  - name: the end of an application's memory
    given: {a0: 0x4dec25421a20eed8, a1: 0xc30, a2: -13, ring: 7, memory: {0xbfc: 6b157b01}}
    expect: {memory: {0xbfc: d8ee201a}}
