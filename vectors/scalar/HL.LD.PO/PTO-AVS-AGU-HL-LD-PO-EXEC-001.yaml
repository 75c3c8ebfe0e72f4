id: PTO-AVS-AGU-HL-LD-PO-EXEC-001
summary: "HL.LD.PO: elements, lanes"
instruction: HL.LD.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.ld.po [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x7b8, a1: 3, memory: {0x7b6: bfa7000000000000 0080b039}}
    expect: {a2: 0x8000000000000000, a3: 0x7bb}
  - name: the largest
    given: {a0: 0x810, a1: -12, memory: {0x80e: 4d3effffffffffff ff7f9c42}}
    expect: {a2: 0x7fffffffffffffff, a3: 0x804}
  - name: mixed bytes
    given: {a0: 0x900, a1: 5, memory: {0x8fe: 7b645f64b634ac27 2ccb70d9}}
    expect: {a2: 0xcb2c27ac34b6645f, a3: 0x905}
  - name: their complement
    given: {a0: 0x710, a1: -3, memory: {0x70e: d5eca09b49cb53d8 d3346a0b}}
    expect: {a2: 0x34d3d853cb499ba0, a3: 0x70d}
  - name: zero, from address 0
    given: {a1: -6}
    expect: {a2: 0, a3: -6}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: -7, a3: 0x688, a4: 5, memory: {0x600: 797fa42d2861219b, 0x688: 0f73ad87a00504eb}}
    run: hl.ld.po [sp, a0], ->a1, a2; hl.ld.po [a3, a4], ->a5, a6
    expect: {a1: 0x9b2161282da47f79, a2: 0x5f9, a5: 0xeb0405a087ad730f, a6: 0x68d}
