id: PTO-AVS-SCALAR-LDI-DECODE-001
summary: The fixed bits and the fields of LDI
instruction: LDI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s2: -91, x0: 0xfffffffffffff4c0, memory: {0x960: d323ecd684fa05fb}}
    run: ldi [x0, 0x294], ->s2
    expect: {s2: 0xfb05fa84d6ec23d3}
  - name: pattern 2
    given: {s0: 0x460, x1: -91, memory: {0x668: 7dab709a79392911}}
    run: ldi [s0, 65], ->x1
    expect: {x1: 0x112939799a70ab7d}
  - name: pattern 3
    given: {a2: 0xffffffffffffd460, ra: -91, memory: {0x4b8: f1d6b2dd399639b0}}
    run: ldi [a2, 0x60b], ->ra
    expect: {ra: 0xb0399639ddb2d6f1}
  - name: pattern 4
    given: {a0: 0xffffffffffffe988, s8: -91, memory: {0x6b8: 7bd8095bbcfdb547}}
    run: ldi [a0, 0x3a6], ->s8
    expect: {s8: 0x47b5fdbc5b09d87b}
  - name: pattern 5
    given: {a6: 0x2188, ra: -91, memory: {0x948: eddc5d8381537298}}
    run: ldi [a6, -0x308], ->ra
    expect: {ra: 0x98725381835ddced}
  - name: pattern 6
    given: {s5: -91, x1: 0x1f70, memory: {0xa98: c38c744e8cee5bcf}}
    run: ldi [x1, -0x29b], ->s5
    expect: {s5: 0xcf5bee8c4e748cc3}
  - name: pattern 7
    given: {a2: -91, t: [24, 25, 26, 0x3d60], memory: {0x630: 77672fb67c95ad89}}
    run: ldi [t#4, -0x6e6], ->a2
    expect: {a2: 0x89ad957cb62f6777}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5c8, a1: -91, memory: {0x560: 6b50430c49297890}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0xff31319d
  - name: bit 14
    run: 0xff317199
