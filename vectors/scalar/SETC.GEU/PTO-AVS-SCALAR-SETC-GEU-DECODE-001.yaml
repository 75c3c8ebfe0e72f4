id: PTO-AVS-SCALAR-SETC-GEU-DECODE-001
summary: The fixed bits and the fields of SETC.GEU
instruction: SETC.GEU
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0x3e847b7, s8: 0xbbc737b003e847b7}
    run: BSTART COND, 64; setc.geu a1, s8.uw; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 2
    given: {a3: 0x8e73795ce5da9c92, x3: 0xffffffffe5da9c91}
    run: BSTART COND, 64; setc.geu x3, a3.sw; BSTOP
    expect: {}
  - name: pattern 3
    given: {a6: 0xffffffff8c1735a3, ra: 0xbb7543fd8c1735a4}
    run: BSTART COND, 64; setc.geu a6, ra.sw; BSTOP
    expect: {}
  - name: pattern 4
    given: {s2: 0x990f1de3e9b83a6f, u: [0x990f1de3e9b83a6f]}
    run: BSTART COND, 64; setc.geu s2, u#1; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, u: []}
  - name: pattern 5
    given: {x0: 0x235c9d28, t: [24, 0x232f532e235c9d28]}
    run: BSTART COND, 64; setc.geu x0, t#2.uw; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
  - name: pattern 6
    given: {a4: 0x81ea1a06e8b426af, t: [24, 25, 0x81ea1a06e8b426af]}
    run: BSTART COND, 64; setc.geu t#3, a4.alias3; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0, 0, 0]}
  - name: pattern 7
    given: {s8: 0xbb6bee0aa76cbbda, x3: 0xa76cbbd9}
    run: BSTART COND, 64; setc.geu x3, s8.uw; BSTOP
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8cde5908919214ce, a1: 0x8cde5908919214ce}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: BSTART COND, 64; 0x00317061
  - name: bit 3
    run: BSTART COND, 64; 0x0031706d
  - name: bit 7
    run: BSTART COND, 64; 0x003170e5
  - name: bit 8
    run: BSTART COND, 64; 0x00317165
  - name: bit 9
    run: BSTART COND, 64; 0x00317265
  - name: bit 10
    run: BSTART COND, 64; 0x00317465
  - name: bit 11
    run: BSTART COND, 64; 0x00317865
  - name: bit 27
    run: BSTART COND, 64; 0x08317065
  - name: bit 28
    run: BSTART COND, 64; 0x10317065
  - name: bit 29
    run: BSTART COND, 64; 0x20317065
  - name: bit 30
    run: BSTART COND, 64; 0x40317065
  - name: bit 31
    run: BSTART COND, 64; 0x80317065
