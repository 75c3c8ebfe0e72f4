id: PTO-AVS-AGU-HL-LWUI-U-BOUND-001
summary: "HL.LWUI.U: offsets, crossings, last places"
instruction: HL.LWUI.U
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwui.u [a0, 4], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x6a0, a1: 0x603, a3: 0x699, a5: 0xffffffffffe0074d, a7: 0x2008b8, memory: {0x604: 5f4fec49, 0x698: 23e3c0be00000000 497f1e90, 0x74c: eb1a3ba8, 0x8b8: d3933e8e}}
    run: hl.lwui.u [sp, 0], ->a0; hl.lwui.u [a1, 1], ->a2; hl.lwui.u [a3, -1], ->a4; hl.lwui.u [a5, 0x1fffff], ->a6; hl.lwui.u [a7, -0x200000], ->ra
    expect: {a0: 0x901e7f49, a2: 0x49ec4f5f, a4: 0xbec0e323, a6: 0xa83b1aeb, ra: 0x8e3e93d3}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: 257bcc6f}}
    expect: {a1: 0x6fcc7b25}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7c: a312ea5c}}
    run: hl.lwui.u [a0, -4], ->a1
    expect: {a1: 0x5cea12a3}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: 5dfab68d}}
    expect: {a1: 0x8db6fa5d}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffc: 358121a7}}
    run: hl.lwui.u [a0, -4], ->a1
    expect: {a1: 0xa7218135}
  - name: up past the top
    given: {a0: -4, memory: {0x4: ad5363f8}}
    run: hl.lwui.u [a0, 8], ->a1
    expect: {a1: 0xf86353ad}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x100a, memory: {0xffc: 2569ad7b}}
    run: hl.lwui.u [a0, -14], ->a1
    expect: {a1: 0x7bad6925}
  - name: the end of an application's memory
    given: {a0: 0xc04, ring: 2, memory: {0xbfc: b98de833}}
    run: hl.lwui.u [a0, -8], ->a1
    expect: {a1: 0x33e88db9}
