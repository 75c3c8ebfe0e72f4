id: PTO-AVS-SCALAR-FNES-DECODE-001
summary: "FNES: encoding"
instruction: FNES
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of fnes.fs ra, a4, ->x1
    given: {a4: 0x3fba0d4a, ra: 0x3fba0d4a, x1: -91}
    run: fnes.fs ra, a4, ->x1
    expect: {x1: 0}
  - name: the fields of fnes.fs u#1, s1, ->s0
    given: {s0: -91, s1: 0x3f0e40e2, u: [0x3f0e40e2]}
    run: fnes.fs u#1, s1, ->s0
    expect: {s0: 0}
  - name: the fields of fnes.fd x1, sp, ->s6
    given: {sp: 0xc01db466bc34e90e, s6: -91, x1: 0xc01db466bc34e90e}
    run: fnes.fd x1, sp, ->s6
    expect: {s6: 0}
  - name: the fields of fnes.fs ra, t#2, ->s1
    given: {ra: 0xbf46b63d, s1: -91, t: [24, 0xbf46b63d]}
    run: fnes.fs ra, t#2, ->s1
    expect: {s1: 0}
  - name: the fields of fnes.fd s6, t#3, ->x2
    given: {s6: 0xbff9d412024c2f62, x2: -91, t: [24, 25, 0xbff9d412024c2f62]}
    run: fnes.fd s6, t#3, ->x2
    expect: {x2: 0}
  - name: the fields of fnes.fd a5, x3, ->ra
    given: {a5: 0xc000dadb7e8811ac, ra: -91, x3: 0xc000dadb7e8811ac}
    run: fnes.fd a5, x3, ->ra
    expect: {ra: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbff6fab70b6b413a, a1: 0xc03eaf4abb3fb5bb, a2: -91}
  cases:
  - name: bit 3 inverted
    run: 0x08311253
  - name: bit 4 inverted
    run: 0x0831124b
  - name: bit 5 inverted
    run: 0x0831127b
  - name: bit 28 inverted
    run: 0x1831125b
  - name: bit 29 inverted
    run: 0x2831125b
  - name: bit 30 inverted
    run: 0x4831125b
  - name: bit 31 inverted
    run: 0x8831125b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xbff6fab70b6b413a, a1: 0xc03eaf4abb3fb5bb, a2: -91}
  cases:
  - name: SrcType of 2
    run: 0x0c31125b
  - name: SrcType of 3
    run: 0x0e31125b
