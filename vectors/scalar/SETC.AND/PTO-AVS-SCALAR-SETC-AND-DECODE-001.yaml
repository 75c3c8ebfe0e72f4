id: PTO-AVS-SCALAR-SETC-AND-DECODE-001
summary: "SETC.AND: encoding"
instruction: SETC.AND
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {tpc: 0x180}
  cases:
  - name: the fields of setc.and a5, s1.not
    given: {a5: 8, s1: 0x453a5b608f334957}
    run: BSTART COND, 64; setc.and a5, s1.not; BSTOP
  - name: the fields of setc.and x2, a4
    given: {a4: 0xf4e165482f1bc181, x2: 1}
    run: BSTART COND, 64; setc.and x2, a4; BSTOP
  - name: the fields of setc.and t#1, s2.not
    given: {tpc: 0xfc, s2: 0xff91258f3a8705c0, x3: 0xff91258f3a8705bf}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.and t#1, s2.not; BSTOP
    expect: {t: [0xff91258f3a8705c0]}
  - name: the fields of setc.and t#2, t#3
    given: {tpc: 0xf4, x3: 0x90d76b9e161860a8}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 1, ->t; addi zero, 24, ->t; setc.and t#2, t#3; BSTOP
    expect: {tpc: 0x174, t: [24, 1, 0x90d76b9e161860a9]}
  - name: the fields of setc.and a3, s8.sw
    given: {a3: 1, s8: 0x99782012ecb1ab47}
    run: BSTART COND, 64; setc.and a3, s8.sw; BSTOP
  - name: the fields of setc.and ra, s6.uw
    given: {ra: 0xbaf974c7, s6: 0x99479c48baf974c7}
    run: BSTART COND, 64; setc.and ra, s6.uw; BSTOP
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x97af12e73139a984, a1: 0x97af12e73139a984}
  cases:
  - name: bit 2 inverted
    run: BSTART COND, 64; 0x06312061
  - name: bit 3 inverted
    run: BSTART COND, 64; 0x0631206d
  - name: bit 7 inverted
    run: BSTART COND, 64; 0x063120e5
  - name: bit 8 inverted
    run: BSTART COND, 64; 0x06312165
  - name: bit 9 inverted
    run: BSTART COND, 64; 0x06312265
  - name: bit 10 inverted
    run: BSTART COND, 64; 0x06312465
  - name: bit 11 inverted
    run: BSTART COND, 64; 0x06312865
  - name: bit 27 inverted
    run: BSTART COND, 64; 0x0e312065
  - name: bit 28 inverted
    run: BSTART COND, 64; 0x16312065
  - name: bit 29 inverted
    run: BSTART COND, 64; 0x26312065
  - name: bit 30 inverted
    run: BSTART COND, 64; 0x46312065
  - name: bit 31 inverted
    run: BSTART COND, 64; 0x86312065
