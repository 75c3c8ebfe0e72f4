id: PTO-AVS-SCALAR-BSE-DECODE-001
summary: The fixed bits and the fields of BSE
instruction: BSE
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {t: [24, 0xa26]}
    run: BSTART.SYS FALL; bse t#2
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
  - name: pattern 2
    given: {x0: 0xb54}
    run: BSTART.SYS FALL; bse x0
    expect: {}
  - name: pattern 3
    given: {a1: 0xa3c}
    run: BSTART.SYS FALL; bse a1
    expect: {}
  - name: pattern 4
    given: {s3: 0xa3a}
    run: BSTART.SYS FALL; bse s3
    expect: {}
  - name: pattern 5
    given: {u: [0xbc8]}
    run: BSTART.SYS FALL; bse u#1
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0xa54, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; bse a0
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa54}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: BSTART.SYS FALL; 0x00010029
  - name: bit 4
    run: BSTART.SYS FALL; 0x0001003b
  - name: bit 7
    run: BSTART.SYS FALL; 0x000100ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0001012b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0001022b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0001042b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0001082b
  - name: bit 13
    run: BSTART.SYS FALL; 0x0001202b
  - name: bit 22
    run: BSTART.SYS FALL; 0x0041002b
  - name: bit 23
    run: BSTART.SYS FALL; 0x0081002b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0101002b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0201002b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0401002b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0801002b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1001002b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2001002b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4001002b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8001002b
