id: PTO-AVS-SCALAR-TLB-IALL-DECODE-001
summary: The fixed bits and the fields of TLB.IALL
instruction: TLB.IALL
origin: avs fill, with the model's results
run: BSTART.SYS FALL; tlb.iall
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    expect: {}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; 0x00307023
  - name: bit 4
    run: BSTART.SYS FALL; 0x0030703b
  - name: bit 6
    run: BSTART.SYS FALL; 0x0030706b
  - name: bit 7
    run: BSTART.SYS FALL; 0x003070ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0030712b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0030722b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0030742b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0030782b
  - name: bit 13
    run: BSTART.SYS FALL; 0x0030502b
  - name: bit 15
    run: BSTART.SYS FALL; 0x0030f02b
  - name: bit 16
    run: BSTART.SYS FALL; 0x0031702b
  - name: bit 17
    run: BSTART.SYS FALL; 0x0032702b
  - name: bit 18
    run: BSTART.SYS FALL; 0x0034702b
  - name: bit 19
    run: BSTART.SYS FALL; 0x0038702b
  - name: bit 22
    run: BSTART.SYS FALL; 0x0070702b
  - name: bit 23
    run: BSTART.SYS FALL; 0x00b0702b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0130702b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0230702b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0430702b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0830702b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1030702b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2030702b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4030702b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8030702b
