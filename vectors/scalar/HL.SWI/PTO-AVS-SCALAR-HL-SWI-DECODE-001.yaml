id: PTO-AVS-SCALAR-HL-SWI-DECODE-001
summary: The fixed bits and the fields of HL.SWI
instruction: HL.SWI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s4: 0x3099bb94bd24483a, x0: 0xffffffffffee906c, memory: {0x494: 9581a0b2}}
    run: hl.swi s4, [x0, 0x45d0a]
    expect: {memory: {0x494: 3a4824bd}}
  - name: pattern 2
    given: {ra: 0xb29612b9471c408e, s2: 0xffffffffffdf3a98, memory: {0x92c: 8f927624}}
    run: hl.swi ra, [s2, 0x833a5]
    expect: {memory: {0x92c: 8e401c47}}
  - name: pattern 3
    given: {x0: 0x791f7d3e350b9962, t: [24, 25, 26, 0x7be2c8], memory: {0x9d0: b95a451b}}
    run: hl.swi x0, [t#4, -0x1ef63e]
    expect: {memory: {0x9d0: 62990b35}}
  - name: pattern 4
    given: {sp: 0x163564, x0: 0xa8abddad1ad2ddb3, memory: {0x5b4: e9602e2c}}
    run: hl.swi x0, [sp, -0x58bec]
    expect: {memory: {0x5b4: b3ddd21a}}
  - name: pattern 5
    given: {s1: 0xffffffffff81dd48, s6: 0xa0f2347f67098e, memory: {0x6c8: a3ddfb60}}
    run: hl.swi s6, [s1, 0x1f8a60]
    expect: {memory: {0x6c8: 8e09677f}}
  - name: pattern 6
    given: {a0: 0x61083c, a6: 0xb061bc328e84fe78, memory: {0x938: c117d57d}}
    run: hl.swi a6, [a0, -0x183fc1]
    expect: {memory: {0x938: 78fe848e}}
  - name: pattern 7
    given: {a1: 0x38d745b2aee0d2f8, s7: 0xffffffffffbd6b68, memory: {0x6cc: af78b887}}
    run: hl.swi a1, [s7, 0x10a6d9]
    expect: {memory: {0x6cc: f8d2e0ae}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x3a32a7abd790f269, a1: 0x83c, memory: {0x86c: b38f4886}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x18312058000e
  - name: bit 17
    run: 0x1831205b000e
  - name: bit 19
    run: 0x18312051000e
  - name: bit 20
    run: 0x18312049000e
  - name: bit 21
    run: 0x18312079000e
