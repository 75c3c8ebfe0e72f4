id: PTO-AVS-SCALAR-C-EBREAK-DECODE-001
summary: The fixed bits and the fields of C.EBREAK
instruction: C.EBREAK
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  breaks: no-breakpoint
  expect: {fault: SoftwareBreakpoint}
  cases:
  - name: pattern 1
    run: BSTART.SYS FALL; c.ebreak 28
  - name: pattern 2
    run: BSTART.SYS FALL; c.ebreak 6
  - name: pattern 3
    run: BSTART.SYS FALL; c.ebreak 9
  - name: pattern 4
    run: BSTART.SYS FALL; c.ebreak 19
- rule: What the word does not name stays as it is
  breaks: no-breakpoint
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; c.ebreak 12
    expect: {fault: SoftwareBreakpoint, ring: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 11
    run: BSTART.SYS FALL; 0xcb2c
  - name: bit 12
    run: BSTART.SYS FALL; 0xd32c
  - name: bit 13
    run: BSTART.SYS FALL; 0xe32c
  - name: bit 15
    run: BSTART.SYS FALL; 0x432c
