id: PTO-AVS-SCALAR-DC-IVA-DECODE-001
summary: The fixed bits and the fields of DC.IVA
instruction: DC.IVA
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {t: [0xb18]}
    run: BSTART.SYS FALL; dc.iva t#1
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
  - name: pattern 2
    given: {s3: 0xb26}
    run: BSTART.SYS FALL; dc.iva s3
    expect: {}
  - name: pattern 3
    given: {x1: 0xbf4}
    run: BSTART.SYS FALL; dc.iva x1
    expect: {}
  - name: pattern 4
    given: {a1: 0xa7a}
    run: BSTART.SYS FALL; dc.iva a1
    expect: {}
  - name: pattern 5
    given: {u: [28, 29, 0xa3a]}
    run: BSTART.SYS FALL; dc.iva u#3
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0xa32, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; dc.iva a0
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa32}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; 0x00016023
  - name: bit 4
    run: BSTART.SYS FALL; 0x0001603b
  - name: bit 7
    run: BSTART.SYS FALL; 0x000160ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0001612b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0001622b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0001642b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0001682b
  - name: bit 14
    run: BSTART.SYS FALL; 0x0001202b
  - name: bit 20
    run: BSTART.SYS FALL; 0x0011602b
  - name: bit 23
    run: BSTART.SYS FALL; 0x0081602b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0101602b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0201602b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0401602b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0801602b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1001602b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2001602b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4001602b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8001602b
