id: PTO-AVS-AGU-HL-LWUI-U-EXEC-001
summary: "HL.LWUI.U: elements, lanes"
instruction: HL.LWUI.U
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwui.u [a0, 12], ->a1
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x75d, memory: {0x76a: e7c2000000802a37}}
    run: hl.lwui.u [a0, 15], ->a1
    expect: {a1: 0x80000000}
  - name: the largest
    given: {a0: 0x77c, memory: {0x786: 88faffffff7fcfd3}}
    expect: {a1: 0x7fffffff}
  - name: mixed bytes
    given: {a0: 0x521, memory: {0x526: 737358f99ef03951}}
    run: hl.lwui.u [a0, 7], ->a1
    expect: {a1: 0xf09ef958}
  - name: their complement
    given: {a0: 0x7f8, memory: {0x802: de92a706610fc0a9}}
    expect: {a1: 0xf6106a7}
  - name: zero, from address 0
    given: {a0: 10}
    run: hl.lwui.u [a0, -10], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x5f7, a1: 0x642, a3: 0x690, a5: 0x6cd, memory: {0x600: f79a530d, 0x644: 9968677d, 0x688: 51643d47, 0x6cc: 71a90605}}
    run: hl.lwui.u [sp, 9], ->a0; hl.lwui.u [a1, 2], ->a2; hl.lwui.u [a3, -8], ->a4; hl.lwui.u [a5, -1], ->a6
    expect: {a0: 0xd539af7, a2: 0x7d676899, a4: 0x473d6451, a6: 0x506a971}
