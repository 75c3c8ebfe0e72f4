id: PTO-AVS-AGU-HL-SD-PO-EXEC-001
summary: "HL.SD.PO: elements, lanes"
instruction: HL.SD.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sd.po a0, [a1, a2<<3], ->a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0x468, a2: 12, memory: {0x466: 8d6dffffffffffff ff7f1872}}
    expect: {a3: 0x4c8, memory: {0x468: 0000000000000080}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x810, a2: -6, memory: {0x80e: 8260000000000000 008041db}}
    expect: {a3: 0x7e0, memory: {0x810: ffffffffffffff7f}}
  - name: mixed bytes
    given: {a0: 0xd566caf7c64c45a2, a1: 0x868, a2: 11, memory: {0x866: bb1d5dbab3390835 992a704a}}
    expect: {a3: 0x8c0, memory: {0x868: a2454cc6f7ca66d5}}
  - name: their complement
    given: {a0: 0x2a99350839b3ba5d, a1: 0x548, a2: -8, memory: {0x546: 9ed5a2454cc6f7ca 66d57252}}
    expect: {a3: 0x508, memory: {0x548: 5dbab3390835992a}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x1a0d7e86b457d506, a0: 0x600, a1: -14, a3: 0xcb957a27fff4f8c4, a4: 0x688, a5: -1, memory: {0x600: b9076edd6c005e74, 0x688: 554e2456c74e69c0}}
    run: hl.sd.po sp, [a0, a1<<3], ->a2; hl.sd.po a3, [a4, a5<<3], ->a6
    expect: {a2: 0x590, a6: 0x680, memory: {0x600: 06d557b4867e0d1a, 0x688: c4f8f4ff277a95cb}}
