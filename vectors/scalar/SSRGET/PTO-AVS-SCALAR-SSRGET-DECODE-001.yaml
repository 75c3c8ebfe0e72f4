id: PTO-AVS-SCALAR-SSRGET-DECODE-001
summary: The fixed bits and the fields of SSRGET
instruction: SSRGET
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s6: -91, x3: 0x53526d519887594e}
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP0_ACR0; ssrget ETEMP0_ACR0, ->s6
    expect: {s6: 0x53526d519887594e}
  - name: pattern 2
    given: {x0: -91, x3: 0x5c9c5a74e21df4d3}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ1_ACR0; ssrget EBARG_UQ1_ACR0, ->x0
    expect: {x0: 0x5c9c5a74e21df4d3}
  - name: pattern 3
    given: {x3: 0x483ea29ed476f553}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ2_ACR0; ssrget EBARG_TQ2_ACR0, ->t
    expect: {t: [0x483ea29ed476f553]}
  - name: pattern 4
    given: {a0: -91, x3: 0x5af04891d7e744f6}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ2_ACR0; ssrget EBARG_UQ2_ACR0, ->a0
    expect: {a0: 0x5af04891d7e744f6}
  - name: pattern 5
    given: {a7: -91, x3: 0x5e4990a0f28b7c64}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; ssrget GLOBAL_PTR, ->a7
    expect: {a7: 0x5e4990a0f28b7c64}
  - name: pattern 6
    given: {s3: -91, x3: 0x52efa0ad28de8e2e}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->s3
    expect: {s3: 0x52efa0ad28de8e2e}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -91, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: 0x4f08e25243f4029c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; hl.ssrset x3, ECSTATE_ACR0; ssrget ECSTATE_ACR0, ->a0
    expect: {a0: 0x4f08e25243f4029c}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, x3: 0x4f08e25243f4029c}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; hl.ssrset x3, ECSTATE_ACR0; 0xf0000133
  - name: bit 4
    run: BSTART.SYS FALL; hl.ssrset x3, ECSTATE_ACR0; 0xf000012b
  - name: bit 6
    run: BSTART.SYS FALL; hl.ssrset x3, ECSTATE_ACR0; 0xf000017b
  - name: bit 12
    run: BSTART.SYS FALL; hl.ssrset x3, ECSTATE_ACR0; 0xf000113b
  - name: bit 14
    run: BSTART.SYS FALL; hl.ssrset x3, ECSTATE_ACR0; 0xf000413b
  - name: bit 15
    run: BSTART.SYS FALL; hl.ssrset x3, ECSTATE_ACR0; 0xf000813b
  - name: bit 16
    run: BSTART.SYS FALL; hl.ssrset x3, ECSTATE_ACR0; 0xf001013b
  - name: bit 17
    run: BSTART.SYS FALL; hl.ssrset x3, ECSTATE_ACR0; 0xf002013b
  - name: bit 18
    run: BSTART.SYS FALL; hl.ssrset x3, ECSTATE_ACR0; 0xf004013b
  - name: bit 19
    run: BSTART.SYS FALL; hl.ssrset x3, ECSTATE_ACR0; 0xf008013b
