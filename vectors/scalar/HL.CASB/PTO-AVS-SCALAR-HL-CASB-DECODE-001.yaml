id: PTO-AVS-SCALAR-HL-CASB-DECODE-001
summary: "HL.CASB: encoding"
instruction: HL.CASB
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.casb [t#2], ra, a5, ->s5
    given: {a5: 0x2cfa6bdbdb0b480e, ra: 0xcab890c2729cb4f0, s5: -91, t: [24, 0x778], memory: {0x778: f0}}
    run: hl.casb [t#2], ra, a5, ->s5
    expect: {s5: 0xf0, memory: {0x778: 0e}}
  - name: the fields of hl.casb.aqf [a4], a2, u#1, ->s6
    given: {a2: 0xe5f6c0f1bcb1db10, a4: 0x75a, s6: -91, u: [0x48c74e02d557a5b4], memory: {0x75a: 10}}
    run: hl.casb.aqf [a4], a2, u#1, ->s6
    expect: {s6: 16, memory: {0x75a: b4}}
  - name: the fields of hl.casb.rl [a1], x3, s1, ->sp
    given: {sp: -91, a1: 0x5a4, s1: 0xc9156562345e051f, x3: 0xc127b4f1bb9caa63, memory: {0x5a4: 63}}
    run: hl.casb.rl [a1], x3, s1, ->sp
    expect: {sp: 99, memory: {0x5a4: 1f}}
  - name: the fields of hl.casb.f [u#1], s5, sp, ->a5
    given: {sp: 0xab45c98b1fbd7576, a5: -91, s5: 0x2b4e58d491e2dff5, u: [0x608], memory: {0x608: f5}}
    run: hl.casb.f [u#1], s5, sp, ->a5
    expect: {a5: 0xf5, memory: {0x608: 76}}
  - name: the fields of hl.casb [s5], s0, t#1, ->s1
    given: {s0: 0x2a3b2ccef6703193, s1: -91, s5: 0x71f, t: [0x19ba550f4fd2aa3c], memory: {0x71f: 93}}
    run: hl.casb [s5], s0, t#1, ->s1
    expect: {s1: 0x93, memory: {0x71f: 3c}}
  - name: the fields of hl.casb.aqrl [a2], a3, s8, ->ra
    given: {a2: 0xaad, a3: 0xbe934a0035711c92, ra: -91, s8: 0x92a5ad5cdf8d1416, memory: {0xaad: 92}}
    run: hl.casb.aqrl [a2], a3, s8, ->ra
    expect: {ra: 0x92, memory: {0xaad: 16}}
  - name: the fields of hl.casb.aqrlf [s0], t#1, a0, ->u
    given: {a0: 0xb72b4aca79253531, s0: 0x86b, t: [0x5259083b4c5165d9], memory: {0x86b: d9}}
    run: hl.casb.aqrlf [s0], t#1, a0, ->u
    expect: {u: [0xd9], memory: {0x86b: 31}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x960, a1: 0xea6fbcf634f1b15c, a2: 0x80d02bd411bfcaa0, a3: -91, memory: {0x960: 5c}}
  cases:
  - name: bit 4 inverted
    run: 0x0a31628b011e
  - name: bit 5 inverted
    run: 0x0a31628b012e
  - name: bit 11 inverted
    run: 0x0a31628b090e
  - name: bit 12 inverted
    run: 0x0a31628b110e
  - name: bit 13 inverted
    run: 0x0a31628b210e
  - name: bit 14 inverted
    run: 0x0a31628b410e
  - name: bit 15 inverted
    run: 0x0a31628b810e
  - name: bit 16 inverted
    run: 0x0a31628a010e
  - name: bit 17 inverted
    run: 0x0a316289010e
  - name: bit 18 inverted
    run: 0x0a31628f010e
  - name: bit 19 inverted
    run: 0x0a316283010e
  - name: bit 20 inverted
    run: 0x0a31629b010e
  - name: bit 21 inverted
    run: 0x0a3162ab010e
  - name: bit 22 inverted
    run: 0x0a3162cb010e
  - name: bit 28 inverted
    run: 0x0a31728b010e
  - name: bit 29 inverted
    run: 0x0a31428b010e
  - name: bit 30 inverted
    run: 0x0a31228b010e
  - name: bit 46 inverted
    run: 0x4a31628b010e
  - name: bit 47 inverted
    run: 0x8a31628b010e
