id: PTO-AVS-AGU-LHUI-U-EXEC-001
summary: "LHUI.U: elements, lanes"
instruction: LHUI.U
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0xa31, memory: {0xa2a: fee800807d75}}
    run: lhui.u [a0, -5], ->a1
    expect: {a1: 0x8000}
  - name: the largest
    given: {a0: 0x45e, memory: {0x450: 4290ff7fdc7b}}
    run: lhui.u [a0, -12], ->a1
    expect: {a1: 0x7fff}
  - name: mixed bytes
    given: {a0: 0x46f, memory: {0x47a: 49f6f5e58147}}
    run: lhui.u [a0, 13], ->a1
    expect: {a1: 0xe5f5}
  - name: their complement
    given: {a0: 0xa4c, memory: {0xa54: ecc40a1ae219}}
    run: lhui.u [a0, 10], ->a1
    expect: {a1: 0x1a0a}
  - name: zero, from address 0
    given: {a0: 6}
    run: lhui.u [a0, -6], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 14
    given: {sp: 0x601, a1: 0x619, a3: 0x643, a5: 0x661, a7: 0x690, s0: 0x6b8, s2: 0x6d5, s4: 0x6e7, memory: {0x600: d740, 0x622: 6f5d, 0x644: 3542, 0x666: a191, 0x688: 6d95, 0x6aa: f37c, 0x6cc: 51e8, 0x6ee: f9d9}}
    run: |
      lhui.u [sp, -1], ->a0
      lhui.u [a1, 9], ->a2
      lhui.u [a3, 1], ->a4
      lhui.u [a5, 5], ->a6
      lhui.u [a7, -8], ->ra
      lhui.u [s0, -14], ->s1
      lhui.u [s2, -9], ->s3
      lhui.u [s4, 7], ->s5
    expect: {a0: 0x40d7, a2: 0x5d6f, a4: 0x4235, a6: 0x91a1, ra: 0x956d, s1: 0x7cf3, s3: 0xe851, s5: 0xd9f9}
