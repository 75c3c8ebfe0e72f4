id: PTO-AVS-SCALAR-DC-ISW-DECODE-001
summary: The fixed bits and the fields of DC.ISW
instruction: DC.ISW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s2: 0xbc6}
    run: BSTART.SYS FALL; dc.isw s2
    expect: {}
  - name: pattern 2
    given: {a4: 0xa14}
    run: BSTART.SYS FALL; dc.isw a4
    expect: {}
  - name: pattern 3
    given: {t: [24, 25, 0xb50]}
    run: BSTART.SYS FALL; dc.isw t#3
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
  - name: pattern 4
    given: {s6: 0xade}
    run: BSTART.SYS FALL; dc.isw s6
    expect: {}
  - name: pattern 5
    given: {u: [0xa5c]}
    run: BSTART.SYS FALL; dc.isw u#1
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0xad0, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; dc.isw a0
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xad0}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; 0x00416023
  - name: bit 4
    run: BSTART.SYS FALL; 0x0041603b
  - name: bit 6
    run: BSTART.SYS FALL; 0x0041606b
  - name: bit 7
    run: BSTART.SYS FALL; 0x004160ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0041612b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0041622b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0041642b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0041682b
  - name: bit 12
    run: BSTART.SYS FALL; 0x0041702b
  - name: bit 13
    run: BSTART.SYS FALL; 0x0041402b
  - name: bit 14
    run: BSTART.SYS FALL; 0x0041202b
  - name: bit 23
    run: BSTART.SYS FALL; 0x00c1602b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0141602b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0241602b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0441602b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0841602b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1041602b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2041602b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4041602b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8041602b
