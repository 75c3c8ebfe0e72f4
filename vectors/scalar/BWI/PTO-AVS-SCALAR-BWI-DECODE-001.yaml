id: PTO-AVS-SCALAR-BWI-DECODE-001
summary: The fixed bits and the fields of BWI
instruction: BWI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0xa4c}
    run: BSTART.SYS FALL; bwi a1
    expect: {}
  - name: pattern 2
    given: {t: [0xb16]}
    run: BSTART.SYS FALL; bwi t#1
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
  - name: pattern 3
    given: {s3: 0xb24}
    run: BSTART.SYS FALL; bwi s3
    expect: {}
  - name: pattern 4
    given: {x1: 0xa9c}
    run: BSTART.SYS FALL; bwi x1
    expect: {}
  - name: pattern 5
    given: {u: [28, 0xb6e]}
    run: BSTART.SYS FALL; bwi u#2
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0xa14, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; bwi a0
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa14}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: BSTART.SYS FALL; 0x00210029
  - name: bit 3
    run: BSTART.SYS FALL; 0x00210023
  - name: bit 4
    run: BSTART.SYS FALL; 0x0021003b
  - name: bit 6
    run: BSTART.SYS FALL; 0x0021006b
  - name: bit 7
    run: BSTART.SYS FALL; 0x002100ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0021012b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0021022b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0021042b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0021082b
  - name: bit 12
    run: BSTART.SYS FALL; 0x0021102b
  - name: bit 13
    run: BSTART.SYS FALL; 0x0021202b
  - name: bit 14
    run: BSTART.SYS FALL; 0x0021402b
  - name: bit 22
    run: BSTART.SYS FALL; 0x0061002b
  - name: bit 23
    run: BSTART.SYS FALL; 0x00a1002b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0121002b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0221002b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0421002b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0821002b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1021002b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2021002b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4021002b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8021002b
