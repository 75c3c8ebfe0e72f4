id: PTO-AVS-SCALAR-DC-CVA-DECODE-001
summary: The fixed bits and the fields of DC.CVA
instruction: DC.CVA
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s6: 0xb7a}
    run: BSTART.SYS FALL; dc.cva s6
    expect: {}
  - name: pattern 2
    given: {s1: 0xa92}
    run: BSTART.SYS FALL; dc.cva s1
    expect: {}
  - name: pattern 3
    given: {s0: 0xb1e}
    run: BSTART.SYS FALL; dc.cva s0
    expect: {}
  - name: pattern 4
    given: {x2: 0xb84}
    run: BSTART.SYS FALL; dc.cva x2
    expect: {}
  - name: pattern 5
    given: {u: [28, 0xa24]}
    run: BSTART.SYS FALL; dc.cva u#2
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
  - name: pattern 6
    given: {t: [24, 25, 0xa86]}
    run: BSTART.SYS FALL; dc.cva t#3
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0xb54, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; dc.cva a0
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb54}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; 0x00216023
  - name: bit 4
    run: BSTART.SYS FALL; 0x0021603b
  - name: bit 6
    run: BSTART.SYS FALL; 0x0021606b
  - name: bit 7
    run: BSTART.SYS FALL; 0x002160ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0021612b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0021622b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0021642b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0021682b
  - name: bit 13
    run: BSTART.SYS FALL; 0x0021402b
  - name: bit 14
    run: BSTART.SYS FALL; 0x0021202b
  - name: bit 23
    run: BSTART.SYS FALL; 0x00a1602b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0121602b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0221602b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0421602b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0821602b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1021602b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2021602b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4021602b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8021602b
