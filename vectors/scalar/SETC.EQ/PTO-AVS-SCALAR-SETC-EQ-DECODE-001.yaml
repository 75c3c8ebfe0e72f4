id: PTO-AVS-SCALAR-SETC-EQ-DECODE-001
summary: The fixed bits and the fields of SETC.EQ
instruction: SETC.EQ
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {ra: 0x735dbffcb8aee21e, t: [24, 25, 0xffffffffb8aee21e]}
    run: BSTART COND, 64; setc.eq t#3, ra.sw; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0, 0, 0]}
  - name: pattern 2
    given: {s0: 0xc2b497adb4dbd97, u: [28, 0xc2b497adb4dbd97]}
    run: BSTART COND, 64; setc.eq s0, u#2; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {u: [0, 0]}
  - name: pattern 3
    given: {x2: 0x8f59a386638ba67b, u: [0x8f59a386638ba67b]}
    run: BSTART COND, 64; setc.eq u#1, x2; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {u: [0]}
  - name: pattern 4
    given: {a4: 0x698f0348, s8: 0x733c495698f0348}
    run: BSTART COND, 64; setc.eq a4, s8.uw; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 5
    given: {a3: 0x6230987f06f282e5, x1: 0x6230987f06f282e5}
    run: BSTART COND, 64; setc.eq x1, a3.alias3; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 6
    given: {sp: 0xf9f912a802952009, a6: 0xf9f912a802952009}
    run: BSTART COND, 64; setc.eq sp, a6.alias3; BSTOP
    expect: {tpc: 0x180}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x58b3ded8ce108626, a1: 0x58b3ded8ce108626}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: BSTART COND, 64; 0x00310061
  - name: bit 3
    run: BSTART COND, 64; 0x0031006d
  - name: bit 7
    run: BSTART COND, 64; 0x003100e5
  - name: bit 8
    run: BSTART COND, 64; 0x00310165
  - name: bit 9
    run: BSTART COND, 64; 0x00310265
  - name: bit 10
    run: BSTART COND, 64; 0x00310465
  - name: bit 11
    run: BSTART COND, 64; 0x00310865
  - name: bit 27
    run: BSTART COND, 64; 0x08310065
  - name: bit 28
    run: BSTART COND, 64; 0x10310065
  - name: bit 29
    run: BSTART COND, 64; 0x20310065
  - name: bit 30
    run: BSTART COND, 64; 0x40310065
  - name: bit 31
    run: BSTART COND, 64; 0x80310065
