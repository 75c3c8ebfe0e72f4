id: PTO-AVS-SCALAR-FNMSUB-DECODE-001
summary: The fixed bits and the fields of FNMSUB
instruction: FNMSUB
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {sp: 0x42763924, a1: 0xc155c877, s4: -91}
    run: fnmsub.fs sp, a1, sp, ->s4
    expect: {s4: 0x445d01ec, flags: inexact}
  - name: pattern 2
    given: {a6: 0xbfea9c83f53e6ddd, s6: -91, s7: 0x3ff89f29b5f59ce5, x1: 0xc008b95e8b8847b1}
    run: fnmsub.fd s7, x1, a6, ->s6
    expect: {s6: 0x400f64df63b6365b, flags: inexact}
  - name: pattern 3
    given: {a6: -91, s2: 0xc2750c23, s4: 0x413bbbaf, t: [0xbfced264]}
    run: fnmsub.fs s4, s2, t#1, ->a6
    expect: {a6: 0x44334c1c, flags: inexact}
  - name: pattern 4
    given: {a1: 0xbf4adc2f, a2: 0x3f1fb3f4, a3: -91, t: [0x426a199f]}
    run: fnmsub.fs a2, t#1, a1, ->a3
    expect: {a3: 0xc21535ea, flags: inexact}
  - name: pattern 5
    given: {s7: -91, x0: 0xbf963722, x3: 0xc1e38d23, u: [0xc11d91d9]}
    run: fnmsub.fs u#1, x0, x3, ->s7
    expect: {s7: 0xc2200144, flags: inexact}
  - name: pattern 6
    given: {a0: 0x3f431f82, a4: 0x41e28325, a6: -91, t: [24, 25, 0xbf49fe98]}
    run: fnmsub.fs t#3, a0, a4, ->a6
    expect: {a6: 0x41e752d3, flags: inexact}
  - name: pattern 7
    given: {sp: 0x40266a292cbfc6bd, ra: 0xc03eb232b391443e, x2: -91, u: [0xc034e09fd6c13905]}
    run: fnmsub.fd sp, ra, u#1, ->x2
    expect: {x2: 0x4074324ea5388e98, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x3f6b2370, a1: 0x41334fe3, a2: 0xbf8ff7dc, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x223172c9
  - name: bit 3
    run: 0x223172c3
  - name: bit 4
    run: 0x223172db
  - name: bit 5
    run: 0x223172eb
  - name: bit 6
    run: 0x2231728b
  - name: bit 14
    run: 0x223132cb
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x3f6b2370, a1: 0x41334fe3, a2: 0xbf8ff7dc, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x243172cb
  - name: SrcType 3
    run: 0x263172cb
