id: PTO-AVS-AGU-SDI-U-BOUND-001
summary: SDI.U at the limits of its offset and of memory
instruction: SDI.U
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x8067169919cfc66c, a1: 0x920, memory: {0x920: 35d8a7c3a3db2bc2}}
    run: sdi.u a0, [a1, 0]
    expect: {memory: {0x920: 6cc6cf1999166780}}
  - name: by -1
    given: {a0: 0xd27bb91751b8c428, a1: 0x499, memory: {0x498: bff2edb2c9ac62eb}}
    run: sdi.u a0, [a1, -1]
    expect: {memory: {0x498: 28c4b85117b97bd2}}
  - name: by the largest
    given: {a0: 0x2f71b78588c53e0, a1: 0xfffffffffffffec9, memory: {0x6c8: ff4418e8444bad9e}}
    run: sdi.u a0, [a1, 0x7ff]
    expect: {memory: {0x6c8: e0538c58781bf702}}
  - name: by the smallest
    given: {a0: 0xb8d16fdb530f6578, a1: 0x1158, memory: {0x958: d1b111e6fc1cc022}}
    run: sdi.u a0, [a1, -0x800]
    expect: {memory: {0x958: 78650f53db6fd1b8}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x38fc84ae7c260862, a1: 0xff0, ring: 1, memory: {0xff8: 93f3c3c93716bed4}}
    run: sdi.u a0, [a1, 8]
    expect: {memory: {0xff8: 6208267cae84fc38}}
  - name: the end of an application's memory
    given: {a0: 0xa68229ad9169bfe7, a1: 0xc07, ring: 2, memory: {0xbf8: 9553248ff064d222}}
    run: sdi.u a0, [a1, -15]
    expect: {memory: {0xbf8: e7bf6991ad2982a6}}
