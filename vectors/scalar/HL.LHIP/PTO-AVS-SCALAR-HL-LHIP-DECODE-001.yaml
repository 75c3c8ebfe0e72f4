id: PTO-AVS-SCALAR-HL-LHIP-DECODE-001
summary: The fixed bits and the fields of HL.LHIP
instruction: HL.LHIP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: -91, s5: -91, u: [28, 0xffffffffffffae06], memory: {0x986: 69449dea}}
    run: hl.lhip [u#2, 0x2dc0], ->s5, a1
    expect: {a1: 0xffffffffffffea9d, s5: 0x4469}
  - name: pattern 2
    given: {a4: 0xffffffffffff3e54, s1: -91, s6: -91, memory: {0x4c4: 3d4f575a}}
    run: hl.lhip [a4, 0x6338], ->s6, s1
    expect: {s1: 0x5a57, s6: 0x4f3d}
  - name: pattern 3
    given: {a0: 0xfffffffffffe7ce2, s7: -91, x0: -91, memory: {0xa80: 51d3cf66}}
    run: hl.lhip [a0, 0xc6cf], ->x0, s7
    expect: {s7: 0x66cf, x0: 0xffffffffffffd351}
  - name: pattern 4
    given: {a6: -91, s4: -91, x1: 0xeaf8, memory: {0x73a: 636be719}}
    run: hl.lhip [x1, -0x71df], ->s4, a6
    expect: {a6: 0x19e7, s4: 0x6b63}
  - name: pattern 5
    given: {sp: 0x66de, a7: -91, s6: -91, memory: {0x782: 9b799bf4}}
    run: hl.lhip [sp, -0x2fae], ->a7, s6
    expect: {a7: 0x799b, s6: 0xfffffffffffff49b}
  - name: pattern 6
    given: {a5: -91, s3: -91, t: [0xffffffffffffe74a], memory: {0x9c6: 017993ef}}
    run: hl.lhip [t#1, 0x113e], ->s3, a5
    expect: {a5: 0xffffffffffffef93, s3: 0x7901}
  - name: pattern 7
    given: {a0: -91, ra: 0x1966e, memory: {0x778: 9fdb2181}}
    run: hl.lhip [ra, -0xc77b], ->a0, discard28
    expect: {a0: 0xffffffffffffdb9f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7d0, a1: -91, a2: -91, memory: {0x7de: 79dc6b61}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00711198201e
  - name: bit 17
    run: 0x0071119b201e
  - name: bit 19
    run: 0x00711191201e
