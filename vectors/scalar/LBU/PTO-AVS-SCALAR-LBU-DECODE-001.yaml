id: PTO-AVS-SCALAR-LBU-DECODE-001
summary: The fixed bits and the fields of LBU
instruction: LBU
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: -15, ra: 0x9e4, x2: -91, memory: {0x9c6: b1}}
    run: lbu [ra, a0.sw<<1], ->x2
    expect: {x2: 0xb1}
  - name: pattern 2
    given: {a0: -13, a3: 0x340896, s1: -91, memory: {0x896: 9b}}
    run: lbu [a3, a0<<18], ->s1
    expect: {s1: 0x9b}
  - name: pattern 3
    given: {ra: -91, s2: -8, s6: 0x79d, memory: {0x69d: 77}}
    run: lbu [s6, s2<<5], ->ra
    expect: {ra: 119}
  - name: pattern 4
    given: {s6: -91, s7: 0xffffffffe4000656, t: [7], memory: {0x656: 8f}}
    run: lbu [s7, t#1<<26], ->s6
    expect: {s6: 0x8f}
  - name: pattern 5
    given: {sp: 15, s6: -91, u: [0x3c4a5], memory: {0x4a5: 7f}}
    run: lbu [u#1, sp.neg<<14], ->s6
    expect: {s6: 127}
  - name: pattern 6
    given: {a2: -91, s4: 0xffffe00000018621, x0: -12, memory: {0x621: a1}}
    run: lbu [s4, x0.uw<<13], ->a2
    expect: {a2: 0xa1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa91, a1: 7, a2: -91, memory: {0xa98: 93}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x0031420d
  - name: bit 3
    run: 0x00314201
  - name: bit 5
    run: 0x00314229
  - name: bit 6
    run: 0x00314249
