id: PTO-AVS-SCALAR-CMP-NE-DECODE-001
summary: "CMP.NE: encoding"
instruction: CMP.NE
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of cmp.ne s6, a3.uw, ->s3
    given: {a3: 0x290b45eb31027625, s3: -91, s6: 0x31027625}
    run: cmp.ne s6, a3.uw, ->s3
    expect: {s3: 0}
  - name: the fields of cmp.ne s0, ra.sw, ->s1
    given: {ra: 0x6cf27dfb585190a, s0: 0xffffffffb585190a, s1: -91}
    run: cmp.ne s0, ra.sw, ->s1
    expect: {s1: 0}
  - name: the fields of cmp.ne s1, u#4, ->s5
    given: {s1: 0x4e4daa4d5df8392e, s5: -91, u: [28, 29, 30, 0x4e4daa4d5df8392f]}
    run: cmp.ne s1, u#4, ->s5
    expect: {s5: 1}
  - name: the fields of cmp.ne a2, x2.alias3, ->s0
    given: {a2: 0x8bdf690ad977f361, s0: -91, x2: 0x8bdf690ad977f361}
    run: cmp.ne a2, x2.alias3, ->s0
    expect: {s0: 0}
  - name: the fields of cmp.ne u#4, sp.sw, ->s8
    given: {sp: 0x2218cc49b045349d, s8: -91, u: [28, 29, 30, 0xffffffffb045349d]}
    run: cmp.ne u#4, sp.sw, ->s8
    expect: {s8: 0}
  - name: the fields of cmp.ne s7, t#1.uw, ->x1
    given: {s7: 0xb3f7aece, x1: -91, t: [0x64f5e632b3f7aece]}
    run: cmp.ne s7, t#1.uw, ->x1
    expect: {x1: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xffffffffbc1d82a8, a1: 0x789406febc1d82a8, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0x02311247
  - name: bit 3 inverted
    run: 0x0231124d
  - name: bit 5 inverted
    run: 0x02311265
  - name: bit 27 inverted
    run: 0x0a311245
  - name: bit 28 inverted
    run: 0x12311245
  - name: bit 29 inverted
    run: 0x22311245
  - name: bit 30 inverted
    run: 0x42311245
  - name: bit 31 inverted
    run: 0x82311245
