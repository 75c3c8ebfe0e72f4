id: PTO-AVS-SCALAR-FABS-DECODE-001
summary: "FABS: encoding"
instruction: FABS
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of fabs.fd a3, ->s4
    given: {a3: 0xbfe60ae48951851f, s4: -91}
    run: fabs.fd a3, ->s4
    expect: {s4: 0x3fe60ae48951851f}
  - name: the fields of fabs.fs t#1, ->s8
    given: {s8: -91, t: [0xc02b1274]}
    run: fabs.fs t#1, ->s8
    expect: {s8: 0x402b1274}
  - name: the fields of fabs.fs s8, ->ra
    given: {ra: -91, s8: 0xbff1a5be}
    run: fabs.fs s8, ->ra
    expect: {ra: 0x3ff1a5be}
  - name: the fields of fabs.fs a5, ->x0
    given: {a5: 0xc11c5f29, x0: -91}
    run: fabs.fs a5, ->x0
    expect: {x0: 0x411c5f29}
  - name: the fields of fabs.fd t#3, ->x1
    given: {x1: -91, t: [24, 25, 0x403c82250a296c5a]}
    run: fabs.fd t#3, ->x1
    expect: {x1: 0x403c82250a296c5a}
  - name: the fields of fabs.fs s1, ->a6
    given: {a6: -91, s1: 0xc1cdd8c2}
    run: fabs.fs s1, ->a6
    expect: {a6: 0x41cdd8c2}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x3f7100c0, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x020101f9
  - name: bit 3 inverted
    run: 0x020101f3
  - name: bit 6 inverted
    run: 0x020101bb
  - name: bit 14 inverted
    run: 0x020141fb
  - name: bit 20 inverted
    run: 0x021101fb
  - name: bit 21 inverted
    run: 0x022101fb
  - name: bit 22 inverted
    run: 0x024101fb
  - name: bit 23 inverted
    run: 0x028101fb
  - name: bit 24 inverted
    run: 0x030101fb
  - name: bit 27 inverted
    run: 0x0a0101fb
  - name: bit 28 inverted
    run: 0x120101fb
  - name: bit 29 inverted
    run: 0x220101fb
  - name: bit 30 inverted
    run: 0x420101fb
  - name: bit 31 inverted
    run: 0x820101fb
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x3f7100c0, a1: -91}
  cases:
  - name: SrcType of 2
    run: 0x040101fb
  - name: SrcType of 3
    run: 0x060101fb
