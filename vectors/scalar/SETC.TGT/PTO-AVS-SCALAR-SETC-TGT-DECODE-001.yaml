id: PTO-AVS-SCALAR-SETC-TGT-DECODE-001
summary: The fixed bits and the fields of SETC.TGT
instruction: SETC.TGT
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s1: 0xb5c}
    run: BSTART DIRECT, 8; setc.tgt s1; BSTOP
    expect: {tpc: 0xb5c}
  - name: pattern 2
    given: {t: [24, 0xad8]}
    run: BSTART DIRECT, 8; setc.tgt t#2; BSTOP
    expect:
    - {tpc: 0xad8}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {tpc: 0x0, t: [0, 0]}
  - name: pattern 3
    given: {x2: 0xae2}
    run: BSTART DIRECT, 8; setc.tgt x2; BSTOP
    expect: {tpc: 0xae2}
  - name: pattern 4
    given: {a1: 0xa4a}
    run: BSTART DIRECT, 8; setc.tgt a1; BSTOP
    expect: {tpc: 0xa4a}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0xba4, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART DIRECT, 8; setc.tgt a0; BSTOP
    expect: {tpc: 0xba4}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xba4}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART DIRECT, 8; 0x00014033
  - name: bit 5
    run: BSTART DIRECT, 8; 0x0001401b
  - name: bit 6
    run: BSTART DIRECT, 8; 0x0001407b
  - name: bit 7
    run: BSTART DIRECT, 8; 0x000140bb
  - name: bit 8
    run: BSTART DIRECT, 8; 0x0001413b
  - name: bit 9
    run: BSTART DIRECT, 8; 0x0001423b
  - name: bit 10
    run: BSTART DIRECT, 8; 0x0001443b
  - name: bit 11
    run: BSTART DIRECT, 8; 0x0001483b
  - name: bit 12
    run: BSTART DIRECT, 8; 0x0001503b
  - name: bit 13
    run: BSTART DIRECT, 8; 0x0001603b
  - name: bit 14
    run: BSTART DIRECT, 8; 0x0001003b
  - name: bit 20
    run: BSTART DIRECT, 8; 0x0011403b
  - name: bit 21
    run: BSTART DIRECT, 8; 0x0021403b
  - name: bit 22
    run: BSTART DIRECT, 8; 0x0041403b
  - name: bit 23
    run: BSTART DIRECT, 8; 0x0081403b
  - name: bit 24
    run: BSTART DIRECT, 8; 0x0101403b
  - name: bit 25
    run: BSTART DIRECT, 8; 0x0201403b
  - name: bit 26
    run: BSTART DIRECT, 8; 0x0401403b
  - name: bit 27
    run: BSTART DIRECT, 8; 0x0801403b
  - name: bit 28
    run: BSTART DIRECT, 8; 0x1001403b
  - name: bit 29
    run: BSTART DIRECT, 8; 0x2001403b
  - name: bit 30
    run: BSTART DIRECT, 8; 0x4001403b
  - name: bit 31
    run: BSTART DIRECT, 8; 0x8001403b
