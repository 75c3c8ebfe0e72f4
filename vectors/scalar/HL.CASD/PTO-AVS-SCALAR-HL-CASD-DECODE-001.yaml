id: PTO-AVS-SCALAR-HL-CASD-DECODE-001
summary: The fixed bits and the fields of HL.CASD
instruction: HL.CASD
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0x2734f730aa6b4e7e, a2: 0xa00, s1: -91, u: [28, 29, 0xccb4a83032ab8ba2], memory: {0xa00: 7e4e6baa30f73427}}
    run: hl.casd.aqrl [a2], a0, u#3, ->s1
    expect: {s1: 0x2734f730aa6b4e7e, memory: {0xa00: a28bab3230a8b4cc}}
  - name: pattern 2
    given: {sp: 0x7a448c58fad85119, a2: 0x490, s3: -91, s6: 0x8db40cedea98ffad, memory: {0x490: adff98eaed0cb48d}}
    run: hl.casd.aqf [a2], s6, sp, ->s3
    expect: {s3: 0x8db40cedea98ffad, memory: {0x490: 1951d8fa588c447a}}
  - name: pattern 3
    given: {a1: -91, s4: 0x818, x0: 0x5d8c7491e779dbb5, t: [0x738bfb0531afb247], memory: {0x818: 47b2af3105fb8b73}}
    run: hl.casd [s4], t#1, x0, ->a1
    expect: {a1: 0x738bfb0531afb247, memory: {0x818: b5db79e791748c5d}}
  - name: pattern 4
    given: {a0: 0x7c8, a1: 0x14d05954683bd7ff, s2: 0x97595370e684a2e6, s7: -91, memory: {0x7c8: e6a284e670535997}}
    run: hl.casd.rl [a0], s2, a1, ->s7
    expect: {s7: 0x97595370e684a2e6, memory: {0x7c8: ffd73b685459d014}}
  - name: pattern 5
    given: {a6: -91, s2: 0xb423d231ff5de0e7, x2: 0x4b588524a8c12598, t: [24, 25, 26, 0x510], memory: {0x510: 9825c1a82485584b}}
    run: hl.casd.rlf [t#4], x2, s2, ->a6
    expect: {a6: 0x4b588524a8c12598, memory: {0x510: e7e05dff31d223b4}}
  - name: pattern 6
    given: {a6: 0x82bf93bcd8d7f34d, s6: 0x7f8, x1: -91, t: [24, 25, 0xf6ac3559b893595a], memory: {0x7f8: 4df3d7d8bc93bf82}}
    run: hl.casd [s6], a6, t#3, ->x1
    expect: {x1: 0x82bf93bcd8d7f34d, memory: {0x7f8: 5a5993b85935acf6}}
  - name: pattern 7
    given: {a5: 0x4d6b0bbea29a06c6, s6: -91, t: [0x9f8], memory: {0x9f8: c6069aa2be0b6b4d}}
    run: hl.casd.aqf [t#1], a5, zero, ->s6
    expect: {s6: 0x4d6b0bbea29a06c6, memory: {0x9f8: 0000000000000000}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x948, a1: 0x8b6ab770aa11cd9, a2: 0x33101a7b70d7f24c, a3: -91, memory: {0x948: d91ca10a77abb608}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x3a31628b011e
  - name: bit 5
    run: 0x3a31628b012e
  - name: bit 11
    run: 0x3a31628b090e
  - name: bit 12
    run: 0x3a31628b110e
  - name: bit 13
    run: 0x3a31628b210e
  - name: bit 14
    run: 0x3a31628b410e
  - name: bit 15
    run: 0x3a31628b810e
  - name: bit 16
    run: 0x3a31628a010e
  - name: bit 17
    run: 0x3a316289010e
  - name: bit 18
    run: 0x3a31628f010e
  - name: bit 19
    run: 0x3a316283010e
  - name: bit 20
    run: 0x3a31629b010e
  - name: bit 21
    run: 0x3a3162ab010e
  - name: bit 22
    run: 0x3a3162cb010e
  - name: bit 28
    run: 0x3a31728b010e
  - name: bit 29
    run: 0x3a31428b010e
  - name: bit 30
    run: 0x3a31228b010e
  - name: bit 46
    run: 0x7a31628b010e
  - name: bit 47
    run: 0xba31628b010e
