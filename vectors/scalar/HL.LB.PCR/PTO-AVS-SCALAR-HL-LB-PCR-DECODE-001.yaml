id: PTO-AVS-SCALAR-HL-LB-PCR-DECODE-001
summary: "HL.LB.PCR: encoding"
instruction: HL.LB.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lb.pcr [0xac98b8a], ->a6
    given: {tpc: 0xffffffffd4d9dae8, a6: -91, memory: {0x910: 59}}
    run: hl.lb.pcr [0xac98b8a], ->a6
    expect: {a6: 89}
  - name: the fields of hl.lb.pcr [-0xfdee1cc], ->u
    given: {tpc: 0x3f7b8c64, memory: {0x534: ef}}
    run: hl.lb.pcr [-0xfdee1cc], ->u
    expect: {u: [-17]}
  - name: the fields of hl.lb.pcr [0xeae0265], ->a1
    given: {tpc: 0xffffffffc547fb50, a1: -91, memory: {0x4e4: e1}}
    run: hl.lb.pcr [0xeae0265], ->a1
    expect: {a1: -31}
  - name: the fields of hl.lb.pcr [-0xcbb964f], ->a3
    given: {tpc: 0x32ee6268, a3: -91, memory: {0x92c: e9}}
    run: hl.lb.pcr [-0xcbb964f], ->a3
    expect: {a3: -23}
  - name: the fields of hl.lb.pcr [0x912d4d9], ->ra
    given: {tpc: 0xffffffffdbb4b5c4, ra: -91, memory: {0x928: e7}}
    run: hl.lb.pcr [0x912d4d9], ->ra
    expect: {ra: -25}
  - name: the fields of hl.lb.pcr [0x5b5b142], ->x0
    given: {tpc: 0xffffffffe9293f84, x0: -91, memory: {0x48c: d7}}
    run: hl.lb.pcr [0x5b5b142], ->x0
    expect: {x0: -41}
  - name: the fields of hl.lb.pcr [-0xba59bf2], ->s6
    given: {tpc: 0x2e967694, s6: -91, memory: {0x6cc: e1}}
    run: hl.lb.pcr [-0xba59bf2], ->s6
    expect: {s6: -31}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x52c: bb}}
  cases:
  - name: bit 16 inverted
    run: 0x00858138000e
  - name: bit 17 inverted
    run: 0x0085813b000e
  - name: bit 18 inverted
    run: 0x0085813d000e
  - name: bit 19 inverted
    run: 0x00858131000e
  - name: bit 20 inverted
    run: 0x00858129000e
  - name: bit 22 inverted
    run: 0x00858179000e
