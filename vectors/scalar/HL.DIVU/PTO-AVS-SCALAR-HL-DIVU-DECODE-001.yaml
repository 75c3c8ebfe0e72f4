id: PTO-AVS-SCALAR-HL-DIVU-DECODE-001
summary: "HL.DIVU: encoding"
instruction: HL.DIVU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.divu a5, s6, ->s2, s7
    given: {a5: 0x53626d4206bd4ffd, s2: -91, s6: 0x537a, s7: -91}
    run: hl.divu a5, s6, ->s2, s7
    expect: {s2: 0xffb7b514c1d7, s7: 0x3a87}
  - name: the fields of hl.divu s3, s1, ->a1, discard28
    given: {a1: -91, s1: 0x7c61, s3: 0x4392aba6c8d3d3a8}
    run: hl.divu s3, s1, ->a1, discard28
    expect: {a1: 0x8b149666ce30}
  - name: the fields of hl.divu x1, s2, ->discard24, a7
    given: {a7: -91, s2: 0x61dc, x1: 0x9ac69a8f81caa68c}
    run: hl.divu x1, s2, ->discard24, a7
    expect: {a7: 0x52fc}
  - name: the fields of hl.divu s5, ra, ->u, x2
    given: {ra: 0x6d55, s5: 0xae96dff90e52bd15, x2: -91}
    run: hl.divu s5, ra, ->u, x2
    expect: {x2: 0x6be0, u: [0x198cca9255461]}
  - name: the fields of hl.divu s0, x2, ->s7, a1
    given: {a1: -91, s0: 0x1e372c95f3980f1, s7: -91, x2: 0x7d48}
    run: hl.divu s0, x2, ->s7, a1
    expect: {a1: 0x6369, s7: 0x3dbe12b18c9}
  - name: the fields of hl.divu t#1, s8, ->a3, s2
    given: {a3: -91, s2: -91, s8: 0x672e, t: [0xb0ae0420cf3506cf]}
    run: hl.divu t#1, s8, ->a3, s2
    expect: {a3: 0x1b65c93ddccae, s2: 0x3d8b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb1cd9be5d6e26f64, a1: 0x5f57, a2: -91, a3: -91}
  cases:
  - name: bit 4 inverted
    run: 0x00311257281e
  - name: bit 5 inverted
    run: 0x00311257282e
  - name: bit 6 inverted
    run: 0x00311257284e
  - name: bit 7 inverted
    run: 0x00311257288e
  - name: bit 8 inverted
    run: 0x00311257290e
  - name: bit 9 inverted
    run: 0x003112572a0e
  - name: bit 10 inverted
    run: 0x003112572c0e
  - name: bit 16 inverted
    run: 0x00311256280e
  - name: bit 18 inverted
    run: 0x00311253280e
  - name: bit 19 inverted
    run: 0x0031125f280e
  - name: bit 21 inverted
    run: 0x00311277280e
  - name: bit 41 inverted
    run: 0x02311257280e
  - name: bit 42 inverted
    run: 0x04311257280e
  - name: bit 43 inverted
    run: 0x08311257280e
  - name: bit 44 inverted
    run: 0x10311257280e
  - name: bit 45 inverted
    run: 0x20311257280e
  - name: bit 46 inverted
    run: 0x40311257280e
  - name: bit 47 inverted
    run: 0x80311257280e
