id: PTO-AVS-AGU-HL-SD-UPR-BOUND-001
summary: HL.SD.UPR at the limits of its offset and of memory
instruction: HL.SD.UPR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sd.upr a0, [a1, a2], ->a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x7a1046b10b8b96fe, a1: 0x61934634069aa5a9, a2: 0x9e6cb9cbf9655f07, memory: {0x4b0: 5b365c5e846f1d1d}}
    expect: {a3: 0x4b0, memory: {0x4b0: fe968b0bb146107a}}
  - name: its complement
    given: {a0: 0xfc645acbaab36956, a1: 0x9e6cb9cbf9656398, a2: 0x61934634069aa0f8, memory: {0x490: 273693c810909346}}
    expect: {a3: 0x490, memory: {0x490: 5669b3aacb5a64fc}}
  - name: ".sw of a negative word"
    given: {a0: 0x307c5a5dac7850e7, a1: 0x7e4c95a5, a2: 0x105c716581b370c3, memory: {0x668: a19a0e057e926223}}
    run: hl.sd.upr a0, [a1, a2.sw], ->a3
    expect: {a3: 0x668, memory: {0x668: e75078ac5d5a7c30}}
  - name: ".uw of a negative word"
    given: {a0: 0xd595f428759a2fdc, a1: 0xffffffff7969420b, a2: 0x433b23f8696c6d5, memory: {0x8e0: 4d7a6557bf379731}}
    run: hl.sd.upr a0, [a1, a2.uw], ->a3
    expect: {a3: 0x8e0, memory: {0x8e0: dc2f9a7528f495d5}}
  - name: ".neg of a negative word"
    given: {a0: 0xfb247cdf34114f6e, a1: 0x1e3c01ed89fc2c48, a2: 0x1e3c01ed89fc2240, memory: {0xa08: f3f07bc806fae27e}}
    run: hl.sd.upr a0, [a1, a2.neg], ->a3
    expect: {a3: 0xa08, memory: {0xa08: 6e4f1134df7c24fb}}
  - name: ".sw of a positive word"
    given: {a0: 0x8d5388f526f41081, a1: 0xffffffff95363695, a2: 0xf4ad54476ac9d013, memory: {0x6a8: 8ff891921f33280e}}
    run: hl.sd.upr a0, [a1, a2.sw], ->a3
    expect: {a3: 0x6a8, memory: {0x6a8: 8110f426f588538d}}
  - name: a page back
    given: {a0: 0x7637e95f8a3fc22a, a1: 0x14e8, a2: 0xfffffffffffff000, memory: {0x4e8: 2b2a5b21433aef70}}
    expect: {a3: 0x4e8, memory: {0x4e8: 2ac23f8a5fe93776}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x6f89cc2fed8e3ee0, a1: 0x1002, a2: -10, memory: {0xff8: 91f9e53330a3a970}}
    expect: {a3: 0xff8, memory: {0xff8: e03e8eed2fcc896f}}
  - name: the end of an application's memory
    given: {a0: 0xf319a98028a08195, a1: 0xbf9, a2: -1, ring: 12, memory: {0xbf8: 6d19258c93fd9ab6}}
    expect: {a3: 0xbf8, memory: {0xbf8: 9581a02880a919f3}}
