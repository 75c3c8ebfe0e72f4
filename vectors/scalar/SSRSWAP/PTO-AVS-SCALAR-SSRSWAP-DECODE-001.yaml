id: PTO-AVS-SCALAR-SSRSWAP-DECODE-001
summary: The fixed bits and the fields of SSRSWAP
instruction: SSRSWAP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: 0x54c7c04d828a1cd8, s8: -91, x3: 0x518739371a298002}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG0_ACR0
      ssrswap a3, EBARG0_ACR0, ->s8
      hl.ssrget EBARG0_ACR0, ->x2
    expect: {s8: 0x518739371a298002, x2: 0x54c7c04d828a1cd8}
  - name: pattern 2
    given: {x3: 0x5772af6792a46b9f, t: [0x474ccd01c1ddfd74]}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, TIMER_TIMECMP_ACR0
      ssrswap t#1, TIMER_TIMECMP_ACR0, ->u
      hl.ssrget TIMER_TIMECMP_ACR0, ->x2
    expect:
    - {x2: 0x474ccd01c1ddfd74, u: [0x5772af6792a46b9f]}
    - {fault: IllegalInstruction, retired: 2, t: []}
    - {t: [0], u: [0x5772af6792a46b9f]}
  - name: pattern 3
    given: {a2: -91, s8: 0x532f3f3d92e53d99, x3: 0x59b217f8bf0c5114}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, TIMER_TIMECMP_ACR0
      ssrswap s8, TIMER_TIMECMP_ACR0, ->a2
      hl.ssrget TIMER_TIMECMP_ACR0, ->x2
    expect: {a2: 0x59b217f8bf0c5114, x2: 0x532f3f3d92e53d99}
  - name: pattern 4
    given: {sp: -91, x0: 0x548cfae3e2f93f5e, x3: 0x57767a82c1ed89bb}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, ETEMP0_ACR0
      ssrswap x0, ETEMP0_ACR0, ->sp
      hl.ssrget ETEMP0_ACR0, ->x2
    expect: {sp: 0x57767a82c1ed89bb, x2: 0x548cfae3e2f93f5e}
  - name: pattern 5
    given: {a6: 0x45132d418f4e3294, s6: -91, x3: 0x404879096fa055dc}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; ssrswap a6, THREAD_PTR, ->s6; hl.ssrget THREAD_PTR, ->x2
    expect: {s6: 0x404879096fa055dc, x2: 0x45132d418f4e3294}
  - name: pattern 6
    given: {s1: -91, s3: 0x53d95774a7fb7db5, x3: 0x5e2dff3acb65ede6}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, ETEMP0_ACR0
      ssrswap s3, ETEMP0_ACR0, ->s1
      hl.ssrget ETEMP0_ACR0, ->x2
    expect: {s1: 0x5e2dff3acb65ede6, x2: 0x53d95774a7fb7db5}
  - name: pattern 7
    given: {a1: 0x4f6da0fbd11bd8fe, ra: -91, x3: 0x4a3b02ef0652b009}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; ssrswap a1, THREAD_PTR, ->ra; hl.ssrget THREAD_PTR, ->x2
    expect: {ra: 0x4a3b02ef0652b009, x2: 0x4f6da0fbd11bd8fe}
  - name: pattern 8
    given: {a0: -91, a7: 0x48bf21a25f1cd1ce, x3: 0x415173c703c1dd9b}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_UQ3_ACR0
      ssrswap a7, EBARG_UQ3_ACR0, ->a0
      hl.ssrget EBARG_UQ3_ACR0, ->x2
    expect: {a0: 0x415173c703c1dd9b, x2: 0x48bf21a25f1cd1ce}
  - name: pattern 9
    given: {a3: 0x4488056a1ae98580, x3: 0x4a99a836b8b5855c}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_TPLFLAGS_ACR0
      ssrswap a3, EBARG_TPLFLAGS_ACR0, ->discard28
      hl.ssrget EBARG_TPLFLAGS_ACR0, ->x2
    expect: {x2: 0x4488056a1ae98580}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0x59a7068121a07165, a1: -91, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x3: 0x5a81181e410d2395, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_TQ3_ACR0
      ssrswap a0, EBARG_TQ3_ACR0, ->a1
      hl.ssrget EBARG_TQ3_ACR0, ->x2
    expect: {a1: 0x5a81181e410d2395, x2: 0x59a7068121a07165}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x59a7068121a07165, a1: -91, x3: 0x5a81181e410d2395}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ3_ACR0; 0xf48121b3
  - name: bit 4
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ3_ACR0; 0xf48121ab
  - name: bit 6
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ3_ACR0; 0xf48121fb
  - name: bit 12
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ3_ACR0; 0xf48131bb
  - name: bit 13
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ3_ACR0; 0xf48101bb
  - name: bit 14
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ3_ACR0; 0xf48161bb
