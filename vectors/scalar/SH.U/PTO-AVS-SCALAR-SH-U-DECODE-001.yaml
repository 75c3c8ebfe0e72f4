id: PTO-AVS-SCALAR-SH-U-DECODE-001
summary: "SH.U: encoding"
instruction: SH.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sh.u t#3, [a1, x1]
    given: {a1: 0x9eb, x1: -5, t: [24, 25, 0x87a1a81ce04bbb08], memory: {0x9e6: 19c5}}
    run: sh.u t#3, [a1, x1]
    expect: {memory: {0x9e6: 08bb}}
  - name: the fields of sh.u s4, [s2, s5.sw]
    given: {s2: 0x6d7, s4: 0x86705f579a4bacc1, s5: -5, memory: {0x6d2: 81ba}}
    run: sh.u s4, [s2, s5.sw]
    expect: {memory: {0x6d2: c1ac}}
  - name: the fields of sh.u a2, [a3, s4.neg]
    given: {a2: 0x23a3181d60680fa4, a3: 0x8e5, s4: -9, memory: {0x8ee: 0bfc}}
    run: sh.u a2, [a3, s4.neg]
    expect: {memory: {0x8ee: a40f}}
  - name: the fields of sh.u s6, [u#1, x2.uw]
    given: {s6: 0x3d0a3b3c62ebe3fb, x2: -3, u: [0xffffffff000007d7], memory: {0x7d4: 2dc9}}
    run: sh.u s6, [u#1, x2.uw]
    expect: {memory: {0x7d4: fbe3}}
  - name: the fields of sh.u a7, [s7, s0.sw]
    given: {a7: 0x9ab8527879db4826, s0: -4, s7: 0x842, memory: {0x83e: 5587}}
    run: sh.u a7, [s7, s0.sw]
    expect: {memory: {0x83e: 2648}}
  - name: the fields of sh.u x2, [t#3, a6.uw]
    given: {a6: -13, x2: 0x24352fe52dd644c5, t: [24, 25, 0xffffffff00000635], memory: {0x628: 4f68}}
    run: sh.u x2, [t#3, a6.uw]
    expect: {memory: {0x628: c544}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x26a267d6050a8eb6, a1: 0x50a, a2: 14, memory: {0x518: 99aa}}
  cases:
  - name: bit 2 inverted
    run: 0x1041d04d
  - name: bit 3 inverted
    run: 0x1041d041
  - name: bit 5 inverted
    run: 0x1041d069
  - name: bit 7 inverted
    run: 0x1041d0c9
  - name: bit 8 inverted
    run: 0x1041d149
  - name: bit 9 inverted
    run: 0x1041d249
  - name: bit 10 inverted
    run: 0x1041d449
  - name: bit 11 inverted
    run: 0x1041d849
  - name: bit 12 inverted
    run: 0x1041c049
