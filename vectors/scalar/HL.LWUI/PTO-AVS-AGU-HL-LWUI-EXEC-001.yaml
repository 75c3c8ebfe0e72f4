id: PTO-AVS-AGU-HL-LWUI-EXEC-001
summary: "HL.LWUI: elements, lanes"
instruction: HL.LWUI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x95c, memory: {0x98a: fd11000000800487}}
    run: hl.lwui [a0, 12], ->a1
    expect: {a1: 0x80000000}
  - name: the largest
    given: {a0: 0x5c8, memory: {0x5d2: 6204ffffff7fdc25}}
    run: hl.lwui [a0, 3], ->a1
    expect: {a1: 0x7fffffff}
  - name: mixed bytes
    given: {a0: 0x814, memory: {0x806: af8d46d494e1a617}}
    run: hl.lwui [a0, -3], ->a1
    expect: {a1: 0xe194d446}
  - name: their complement
    given: {a0: 0x588, memory: {0x5a2: 5730b92b6b1eb359}}
    run: hl.lwui [a0, 7], ->a1
    expect: {a1: 0x1e6b2bb9}
  - name: zero, from address 0
    given: {a0: -24}
    run: hl.lwui [a0, 6], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x5d8, a1: 0x64c, a3: 0x684, a5: 0x6b0, memory: {0x600: 1f71a56e, 0x644: 4545c219, 0x688: f36fa019, 0x6cc: 4f2cb824}}
    run: hl.lwui [sp, 10], ->a0; hl.lwui [a1, -2], ->a2; hl.lwui [a3, 1], ->a4; hl.lwui [a5, 7], ->a6
    expect: {a0: 0x6ea5711f, a2: 0x19c24545, a4: 0x19a06ff3, a6: 0x24b82c4f}
