id: PTO-AVS-SCALAR-HL-REM-DECODE-001
summary: "HL.REM: encoding"
instruction: HL.REM
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.rem a1, u#3, ->a6, s8
    given: {a1: 0xa60af99af4f71a78, a6: -91, s8: -91, u: [28, 29, 0x7251]}
    run: hl.rem a1, u#3, ->a6, s8
    expect: {a6: 0xffffffffffffb7ee, s8: 0xffff368cd56efd6a}
  - name: the fields of hl.rem s0, s6, ->s7, s2
    given: {s0: 0x6a6aaa673645366f, s2: -91, s6: 0x48ba, s7: -91}
    run: hl.rem s0, s6, ->s7, s2
    expect: {s2: 0x176971e98d29d, s7: 0x85d}
  - name: the fields of hl.rem x0, s1, ->s8, x1
    given: {s1: 0x6cd9, s8: -91, x0: 0xafe8d588fa743eed, x1: -91}
    run: hl.rem x0, s1, ->s8, x1
    expect: {s8: 0xfffffffffffff597, x1: 0xffff43a260eef646}
  - name: the fields of hl.rem u#2, sp, ->s1, x2
    given: {sp: 0x70b6, s1: -91, x2: -91, u: [28, 0x68317cec07107716]}
    run: hl.rem u#2, sp, ->s1, x2
    expect: {s1: 0x5dfe, x2: 0xeca768ec6b64}
  - name: the fields of hl.rem t#3, ra, ->x1, ra
    given: {ra: 0x458a, x1: -91, t: [24, 25, 0x7f804feb4ac8f821]}
    run: hl.rem t#3, ra, ->x1, ra
    expect: {ra: 0x1d56186d96a0e, x1: 0x695}
  - name: the fields of hl.rem a2, x3, ->s4, a6
    given: {a2: 0xcdf4c8783f848b27, a6: -91, s4: -91, x3: 0x71c5}
    run: hl.rem a2, x3, ->s4, a6
    expect: {a6: 0xffff8f64ac2cc0bf, s4: 0xffffffffffffe92c}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4f6c9718f60e6172, a1: 0x74f7, a2: -91, a3: -91}
  cases:
  - name: bit 4 inverted
    run: 0x00314257281e
  - name: bit 5 inverted
    run: 0x00314257282e
  - name: bit 6 inverted
    run: 0x00314257284e
  - name: bit 7 inverted
    run: 0x00314257288e
  - name: bit 8 inverted
    run: 0x00314257290e
  - name: bit 9 inverted
    run: 0x003142572a0e
  - name: bit 10 inverted
    run: 0x003142572c0e
  - name: bit 16 inverted
    run: 0x00314256280e
  - name: bit 18 inverted
    run: 0x00314253280e
  - name: bit 19 inverted
    run: 0x0031425f280e
  - name: bit 20 inverted
    run: 0x00314247280e
  - name: bit 21 inverted
    run: 0x00314277280e
  - name: bit 41 inverted
    run: 0x02314257280e
  - name: bit 42 inverted
    run: 0x04314257280e
  - name: bit 43 inverted
    run: 0x08314257280e
  - name: bit 44 inverted
    run: 0x10314257280e
  - name: bit 45 inverted
    run: 0x20314257280e
  - name: bit 46 inverted
    run: 0x40314257280e
  - name: bit 47 inverted
    run: 0x80314257280e
