id: PTO-AVS-AGU-HL-LWI-EXEC-001
summary: "HL.LWI: elements, lanes"
instruction: HL.LWI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x614, memory: {0x63e: b15e000000801b15}}
    run: hl.lwi [a0, 11], ->a1
    expect: {a1: 0xffffffff80000000}
  - name: the largest
    given: {a0: 0x5cc, memory: {0x5ce: a4d3ffffff7fb79e}}
    run: hl.lwi [a0, 1], ->a1
    expect: {a1: 0x7fffffff}
  - name: mixed bytes
    given: {a0: 0xa58, memory: {0xa1a: 599819aa3ed0cbec}}
    run: hl.lwi [a0, -15], ->a1
    expect: {a1: 0xffffffffd03eaa19}
  - name: their complement
    given: {a0: 0x880, memory: {0x85e: 4996e655c12f1642}}
    run: hl.lwi [a0, -8], ->a1
    expect: {a1: 0x2fc155e6}
  - name: zero, from address 0
    given: {a0: 12}
    run: hl.lwi [a0, -3], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x5d8, a1: 0x608, a3: 0x6b0, a5: 0x6a4, memory: {0x600: a12cb0fa, 0x644: 3b54551f, 0x688: 7fff042d, 0x6cc: 0d30128e}}
    run: hl.lwi [sp, 10], ->a0; hl.lwi [a1, 15], ->a2; hl.lwi [a3, -10], ->a4; hl.lwi [a5, 10], ->a6
    expect: {a0: 0xfffffffffab02ca1, a2: 0x1f55543b, a4: 0x2d04ff7f, a6: 0xffffffff8e12300d}
