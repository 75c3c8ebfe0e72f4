id: PTO-AVS-AGU-LHUI-U-BOUND-001
summary: "LHUI.U: offsets, crossings, last places"
instruction: LHUI.U
origin: avs fill, with the model's results
given: {a1: -91}
run: lhui.u [a0, 2], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xa40, a1: 0x5bb, a3: 0xa57, a5: 0xfffffffffffffcc5, a7: 0x126a, memory: {0x4c4: ef2e, 0x5bc: b1bd, 0xa40: 47cf, 0xa56: 1de4, 0xa6a: 118a}}
    run: lhui.u [sp, 0], ->a0; lhui.u [a1, 1], ->a2; lhui.u [a3, -1], ->a4; lhui.u [a5, 0x7ff], ->a6; lhui.u [a7, -0x800], ->ra
    expect: {a0: 0xcf47, a2: 0xbdb1, a4: 0xe41d, a6: 0x2eef, ra: 0x8a11}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: 8b25}}
    expect: {a1: 0x258b}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7e: 2188}}
    run: lhui.u [a0, -2], ->a1
    expect: {a1: 0x8821}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: 990f}}
    expect: {a1: 0xf99}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffe: 5f6a}}
    run: lhui.u [a0, -2], ->a1
    expect: {a1: 0x6a5f}
  - name: up past the top
    given: {a0: -2, memory: {0x2: c96e}}
    run: lhui.u [a0, 4], ->a1
    expect: {a1: 0x6ec9}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffa, memory: {0xffe: 273b}}
    run: lhui.u [a0, 4], ->a1
    expect: {a1: 0x3b27}
  - name: the end of an application's memory
    given: {a0: 0xbf9, ring: 2, memory: {0xbfe: 3758}}
    run: lhui.u [a0, 5], ->a1
    expect: {a1: 0x5837}
