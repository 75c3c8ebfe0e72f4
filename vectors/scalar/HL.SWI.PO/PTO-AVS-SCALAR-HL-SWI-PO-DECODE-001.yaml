id: PTO-AVS-SCALAR-HL-SWI-PO-DECODE-001
summary: The fixed bits and the fields of HL.SWI.PO
instruction: HL.SWI.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0x630, a6: 0x8f7afafd92a69517, s0: -91, memory: {0x630: 33311b60}}
    run: hl.swi.po a6, [a4, 0xee8c], ->s0
    expect: {s0: 0x3c060, memory: {0x630: 1795a692}}
  - name: pattern 2
    given: {sp: 0x7a8, a2: -91, u: [28, 29, 0x40f7be159910d6db], memory: {0x7a8: 6d612dbf}}
    run: hl.swi.po u#3, [sp, -0xdb84], ->a2
    expect: {a2: 0xfffffffffffc9998, memory: {0x7a8: dbd61099}}
  - name: pattern 3
    given: {a0: 0x958, u: [28, 29, 0x34b7ba22e797d56f], memory: {0x958: f58e58d2}}
    run: hl.swi.po u#3, [a0, 0x1223], ->discard25
    expect: {memory: {0x958: 6fd597e7}}
  - name: pattern 4
    given: {a0: 0xe91f6e47f44b35f7, t: [24, 0x4c8], memory: {0x4c8: ff02d7ff}}
    run: hl.swi.po a0, [t#2, -0x2e3b], ->discard24
    expect: {memory: {0x4c8: f7354bf4}}
  - name: pattern 5
    given: {a0: -91, s6: 0x3a8296665f5027b, x2: 0x800, memory: {0x800: 072b9e26}}
    run: hl.swi.po s6, [x2, 0x915a], ->a0
    expect: {a0: 0x24d68, memory: {0x800: 7b02f565}}
  - name: pattern 6
    given: {sp: 0xbeecbba4cbf5c99f, a4: -91, t: [0xaec], memory: {0xaec: 07e08aeb}}
    run: hl.swi.po sp, [t#1, -0xb1cd], ->a4
    expect: {a4: 0xfffffffffffd43b8, memory: {0xaec: 9fc9f5cb}}
  - name: pattern 7
    given: {a3: 0x58154170a986b30f, s2: 0x80c, x1: -91, memory: {0x80c: 7902e070}}
    run: hl.swi.po a3, [s2, 0x2980], ->x1
    expect: {x1: 0xae0c, memory: {0x80c: 0fb386a9}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8b3985c27c018256, a1: 0x658, a2: -91, memory: {0x658: c38a31dd}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xf4312fd827fe
  - name: bit 17
    run: 0xf4312fdb27fe
  - name: bit 18
    run: 0xf4312fdd27fe
  - name: bit 19
    run: 0xf4312fd127fe
  - name: bit 20
    run: 0xf4312fc927fe
  - name: bit 21
    run: 0xf4312ff927fe
