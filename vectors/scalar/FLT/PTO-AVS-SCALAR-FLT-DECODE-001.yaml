id: PTO-AVS-SCALAR-FLT-DECODE-001
summary: "FLT: encoding"
instruction: FLT
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of flt.fs s4, a4, ->sp
    given: {sp: -91, a4: 0xbf1d74aa, s4: 0xbf1d74aa}
    run: flt.fs s4, a4, ->sp
    expect: {sp: 0}
  - name: the fields of flt.fd s5, s7, ->s2
    given: {s2: -91, s5: 0xc044f0f15cd44d4d, s7: 0xc044f0f15cd44d4d}
    run: flt.fd s5, s7, ->s2
    expect: {s2: 0}
  - name: the fields of flt.fs u#2, t#1, ->s7
    given: {s7: -91, t: [0xc0db80a3], u: [28, 0xc11b187a]}
    run: flt.fs u#2, t#1, ->s7
    expect: {s7: 1}
  - name: the fields of flt.fs ra, u#4, ->x0
    given: {ra: 0xbfd21e5f, x0: -91, u: [28, 29, 30, 0xbfd21e5f]}
    run: flt.fs ra, u#4, ->x0
    expect: {x0: 0}
  - name: the fields of flt.fs sp, s2, ->ra
    given: {sp: 0x3f76c7de, ra: -91, s2: 0x3f76c7de}
    run: flt.fs sp, s2, ->ra
    expect: {ra: 0}
  - name: the fields of flt.fd x2, sp, ->t
    given: {sp: 0x3fed7eb9e0a9acf8, x2: 0x3ff58e94f1cb2a52}
    run: flt.fd x2, sp, ->t
    expect: {t: [0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x40a81571, a1: 0x401c5717, a2: -91}
  cases:
  - name: bit 3 inverted
    run: 0x02312253
  - name: bit 5 inverted
    run: 0x0231227b
  - name: bit 28 inverted
    run: 0x1231225b
  - name: bit 29 inverted
    run: 0x2231225b
  - name: bit 30 inverted
    run: 0x4231225b
  - name: bit 31 inverted
    run: 0x8231225b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x40a81571, a1: 0x401c5717, a2: -91}
  cases:
  - name: SrcType of 2
    run: 0x0431225b
  - name: SrcType of 3
    run: 0x0631225b
