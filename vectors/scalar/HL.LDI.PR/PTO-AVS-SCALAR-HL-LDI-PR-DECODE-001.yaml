id: PTO-AVS-SCALAR-HL-LDI-PR-DECODE-001
summary: "HL.LDI.PR: encoding"
instruction: HL.LDI.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ldi.pr [s7, -0xf74b], ->a7, a1
    given: {a1: -91, a7: -91, s7: 0x7c038, memory: {0x5e0: 71a4ab82dfc0132c}}
    run: hl.ldi.pr [s7, -0xf74b], ->a7, a1
    expect: {a1: 0x5e0, a7: 0x2c13c0df82aba471}
  - name: the fields of hl.ldi.pr [a3, 0x42c2], ->s4, s6
    given: {a3: 0xfffffffffffdf210, s4: -91, s6: -91, memory: {0x820: 830d1b0a18341fa6}}
    run: hl.ldi.pr [a3, 0x42c2], ->s4, s6
    expect: {s4: 0xa61f34180a1b0d83, s6: 0x820}
  - name: the fields of hl.ldi.pr [u#1, 0x5729], ->a0, s0
    given: {a0: -91, s0: -91, u: [0xfffffffffffd5080], memory: {0x9c8: e55cc1b5b9b5f4e9}}
    run: hl.ldi.pr [u#1, 0x5729], ->a0, s0
    expect: {a0: 0xe9f4b5b9b5c15ce5, s0: 0x9c8}
  - name: the fields of hl.ldi.pr [s0, 0xa6a6], ->x0, a6
    given: {a6: -91, s0: 0xfffffffffffad130, x0: -91, memory: {0x660: 894379d5504a3f54}}
    run: hl.ldi.pr [s0, 0xa6a6], ->x0, a6
    expect: {a6: 0x660, x0: 0x543f4a50d5794389}
  - name: the fields of hl.ldi.pr [a6, -0xdea3], ->x3, a2
    given: {a2: -91, a6: 0x6fe50, x3: -91, memory: {0x938: 8795127a49ccfc86}}
    run: hl.ldi.pr [a6, -0xdea3], ->x3, a2
    expect: {a2: 0x938, x3: 0x86fccc497a129587}
  - name: the fields of hl.ldi.pr [x3, -0x4300], ->a6, x0
    given: {a6: -91, x0: -91, x3: 0x21d00, memory: {0x500: 9398362e8291ec46}}
    run: hl.ldi.pr [x3, -0x4300], ->a6, x0
    expect: {a6: 0x46ec91822e369893, x0: 0x500}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8d0, a1: -91, a2: -91, memory: {0x918: a7d1d755c49ea413}}
  cases:
  - name: bit 16 inverted
    run: 0x00913198202e
  - name: bit 17 inverted
    run: 0x0091319b202e
  - name: bit 19 inverted
    run: 0x00913191202e
  - name: bit 30 inverted
    run: 0x00917199202e
