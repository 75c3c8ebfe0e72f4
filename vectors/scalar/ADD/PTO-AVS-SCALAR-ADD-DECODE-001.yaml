id: PTO-AVS-SCALAR-ADD-DECODE-001
summary: The fixed bits and the fields of ADD
instruction: ADD
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0xfe18c4696142e8bb, a3: 0xa2632980ef14393f, a4: -91}
    run: add a0, a3.sw<<26, ->a4
    expect: {a4: 0xfdd5154e5d42e8bb}
  - name: pattern 2
    given: {a3: 0xcb5ba95377368af4, ra: 0xc9c25ac618262e8}
    run: add a3, ra.neg<<11, ->discard26
    expect: {}
  - name: pattern 3
    given: {a1: 0x286e77a04714907d, a6: 0xf8eed94b51d20f41, s6: -91}
    run: add a6, a1<<5, ->s6
    expect: {s6: 0x6bdcd5434641ee1}
  - name: pattern 4
    given: {a2: -91, s2: 0x2bb1cd93b64b7170, s5: 0x7308fffbc11e54bd}
    run: add s2, s5.uw<<3, ->a2
    expect: {a2: 0x2bb1cd99bf3e1758}
  - name: pattern 5
    given: {s2: -91, s7: 0xec71436479398186, u: [28, 29, 30, 0xb3515bb1e49e21d0]}
    run: add s7, u#4.uw<<8, ->s2
    expect: {s2: 0xec714449175b5186}
  - name: pattern 6
    given: {s7: -91, t: [0x3550007a8fd7e0cc, 25, 26, 0xa1a7131061f6084]}
    run: add t#4, t#1.sw<<20, ->s7
    expect: {s7: 0xa136eaf12df6084}
  - name: pattern 7
    given: {a2: 0xcf1d144821dc349c, a7: -91, x0: 0x90d25bcda3d8714c}
    run: add x0, a2.neg<<20, ->a7
    expect: {a7: 0x4c503e0a5a18714c}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x62d356e5722e7c3a, a1: 0xb832343ad63f3c12, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0xde310201
  - name: bit 3
    run: 0xde31020d
  - name: bit 6
    run: 0xde310245
