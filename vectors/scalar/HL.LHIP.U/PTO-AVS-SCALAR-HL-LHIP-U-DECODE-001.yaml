id: PTO-AVS-SCALAR-HL-LHIP-U-DECODE-001
summary: The fixed bits and the fields of HL.LHIP.U
instruction: HL.LHIP.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0xfa6a, s1: -91, s6: -91, memory: {0x9b4: d3617fbe}}
    run: hl.lhip.u [a4, -0xf0b6], ->s1, s6
    expect: {s1: 0x61d3, s6: 0xffffffffffffbe7f}
  - name: pattern 2
    given: {a2: -91, a3: 0xffffffffffff6455, s4: -91, memory: {0x5ee: 67f70d8d}}
    run: hl.lhip.u [a3, 0xa199], ->a2, s4
    expect: {a2: 0xfffffffffffff767, s4: 0xffffffffffff8d0d}
  - name: pattern 3
    given: {ra: -91, s6: -91, t: [0xffffffffffff1515], memory: {0x5f6: 4fa469c2}}
    run: hl.lhip.u [t#1, 0xf0e1], ->ra, s6
    expect: {ra: 0xffffffffffffa44f, s6: 0xffffffffffffc269}
  - name: pattern 4
    given: {s1: -91, s6: 0x10330, memory: {0x7de: e9a0b96d}}
    run: hl.lhip.u [s6, -0xfb52], ->discard27, s1
    expect: {s1: 0x6db9}
  - name: pattern 5
    given: {s5: -91, x2: -91, t: [24, 25, 0xffffffffffff6dde], memory: {0xae2: ad98f5a0}}
    run: hl.lhip.u [t#3, 0x9d04], ->s5, x2
    expect: {s5: 0xffffffffffff98ad, x2: 0xffffffffffffa0f5}
  - name: pattern 6
    given: {ra: -91, s3: 0xffffffffffffa87e, s8: -91, memory: {0xa90: 91112d57}}
    run: hl.lhip.u [s3, 0x6212], ->s8, ra
    expect: {ra: 0x572d, s8: 0x1191}
  - name: pattern 7
    given: {sp: 0xaba5, a3: -91, memory: {0x61a: d3168d47}}
    run: hl.lhip.u [sp, -0xa58b], ->a3, zero
    expect: {a3: 0x16d3}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa15, a1: -91, a2: -91, memory: {0xa0e: 0177c543}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xff9111a827de
  - name: bit 17
    run: 0xff9111ab27de
  - name: bit 18
    run: 0xff9111ad27de
  - name: bit 19
    run: 0xff9111a127de
  - name: bit 21
    run: 0xff91118927de
  - name: bit 28
    run: 0xff9101a927de
