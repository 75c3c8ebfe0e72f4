id: PTO-AVS-SCALAR-REMUW-DECODE-001
summary: "REMUW: encoding"
instruction: REMUW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of remuw ra, s4, ->a1
    given: {a1: -91, ra: 0x2e8de38128f404ed, s4: 0x7cb0}
    run: remuw ra, s4, ->a1
    expect: {a1: 0xa7d}
  - name: the fields of remuw x0, a7, ->s2
    given: {a7: 0x55dc, s2: -91, x0: 0x2b414fed10cedc6e}
    run: remuw x0, a7, ->s2
    expect: {s2: 0x2a82}
  - name: the fields of remuw a7, s7, ->ra
    given: {a7: 0xca4a3aa2f2a7f0de, ra: -91, s7: 0x5ea4}
    run: remuw a7, s7, ->ra
    expect: {ra: 0x335e}
  - name: the fields of remuw a5, u#3, ->x0
    given: {a5: 0xc29360431fb49002, x0: -91, u: [28, 29, 0x5578]}
    run: remuw a5, u#3, ->x0
    expect: {x0: 0x93a}
  - name: the fields of remuw u#3, s5, ->s6
    given: {s5: 0x6cd4, s6: -91, u: [28, 29, 0xdbdc0fe008593af6]}
    run: remuw u#3, s5, ->s6
    expect: {s6: 0x33fa}
  - name: the fields of remuw s6, a3, ->u
    given: {a3: 0x7e81, s6: 0x1a68912d91658569}
    run: remuw s6, a3, ->u
    expect: {u: [0x37ae]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x223fdb5d5468c5e2, a1: 0x4b1d, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0x00317253
  - name: bit 5 inverted
    run: 0x00317277
  - name: bit 25 inverted
    run: 0x02317257
  - name: bit 26 inverted
    run: 0x04317257
  - name: bit 27 inverted
    run: 0x08317257
  - name: bit 28 inverted
    run: 0x10317257
  - name: bit 29 inverted
    run: 0x20317257
  - name: bit 30 inverted
    run: 0x40317257
  - name: bit 31 inverted
    run: 0x80317257
