id: PTO-AVS-SCALAR-FEQS-DECODE-001
summary: "FEQS: encoding"
instruction: FEQS
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of feqs.fd ra, s6, ->x2
    given: {ra: 0x401e3c0550135dc5, s6: 0x401e3c0550135dc5, x2: -91}
    run: feqs.fd ra, s6, ->x2
    expect: {x2: 1}
  - name: the fields of feqs.fd u#2, s0, ->s5
    given: {s0: 0xc0483fb80549743c, s5: -91, u: [28, 0xc0483fb80549743c]}
    run: feqs.fd u#2, s0, ->s5
    expect: {s5: 1}
  - name: the fields of feqs.fd t#1, s7, ->a7
    given: {a7: -91, s7: 0x3fe08fd7f746ad54, t: [0x3fe08fd7f746ad54]}
    run: feqs.fd t#1, s7, ->a7
    expect: {a7: 1}
  - name: the fields of feqs.fd a3, x2, ->x3
    given: {a3: 0x4048b9cd757a796d, x2: 0x4048b9cd757a796d, x3: -91}
    run: feqs.fd a3, x2, ->x3
    expect: {x3: 1}
  - name: the fields of feqs.fs a4, s2, ->ra
    given: {a4: 0x4139b071, ra: -91, s2: 0x4139b071}
    run: feqs.fs a4, s2, ->ra
    expect: {ra: 1}
  - name: the fields of feqs.fs s8, s1, ->s2
    given: {s1: 0x41e0efec, s2: -91, s8: 0x41e0efec}
    run: feqs.fs s8, s1, ->s2
    expect: {s2: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4041e9ccb206c055, a1: 0x4041e9ccb206c055, a2: -91}
  cases:
  - name: bit 3 inverted
    run: 0x08310253
  - name: bit 4 inverted
    run: 0x0831024b
  - name: bit 5 inverted
    run: 0x0831027b
  - name: bit 28 inverted
    run: 0x1831025b
  - name: bit 29 inverted
    run: 0x2831025b
  - name: bit 30 inverted
    run: 0x4831025b
  - name: bit 31 inverted
    run: 0x8831025b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x4041e9ccb206c055, a1: 0x4041e9ccb206c055, a2: -91}
  cases:
  - name: SrcType of 2
    run: 0x0c31025b
  - name: SrcType of 3
    run: 0x0e31025b
