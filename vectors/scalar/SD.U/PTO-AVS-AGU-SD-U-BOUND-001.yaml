id: PTO-AVS-AGU-SD-U-BOUND-001
summary: SD.U at the limits of its offset and of memory
instruction: SD.U
origin: avs fill, with the model's results
run: sd.u a0, [a1, a2]
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xcf181322a24ac260, a1: 0x609c31c1e2026892, a2: 0x9f63ce3e1dfd9e76, memory: {0x708: 474755731c6c196f}}
    expect: {memory: {0x708: 60c24aa2221318cf}}
  - name: its complement
    given: {a0: 0x21848b209e353f8d, a1: 0x9f63ce3e1dfda717, a2: 0x609c31c1e2026189, memory: {0x8a0: 3b47455647c14ce5}}
    expect: {memory: {0x8a0: 8d3f359e208b8421}}
  - name: ".sw of a negative word"
    given: {a0: 0x67cdf68d4b11345, a1: 0x6f42bb49, a2: 0x68f0d63790bd4e07, memory: {0x950: 0b6b341ac1a7a352}}
    run: sd.u a0, [a1, a2.sw]
    expect: {memory: {0x950: 4513b1d468df7c06}}
  - name: ".uw of a negative word"
    given: {a0: 0x6cf52e269310cddf, a1: 0xffffffff42125ef4, a2: 0x634323fdbdeda754, memory: {0x648: 81a9e8ee2382e5b4}}
    run: sd.u a0, [a1, a2.uw]
    expect: {memory: {0x648: dfcd1093262ef56c}}
  - name: ".neg of a negative word"
    given: {a0: 0x61f05c17a21b097a, a1: 0x3374132bbc334774, a2: 0x3374132bbc3342b4, memory: {0x4c0: 3f2d7ee312816cbb}}
    run: sd.u a0, [a1, a2.neg]
    expect: {memory: {0x4c0: 7a091ba2175cf061}}
  - name: ".sw of a positive word"
    given: {a0: 0x277a2c59fec034ef, a1: 0xffffffff8bf025ef, a2: 0xd564e0f5740fe461, memory: {0xa50: 3f14840994e817e1}}
    run: sd.u a0, [a1, a2.sw]
    expect: {memory: {0xa50: ef34c0fe592c7a27}}
  - name: a page back
    given: {a0: 0xf7c1bf480ddffa82, a1: 0x1a28, a2: 0xfffffffffffff000, memory: {0xa28: c361237c75f98ed6}}
    expect: {memory: {0xa28: 82fadf0d48bfc1f7}}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -11}
  cases:
  - name: the end of memory
    given: {a0: 0xcbf41e5da1197c8a, a1: 0x1003, memory: {0xff8: dfdf0a14d48caa4b}}
    expect: {memory: {0xff8: 8a7c19a15d1ef4cb}}
  - name: the end of an application's memory
    given: {a0: 0x3796826d9b1ddd54, a1: 0xc03, ring: 13, memory: {0xbf8: 555fa3bc565a3c77}}
    expect: {memory: {0xbf8: 54dd1d9b6d829637}}
