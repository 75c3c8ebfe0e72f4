id: PTO-AVS-SCALAR-IC-IALL-DECODE-001
summary: The fixed bits and the fields of IC.IALL
instruction: IC.IALL
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ic.iall
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    expect: {}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; 0x00105023
  - name: bit 4
    run: BSTART.SYS FALL; 0x0010503b
  - name: bit 6
    run: BSTART.SYS FALL; 0x0010506b
  - name: bit 7
    run: BSTART.SYS FALL; 0x001050ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0010512b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0010522b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0010542b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0010582b
  - name: bit 15
    run: BSTART.SYS FALL; 0x0010d02b
  - name: bit 16
    run: BSTART.SYS FALL; 0x0011502b
  - name: bit 17
    run: BSTART.SYS FALL; 0x0012502b
  - name: bit 18
    run: BSTART.SYS FALL; 0x0014502b
  - name: bit 19
    run: BSTART.SYS FALL; 0x0018502b
  - name: bit 21
    run: BSTART.SYS FALL; 0x0030502b
  - name: bit 22
    run: BSTART.SYS FALL; 0x0050502b
  - name: bit 23
    run: BSTART.SYS FALL; 0x0090502b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0110502b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0210502b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0410502b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0810502b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1010502b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2010502b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4010502b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8010502b
