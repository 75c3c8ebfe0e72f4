id: PTO-AVS-SCALAR-SETC-GEU-DECODE-001
summary: "SETC.GEU: encoding"
instruction: SETC.GEU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {tpc: 0x180}
  cases:
  - name: the fields of setc.geu u#3, a1.sw
    given: {tpc: 0xf4, a1: 0xfea2e825d56fde30, x3: 0xffffffffd56fde2e}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.geu u#3, a1.sw; BSTOP
    expect: {u: [28, 29, 0xffffffffd56fde2f]}
  - name: the fields of setc.geu a7, s2.alias3
    given: {a7: 0xc707e752b6cac783, s2: 0xc707e752b6cac783}
    run: BSTART COND, 64; setc.geu a7, s2.alias3; BSTOP
  - name: the fields of setc.geu x1, s5.alias3
    given: {s5: 0x5727c96ac2c72d15, x1: 0x5727c96ac2c72d15}
    run: BSTART COND, 64; setc.geu x1, s5.alias3; BSTOP
  - name: the fields of setc.geu a1, a7
    given: {a1: 0x6fe59df8b7d6196e, a7: 0x6fe59df8b7d6196e}
    run: BSTART COND, 64; setc.geu a1, a7; BSTOP
  - name: the fields of setc.geu t#1, x2
    given: {tpc: 0xfc, x2: 0x5e0d6390c315389c, x3: 0x5e0d6390c315389a}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.geu t#1, x2; BSTOP
    expect: {t: [0x5e0d6390c315389b]}
  - name: the fields of setc.geu a4, u#3.uw
    given: {tpc: 0xf4, a4: 0x6c911a1d, x3: 0x30455ca96c911a1c}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.geu a4, u#3.uw; BSTOP
    expect: {tpc: 0x174, u: [28, 29, 0x30455ca96c911a1d]}
  - name: the fields of setc.geu a1, s1
    given: {a1: 0xf436780dc6bdcbd8, s1: 0xf436780dc6bdcbd9}
    run: BSTART COND, 64; setc.geu a1, s1; BSTOP
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xffffffff8324f3a4, a1: 0x30d776688324f3a4}
  cases:
  - name: bit 2 inverted
    run: BSTART COND, 64; 0x02317061
  - name: bit 3 inverted
    run: BSTART COND, 64; 0x0231706d
  - name: bit 6 inverted
    run: BSTART COND, 64; 0x02317025
  - name: bit 7 inverted
    run: BSTART COND, 64; 0x023170e5
  - name: bit 8 inverted
    run: BSTART COND, 64; 0x02317165
  - name: bit 9 inverted
    run: BSTART COND, 64; 0x02317265
  - name: bit 10 inverted
    run: BSTART COND, 64; 0x02317465
  - name: bit 11 inverted
    run: BSTART COND, 64; 0x02317865
  - name: bit 27 inverted
    run: BSTART COND, 64; 0x0a317065
  - name: bit 28 inverted
    run: BSTART COND, 64; 0x12317065
  - name: bit 29 inverted
    run: BSTART COND, 64; 0x22317065
  - name: bit 30 inverted
    run: BSTART COND, 64; 0x42317065
  - name: bit 31 inverted
    run: BSTART COND, 64; 0x82317065
