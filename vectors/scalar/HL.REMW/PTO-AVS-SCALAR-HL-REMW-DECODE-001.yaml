id: PTO-AVS-SCALAR-HL-REMW-DECODE-001
summary: "HL.REMW: encoding"
instruction: HL.REMW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.remw u#2, s5, ->s3, ra
    given: {ra: -91, s3: -91, s5: 0x7347, u: [28, 0x71889e98ee24c2fb]}
    run: hl.remw u#2, s5, ->s3, ra
    expect: {ra: 0xffffffffffffd859, s3: 0xffffffffffffc74c}
  - name: the fields of hl.remw ra, s2, ->s4, s5
    given: {ra: 0x782a3d41205be6ba, s2: 0x56ab, s4: -91, s5: -91}
    run: hl.remw ra, s2, ->s4, s5
    expect: {s4: 51, s5: 0x5f95}
  - name: the fields of hl.remw a5, x2, ->x0, x0
    given: {a5: 0x1ef0c39f4255e282, x0: -91, x2: 0x5ad0}
    run: hl.remw a5, x2, ->x0, x0
    expect: {x0: 0xbaff}
  - name: the fields of hl.remw a6, t#1, ->s6, t
    given: {a6: 0xaca797237a44204f, s6: -91, t: [0x7179]}
    run: hl.remw a6, t#1, ->s6, t
    expect: {s6: 0x4a29, t: [0x113d6, 0x7179]}
  - name: the fields of hl.remw s6, s4, ->s7, a1
    given: {a1: -91, s4: 0x64db, s6: 0x4ae4c56a2bc95ab8, s7: -91}
    run: hl.remw s6, s4, ->s7, a1
    expect: {a1: 0x6f24, s7: 0x36ec}
  - name: the fields of hl.remw x2, a1, ->a7, s2
    given: {a1: 0x7af3, a7: -91, s2: -91, x2: 0x549a538c433e67ca}
    run: hl.remw x2, a1, ->a7, s2
    expect: {a7: 0x12f1, s2: 0x8c03}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x39148aa637725885, a1: 0x727c, a2: -91, a3: -91}
  cases:
  - name: bit 4 inverted
    run: 0x00316257281e
  - name: bit 5 inverted
    run: 0x00316257282e
  - name: bit 6 inverted
    run: 0x00316257284e
  - name: bit 7 inverted
    run: 0x00316257288e
  - name: bit 8 inverted
    run: 0x00316257290e
  - name: bit 9 inverted
    run: 0x003162572a0e
  - name: bit 10 inverted
    run: 0x003162572c0e
  - name: bit 16 inverted
    run: 0x00316256280e
  - name: bit 18 inverted
    run: 0x00316253280e
  - name: bit 19 inverted
    run: 0x0031625f280e
  - name: bit 21 inverted
    run: 0x00316277280e
  - name: bit 41 inverted
    run: 0x02316257280e
  - name: bit 42 inverted
    run: 0x04316257280e
  - name: bit 43 inverted
    run: 0x08316257280e
  - name: bit 44 inverted
    run: 0x10316257280e
  - name: bit 45 inverted
    run: 0x20316257280e
  - name: bit 46 inverted
    run: 0x40316257280e
  - name: bit 47 inverted
    run: 0x80316257280e
