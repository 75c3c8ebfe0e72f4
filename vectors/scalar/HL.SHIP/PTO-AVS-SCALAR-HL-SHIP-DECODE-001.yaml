id: PTO-AVS-SCALAR-HL-SHIP-DECODE-001
summary: The fixed bits and the fields of HL.SHIP
instruction: HL.SHIP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0xa679d6658e842a54, s0: 0xf8d0cc951ef08aac, t: [24, 0x1264e], memory: {0x6ee: 1f050d02}}
    run: hl.ship s0, sp, [t#2, -0x8fb0]
    expect: {memory: {0x6ee: ac8a542a}}
  - name: pattern 2
    given: {a3: 0xe42ebf4d3bc84c7c, ra: 0x4212, x0: 0x3e40830f453a1c34, memory: {0x85a: 5f43fbf4}}
    run: hl.ship x0, a3, [ra, -0x1cdc]
    expect: {memory: {0x85a: 341c7c4c}}
  - name: pattern 3
    given: {a3: 0x109f8, s6: 0xfad7f7d3bbd76784, s7: 0x82ee25dea1956bde, memory: {0xa16: f982ad33}}
    run: hl.ship s6, s7, [a3, -0x7ff1]
    expect: {memory: {0xa16: 8467de6b}}
  - name: pattern 4
    given: {sp: 0x392374e19d0a14b2, a4: 0xfffffffffffe52cc, s3: 0x1d44622094036ed4, memory: {0x4ae: 21eb59d4}}
    run: hl.ship sp, s3, [a4, 0xd8f1]
    expect: {memory: {0x4ae: b214d46e}}
  - name: pattern 5
    given: {a6: 0x7947d7aa4357f0b, t: [0x34b3947bb777e6ea], u: [28, 29, 0xfffffffffffff8a2], memory: {0x7c6: ed0b4393}}
    run: hl.ship a6, t#1, [u#3, 0x792]
    expect: {memory: {0x7c6: 0b7feae6}}
  - name: pattern 6
    given: {a4: 0x1073dd3d023b3dbb, s5: 0xffffffffffffecac, t: [24, 0xdb6ae0783c795df4], memory: {0x786: 6bea1541}}
    run: hl.ship a4, t#2, [s5, 0xd6d]
    expect: {memory: {0x786: bb3df45d}}
  - name: pattern 7
    given: {sp: 0xffffffffffff8b7e, a4: 0x7b6b15c6ba498930, u: [28, 29, 0x78bbb03bb9cec670], memory: {0x892: f31b0fd6}}
    run: hl.ship u#3, a4, [sp, 0x3e8a]
    expect: {memory: {0x892: 70c63089}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x3afe4f20897e96fb, a1: 0xe0c09c2644980236, a2: 0x790, memory: {0x7a2: 93693b4d}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x1241105800de
  - name: bit 17
    run: 0x1241105b00de
  - name: bit 18
    run: 0x1241105d00de
  - name: bit 19
    run: 0x1241105100de
  - name: bit 21
    run: 0x1241107900de
