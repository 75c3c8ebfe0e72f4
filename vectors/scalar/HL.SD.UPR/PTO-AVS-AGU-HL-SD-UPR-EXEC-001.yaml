id: PTO-AVS-AGU-HL-SD-UPR-EXEC-001
summary: "HL.SD.UPR: elements, lanes"
instruction: HL.SD.UPR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sd.upr a0, [a1, a2], ->a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0xab1, a2: 15, memory: {0xabe: 736fffffffffffff ff7fbfb5}}
    expect: {a3: 0xac0, memory: {0xac0: 0000000000000080}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x792, a2: -2, memory: {0x78e: c74a000000000000 00804b33}}
    expect: {a3: 0x790, memory: {0x790: ffffffffffffff7f}}
  - name: mixed bytes
    given: {a0: 0xf77d4f65fd7f2d15, a1: 0x619, a2: -1, memory: {0x616: 94b3ead280029ab0 8208eb35}}
    expect: {a3: 0x618, memory: {0x618: 152d7ffd654f7df7}}
  - name: their complement
    given: {a0: 0x882b09a0280d2ea, a1: 0x57b, a2: -11, memory: {0x56e: e33a152d7ffd654f 7df7e264}}
    expect: {a3: 0x570, memory: {0x570: ead280029ab08208}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0xb8b4ff669aaa3004, a0: 0x60c, a1: -12, a3: 0x2e11b38821e4f829, a4: 0x690, a5: -8, memory: {0x600: c3f23bcff9a51ac2, 0x688: 7d7b7dbdc4fdf7fc}}
    run: hl.sd.upr sp, [a0, a1], ->a2; hl.sd.upr a3, [a4, a5], ->a6
    expect: {a2: 0x600, a6: 0x688, memory: {0x600: 0430aa9a66ffb4b8, 0x688: 29f8e42188b3112e}}
