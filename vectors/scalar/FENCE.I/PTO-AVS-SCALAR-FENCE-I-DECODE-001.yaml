id: PTO-AVS-SCALAR-FENCE-I-DECODE-001
summary: The fixed bits and the fields of FENCE.I
instruction: FENCE.I
origin: avs fill, with the model's results
run: BSTART.SYS FALL; fence.i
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
  - name: bit 7
    run: BSTART.SYS FALL; 0x100020ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x1000212b
  - name: bit 9
    run: BSTART.SYS FALL; 0x1000222b
  - name: bit 10
    run: BSTART.SYS FALL; 0x1000242b
  - name: bit 11
    run: BSTART.SYS FALL; 0x1000282b
  - name: bit 12
    run: BSTART.SYS FALL; 0x1000302b
  - name: bit 13
    run: BSTART.SYS FALL; 0x1000002b
  - name: bit 14
    run: BSTART.SYS FALL; 0x1000602b
  - name: bit 15
    run: BSTART.SYS FALL; 0x1000a02b
  - name: bit 16
    run: BSTART.SYS FALL; 0x1001202b
  - name: bit 17
    run: BSTART.SYS FALL; 0x1002202b
  - name: bit 18
    run: BSTART.SYS FALL; 0x1004202b
  - name: bit 19
    run: BSTART.SYS FALL; 0x1008202b
  - name: bit 20
    run: BSTART.SYS FALL; 0x1010202b
  - name: bit 21
    run: BSTART.SYS FALL; 0x1020202b
  - name: bit 22
    run: BSTART.SYS FALL; 0x1040202b
  - name: bit 23
    run: BSTART.SYS FALL; 0x1080202b
  - name: bit 24
    run: BSTART.SYS FALL; 0x1100202b
  - name: bit 25
    run: BSTART.SYS FALL; 0x1200202b
  - name: bit 26
    run: BSTART.SYS FALL; 0x1400202b
  - name: bit 27
    run: BSTART.SYS FALL; 0x1800202b
  - name: bit 29
    run: BSTART.SYS FALL; 0x3000202b
  - name: bit 30
    run: BSTART.SYS FALL; 0x5000202b
  - name: bit 31
    run: BSTART.SYS FALL; 0x9000202b
