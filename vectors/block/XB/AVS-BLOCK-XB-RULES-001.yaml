id: AVS-BLOCK-XB-RULES-001
summary: "XB: bystanders, every code"
instruction: XB
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  cases:
  - name: among other values
    breaks: command-executable
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: XB 0x3fa, 67
    expect: {fault: IllegalInstruction, ring: 1}
- rule: Each code of each field means what it should
  breaks: command-executable
  cases:
  - name: turn 0
    run: XB 0, 127
  - name: turn 1
    run: XB 1, 63
  - name: turn 2
    run: XB 0x3ff, 64
  - name: turn 3
    run: XB 0x1ff, 0
  - name: turn 4
    run: XB 0x200, 1
