id: PTO-AVS-SCALAR-CMP-LTU-DECODE-001
summary: The fixed bits and the fields of CMP.LTU
instruction: CMP.LTU
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: -91, s2: 0x6c7be916, x2: 0xbcb7273f6c7be916}
    run: cmp.ltu s2, x2.uw, ->a6
    expect: {a6: 0}
  - name: pattern 2
    given: {s4: 0x8a2f4f7b576774d1, s5: 0x576774d1, s6: -91}
    run: cmp.ltu s5, s4.uw, ->s6
    expect: {s6: 0}
  - name: pattern 3
    given: {a3: 0xf985e5ddeb326651, s0: 0xffffffffeb326650, s8: -91}
    run: cmp.ltu s0, a3.sw, ->s8
    expect: {s8: 1}
  - name: pattern 4
    given: {a3: -91, s5: 0x9d0dca8c2d1d849a, u: [28, 29, 0x2d1d8499]}
    run: cmp.ltu u#3, s5.sw, ->a3
    expect: {a3: 1}
  - name: pattern 5
    given: {ra: 0xfa43f9a02d20ea57, x2: 0xfa43f9a02d20ea56}
    run: cmp.ltu x2, ra, ->u
    expect: {u: [1]}
  - name: pattern 6
    given: {sp: 0x79568658c0ce2fb0, s3: -91, t: [24, 0x79568658c0ce2fb0]}
    run: cmp.ltu sp, t#2.alias3, ->s3
    expect: {s3: 0}
  - name: pattern 7
    given: {a2: -91, ra: 0x6b04fe77, t: [24, 25, 0x62ebecbb6b04fe77]}
    run: cmp.ltu ra, t#3.sw, ->a2
    expect: {a2: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2f193bf5ac033c03, a1: 0x2f193bf5ac033c03, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x00316241
  - name: bit 3
    run: 0x0031624d
  - name: bit 5
    run: 0x00316265
  - name: bit 27
    run: 0x08316245
  - name: bit 28
    run: 0x10316245
  - name: bit 29
    run: 0x20316245
  - name: bit 30
    run: 0x40316245
  - name: bit 31
    run: 0x80316245
