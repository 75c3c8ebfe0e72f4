id: PTO-AVS-SCALAR-LHU-DECODE-001
summary: "LHU: encoding"
instruction: LHU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lhu [a4, a0.sw<<2], ->ra
    given: {a0: -5, a4: 0x822, ra: -91, memory: {0x80e: e766}}
    run: lhu [a4, a0.sw<<2], ->ra
    expect: {ra: 0x66e7}
  - name: the fields of lhu [u#4, x3.sw<<4], ->s6
    given: {s6: -91, x3: -2, u: [28, 29, 30, 0x5d2], memory: {0x5b2: 1b4e}}
    run: lhu [u#4, x3.sw<<4], ->s6
    expect: {s6: 0x4e1b}
  - name: the fields of lhu [x1, a6.uw<<17], ->s8
    given: {a6: -12, s8: -91, x1: 0xfffe0000001808ca, memory: {0x8ca: 5f5d}}
    run: lhu [x1, a6.uw<<17], ->s8
    expect: {s8: 0x5d5f}
  - name: the fields of lhu [a1, sp<<28], ->a2
    given: {sp: -4, a1: 0x40000590, a2: -91, memory: {0x590: 3d56}}
    run: lhu [a1, sp<<28], ->a2
    expect: {a2: 0x563d}
  - name: the fields of lhu [t#1, t#4<<11], ->a6
    given: {a6: -91, t: [0x1a82, 25, 26, -2], memory: {0xa82: 8b6e}}
    run: lhu [t#1, t#4<<11], ->a6
    expect: {a6: 0x6e8b}
  - name: the fields of lhu [zero, u#1.uw], ->s4
    given: {s4: -91, u: [12], memory: {0xc: c724}}
    run: lhu [zero, u#1.uw], ->s4
    expect: {s4: 0x24c7}
  - name: the fields of lhu [a6, a2.neg<<31], ->x0
    given: {a2: 11, a6: 0x58000047a, x0: -91, memory: {0x47a: 1da0}}
    run: lhu [a6, a2.neg<<31], ->x0
    expect: {x0: 0xa01d}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x99c, a1: 8, a2: -91, memory: {0x9a4: 97a7}}
  cases:
  - name: bit 1 inverted
    run: 0x0031520b
  - name: bit 2 inverted
    run: 0x0031520d
  - name: bit 3 inverted
    run: 0x00315201
  - name: bit 6 inverted
    run: 0x00315249
