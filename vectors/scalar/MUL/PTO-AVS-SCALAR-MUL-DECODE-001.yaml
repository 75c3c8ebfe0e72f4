id: PTO-AVS-SCALAR-MUL-DECODE-001
summary: The fixed bits and the fields of MUL
instruction: MUL
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s1: -91, s6: 0xd0bf2db85cc076e1, t: [24, 25, 0xee3077e9b6fd8819]}
    run: mul s6, t#3, ->s1
    expect: {s1: 0x8eb8b0c9c05023f9}
  - name: pattern 2
    given: {a3: 0xea782a70b11aa6a7, s2: 0x6d8da20c5b17527b}
    run: mul s2, a3, ->discard29
    expect: {}
  - name: pattern 3
    given: {a0: -91, a2: 0x7c14dac69b28ac44, s2: 0x42fe0773f162224}
    run: mul a2, s2, ->a0
    expect: {a0: 0x4c5d1008c2714190}
  - name: pattern 4
    given: {s5: 0xb28d8fba41d9395f, s8: -91, x3: 0x321cf32ca18a4759}
    run: mul x3, s5, ->s8
    expect: {s8: 0x4b13c585cfa44b07}
  - name: pattern 5
    given: {a7: -91, s3: 0x62398a437b20f772, t: [24, 25, 0x8d8a4c56d24eba5e]}
    run: mul t#3, s3, ->a7
    expect: {a7: 0xaf235390129fafdc}
  - name: pattern 6
    given: {ra: 0xce65599c711d0ea1, s8: 0x67fd6f85622e80b, x2: -91}
    run: mul ra, s8, ->x2
    expect: {x2: 0x12972af938e388eb}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x98b724f0be01cc25, a1: 0x1b9ff8f364b54467, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 14
    run: 0x00314247
  - name: bit 25
    run: 0x02310247
  - name: bit 26
    run: 0x04310247
  - name: bit 27
    run: 0x08310247
  - name: bit 28
    run: 0x10310247
  - name: bit 29
    run: 0x20310247
  - name: bit 30
    run: 0x40310247
  - name: bit 31
    run: 0x80310247
