id: PTO-AVS-SCALAR-XORI-DECODE-001
summary: "XORI: encoding"
instruction: XORI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of xori s5, 0x4ca, ->sp
    given: {sp: -91, s5: 0x77b1156953a59aa2}
    run: xori s5, 0x4ca, ->sp
    expect: {sp: 0x77b1156953a59e68}
  - name: the fields of xori a5, -0x600, ->s0
    given: {a5: 0xeb9cbb56aa75435, s0: -91}
    run: xori a5, -0x600, ->s0
    expect: {s0: 0xf146344a9558ae35}
  - name: the fields of xori s0, 0x111, ->s5
    given: {s0: 0xf79aa113e6f511dc, s5: -91}
    run: xori s0, 0x111, ->s5
    expect: {s5: 0xf79aa113e6f510cd}
  - name: the fields of xori s5, -0x74d, ->s4
    given: {s4: -91, s5: 0xb1c52302ef439da0}
    run: xori s5, -0x74d, ->s4
    expect: {s4: 0x4e3adcfd10bc6513}
  - name: the fields of xori a4, -59, ->x0
    given: {a4: 0xe19265dd7940ab21, x0: -91}
    run: xori a4, -59, ->x0
    expect: {x0: 0x1e6d9a2286bf54e4}
  - name: the fields of xori t#1, 0x27c, ->s7
    given: {s7: -91, t: [0x3c3f0683090df3f8]}
    run: xori t#1, 0x27c, ->s7
    expect: {s7: 0x3c3f0683090df184}
  - name: the fields of xori s2, 0x52e, ->s1
    given: {s1: -91, s2: 0xbbe2462529dc874}
    run: xori s2, 0x52e, ->s1
    expect: {s1: 0xbbe2462529dcd5a}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x862162dcf39c84d9, a1: -91}
  cases:
  - name: bit 3 inverted
    run: 0x05c1419d
  - name: bit 12 inverted
    run: 0x05c15195
  - name: bit 13 inverted
    run: 0x05c16195
