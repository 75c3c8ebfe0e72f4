id: PTO-AVS-SCALAR-SETC-LT-DECODE-001
summary: The fixed bits and the fields of SETC.LT
instruction: SETC.LT
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s1: 0x4ebe56fd66e3d906, x1: 0x4ebe56fd66e3d905}
    run: BSTART COND, 64; setc.lt x1, s1.alias3; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 2
    given: {a1: 0xd131ba5ae23fc370, u: [28, 0xd131ba5ae23fc370]}
    run: BSTART COND, 64; setc.lt a1, u#2; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {tpc: 0x180, u: [0, 0]}
  - name: pattern 3
    given: {s2: 0x93a3ba846d1cbfea, s8: 0x93a3ba846d1cbfea}
    run: BSTART COND, 64; setc.lt s2, s8; BSTOP
    expect: {}
  - name: pattern 4
    given: {a0: 0xb005c427a5e0d53, a4: 0xb005c427a5e0d52}
    run: BSTART COND, 64; setc.lt a4, a0.alias3; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 5
    given: {a7: 0xafd9d465fc8ff397, t: [24, 25, 0xfc8ff396]}
    run: BSTART COND, 64; setc.lt t#3, a7.uw; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
  - name: pattern 6
    given: {x2: 0x3d3da6c8d3353d41, t: [0xffffffffd3353d41]}
    run: BSTART COND, 64; setc.lt t#1, x2.sw; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: []}
  - name: pattern 7
    given: {a0: 0xb622367fb826f720, s0: 0xb826f720}
    run: BSTART COND, 64; setc.lt s0, a0.uw; BSTOP
    expect: {}
  - name: pattern 8
    given: {t: [24, 25, 0xf31b8a732939eaf6], u: [28, 29, 30, 0x2939eaf6]}
    run: BSTART COND, 64; setc.lt u#4, t#3.uw; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xd2e9a088e19930ab, a1: 0xd2e9a088e19930ac}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: BSTART COND, 64; 0x06314061
  - name: bit 3
    run: BSTART COND, 64; 0x0631406d
  - name: bit 7
    run: BSTART COND, 64; 0x063140e5
  - name: bit 8
    run: BSTART COND, 64; 0x06314165
  - name: bit 9
    run: BSTART COND, 64; 0x06314265
  - name: bit 10
    run: BSTART COND, 64; 0x06314465
  - name: bit 11
    run: BSTART COND, 64; 0x06314865
  - name: bit 27
    run: BSTART COND, 64; 0x0e314065
  - name: bit 28
    run: BSTART COND, 64; 0x16314065
  - name: bit 29
    run: BSTART COND, 64; 0x26314065
  - name: bit 30
    run: BSTART COND, 64; 0x46314065
  - name: bit 31
    run: BSTART COND, 64; 0x86314065
