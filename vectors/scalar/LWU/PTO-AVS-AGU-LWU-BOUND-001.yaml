id: PTO-AVS-AGU-LWU-BOUND-001
summary: LWU at the limits of its offset and of memory
instruction: LWU
origin: avs fill, with the model's results
given: {a2: -91}
run: lwu [a0, a1], ->a2
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x46c15cc358ea00dc, a1: 0xb93ea33ca716098c, memory: {0xa68: 0bed0a16}}
    expect: {a2: 0x160aed0b}
  - name: its complement
    given: {a0: 0xb93ea33ca71610f9, a1: 0x46c15cc358e9f673, memory: {0x76c: 3ff1736a}}
    expect: {a2: 0x6a73f13f}
  - name: ".sw of a negative word"
    given: {a0: 0x4cfac1ff, a1: 0x20420315b30543ed, memory: {0x5ec: 79636dc5}}
    run: lwu [a0, a1.sw], ->a2
    expect: {a2: 0xc56d6379}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff48835d47, a1: 0x149fb9b9b77cad09, memory: {0xa50: c760bcf0}}
    run: lwu [a0, a1.uw], ->a2
    expect: {a2: 0xf0bc60c7}
  - name: ".neg of a negative word"
    given: {a0: 0x28f5a60584f51c8f, a1: 0x28f5a60584f5156f, memory: {0x720: d9e970ba}}
    run: lwu [a0, a1.neg], ->a2
    expect: {a2: 0xba70e9d9}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffff92f3d7b9, a1: 0xf7ecaeb36d0c31a3, memory: {0x95c: 8d95db48}}
    run: lwu [a0, a1.sw], ->a2
    expect: {a2: 0x48db958d}
  - name: ".uw, shifted by 31"
    given: {a0: 0xa7a41fa200000ae8, a1: 0x75964439b0b7c0bc, memory: {0xae8: 45c8f186}}
    run: lwu [a0, a1.uw<<31], ->a2
    expect: {a2: 0x86f1c845}
  - name: a page back
    given: {a0: 0x1970, a1: 0xfffffffffffff000, memory: {0x970: e3ab63d2}}
    expect: {a2: 0xd263abe3}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff7, a1: 5, memory: {0xffc: 87b2a3f7}}
    expect: {a2: 0xf7a3b287}
  - name: the end of an application's memory
    given: {a0: 0xc06, a1: -10, ring: 6, memory: {0xbfc: 4703c392}}
    expect: {a2: 0x92c30347}
