id: PTO-AVS-SCALAR-LH-PCR-DECODE-001
summary: "LH.PCR: encoding"
instruction: LH.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lh.pcr [0xe492], ->s0
    given: {tpc: 0xfffffffffffc776c, s0: -91, memory: {0x9b4: 1325}}
    run: lh.pcr [0xe492], ->s0
    expect: {s0: 0x2513}
  - name: the fields of lh.pcr [-0xf964], ->a0
    given: {tpc: 0x3f000, a0: -91, memory: {0xa70: 9361}}
    run: lh.pcr [-0xf964], ->a0
    expect: {a0: 0x6193}
  - name: the fields of lh.pcr [0x5360], ->a6
    given: {tpc: 0xfffffffffffeb998, a6: -91, memory: {0x718: bd99}}
    run: lh.pcr [0x5360], ->a6
    expect: {a6: 0xffffffffffff99bd}
  - name: the fields of lh.pcr [-0x8eef], ->x1
    given: {tpc: 0x243a4, x1: -91, memory: {0x7e8: 6ff3}}
    run: lh.pcr [-0x8eef], ->x1
    expect: {x1: 0xfffffffffffff36f}
  - name: the fields of lh.pcr [0x984e], ->x2
    given: {tpc: 0xfffffffffffda768, x2: -91, memory: {0x8a0: 31c9}}
    run: lh.pcr [0x984e], ->x2
    expect: {x2: 0xffffffffffffc931}
  - name: the fields of lh.pcr [-0x5557], ->s5
    given: {tpc: 0x15aa4, s5: -91, memory: {0x548: 65a8}}
    run: lh.pcr [-0x5557], ->s5
    expect: {s5: 0xffffffffffffa865}
  - name: the fields of lh.pcr [0xd67], ->s2
    given: {tpc: 0xffffffffffffcea4, s2: -91, memory: {0x440: 3578}}
    run: lh.pcr [0xd67], ->s2
    expect: {s2: 0x7835}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0xa8c: 09eb}}
  cases:
  - name: bit 1 inverted
    run: 0x0131913b
  - name: bit 2 inverted
    run: 0x0131913d
  - name: bit 3 inverted
    run: 0x01319131
  - name: bit 6 inverted
    run: 0x01319179
