id: PTO-AVS-SCALAR-HL-SWI-UPO-DECODE-001
summary: The fixed bits and the fields of HL.SWI.UPO
instruction: HL.SWI.UPO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: -91, u: [0x6962c420d5b144a0, 29, 0x588], memory: {0x588: 0bf04905}}
    run: hl.swi.upo u#1, [u#3, 0x6501], ->a3
    expect: {a3: 0x6a89, memory: {0x588: a044b1d5}}
  - name: pattern 2
    given: {sp: 0x8d6a05858b9b0538, a1: 0x944, memory: {0x944: 83beae28}}
    run: hl.swi.upo sp, [a1, 0x4fc4], ->discard25
    expect: {memory: {0x944: 38059b8b}}
  - name: pattern 3
    given: {a3: 0x90c, a6: 0xef41bd2243bf5c7b, s5: -91, memory: {0x90c: bd59371d}}
    run: hl.swi.upo a6, [a3, -0x6b51], ->s5
    expect: {s5: 0xffffffffffff9dbb, memory: {0x90c: 7b5cbf43}}
  - name: pattern 4
    given: {a6: 0x5e8, s7: 0x266dcb5d681255fd, x3: -91, memory: {0x5e8: fdba9f82}}
    run: hl.swi.upo s7, [a6, 0x9a09], ->x3
    expect: {x3: 0x9ff1, memory: {0x5e9: 551268}}
  - name: pattern 5
    given: {a0: -91, a5: 0x3dff8a1acfdf7c7d, u: [28, 29, 0x628], memory: {0x628: 5f1cd1a8}}
    run: hl.swi.upo a5, [u#3, -0xef10], ->a0
    expect: {a0: 0xffffffffffff1718, memory: {0x628: 7d7cdfcf}}
  - name: pattern 6
    given: {a7: 0xa049a55ba0a2d7d2, s3: -91, s5: 0x94c, memory: {0x94c: 65f53b74}}
    run: hl.swi.upo a7, [s5, -0x5cea], ->s3
    expect: {s3: 0xffffffffffffac62, memory: {0x94c: d2d7a2a0}}
  - name: pattern 7
    given: {sp: 0x950, a6: -91, x2: 0xfc47c81f9532f364, memory: {0x950: 85fd2531}}
    run: hl.swi.upo x2, [sp, 0x687a], ->a6
    expect: {a6: 0x71ca, memory: {0x950: 64f33295}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8045df9cad903c69, a1: 0x774, a2: -91, memory: {0x774: a5a9af3d}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xf2316fd827fe
  - name: bit 17
    run: 0xf2316fdb27fe
  - name: bit 18
    run: 0xf2316fdd27fe
  - name: bit 19
    run: 0xf2316fd127fe
  - name: bit 20
    run: 0xf2316fc927fe
  - name: bit 21
    run: 0xf2316ff927fe
  - name: bit 29
    run: 0xf2314fd927fe
