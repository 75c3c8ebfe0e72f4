id: PTO-AVS-SCALAR-LHU-PCR-DECODE-001
summary: "LHU.PCR: encoding"
instruction: LHU.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lhu.pcr [0xd360], ->a6
    given: {tpc: 0xfffffffffffcbc34, a6: -91, memory: {0x9b4: 49f0}}
    run: lhu.pcr [0xd360], ->a6
    expect: {a6: 0xf049}
  - name: the fields of lhu.pcr [-0x72d4], ->s7
    given: {tpc: 0x1cff8, s7: -91, memory: {0x4a8: 4fd8}}
    run: lhu.pcr [-0x72d4], ->s7
    expect: {s7: 0xd84f}
  - name: the fields of lhu.pcr [-0xc33a], ->a6
    given: {tpc: 0x3141c, a6: -91, memory: {0x734: 03f5}}
    run: lhu.pcr [-0xc33a], ->a6
    expect: {a6: 0xf503}
  - name: the fields of lhu.pcr [0x5999], ->x0
    given: {tpc: 0xfffffffffffe9de8, x0: -91, memory: {0x44c: 0fa8}}
    run: lhu.pcr [0x5999], ->x0
    expect: {x0: 0xa80f}
  - name: the fields of lhu.pcr [0x6610], ->x3
    given: {tpc: 0xfffffffffffe6e70, x3: -91, memory: {0x6b0: 39d2}}
    run: lhu.pcr [0x6610], ->x3
    expect: {x3: 0xd239}
  - name: the fields of lhu.pcr [-0xdf1d], ->a5
    given: {tpc: 0x385d8, a5: -91, memory: {0x964: ab3f}}
    run: lhu.pcr [-0xdf1d], ->a5
    expect: {a5: 0x3fab}
  - name: the fields of lhu.pcr [0x821f], ->a7
    given: {tpc: 0xfffffffffffdff64, a7: -91, memory: {0x7e0: f766}}
    run: lhu.pcr [0x821f], ->a7
    expect: {a7: 0x66f7}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x4d8: b91a}}
  cases:
  - name: bit 1 inverted
    run: 0x007b513b
  - name: bit 2 inverted
    run: 0x007b513d
  - name: bit 3 inverted
    run: 0x007b5131
  - name: bit 6 inverted
    run: 0x007b5179
  - name: bit 13 inverted
    run: 0x007b7139
