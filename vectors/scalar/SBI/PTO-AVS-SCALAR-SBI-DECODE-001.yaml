id: PTO-AVS-SCALAR-SBI-DECODE-001
summary: The fixed bits and the fields of SBI
instruction: SBI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s6: 0xb8e, t: [24, 25, 0x70d991d6ec5a4964], memory: {0x90f: db}}
    run: sbi t#3, [s6, -0x27f]
    expect: {memory: {0x90f: 64}}
  - name: pattern 2
    given: {a0: 0x36b, s0: 0x9bf8b6ec95127dc5, memory: {0x592: 79}}
    run: sbi s0, [a0, 0x227]
    expect: {memory: {0x592: c5}}
  - name: pattern 3
    given: {s2: 0x74b, u: [0x1ebe58a779e53576], memory: {0x5ab: 9f}}
    run: sbi u#1, [s2, -0x1a0]
    expect: {memory: {0x5ab: 76}}
  - name: pattern 4
    given: {a2: 0x14f6543ef9427456, x3: 0x184, memory: {0x4d2: 1b}}
    run: sbi a2, [x3, 0x34e]
    expect: {memory: {0x4d2: 56}}
  - name: pattern 5
    given: {sp: 0x37fbb3843b5d448, a0: 0x1137, memory: {0xa30: c5}}
    run: sbi sp, [a0, -0x707]
    expect: {memory: {0xa30: 48}}
  - name: pattern 6
    given: {a2: 0xb7f771dbf18c2d90, a6: 0x5de, memory: {0xaf0: bd}}
    run: sbi a2, [a6, 0x512]
    expect: {memory: {0xaf0: 90}}
  - name: pattern 7
    given: {s8: 0xc68f16cb2065d9cd, u: [0x806], memory: {0x8a2: eb}}
    run: sbi s8, [u#1, 156]
    expect: {memory: {0x8a2: cd}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x1eaa83bc2599434c, a1: 0x75f, memory: {0x76a: fb}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x1631005b
  - name: bit 2
    run: 0x1631005d
  - name: bit 3
    run: 0x16310051
  - name: bit 5
    run: 0x16310079
  - name: bit 14
    run: 0x16314059
