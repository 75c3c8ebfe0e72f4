id: PTO-AVS-AGU-HL-SWI-UPO-EXEC-001
summary: "HL.SWI.UPO: elements, lanes"
instruction: HL.SWI.UPO
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x7fc4939180000000, a1: 0x974, memory: {0x972: 0234ffffff7f5576}}
    run: hl.swi.upo a0, [a1, -8], ->a2
    expect: {a2: 0x96c, memory: {0x974: 00000080}}
  - name: the largest
    given: {a0: 0xba70ba1d7fffffff, a1: 0x7a0, memory: {0x79e: 9db700000080f90e}}
    run: hl.swi.upo a0, [a1, 3], ->a2
    expect: {a2: 0x7a3, memory: {0x7a0: ffffff7f}}
  - name: mixed bytes
    given: {a0: 0x6da5df7dcc5954ee, a1: 0x778, memory: {0x776: 16d011aba6339e91}}
    run: hl.swi.upo a0, [a1, 5], ->a2
    expect: {a2: 0x77d, memory: {0x778: ee5459cc}}
  - name: their complement
    given: {a0: 0x8fa5da4733a6ab11, a1: 0x9f0, memory: {0x9ee: 2ad9ee5459cc6e39}}
    run: hl.swi.upo a0, [a1, -2], ->a2
    expect: {a2: 0x9ee, memory: {0x9f0: 11aba633}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0xae6b8a57d8c9c741, a0: 0x600, a2: 0xac9e512fdf98205b, a3: 0x644, a5: 0xac07d4ec4551b054, a6: 0x688, ra: 0xde855d0b2f3c57a5, s0: 0x6cc, memory: {0x600: c325e6, 0x644: e3a3278c, 0x688: e76ca816, 0x6cc: c34e52f3}}
    run: hl.swi.upo sp, [a0, 6], ->a1; hl.swi.upo a2, [a3, -1], ->a4; hl.swi.upo a5, [a6, -8], ->a7; hl.swi.upo ra, [s0, -15], ->s1
    expect: {a1: 0x606, a4: 0x643, a7: 0x680, s1: 0x6bd, memory: {0x600: 41c7c9d8, 0x644: 5b2098df, 0x688: 54b05145, 0x6cc: a5573c2f}}
