id: PTO-AVS-SCALAR-HL-SWI-U-DECODE-001
summary: The fixed bits and the fields of HL.SWI.U
instruction: HL.SWI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0x8a55b9e5cf1e6ab8, u: [28, 29, 30, 0xfffffffffffafa24], memory: {0x688: 519d9169}}
    run: hl.swi.u a0, [u#4, 0x50c64]
    expect: {memory: {0x688: b86a1ecf}}
  - name: pattern 2
    given: {a3: 0x39fc39f8bcb8b78f, s7: 0x1f246d, memory: {0x8a0: 8f01b8e2}}
    run: hl.swi.u a3, [s7, -0x1f1bcd]
    expect: {memory: {0x8a1: b7b8bc}}
  - name: pattern 3
    given: {a4: 0xfffffffffff5bba2, s8: 0x2df2b10b1f8415a9, memory: {0x66c: d180cf1d}}
    run: hl.swi.u s8, [a4, 0xa4aca]
    expect: {memory: {0x66c: a915841f}}
  - name: pattern 4
    given: {a6: 0xdf4b3, s7: 0x499acd8a05a34f9f, memory: {0x5d0: 49a54e36}}
    run: hl.swi.u s7, [a6, -0xdeee3]
    expect: {memory: {0x5d0: 9f4fa305}}
  - name: pattern 5
    given: {a7: 0xffffffffffebddee, s1: 0x6f09c0d1cc27c047, memory: {0x9a8: ad341651}}
    run: hl.swi.u s1, [a7, 0x142bba]
    expect: {memory: {0x9a8: 47c027cc}}
  - name: pattern 6
    given: {s1: 0x9fb1a92c671c7d80, s5: 0xfffffffffff034bf, memory: {0x804: b32ab9d3}}
    run: hl.swi.u s1, [s5, 0xfd345]
    expect: {memory: {0x804: 807d1c67}}
  - name: pattern 7
    given: {a3: 0x65540, t: [24, 0x9e134708e0651f92], memory: {0x9c0: 5756ab81}}
    run: hl.swi.u t#2, [a3, -0x64b80]
    expect: {memory: {0x9c0: 921f65e0}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x436d0caae1f46711, a1: 0x92e, memory: {0x930: edb2bdc3}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x04316058000e
  - name: bit 17
    run: 0x0431605b000e
  - name: bit 18
    run: 0x0431605d000e
  - name: bit 19
    run: 0x04316051000e
  - name: bit 20
    run: 0x04316049000e
  - name: bit 21
    run: 0x04316079000e
  - name: bit 29
    run: 0x04314059000e
