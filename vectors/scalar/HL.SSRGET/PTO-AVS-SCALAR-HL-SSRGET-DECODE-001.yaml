id: PTO-AVS-SCALAR-HL-SSRGET-DECODE-001
summary: The fixed bits and the fields of HL.SSRGET
instruction: HL.SSRGET
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s2: -91, x3: 0x59e88c290f872742}
    run: BSTART.SYS FALL; hl.ssrset x3, ECSTATE_ACR10; hl.ssrget ECSTATE_ACR10, ->s2
    expect: {s2: 0x59e88c290f872742}
  - name: pattern 2
    given: {s7: -91, x3: 0x4ccb851f11ff5257}
    run: BSTART.SYS FALL; hl.ssrset x3, EVBASE_ACR7; hl.ssrget EVBASE_ACR7, ->s7
    expect: {s7: 0x4ccb851f11ff5257}
  - name: pattern 3
    given: {s1: -91, x3: 0x53ce639dded1f184}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ0_ACR10; hl.ssrget EBARG_UQ0_ACR10, ->s1
    expect: {s1: 0x53ce639dded1f184}
  - name: pattern 4
    given: {s7: -91, x3: 0x46088b74f9c0b11b}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ1_ACR10; hl.ssrget EBARG_TQ1_ACR10, ->s7
    expect: {s7: 0x46088b74f9c0b11b}
  - name: pattern 5
    given: {a7: -91, x3: 0x453930a6dca9a5c9}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR14; hl.ssrget EBARG_UQ3_ACR14, ->a7
    expect: {a7: 0x453930a6dca9a5c9}
  - name: pattern 6
    given: {x1: -91, x3: 0x47d5fad14e3c6287}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_LRA_ACR15; hl.ssrget EBARG_LRA_ACR15, ->x1
    expect: {x1: 0x47d5fad14e3c6287}
  - name: pattern 7
    given: {a0: -91, x3: 0x517beafd141315cc}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_EXTCTX_PTR_ACR1; hl.ssrget EBARG_EXTCTX_PTR_ACR1, ->a0
    expect: {a0: 0x517beafd141315cc}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -91, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: 0x43d5a6edfc6fd10a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR15; hl.ssrget EBARG_UQ3_ACR15, ->a0
    expect: {a0: 0x43d5a6edfc6fd10a}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, x3: 0x43d5a6edfc6fd10a}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR15; 0xf4c0013a00fe
  - name: bit 18
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR15; 0xf4c0013f00fe
  - name: bit 19
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR15; 0xf4c0013300fe
  - name: bit 20
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR15; 0xf4c0012b00fe
  - name: bit 21
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR15; 0xf4c0011b00fe
  - name: bit 22
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR15; 0xf4c0017b00fe
  - name: bit 28
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR15; 0xf4c0113b00fe
  - name: bit 29
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR15; 0xf4c0213b00fe
  - name: bit 30
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR15; 0xf4c0413b00fe
  - name: bit 31
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR15; 0xf4c0813b00fe
  - name: bit 32
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR15; 0xf4c1013b00fe
  - name: bit 33
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR15; 0xf4c2013b00fe
  - name: bit 34
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR15; 0xf4c4013b00fe
  - name: bit 35
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR15; 0xf4c8013b00fe
