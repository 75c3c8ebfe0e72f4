id: PTO-AVS-AGU-SH-U-BOUND-001
summary: SH.U at the limits of its offset and of memory
instruction: SH.U
origin: avs fill, with the model's results
run: sh.u a0, [a1, a2]
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x5de9a2442c172345, a1: 0xd5b391b6f78f5416, a2: 0x2a4c6e490870b3a2, memory: {0x7b8: 11db}}
    expect: {memory: {0x7b8: 4523}}
  - name: its complement
    given: {a0: 0x9ff0404920daa81e, a1: 0x2a4c6e490870bb9d, a2: 0xd5b391b6f78f4c5d, memory: {0x7fa: 75d3}}
    expect: {memory: {0x7fa: 1ea8}}
  - name: ".sw of a negative word"
    given: {a0: 0xc12bfee487b6ea04, a1: 0x79f50bb0, a2: 0x648f740f860af912, memory: {0x4c2: afc4}}
    run: sh.u a0, [a1, a2.sw]
    expect: {memory: {0x4c2: 04ea}}
  - name: ".uw of a negative word"
    given: {a0: 0x55fd9fd17f182ac1, a1: 0xffffffff678cbce3, a2: 0x38fdf32d98734a2d, memory: {0x710: 9ba8}}
    run: sh.u a0, [a1, a2.uw]
    expect: {memory: {0x710: c12a}}
  - name: ".neg of a negative word"
    given: {a0: 0x45364e4b9c8ce076, a1: 0x6e25e8bd9e4f6885, a2: 0x6e25e8bd9e4f5e67, memory: {0xa1e: 97a5}}
    run: sh.u a0, [a1, a2.neg]
    expect: {memory: {0xa1e: 76e0}}
  - name: ".sw of a positive word"
    given: {a0: 0x752ade4492c3c68c, a1: 0xffffffffac53bc2d, a2: 0x8e09ccb953ac4aed, memory: {0x71a: 6d08}}
    run: sh.u a0, [a1, a2.sw]
    expect: {memory: {0x71a: 8cc6}}
  - name: a page back
    given: {a0: 0x32473fafcee09f8f, a1: 0x1942, a2: 0xfffffffffffff000, memory: {0x942: 0f56}}
    expect: {memory: {0x942: 8f9f}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x3ad2c88b667bea13, a1: 0xfef, a2: 15, memory: {0xffe: 83f2}}
    expect: {memory: {0xffe: 13ea}}
  - name: the end of an application's memory
    given: {a0: 0xfe5b0025837c05a3, a1: 0xbf3, a2: 11, ring: 2, memory: {0xbfe: 0752}}
    expect: {memory: {0xbfe: a305}}
