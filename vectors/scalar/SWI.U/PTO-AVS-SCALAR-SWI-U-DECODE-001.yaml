id: PTO-AVS-SCALAR-SWI-U-DECODE-001
summary: The fixed bits and the fields of SWI.U
instruction: SWI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: 0x2fe, s4: 0x4701283ab775933d, memory: {0x908: ad7fed91}}
    run: swi.u s4, [a5, 0x60a]
    expect: {memory: {0x908: 3d9375b7}}
  - name: pattern 2
    given: {a2: 0xed8, t: [24, 25, 0x7f61991df3c6f635], memory: {0x8c0: ed96847c}}
    run: swi.u t#3, [a2, -0x618]
    expect: {memory: {0x8c0: 35f6c6f3}}
  - name: pattern 3
    given: {s5: 0xfffffffffffffdd7, t: [0x92eedaad0b57716a], memory: {0x518: 637eb770}}
    run: swi.u t#1, [s5, 0x741]
    expect: {memory: {0x518: 6a71570b}}
  - name: pattern 4
    given: {a0: 0x8c1028ce7ef20265, a7: 0x876, memory: {0x9ac: 77c17953}}
    run: swi.u a0, [a7, 0x136]
    expect: {memory: {0x9ac: 6502f27e}}
  - name: pattern 5
    given: {sp: 0xcb683d5d0890004c, a5: 0x1113, memory: {0x9c8: c55344de}}
    run: swi.u sp, [a5, -0x74b]
    expect: {memory: {0x9c8: 4c009008}}
  - name: pattern 6
    given: {a2: 0xb61a30faa82f8227, t: [24, 25, 0x2f8], memory: {0x7bc: 2940f14e}}
    run: swi.u a2, [t#3, 0x4c4]
    expect: {memory: {0x7bc: 27822fa8}}
  - name: pattern 7
    given: {x1: 0x1642fab383dda277, t: [0xa31], memory: {0x44c: 0fee207f}}
    run: swi.u x1, [t#1, -0x5e5]
    expect: {memory: {0x44c: 77a2dd83}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2d09faa60391d1c5, a1: 0x81c, memory: {0x814: 8bb1faa9}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0xf0316fdb
  - name: bit 2
    run: 0xf0316fdd
  - name: bit 3
    run: 0xf0316fd1
  - name: bit 4
    run: 0xf0316fc9
  - name: bit 5
    run: 0xf0316ff9
  - name: bit 13
    run: 0xf0314fd9
