id: PTO-AVS-SCALAR-HL-DIVW-DECODE-001
summary: The fixed bits and the fields of HL.DIVW
instruction: HL.DIVW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s5: -91, s6: 0xd4cfe94004ec72a4, x3: -91, t: [24, 25, 0x49aa]}
    run: hl.divw s6, t#3, ->x3, s5
    expect: {s5: 0x1a0c, x3: 0x111c}
  - name: pattern 2
    given: {a4: 0x6177, s2: -91, x0: -91, u: [0x84724ee52ec71cd4]}
    run: hl.divw u#1, a4, ->x0, s2
    expect: {s2: 0x4319, x0: 0x7add}
  - name: pattern 3
    given: {a4: 0xe51fd9a2bb06788b, s6: 0x45c9, x1: -91}
    run: hl.divw a4, s6, ->discard25, x1
    expect: {x1: 0xffffffffffffc041}
  - name: pattern 4
    given: {a0: -91, ra: 0xc5a63b5638ccd398, s0: 0x77a1}
    run: hl.divw ra, s0, ->a0, u
    expect: {a0: 0x798c, u: [0x4e8c]}
  - name: pattern 5
    given: {sp: 0xd16fcb7111188d77, s0: -91, s1: -91, u: [28, 0x704f]}
    run: hl.divw sp, u#2, ->s1, s0
    expect: {s0: 0x6ef, s1: 0x26f8}
  - name: pattern 6
    given: {a0: -91, a2: 0x521f, s0: -91, u: [28, 29, 30, 0x164f7d119b83d53e]}
    run: hl.divw u#4, a2, ->s0, a0
    expect: {a0: 0xfffffffffffff1df, s0: 0xfffffffffffec6c1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x973c347e9df61985, a1: 0x6ada, a2: -91, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x00312257281e
  - name: bit 5
    run: 0x00312257282e
  - name: bit 6
    run: 0x00312257284e
  - name: bit 7
    run: 0x00312257288e
  - name: bit 8
    run: 0x00312257290e
  - name: bit 9
    run: 0x003122572a0e
  - name: bit 10
    run: 0x003122572c0e
  - name: bit 16
    run: 0x00312256280e
  - name: bit 18
    run: 0x00312253280e
  - name: bit 19
    run: 0x0031225f280e
  - name: bit 20
    run: 0x00312247280e
  - name: bit 21
    run: 0x00312277280e
  - name: bit 41
    run: 0x02312257280e
  - name: bit 42
    run: 0x04312257280e
  - name: bit 43
    run: 0x08312257280e
  - name: bit 44
    run: 0x10312257280e
  - name: bit 45
    run: 0x20312257280e
  - name: bit 46
    run: 0x40312257280e
  - name: bit 47
    run: 0x80312257280e
