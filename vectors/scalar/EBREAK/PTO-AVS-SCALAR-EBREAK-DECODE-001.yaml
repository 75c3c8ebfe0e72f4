id: PTO-AVS-SCALAR-EBREAK-DECODE-001
summary: The fixed bits and the fields of EBREAK
instruction: EBREAK
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  breaks: no-breakpoint
  expect: {fault: SoftwareBreakpoint}
  cases:
  - name: pattern 1
    run: BSTART.SYS FALL; ebreak 4
  - name: pattern 2
    run: BSTART.SYS FALL; ebreak 10
  - name: pattern 3
    run: BSTART.SYS FALL; ebreak 9
  - name: pattern 4
    run: BSTART.SYS FALL; ebreak 7
- rule: What the word does not name stays as it is
  breaks: no-breakpoint
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; ebreak 1
    expect: {fault: SoftwareBreakpoint, ring: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 6
    run: BSTART.SYS FALL; 0x0110106b
  - name: bit 7
    run: BSTART.SYS FALL; 0x011010ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0110112b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0110122b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0110142b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0110182b
  - name: bit 12
    run: BSTART.SYS FALL; 0x0110002b
  - name: bit 14
    run: BSTART.SYS FALL; 0x0110502b
  - name: bit 15
    run: BSTART.SYS FALL; 0x0110902b
  - name: bit 16
    run: BSTART.SYS FALL; 0x0111102b
  - name: bit 17
    run: BSTART.SYS FALL; 0x0112102b
  - name: bit 18
    run: BSTART.SYS FALL; 0x0114102b
  - name: bit 19
    run: BSTART.SYS FALL; 0x0118102b
  - name: bit 20
    run: BSTART.SYS FALL; 0x0100102b
  - name: bit 21
    run: BSTART.SYS FALL; 0x0130102b
  - name: bit 22
    run: BSTART.SYS FALL; 0x0150102b
  - name: bit 23
    run: BSTART.SYS FALL; 0x0190102b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1110102b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2110102b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4110102b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8110102b
