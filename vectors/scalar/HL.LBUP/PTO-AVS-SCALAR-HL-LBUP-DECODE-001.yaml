id: PTO-AVS-SCALAR-HL-LBUP-DECODE-001
summary: The fixed bits and the fields of HL.LBUP
instruction: HL.LBUP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: -91, a4: -6, s8: 0x60000653, memory: {0x653: 55d3}}
    run: hl.lbup [s8, a4<<28], ->discard25, a2
    expect: {a2: 0xd3}
  - name: pattern 2
    given: {a1: -1, s1: -91, u: [0x89a], memory: {0x79a: bfcb}}
    run: hl.lbup [u#1, a1<<8], ->s1, discard25
    expect: {s1: 0xbf}
  - name: pattern 3
    given: {sp: 0xffffffffffffd4ea, a3: -91, x2: -91, t: [13], memory: {0x8ea: dd83}}
    run: hl.lbup [sp, t#1.sw<<10], ->x2, a3
    expect: {a3: 0x83, x2: 0xdd}
  - name: pattern 4
    given: {a3: -91, a5: 0xfffffffffff209f8, s7: -91, t: [24, 25, 26, -7], memory: {0x9f8: 2d71}}
    run: hl.lbup [a5, t#4.neg<<17], ->a3, s7
    expect: {a3: 45, s7: 113}
  - name: pattern 5
    given: {a2: -6, s1: 0xa1b, s6: -91, memory: {0xa4b: 0d4f}}
    run: hl.lbup [s1, a2.neg<<3], ->s6, zero
    expect: {s6: 13}
  - name: pattern 6
    given: {a0: -91, a6: -11, t: [24, 25, 0xbcf], memory: {0xa6f: a34f}}
    run: hl.lbup [t#3, a6<<5], ->a0, u
    expect: {a0: 0xa3, u: [79]}
  - name: pattern 7
    given: {a0: -91, ra: -91, t: [24, 25, 12], u: [28, 29, 30, 0x6b0], memory: {0x830: 4557}}
    run: hl.lbup [u#4, t#3.uw<<5], ->a0, ra
    expect: {a0: 69, ra: 87}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x724, a1: 2, a2: -91, a3: -91, memory: {0x726: bb51}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x00314209280e
  - name: bit 6
    run: 0x00314209285e
  - name: bit 7
    run: 0x00314209289e
  - name: bit 8
    run: 0x00314209291e
  - name: bit 9
    run: 0x003142092a1e
  - name: bit 10
    run: 0x003142092c1e
  - name: bit 16
    run: 0x00314208281e
  - name: bit 17
    run: 0x0031420b281e
  - name: bit 19
    run: 0x00314201281e
  - name: bit 21
    run: 0x00314229281e
  - name: bit 22
    run: 0x00314249281e
