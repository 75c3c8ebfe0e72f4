id: PTO-AVS-SCALAR-DC-CISW-DECODE-001
summary: The fixed bits and the fields of DC.CISW
instruction: DC.CISW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {u: [0xb7e]}
    run: BSTART.SYS FALL; dc.cisw u#1
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
  - name: pattern 2
    given: {a5: 0xbb0}
    run: BSTART.SYS FALL; dc.cisw a5
    expect: {}
  - name: pattern 3
    given: {ra: 0xb78}
    run: BSTART.SYS FALL; dc.cisw ra
    expect: {}
  - name: pattern 4
    given: {s6: 0xa02}
    run: BSTART.SYS FALL; dc.cisw s6
    expect: {}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0xb0e, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; dc.cisw a0
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb0e}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; 0x00616023
  - name: bit 4
    run: BSTART.SYS FALL; 0x0061603b
  - name: bit 6
    run: BSTART.SYS FALL; 0x0061606b
  - name: bit 7
    run: BSTART.SYS FALL; 0x006160ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0061612b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0061622b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0061642b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0061682b
  - name: bit 12
    run: BSTART.SYS FALL; 0x0061702b
  - name: bit 13
    run: BSTART.SYS FALL; 0x0061402b
  - name: bit 14
    run: BSTART.SYS FALL; 0x0061202b
  - name: bit 23
    run: BSTART.SYS FALL; 0x00e1602b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0161602b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0261602b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0461602b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0861602b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1061602b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2061602b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4061602b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8061602b
