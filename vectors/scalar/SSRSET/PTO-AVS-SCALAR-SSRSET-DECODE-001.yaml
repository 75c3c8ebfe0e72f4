id: PTO-AVS-SCALAR-SSRSET-DECODE-001
summary: The fixed bits and the fields of SSRSET
instruction: SSRSET
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0x468c9afb01698ea9}
    run: BSTART.SYS FALL; ssrset a1, ETEMP_ACR0; hl.ssrget ETEMP_ACR0, ->x2
    expect: {x2: 0x468c9afb01698ea9}
  - name: pattern 2
    given: {t: [24, 0x4722f56dec84e05a]}
    run: BSTART.SYS FALL; ssrset t#2, THREAD_PTR; hl.ssrget THREAD_PTR, ->x2
    expect:
    - {x2: 0x4722f56dec84e05a}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0, 0]}
  - name: pattern 3
    given: {a2: 0x42134f1d853d5023}
    run: BSTART.SYS FALL; ssrset a2, ETEMP_ACR0; hl.ssrget ETEMP_ACR0, ->x2
    expect: {x2: 0x42134f1d853d5023}
  - name: pattern 4
    given: {s8: 0x53cf017e936adf5a}
    run: BSTART.SYS FALL; ssrset s8, EBARG_EXTCTX_PTR_ACR0; hl.ssrget EBARG_EXTCTX_PTR_ACR0, ->x2
    expect: {x2: 0x53cf017e936adf5a}
  - name: pattern 5
    given: {s3: 0x412bd9963249d5b4}
    run: BSTART.SYS FALL; ssrset s3, CORE_FEATURE_ENABLE; hl.ssrget CORE_FEATURE_ENABLE, ->x2
    expect: {x2: 0x412bd9963249d5b4}
  - name: pattern 6
    given: {u: [0x4c5c676896e1550b]}
    run: BSTART.SYS FALL; ssrset u#1, EBARG_LC_ACR0; hl.ssrget EBARG_LC_ACR0, ->x2
    expect:
    - {x2: 0x4c5c676896e1550b}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {u: [0]}
  - name: pattern 7
    given: {u: [0x48be6b5914ce35be]}
    run: BSTART.SYS FALL; ssrset u#1, EBARG_EXTCTX_META_ACR0; hl.ssrget EBARG_EXTCTX_META_ACR0, ->x2
    expect:
    - {x2: 0x48be6b5914ce35be}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {u: [0]}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0x482134968437080c, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; ssrset a0, EBARG_UQ2_ACR0; hl.ssrget EBARG_UQ2_ACR0, ->x2
    expect: {x2: 0x482134968437080c}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x482134968437080c}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; 0xf4b11033
  - name: bit 4
    run: BSTART.SYS FALL; 0xf4b1102b
  - name: bit 6
    run: BSTART.SYS FALL; 0xf4b1107b
  - name: bit 7
    run: BSTART.SYS FALL; 0xf4b110bb
  - name: bit 8
    run: BSTART.SYS FALL; 0xf4b1113b
  - name: bit 9
    run: BSTART.SYS FALL; 0xf4b1123b
  - name: bit 10
    run: BSTART.SYS FALL; 0xf4b1143b
  - name: bit 11
    run: BSTART.SYS FALL; 0xf4b1183b
  - name: bit 12
    run: BSTART.SYS FALL; 0xf4b1003b
  - name: bit 13
    run: BSTART.SYS FALL; 0xf4b1303b
  - name: bit 14
    run: BSTART.SYS FALL; 0xf4b1503b
