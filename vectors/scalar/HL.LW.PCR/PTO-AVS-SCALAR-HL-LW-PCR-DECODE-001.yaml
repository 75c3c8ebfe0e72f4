id: PTO-AVS-SCALAR-HL-LW-PCR-DECODE-001
summary: "HL.LW.PCR: encoding"
instruction: HL.LW.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lw.pcr [-0x5f449af], ->a0
    given: {tpc: 0x17d13158, a0: -91, memory: {0xa9c: 6f2c83d1}}
    run: hl.lw.pcr [-0x5f449af], ->a0
    expect: {a0: 0xffffffffd1832c6f}
  - name: the fields of hl.lw.pcr [0x48623de], ->s1
    given: {tpc: 0xffffffffede779d4, s1: -91, memory: {0x94c: e77494c9}}
    run: hl.lw.pcr [0x48623de], ->s1
    expect: {s1: 0xffffffffc99474e7}
  - name: the fields of hl.lw.pcr [-0x28a7d00], ->a7
    given: {tpc: 0xa29f934, a7: -91, memory: {0x534: bdd1083b}}
    run: hl.lw.pcr [-0x28a7d00], ->a7
    expect: {a7: 0x3b08d1bd}
  - name: the fields of hl.lw.pcr [0x148dd98], ->x1
    given: {tpc: 0xfffffffffadc93c0, x1: -91, memory: {0xa20: 47062906}}
    run: hl.lw.pcr [0x148dd98], ->x1
    expect: {x1: 0x6290647}
  - name: the fields of hl.lw.pcr [-0xd0b9b5e], ->s7
    given: {tpc: 0x342e75d4, s7: -91, memory: {0x85c: f7743808}}
    run: hl.lw.pcr [-0xd0b9b5e], ->s7
    expect: {s7: 0x83874f7}
  - name: the fields of hl.lw.pcr [0xba25825], ->s1
    given: {tpc: 0xffffffffd176a710, s1: -91, memory: {0x7a4: 5bc1e259}}
    run: hl.lw.pcr [0xba25825], ->s1
    expect: {s1: 0x59e2c15b}
  - name: the fields of hl.lw.pcr [0x419086f], ->s8
    given: {tpc: 0xffffffffef9be5e8, s8: -91, memory: {0x7a4: 35b226c7}}
    run: hl.lw.pcr [0x419086f], ->s8
    expect: {s8: 0xffffffffc726b235}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x6c4: 7fe89675}}
  cases:
  - name: bit 16 inverted
    run: 0x00b8a138000e
  - name: bit 17 inverted
    run: 0x00b8a13b000e
  - name: bit 18 inverted
    run: 0x00b8a13d000e
  - name: bit 19 inverted
    run: 0x00b8a131000e
  - name: bit 22 inverted
    run: 0x00b8a179000e
