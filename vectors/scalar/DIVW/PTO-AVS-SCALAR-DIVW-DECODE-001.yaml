id: PTO-AVS-SCALAR-DIVW-DECODE-001
summary: "DIVW: encoding"
instruction: DIVW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of divw u#2, s7, ->x1
    given: {s7: 0x57b7, x1: -91, u: [28, 0x8c278a74ccec353d]}
    run: divw u#2, s7, ->x1
    expect: {x1: 0xffffffffffff6aee}
  - name: the fields of divw s1, s2, ->x0
    given: {s1: 0xf9c38159676d9de8, s2: 0x6cf2, x0: -91}
    run: divw s1, s2, ->x0
    expect: {x0: 0xf309}
  - name: the fields of divw s7, s8, ->s3
    given: {s3: -91, s7: 0xb7398055119d6859, s8: 0x5994}
    run: divw s7, s8, ->s3
    expect: {s3: 0x3257}
  - name: the fields of divw x1, a6, ->s0
    given: {a6: 0x5743, s0: -91, x1: 0x6770ad1d084051e5}
    run: divw x1, a6, ->s0
    expect: {s0: 0x1834}
  - name: the fields of divw a1, u#1, ->s7
    given: {a1: 0x393c896d9898233d, s7: -91, u: [0x6ab9]}
    run: divw a1, u#1, ->s7
    expect: {s7: 0xffffffffffff07f5}
  - name: the fields of divw ra, a5, ->a7
    given: {a5: 0x585f, a7: -91, ra: 0xb0c06ab0846e5d72}
    run: divw ra, a5, ->a7
    expect: {a7: 0xfffffffffffe9a0a}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5722a6176192e794, a1: 0x5a5c, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0x00312253
  - name: bit 5 inverted
    run: 0x00312277
  - name: bit 25 inverted
    run: 0x02312257
  - name: bit 26 inverted
    run: 0x04312257
  - name: bit 27 inverted
    run: 0x08312257
  - name: bit 28 inverted
    run: 0x10312257
  - name: bit 29 inverted
    run: 0x20312257
  - name: bit 30 inverted
    run: 0x40312257
  - name: bit 31 inverted
    run: 0x80312257
