id: PTO-AVS-SCALAR-CMP-EQ-DECODE-001
summary: "CMP.EQ: encoding"
instruction: CMP.EQ
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of cmp.eq t#3, ra.uw, ->a0
    given: {a0: -91, ra: 0x7d9b661407f9bdd3, t: [24, 25, 0x7f9bdd3]}
    run: cmp.eq t#3, ra.uw, ->a0
    expect: {a0: 1}
  - name: the fields of cmp.eq u#2, a0.sw, ->s2
    given: {a0: 0xde506e337a5e6af1, s2: -91, u: [28, 0x7a5e6af1]}
    run: cmp.eq u#2, a0.sw, ->s2
    expect: {s2: 1}
  - name: the fields of cmp.eq x0, t#2.uw, ->u
    given: {x0: 0xa1623c8b, t: [24, 0x47eea3daa1623c8b]}
    run: cmp.eq x0, t#2.uw, ->u
    expect: {u: [1]}
  - name: the fields of cmp.eq s4, x1, ->a1
    given: {a1: -91, s4: 0x68de16da94d6cba2, x1: 0x68de16da94d6cba3}
    run: cmp.eq s4, x1, ->a1
    expect: {a1: 0}
  - name: the fields of cmp.eq a0, s4.sw, ->x1
    given: {a0: 0xffffffffd3669455, s4: 0x495638cbd3669455, x1: -91}
    run: cmp.eq a0, s4.sw, ->x1
    expect: {x1: 1}
  - name: the fields of cmp.eq sp, x0.alias3, ->discard24
    given: {sp: 0xd8c9c35156834cec, x0: 0xd8c9c35156834cec}
    run: cmp.eq sp, x0.alias3, ->discard24
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xd3d3eb91c2adb3d8, a1: 0xd3d3eb91c2adb3d8, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0x06310247
  - name: bit 3 inverted
    run: 0x0631024d
  - name: bit 5 inverted
    run: 0x06310265
  - name: bit 27 inverted
    run: 0x0e310245
  - name: bit 28 inverted
    run: 0x16310245
  - name: bit 29 inverted
    run: 0x26310245
  - name: bit 30 inverted
    run: 0x46310245
  - name: bit 31 inverted
    run: 0x86310245
