id: PTO-AVS-AGU-HL-SD-UPO-EXEC-001
summary: "HL.SD.UPO: elements, lanes"
instruction: HL.SD.UPO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sd.upo a0, [a1, a2], ->a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0x570, a2: -10, memory: {0x56e: aa4dffffffffffff ff7f4d79}}
    expect: {a3: 0x566, memory: {0x570: 0000000000000080}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x628, a2: -6, memory: {0x626: 92f5000000000000 008090be}}
    expect: {a3: 0x622, memory: {0x628: ffffffffffffff7f}}
  - name: mixed bytes
    given: {a0: 0xc0c838554852da5e, a1: 0x7d0, a2: 13, memory: {0x7ce: 734aa125adb7aac7 373fa866}}
    expect: {a3: 0x7dd, memory: {0x7d0: 5eda52485538c8c0}}
  - name: their complement
    given: {a0: 0x3f37c7aab7ad25a1, a1: 0x9d0, a2: 1, memory: {0x9ce: f9205eda52485538 c8c01ff9}}
    expect: {a3: 0x9d1, memory: {0x9d0: a125adb7aac7373f}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x364affe60b11e550, a0: 0x600, a1: -1, a3: 0x835a12b8f5adf2af, a4: 0x688, a5: -8, memory: {0x600: d38e1b0edcaedd7f, 0x688: 97b41e29554d31e9}}
    run: hl.sd.upo sp, [a0, a1], ->a2; hl.sd.upo a3, [a4, a5], ->a6
    expect: {a2: 0x5ff, a6: 0x680, memory: {0x600: 50e5110be6ff4a36, 0x688: aff2adf5b8125a83}}
