id: PTO-AVS-AGU-HL-LW-PO-EXEC-001
summary: "HL.LW.PO: elements, lanes"
instruction: HL.LW.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.lw.po [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x77c, a1: -5, memory: {0x77a: 367d000000800883}}
    expect: {a2: 0xffffffff80000000, a3: 0x777}
  - name: the largest
    given: {a0: 0xa64, a1: 6, memory: {0xa62: 3173ffffff7faaba}}
    expect: {a2: 0x7fffffff, a3: 0xa6a}
  - name: mixed bytes
    given: {a0: 0x818, a1: -7, memory: {0x816: ace8acab25eccd66}}
    expect: {a2: 0xffffffffec25abac, a3: 0x811}
  - name: their complement
    given: {a0: 0x97c, a1: 9, memory: {0x97a: 36f45354da13f0ce}}
    expect: {a2: 0x13da5453, a3: 0x985}
  - name: zero, from address 0
    given: {a1: 12}
    expect: {a2: 0, a3: 12}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 7, a3: 0x644, a4: -1, a7: 0x688, s1: 0x6cc, s2: -14, memory: {0x600: 8b236ff3, 0x644: ab16b3d8, 0x688: bb7ecb84, 0x6cc: 09c1af03}}
    run: hl.lw.po [sp, a0], ->a1, a2; hl.lw.po [a3, a4], ->a5, a6; hl.lw.po [a7, a0], ->ra, s0; hl.lw.po [s1, s2], ->s3, s4
    expect: {a1: 0xfffffffff36f238b, a2: 0x607, a5: 0xffffffffd8b316ab, a6: 0x643, ra: 0xffffffff84cb7ebb, s0: 0x68f, s3: 0x3afc109, s4: 0x6be}
