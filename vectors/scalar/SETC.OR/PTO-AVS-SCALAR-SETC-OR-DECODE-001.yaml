id: PTO-AVS-SCALAR-SETC-OR-DECODE-001
summary: The fixed bits and the fields of SETC.OR
instruction: SETC.OR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: 0xb353548e00000000, t: [24, 25, 0]}
    run: BSTART COND, 64; setc.or t#3, a3.not; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
  - name: pattern 2
    given: {s1: 0x4d95979cbf757b4f, u: [0]}
    run: BSTART COND, 64; setc.or u#1, s1.sw; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, u: []}
  - name: pattern 3
    run: BSTART COND, 64; setc.or a3, a1.not; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 4
    given: {t: [24, 25, 26, 0]}
    run: BSTART COND, 64; setc.or s8, t#4; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: []}
  - name: pattern 5
    given: {u: [-1]}
    run: BSTART COND, 64; setc.or sp, u#1.uw; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {u: [0]}
  - name: pattern 6
    given: {s7: 0x38b3e18a00000000}
    run: BSTART COND, 64; setc.or s3, s7; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 7
    given: {s0: 1}
    run: BSTART COND, 64; setc.or s0, s1.sw; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 8
    given: {sp: 0x8e6f48de00000000, x2: 1}
    run: BSTART COND, 64; setc.or x2, sp.uw; BSTOP
    expect: {tpc: 0x180}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: BSTART COND, 64; 0x02313061
  - name: bit 3
    run: BSTART COND, 64; 0x0231306d
  - name: bit 7
    run: BSTART COND, 64; 0x023130e5
  - name: bit 8
    run: BSTART COND, 64; 0x02313165
  - name: bit 9
    run: BSTART COND, 64; 0x02313265
  - name: bit 10
    run: BSTART COND, 64; 0x02313465
  - name: bit 11
    run: BSTART COND, 64; 0x02313865
  - name: bit 27
    run: BSTART COND, 64; 0x0a313065
  - name: bit 28
    run: BSTART COND, 64; 0x12313065
  - name: bit 29
    run: BSTART COND, 64; 0x22313065
  - name: bit 30
    run: BSTART COND, 64; 0x42313065
  - name: bit 31
    run: BSTART COND, 64; 0x82313065
