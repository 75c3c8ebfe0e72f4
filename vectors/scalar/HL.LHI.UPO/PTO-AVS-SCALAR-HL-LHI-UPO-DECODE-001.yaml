id: PTO-AVS-SCALAR-HL-LHI-UPO-DECODE-001
summary: The fixed bits and the fields of HL.LHI.UPO
instruction: HL.LHI.UPO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: -91, s3: -91, u: [28, 29, 0xa38], memory: {0xa38: 3996}}
    run: hl.lhi.upo [u#3, 0x9d60], ->a6, s3
    expect: {a6: 0xffffffffffff9639, s3: 0xa798}
  - name: pattern 2
    given: {a2: 0x720, a3: -91, x2: -91, memory: {0x720: 5f96}}
    run: hl.lhi.upo [a2, 0x6359], ->a3, x2
    expect: {a3: 0xffffffffffff965f, x2: 0x6a79}
  - name: pattern 3
    given: {a1: 0x634, ra: -91, memory: {0x634: 9b58}}
    run: hl.lhi.upo [a1, -0xefc3], ->ra, a1
    expect: {a1: 0xffffffffffff1671, ra: 0x589b}
  - name: pattern 4
    given: {s3: -91, s5: 0x69c, memory: {0x69c: d34e}}
    run: hl.lhi.upo [s5, -0xd672], ->s3, discard24
    expect: {s3: 0x4ed3}
  - name: pattern 5
    given: {sp: -91, x0: -91, x1: 0x738, memory: {0x738: 3fcf}}
    run: hl.lhi.upo [x1, 0xd696], ->x0, sp
    expect: {sp: 0xddce, x0: 0xffffffffffffcf3f}
  - name: pattern 6
    given: {ra: 0x902, s6: -91, x1: -91, memory: {0x902: 73c4}}
    run: hl.lhi.upo [ra, -0x75fe], ->s6, x1
    expect: {s6: 0xffffffffffffc473, x1: 0xffffffffffff9304}
  - name: pattern 7
    given: {a6: -91, a7: 0x5fa, s8: -91, memory: {0x5fa: 196a}}
    run: hl.lhi.upo [a7, 0x64e1], ->s8, a6
    expect: {a6: 0x6adb, s8: 0x6a19}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9b4, a1: -91, a2: -91, memory: {0x9b4: cb9e}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xff1111a827fe
  - name: bit 17
    run: 0xff1111ab27fe
  - name: bit 18
    run: 0xff1111ad27fe
  - name: bit 19
    run: 0xff1111a127fe
  - name: bit 21
    run: 0xff11118927fe
  - name: bit 28
    run: 0xff1101a927fe
