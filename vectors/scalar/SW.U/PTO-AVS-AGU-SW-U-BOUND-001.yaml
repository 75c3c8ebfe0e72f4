id: PTO-AVS-AGU-SW-U-BOUND-001
summary: SW.U at the limits of its offset and of memory
instruction: SW.U
origin: avs fill, with the model's results
run: sw.u a0, [a1, a2]
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x28985c65fb9173bf, a1: 0x4cc5acc206270ae, a2: 0xfb33a533df9d9906, memory: {0x9b4: c7ad3e8f}}
    expect: {memory: {0x9b4: bf7391fb}}
  - name: its complement
    given: {a0: 0x402dff4acde7427b, a1: 0xfb33a533df9da377, a2: 0x4cc5acc206266f9, memory: {0xa70: e7064617}}
    expect: {memory: {0xa70: 7b42e7cd}}
  - name: ".sw of a negative word"
    given: {a0: 0x55d32d88fe1c4783, a1: 0x4d7de6b8, a2: 0x3ff805fb2822098, memory: {0x750: 2b3e72b1}}
    run: sw.u a0, [a1, a2.sw]
    expect: {memory: {0x750: 83471cfe}}
  - name: ".uw of a negative word"
    given: {a0: 0x839a2a69315c8278, a1: 0xffffffff6bfdc336, a2: 0x3589ec5f9402441a, memory: {0x750: 090ff380}}
    run: sw.u a0, [a1, a2.uw]
    expect: {memory: {0x750: 78825c31}}
  - name: ".neg of a negative word"
    given: {a0: 0x510cc53f2996c778, a1: 0x63b225bd9cf0ed79, a2: 0x63b225bd9cf0e2d9, memory: {0xaa0: bd0e5b13}}
    run: sw.u a0, [a1, a2.neg]
    expect: {memory: {0xaa0: 78c79629}}
  - name: ".sw of a positive word"
    given: {a0: 0xf10e5133dcb45cf1, a1: 0xffffffff878e3db0, a2: 0xb1d9259d7871c6a8, memory: {0x458: b1303698}}
    run: sw.u a0, [a1, a2.sw]
    expect: {memory: {0x458: f15cb4dc}}
  - name: a page back
    given: {a0: 0xb8c42c553e8ca199, a1: 0x17e4, a2: 0xfffffffffffff000, memory: {0x7e4: 294b87c1}}
    expect: {memory: {0x7e4: 99a18c3e}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x3b39ce6dd39bc641, a1: 0xff6, a2: 6, memory: {0xffc: b5b37ed1}}
    expect: {memory: {0xffc: 41c69bd3}}
  - name: the end of an application's memory
    given: {a0: 0x7bf992ef6436e548, a1: 0xbf9, a2: 3, ring: 2, memory: {0xbfc: 89866964}}
    expect: {memory: {0xbfc: 48e536}}
