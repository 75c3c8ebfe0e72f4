id: PTO-AVS-SCALAR-HL-REMW-DECODE-001
summary: The fixed bits and the fields of HL.REMW
instruction: HL.REMW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: -91, s3: -91, s8: 0x4bb189e21f27a85, t: [24, 0x7ecf]}
    run: hl.remw s8, t#2, ->a6, s3
    expect: {a6: 0x208d, s3: 0x4488}
  - name: pattern 2
    given: {a6: 0x4f7e, s7: -91, t: [0x30b4eb9a9e9b0c2d]}
    run: hl.remw t#1, a6, ->t, s7
    expect: {s7: 0xfffffffffffec659, t: [0xfffffffffffff55f, 0x30b4eb9a9e9b0c2d]}
  - name: pattern 3
    given: {a4: 0x3ac0ed28475ac414, a7: -91, s4: -91, x0: 0x4366}
    run: hl.remw a4, x0, ->s4, a7
    expect: {a7: 0x10f06, s4: 0x35b0}
  - name: pattern 4
    given: {sp: 0xd9656269a5aad213, s6: -91, s7: -91, u: [28, 29, 30, 0x64b3]}
    run: hl.remw sp, u#4, ->s7, s6
    expect: {s6: 0xffffffffffff1a5b, s7: 0xffffffffffffd872}
  - name: pattern 5
    given: {a2: -91, a4: 0x44fc, x0: -91, u: [28, 29, 30, 0x850ffa3a1cd42c11]}
    run: hl.remw u#4, a4, ->a2, x0
    expect: {a2: 0x30fd, x0: 0x6afb}
  - name: pattern 6
    given: {a1: 0x4b5a, s1: 0xd180eb09edfa04ed, s4: -91, s6: -91}
    run: hl.remw s1, a1, ->s6, s4
    expect: {s4: 0xffffffffffffc2c5, s6: 0xffffffffffffd4ab}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xcdad8086125b4913, a1: 0x59fd, a2: -91, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x00316257281e
  - name: bit 5
    run: 0x00316257282e
  - name: bit 6
    run: 0x00316257284e
  - name: bit 7
    run: 0x00316257288e
  - name: bit 8
    run: 0x00316257290e
  - name: bit 9
    run: 0x003162572a0e
  - name: bit 10
    run: 0x003162572c0e
  - name: bit 16
    run: 0x00316256280e
  - name: bit 18
    run: 0x00316253280e
  - name: bit 19
    run: 0x0031625f280e
  - name: bit 21
    run: 0x00316277280e
  - name: bit 41
    run: 0x02316257280e
  - name: bit 42
    run: 0x04316257280e
  - name: bit 43
    run: 0x08316257280e
  - name: bit 44
    run: 0x10316257280e
  - name: bit 45
    run: 0x20316257280e
  - name: bit 46
    run: 0x40316257280e
  - name: bit 47
    run: 0x80316257280e
