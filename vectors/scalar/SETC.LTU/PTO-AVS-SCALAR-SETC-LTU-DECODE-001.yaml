id: PTO-AVS-SCALAR-SETC-LTU-DECODE-001
summary: The fixed bits and the fields of SETC.LTU
instruction: SETC.LTU
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s3: 0xdc83553305c31ed3, u: [28, 0xdc83553305c31ed2]}
    run: BSTART COND, 64; setc.ltu u#2, s3; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, u: []}
  - name: pattern 2
    given: {s6: 0xa2c79dfd, u: [0xefd50079a2c79dfd]}
    run: BSTART COND, 64; setc.ltu s6, u#1.uw; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, u: []}
  - name: pattern 3
    given: {s0: 0x5bd8eacc434dce8f, s5: 0x5bd8eacc434dce90}
    run: BSTART COND, 64; setc.ltu s0, s5.alias3; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 4
    given: {s0: 0xac42c5defaad751a, s1: 0xac42c5defaad751a}
    run: BSTART COND, 64; setc.ltu s1, s0.alias3; BSTOP
    expect: {}
  - name: pattern 5
    given: {a1: 0xf93bfd92bfd63715, s7: 0xf93bfd92bfd63715}
    run: BSTART COND, 64; setc.ltu s7, a1; BSTOP
    expect: {}
  - name: pattern 6
    given: {a4: 0xd2042aa, x1: 0xfe5910300d2042aa}
    run: BSTART COND, 64; setc.ltu a4, x1.sw; BSTOP
    expect: {}
  - name: pattern 7
    given: {s0: 0xc9b997ce, s2: 0xf6f2f8ccc9b997cf}
    run: BSTART COND, 64; setc.ltu s0, s2.uw; BSTOP
    expect: {tpc: 0x180}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xffe1a5b37605e63c, a1: 0xffe1a5b37605e63c}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: BSTART COND, 64; 0x06316061
  - name: bit 3
    run: BSTART COND, 64; 0x0631606d
  - name: bit 6
    run: BSTART COND, 64; 0x06316025
  - name: bit 7
    run: BSTART COND, 64; 0x063160e5
  - name: bit 8
    run: BSTART COND, 64; 0x06316165
  - name: bit 9
    run: BSTART COND, 64; 0x06316265
  - name: bit 10
    run: BSTART COND, 64; 0x06316465
  - name: bit 11
    run: BSTART COND, 64; 0x06316865
  - name: bit 27
    run: BSTART COND, 64; 0x0e316065
  - name: bit 28
    run: BSTART COND, 64; 0x16316065
  - name: bit 29
    run: BSTART COND, 64; 0x26316065
  - name: bit 30
    run: BSTART COND, 64; 0x46316065
  - name: bit 31
    run: BSTART COND, 64; 0x86316065
