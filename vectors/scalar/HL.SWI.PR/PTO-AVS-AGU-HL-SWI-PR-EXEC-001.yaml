id: PTO-AVS-AGU-HL-SWI-PR-EXEC-001
summary: "HL.SWI.PR: elements, lanes"
instruction: HL.SWI.PR
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0xccb75f380000000, a1: 0x75c, memory: {0x762: bb6dffffff7fe980}}
    run: hl.swi.pr a0, [a1, 2], ->a2
    expect: {a2: 0x764, memory: {0x764: 00000080}}
  - name: the largest
    given: {a0: 0xf6a4c74b7fffffff, a1: 0x6dc, memory: {0x6c2: 79aa00000080ca23}}
    run: hl.swi.pr a0, [a1, -6], ->a2
    expect: {a2: 0x6c4, memory: {0x6c4: ffffff7f}}
  - name: mixed bytes
    given: {a0: 0x37c6cabde3c08570, a1: 0x454, memory: {0x48e: c4678f7a3f1c78ea}}
    run: hl.swi.pr a0, [a1, 15], ->a2
    expect: {a2: 0x490, memory: {0x490: 7085c0e3}}
  - name: their complement
    given: {a0: 0xd1b8dbd51c3f7a8f, a1: 0xa64, memory: {0xa32: 330f7085c0e3f725}}
    run: hl.swi.pr a0, [a1, -12], ->a2
    expect: {a2: 0xa34, memory: {0xa34: 8f7a3f1c}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x9a2e6fc42e65ad12, a0: 0x61c, a2: 0x6d6eb408af55cabb, a3: 0x634, a5: 0xc408d37dffcf0cc0, a6: 0x65c, ra: 0x9a099975b78da743, s0: 0x6c4, memory: {0x600: 0fd66146, 0x644: 7714a92a, 0x688: 6f3bb740, 0x6cc: 65cf1060}}
    run: hl.swi.pr sp, [a0, -7], ->a1; hl.swi.pr a2, [a3, 4], ->a4; hl.swi.pr a5, [a6, 11], ->a7; hl.swi.pr ra, [s0, 2], ->s1
    expect: {a1: 0x600, a4: 0x644, a7: 0x688, s1: 0x6cc, memory: {0x600: 12ad652e, 0x644: bbca55af, 0x688: c00ccfff, 0x6cc: 43a78db7}}
