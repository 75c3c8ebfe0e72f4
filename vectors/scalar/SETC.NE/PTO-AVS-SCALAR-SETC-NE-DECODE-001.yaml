id: PTO-AVS-SCALAR-SETC-NE-DECODE-001
summary: The fixed bits and the fields of SETC.NE
instruction: SETC.NE
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: 0x644cb6c50a83fd07, t: [24, 25, 26, 0xa83fd07]}
    run: BSTART COND, 64; setc.ne t#4, a6.sw; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {tpc: 0x180, t: [0, 0, 0, 0]}
  - name: pattern 2
    given: {s7: 0x2f3224295ec128a1, t: [0x5ec128a0]}
    run: BSTART COND, 64; setc.ne t#1, s7.uw; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
  - name: pattern 3
    given: {a0: 0x58b7d1ec4d15e294, a5: 0x58b7d1ec4d15e294}
    run: BSTART COND, 64; setc.ne a0, a5.alias3; BSTOP
    expect: {}
  - name: pattern 4
    given: {a5: 0x292b74e61a42573c, s6: 0x292b74e61a42573c}
    run: BSTART COND, 64; setc.ne a5, s6; BSTOP
    expect: {}
  - name: pattern 5
    given: {s1: 0xef85ea80b26a65f7, s2: 0xb26a65f7}
    run: BSTART COND, 64; setc.ne s2, s1.uw; BSTOP
    expect: {}
  - name: pattern 6
    given: {x0: 0xffffffff8563dbac, u: [28, 29, 30, 0xcbbf77ed8563dbac]}
    run: BSTART COND, 64; setc.ne x0, u#4.sw; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {tpc: 0x180, u: [0, 0, 0, 0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6256fdb, a1: 0xf45d6c7b06256fdb}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: BSTART COND, 64; 0x04311061
  - name: bit 3
    run: BSTART COND, 64; 0x0431106d
  - name: bit 7
    run: BSTART COND, 64; 0x043110e5
  - name: bit 8
    run: BSTART COND, 64; 0x04311165
  - name: bit 9
    run: BSTART COND, 64; 0x04311265
  - name: bit 10
    run: BSTART COND, 64; 0x04311465
  - name: bit 11
    run: BSTART COND, 64; 0x04311865
  - name: bit 27
    run: BSTART COND, 64; 0x0c311065
  - name: bit 28
    run: BSTART COND, 64; 0x14311065
  - name: bit 29
    run: BSTART COND, 64; 0x24311065
  - name: bit 30
    run: BSTART COND, 64; 0x44311065
  - name: bit 31
    run: BSTART COND, 64; 0x84311065
