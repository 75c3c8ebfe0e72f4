id: PTO-AVS-SCALAR-HL-CASW-DECODE-001
summary: "HL.CASW: encoding"
instruction: HL.CASW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.casw.f [s2], s3, x2, ->a4
    given: {a4: -91, s2: 0x754, s3: 0x67a577f5b587b373, x2: 0x7b4cf67e6165081b, memory: {0x754: 73b387b5}}
    run: hl.casw.f [s2], s3, x2, ->a4
    expect: {a4: 0xffffffffb587b373, memory: {0x754: 1b086561}}
  - name: the fields of hl.casw.aqrl [a3], s5, a7, ->u
    given: {a3: 0x618, a7: 0xdac71b826c865d95, s5: 0xda06dd696ec78640, memory: {0x618: 4086c76e}}
    run: hl.casw.aqrl [a3], s5, a7, ->u
    expect: {u: [0x6ec78640], memory: {0x618: 955d866c}}
  - name: the fields of hl.casw.aq [s7], x1, s5, ->x0
    given: {s5: 0x54d6865b8e558395, s7: 0x858, x0: -91, x1: 0x49473c63d4b8ff7d, memory: {0x858: 7dffb8d4}}
    run: hl.casw.aq [s7], x1, s5, ->x0
    expect: {x0: 0xffffffffd4b8ff7d, memory: {0x858: 9583558e}}
  - name: the fields of hl.casw.rlf [t#1], sp, s0, ->s7
    given: {sp: 0x3c577dcdd39fd193, s0: 0xd6f57af6bd90ae2c, s7: -91, t: [0x5bc], memory: {0x5bc: 93d19fd3}}
    run: hl.casw.rlf [t#1], sp, s0, ->s7
    expect: {s7: 0xffffffffd39fd193, memory: {0x5bc: 2cae90bd}}
  - name: the fields of hl.casw.aq [a0], a6, u#3, ->sp
    given: {sp: -91, a0: 0x634, a6: 0xffd9c191a9f2164e, u: [28, 29, 0x5ea0c75709e1d62c], memory: {0x634: 4e16f2a9}}
    run: hl.casw.aq [a0], a6, u#3, ->sp
    expect: {sp: 0xffffffffa9f2164e, memory: {0x634: 2cd6e109}}
  - name: the fields of hl.casw.rlf [a2], s4, zero, ->a7
    given: {a2: 0x608, a7: -91, s4: 0x5744b1d9f1bbde16, memory: {0x608: 16debbf1}}
    run: hl.casw.rlf [a2], s4, zero, ->a7
    expect: {a7: 0xfffffffff1bbde16, memory: {0x608: 00000000}}
  - name: the fields of hl.casw [t#4], s7, a3, ->a7
    given: {a3: 0x4ef5c0db5b19ab8d, a7: -91, s7: 0xb7e3f5248be20fd0, t: [24, 25, 26, 0x934], memory: {0x934: d00fe28b}}
    run: hl.casw [t#4], s7, a3, ->a7
    expect: {a7: 0xffffffff8be20fd0, memory: {0x934: 8dab195b}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x89c, a1: 0xde7202c99a85b990, a2: 0x19e82192ac13d5d6, a3: -91, memory: {0x89c: 90b9859a}}
  cases:
  - name: bit 4 inverted
    run: 0x2031628b011e
  - name: bit 5 inverted
    run: 0x2031628b012e
  - name: bit 11 inverted
    run: 0x2031628b090e
  - name: bit 12 inverted
    run: 0x2031628b110e
  - name: bit 13 inverted
    run: 0x2031628b210e
  - name: bit 14 inverted
    run: 0x2031628b410e
  - name: bit 15 inverted
    run: 0x2031628b810e
  - name: bit 16 inverted
    run: 0x2031628a010e
  - name: bit 17 inverted
    run: 0x20316289010e
  - name: bit 18 inverted
    run: 0x2031628f010e
  - name: bit 19 inverted
    run: 0x20316283010e
  - name: bit 20 inverted
    run: 0x2031629b010e
  - name: bit 21 inverted
    run: 0x203162ab010e
  - name: bit 22 inverted
    run: 0x203162cb010e
  - name: bit 28 inverted
    run: 0x2031728b010e
  - name: bit 29 inverted
    run: 0x2031428b010e
  - name: bit 30 inverted
    run: 0x2031228b010e
  - name: bit 46 inverted
    run: 0x6031628b010e
  - name: bit 47 inverted
    run: 0xa031628b010e
