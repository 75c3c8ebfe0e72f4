id: PTO-AVS-SCALAR-CMP-LTU-DECODE-001
summary: "CMP.LTU: encoding"
instruction: CMP.LTU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of cmp.ltu x2, s5.alias3, ->u
    given: {s5: 0xab8b7ca4933ea973, x2: 0xab8b7ca4933ea973}
    run: cmp.ltu x2, s5.alias3, ->u
    expect: {u: [0]}
  - name: the fields of cmp.ltu s0, a4, ->s4
    given: {a4: 0x2866743a6562006f, s0: 0x2866743a6562006e, s4: -91}
    run: cmp.ltu s0, a4, ->s4
    expect: {s4: 1}
  - name: the fields of cmp.ltu s1, a6.sw, ->s8
    given: {a6: 0xadd91352455fef78, s1: 0x455fef78, s8: -91}
    run: cmp.ltu s1, a6.sw, ->s8
    expect: {s8: 0}
  - name: the fields of cmp.ltu a3, x1.uw, ->a6
    given: {a3: 0x829fd309, a6: -91, x1: 0x30ebcb4a829fd309}
    run: cmp.ltu a3, x1.uw, ->a6
    expect: {a6: 0}
  - name: the fields of cmp.ltu t#3, u#4, ->s5
    given: {s5: -91, t: [24, 25, 0x96f1223edb3d12bc], u: [28, 29, 30, 0x96f1223edb3d12bc]}
    run: cmp.ltu t#3, u#4, ->s5
    expect: {s5: 0}
  - name: the fields of cmp.ltu s6, s0.alias3, ->a3
    given: {a3: -91, s0: 0x5e5e34889d55af90, s6: 0x5e5e34889d55af8f}
    run: cmp.ltu s6, s0.alias3, ->a3
    expect: {a3: 1}
  - name: the fields of cmp.ltu u#3, s5.uw, ->a4
    given: {a4: -91, s5: 0xaf5d57f429671db5, u: [28, 29, 0x29671db4]}
    run: cmp.ltu u#3, s5.uw, ->a4
    expect: {a4: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x13c1176ed08bbdcd, a1: 0x13c1176ed08bbdcd, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0x00316241
  - name: bit 3 inverted
    run: 0x0031624d
  - name: bit 5 inverted
    run: 0x00316265
  - name: bit 27 inverted
    run: 0x08316245
  - name: bit 28 inverted
    run: 0x10316245
  - name: bit 29 inverted
    run: 0x20316245
  - name: bit 30 inverted
    run: 0x40316245
  - name: bit 31 inverted
    run: 0x80316245
