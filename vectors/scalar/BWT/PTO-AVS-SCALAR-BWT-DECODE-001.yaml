id: PTO-AVS-SCALAR-BWT-DECODE-001
summary: The fixed bits and the fields of BWT
instruction: BWT
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {x2: 0xa7a}
    run: BSTART.SYS FALL; bwt x2
    expect: {}
  - name: pattern 2
    given: {ra: 0xb44}
    run: BSTART.SYS FALL; bwt ra
    expect: {}
  - name: pattern 3
    given: {s2: 0xab2}
    run: BSTART.SYS FALL; bwt s2
    expect: {}
  - name: pattern 4
    given: {s6: 0xb12}
    run: BSTART.SYS FALL; bwt s6
    expect: {}
  - name: pattern 5
    given: {t: [24, 0xa06]}
    run: BSTART.SYS FALL; bwt t#2
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
  - name: pattern 6
    given: {t: [24, 25, 0xa22]}
    run: BSTART.SYS FALL; bwt t#3
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
  - name: pattern 7
    given: {u: [28, 29, 30, 0xb8e]}
    run: BSTART.SYS FALL; bwt u#4
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0xbda, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; bwt a0
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbda}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: BSTART.SYS FALL; 0x00310029
  - name: bit 3
    run: BSTART.SYS FALL; 0x00310023
  - name: bit 4
    run: BSTART.SYS FALL; 0x0031003b
  - name: bit 6
    run: BSTART.SYS FALL; 0x0031006b
  - name: bit 7
    run: BSTART.SYS FALL; 0x003100ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0031012b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0031022b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0031042b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0031082b
  - name: bit 12
    run: BSTART.SYS FALL; 0x0031102b
  - name: bit 13
    run: BSTART.SYS FALL; 0x0031202b
  - name: bit 14
    run: BSTART.SYS FALL; 0x0031402b
  - name: bit 22
    run: BSTART.SYS FALL; 0x0071002b
  - name: bit 23
    run: BSTART.SYS FALL; 0x00b1002b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0131002b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0231002b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0431002b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0831002b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1031002b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2031002b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4031002b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8031002b
